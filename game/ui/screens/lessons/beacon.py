"""The pulsing ring and arrow on what to click next."""

import math
from functools import lru_cache

import pygame
from pygame import FRect

from game.ui.gfx import art, shapes, theme
from game.ui.gfx.canvas import Canvas

COLOUR = "#7DFFC4"
_LOW_CEILING = 90  # above this there is no room for the arrow


def draw_beacon(canvas: Canvas, box: FRect, clock: float) -> None:
    # Whole steps, so that the plates are drawn at few sizes.
    swell = round(3 + 3 * math.sin(clock * 5))
    ring = box.inflate(8 + 2 * swell, 8 + 2 * swell)
    canvas.plate(ring.inflate(5, 5), shapes.Skin(COLOUR, COLOUR, theme.INK, 10, 12, "round", 0))
    canvas.plate(ring, shapes.Skin(COLOUR, COLOUR, COLOUR, 5, 12, "round", 0.03 * swell))
    below, gap = box.top < _LOW_CEILING, 36 + 2 * swell
    y = box.bottom + gap if below else box.top - gap
    canvas.image(_arrow(canvas.scale, below), (box.centerx, y))


@lru_cache(maxsize=4)
def _arrow(scale: float, upwards: bool) -> pygame.Surface:
    arrow = art.rasterise(
        f"""<svg xmlns="http://www.w3.org/2000/svg" width="52" height="52">
        <path d="M17 4H35V23H48L26 48L4 23H17Z" fill="{COLOUR}" stroke="{theme.INK}"
        stroke-width="4" stroke-linejoin="round"/></svg>""",
        scale,
    )
    return pygame.transform.flip(arrow, False, upwards)
