"""Polygons, circles and lines as small pictures of their own, in pixels."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Vector2

from game.ui.gfx import theme
from game.ui.gfx.repaint import Stroke


def _paper(points: Sequence[Vector2], margin: float, colour: str) -> Stroke:
    across, down = [point.x for point in points], [point.y for point in points]
    left, top = int(min(across) - margin) - 2, int(min(down) - margin) - 2
    size = int(max(across) + margin) + 4 - left, int(max(down) + margin) + 4 - top
    paper = pygame.Surface(size, pygame.SRCALPHA)
    # Smooth edges are blended with what is there, and clear black would darken them.
    paper.fill(colour[:7] + "00")
    return paper, (left, top)


def polygon(corners: Sequence[Vector2], colour: str, outlined: bool = False) -> Stroke:
    paper, at = _paper(corners, 1, theme.INK)
    inside = [corner - at for corner in corners]
    pygame.draw.polygon(paper, colour, inside)
    for start, end in pairwise([*inside, inside[0]] if outlined else ()):
        pygame.draw.aaline(paper, theme.INK, start, end, 2)
    return paper, at


def circle(centre: Vector2, radius: float, colour: str, line: int = 0) -> Stroke:
    paper, at = _paper([centre], radius, colour)
    pygame.draw.aacircle(paper, colour, centre - at, radius, line)
    return paper, at


def lines(points: Sequence[Vector2], colour: str, width: int = 1) -> Stroke:
    paper, at = _paper(points, width, colour)
    for start, end in pairwise(points):
        pygame.draw.aaline(paper, colour, start - at, end - at, width)
    return paper, at
