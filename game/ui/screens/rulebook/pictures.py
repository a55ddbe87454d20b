"""The rulebook's illustrations, framed, and kept once drawn so that scrolling stays smooth."""

from functools import lru_cache

import pygame
from pygame import FRect

from game.text.translation import language
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import Canvas
from game.ui.screens.rulebook.combat_pictures import SCENES
from game.ui.screens.rulebook.diagram import MARGIN, Diagram
from game.ui.screens.rulebook.match_pictures import DIAGRAMS

WIDTH = 470


def height(name: str) -> float:
    if name in SCENES:
        return SCENES[name][0]
    across, down, _draw = DIAGRAMS[name]
    return (WIDTH - 2 * MARGIN) / across * down + 2 * MARGIN


def draw(name: str, canvas: Canvas, box: FRect) -> None:
    canvas.put(_picture(name, canvas.scale, language()), canvas.pixels(box).topleft)


@lru_cache(maxsize=24)
def _picture(name: str, scale: float, _language: str) -> pygame.Surface:
    box = FRect(0, 0, WIDTH, height(name))
    surface = pygame.Surface((round(box.width * scale), round(box.height * scale)), pygame.SRCALPHA)
    canvas = Canvas(surface.blit, scale, theme.STYLES)
    canvas.plate(box, shapes.CARD._replace(opacity=1))
    if name in SCENES:
        SCENES[name][1](canvas, box.inflate(-2 * MARGIN, -2 * MARGIN))
    else:
        across, down, fill = DIAGRAMS[name]
        fill(Diagram(surface, canvas, across, down))
    return surface
