"""Characters and teams, which both games read."""

from typing import Literal, get_args

from msgspec import Struct

Side = Literal["home", "away"]
Result = Literal["home", "away", "draw"]
Figure = Literal["guardian", "archer", "striker", "brute", "mage", "healer"]
Crest = Literal["sun", "trident", "leaf", "moon"]

SIDES: tuple[Side, ...] = get_args(Side)
FIGURES: tuple[Figure, ...] = get_args(Figure)
CRESTS: tuple[Crest, ...] = get_args(Crest)
MAX_TEAM_SIZE = 6


def other(side: Side) -> Side:
    return "away" if side == "home" else "home"


class Character(Struct, frozen=True, cache_hash=True):
    name: str
    figure: Figure = "striker"
    strength: int = 0
    dexterity: int = 0


class Club(Struct, frozen=True, cache_hash=True):
    """What a team looks like, whoever plays for it."""

    name: str
    colour: str
    crest: Crest


class Team(Struct, frozen=True):
    club: Club
    characters: tuple[Character, ...]
