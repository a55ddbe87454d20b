"""What a scene's controls remember from one layout to the next."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import pygame

from game.ui.widgets import elements

T = TypeVar("T")

RETURNS = (pygame.K_RETURN, pygame.K_KP_ENTER)


class Field(NamedTuple):
    """Something to type in."""

    editor: "elements.Editor | None"  # a line has one only while it has the keyboard
    change: Callable[[str], object]
    limit: int
    enter: Callable[[], object] | None = None
    commit: Callable[[], str | None] | None = None  # returns what is wrong, if anything
    takes_return: bool = False


class Form:
    def __init__(self) -> None:
        self.typing: str | None = None  # the field that has the keyboard
        self.ringed: str | None = None  # or else the control that Tab has reached
        self.last: str | None = None  # where Tab goes on from
        self.tabbed: tuple[pygame.FRect, int] | None = None  # where Tab has just gone, which way
        self.selects = False  # the field's text is yet to be selected
        self.draft: str | None = None  # a number that is typed but not committed
        self.fault: str | None = None  # why it cannot be
        self.composing = ""  # what an input method has yet to hand over
        self.open: str | None = None  # the drop-down whose list is showing
        self._kept: dict[str, tuple[object, Any]] = {}
        self._used: set[str] = set()

    def focus(self, key: str | None) -> None:
        self.typing, self.last, self.selects = key, key or self.last, True
        self.ringed = self.draft = self.fault = None
        self.composing = ""

    def ring(self, key: str) -> None:
        self.focus(None)
        self.ringed = self.last = key

    def keep(self, key: str, build: Callable[[], T], shape: object = None) -> T:
        """The same thing at every layout that asks for it, until its shape changes."""
        self._used.add(key)
        if key not in self._kept or self._kept[key][0] != shape:
            self._kept[key] = shape, build()
        kept: T = self._kept[key][1]
        return kept

    def sweep(self) -> None:
        """Forget whatever the layout just made did not ask for."""
        self._kept, self._used = {key: self._kept[key] for key in self._used}, set()
