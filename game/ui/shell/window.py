"""The system's window, and the three measures of it.

The system counts in points, and so do the window's size and the mouse. Its surface is in pixels,
of which a scaled or Retina screen has more. Scenes are laid out in units.
"""

import os

import pygame

from game.ui.gfx.canvas import LAYOUT, Point

Size = tuple[int, int]

_SMALLEST = (960, 540)
_AROUND = (32, 112)  # points, half on each side: borders, a title bar and a task bar


def start_display() -> None:
    # SDL reads its hints from the environment. Without this one, Windows stretches the picture.
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    pygame.display.init()


def open_window(size: Size | None = None) -> pygame.Window:
    start_display()
    size = size or opening_size(pygame.display.get_desktop_sizes()[0])
    window = pygame.Window(
        "Elemental Spheres", size, pygame.WINDOWPOS_CENTERED, resizable=True, allow_high_dpi=True
    )
    window.minimum_size = min(size[0], _SMALLEST[0]), min(size[1], _SMALLEST[1])
    return window


def opening_size(desktop: Size) -> Size:
    """pygame cannot ask which part of the desktop is usable, so this leaves room all round."""
    usable = desktop[0] - _AROUND[0], desktop[1] - _AROUND[1]
    share = min(max(2 / 3, _fitting(desktop, LAYOUT) * 0.86), _fitting(usable, LAYOUT))
    return round(LAYOUT[0] * share), round(LAYOUT[1] * share)


def scale_for(pixels: Size, interface_size: int, room: Point) -> float:
    """Pixels to a unit: as many as are wanted, if that leaves a scene the `room` that it needs."""
    usual = _fitting(pixels, LAYOUT)
    return min(usual * (interface_size / 100), max(usual, _fitting(pixels, room)))


def in_pixels(event: pygame.Event, points: Size, pixels: Size) -> pygame.Event:
    """With the mouse's position and motion measured on the picture."""
    across, down = pixels[0] / points[0], pixels[1] / points[1]
    if hasattr(event, "pos"):
        event.pos = round(event.pos[0] * across), round(event.pos[1] * down)
    if event.type == pygame.MOUSEMOTION:
        event.rel = event.rel[0] * across, event.rel[1] * down
    return event


def _fitting(space: Point, thing: Point) -> float:
    return min(space[0] / thing[0], space[1] / thing[1])
