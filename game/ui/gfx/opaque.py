"""Surfaces with no alpha channel.

A bare `convert()` takes the window's format, and on macOS that has one.
"""

import pygame

_MASKS = (0xFF0000, 0xFF00, 0xFF, 0)


def blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, 0, 32, _MASKS)


def copy(surface: pygame.Surface) -> pygame.Surface:
    return surface.convert(blank((1, 1)))
