"""The colours of the interface."""

from functools import cache

import pygame

from game.content.sheets import Club
from game.text.phrases import Style

TEXT = "#F3E7CF"
QUIET = "#A9B0C0"
DIM = "#6B7286"
GOOD = "#8FD67A"
BAD = "#F0796B"
BRASS = "#C9A050"
GOLD = "#FFDF85"
INK = "#1D1522"
PANEL = "#2E3447"
BAR = "#14161F"
EDGE = "#434B63"
NIGHT = "#120E1A"

SPARE_TEAM_COLOURS = ("#2AA5BD", "#E8922A")

Palette = dict[Style, str]
STYLES: Palette = {"strong": "#FFFFFF", "quiet": QUIET, "good": GOOD, "bad": BAD, "gold": GOLD}


@cache
def mix(colour: str, other: str, amount: float) -> str:
    mixed = pygame.Color(colour).lerp(other, amount)
    return f"#{mixed.r:02X}{mixed.g:02X}{mixed.b:02X}"


def light(colour: str) -> str:
    """A team's colour, bright enough to read on slate."""
    dark = pygame.Color(colour).grayscale().r < 110
    return mix(colour, "#FFFFFF", 0.6 if dark else 0.36)


def palette(clubs: tuple[Club, Club]) -> Palette:
    return {**STYLES, "home": light(clubs[0].colour), "away": light(clubs[1].colour)}


def told_apart(home: str, away: str) -> str:
    """The away colour, changed if it is too close to home's."""

    def gap(colour: str) -> float:
        return pygame.Vector3(pygame.Color(home)[:3]).distance_to(pygame.Color(colour)[:3])

    return away if gap(away) > 70 else max(SPARE_TEAM_COLOURS, key=gap)
