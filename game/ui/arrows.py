"""Arrows drawn straight onto the screen, in pixels."""

import pygame
from pygame import Vector2

from game.ui import theme
from game.ui.animation import arch


def _outlined(screen: pygame.Surface, corners: list[Vector2], colour: str) -> None:
    pygame.draw.polygon(screen, colour, corners)
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        pygame.draw.aaline(screen, theme.INK, start, end, 2)


def straight(
    screen: pygame.Surface, start: Vector2, end: Vector2, colour: str, width: float
) -> None:
    if start.distance_to(end) < width * 2:
        return
    along = (end - start).normalize() * width
    side, neck = along.rotate(90), end - along * 2.4
    left = [start + side * 0.45, neck + side * 0.45, neck + side * 1.4]
    right = [neck - side * 1.4, neck - side * 0.45, start - side * 0.45]
    _outlined(screen, [*left, end, *right], colour)


def dotted(
    screen: pygame.Surface,
    start: Vector2,
    end: Vector2,
    rise: float,
    colour: str,
    width: float,
    march: float = 0,
    swerve: float = 0,
) -> None:
    """An arc of dots with a head. `march` slides the dots along, one place per unit.

    It bows upwards by `rise`, and to the right by `swerve`.
    """

    def on_arc(progress: float) -> Vector2:
        return start.lerp(end, progress) + Vector2(swerve, -rise) * arch(progress)

    length = start.distance_to(end) + abs(rise) + abs(swerve)
    if length < width * 3:
        return
    count = max(2, round(length / (width * 2.1)))
    for index in range(count - 1):
        at = on_arc((index + march % 1) / count)
        pygame.draw.aacircle(screen, theme.INK, at, width * 0.55 + 1.5)
        pygame.draw.aacircle(screen, colour, at, width * 0.55)
    if heading := end - on_arc(0.95):
        along = heading.normalize() * width
        side, neck = along.rotate(90) * 1.5, end - along * 2.8
        _outlined(screen, [end, neck + side, neck + along * 0.6, neck - side], colour)
