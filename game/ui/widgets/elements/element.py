"""A pygame-gui element with a manager to itself.

It sees only the events that it is sent and works only then, so an idle page costs nothing. It
paints into a picture, which a page can put anywhere and under anything.
"""

from typing import Any

import i18n
import pygame
from pygame_gui import UIManager
from pygame_gui.core import IncrementalThreadedResourceLoader

from game.ui.widgets.elements.look import Look

Size = tuple[int, int]

_AWAY = (-9999, -9999)


class _Manager(UIManager):
    def __init__(self, size: Size, look: Look) -> None:
        self._look = look
        loader = IncrementalThreadedResourceLoader()  # type: ignore[no-untyped-call]
        super().__init__(size, enable_live_theme_updates=False, resource_loader=loader)
        self.mouse_position = _AWAY
        # Every text is tried as a key of pygame-gui's own translations. With none, it stays as is.
        i18n.load_path.clear()

    def create_new_theme(self, *_: Any) -> Look:
        return self._look

    def _update_mouse_position(self) -> None:
        """It comes with the events."""

    def set_text_hovered(self, hovering_text_input: bool) -> None:
        """The pointer keeps its shape."""


class Element:
    def __init__(self, size: Size, look: Look) -> None:
        self.manager = _Manager(size, look)
        self.rect = pygame.Rect((0, 0), size)
        self.origin = (0, 0)  # in the window
        self._picture: tuple[pygame.Surface, pygame.Surface] | None = None

    def send(self, event: pygame.Event) -> None:
        if hasattr(event, "pos"):
            at = event.pos[0] - self.origin[0], event.pos[1] - self.origin[1]
            self.manager.mouse_position = at
            event = pygame.Event(event.type, {**event.dict, "pos": at})
        self.manager.process_events(event)
        self.settle()

    def hover(self, at: tuple[int, int] | None) -> None:
        if (at or _AWAY) != self.manager.mouse_position:
            self.manager.mouse_position = at or _AWAY
            self.settle()

    def settle(self, seconds: float = 0) -> None:
        self.manager.update(seconds)
        self._picture = None

    def picture(self, ground: pygame.Surface, at: tuple[int, int] = (0, 0)) -> pygame.Surface:
        """On a copy of `ground`, because pygame-gui's colours are premultiplied."""
        if self._picture is None or self._picture[0] is not ground:
            self.manager.update(0)  # an element shows a change one update after making it
            picture = ground.copy()
            self.manager.draw_ui(picture.subsurface(self.rect.move(at).clip(picture.get_rect())))
            self._picture = ground, picture
        return self._picture[1]
