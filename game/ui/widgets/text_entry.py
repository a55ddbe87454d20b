"""The field being typed in. pygame-gui edits the line; the game's own fonts paint it."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pygame
from pygame import FRect
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from game.ui.gfx import shapes
from game.ui.gfx.canvas import Canvas

_UNSEEN = (120, 30)  # the widget's size, which only has to be valid
_DOUBLE_CLICK = 0.35
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Field(NamedTuple):
    box: FRect  # where the letters go
    size: float
    text: str
    change: Callable[[str], object]
    limit: int
    enter: Callable[[], object] | None


@cache
def _widget() -> UITextEntryLine:
    pygame.font.init()
    manager = UIManager(_UNSEEN, enable_live_theme_updates=False)
    return UITextEntryLine(pygame.Rect((0, 0), _UNSEEN), manager=manager)


class TextEntry:
    """There is one keyboard, so every entry shares one widget."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.caret: FRect | None = None
        self._line = _widget()
        self._fresh = True
        self._first = 0  # the first letter in view
        self._edges: list[float] = [0]  # where each letter in view begins
        self._anchor: int | None = None
        self._clicked_at = -1.0

    def close(self) -> None:
        pygame.key.set_repeat(0)

    def _select(self, start: int, end: int) -> None:
        self._line.edit_position = end
        self._line.select_range = [start, end]
        self._line.cursor_has_moved_recently = True
        self._line.update(0)

    def _show(self, text: str) -> None:
        """A field opens with its text selected, so that typing replaces it."""
        if self._fresh or text != self._line.get_text():
            self._select(0, 0)
            self._line.set_text(text)
            self._line.focus()  # type: ignore[no-untyped-call]
            self._select(0 if self._fresh else len(text), len(text))
            self._fresh = False

    def edit(self, event: pygame.Event, field: Field) -> None:
        self._show(field.text)
        self._line.process_event(event)
        self._line.update(0)
        text, caret = self._line.get_text(), self._line.edit_position
        if text == field.text:
            return
        kept = max(0, caret - max(0, len(text) - max(field.limit, len(field.text))))
        clean = _CONTROL_CHARACTERS.sub(" ", text[:kept] + text[caret:])
        if clean != text:
            self._show(clean)
            self._select(kept, kept)
        if clean != field.text:
            field.change(clean)

    def _letter_at(self, x: float) -> int:
        nearest = min(range(len(self._edges)), key=lambda index: abs(self._edges[index] - x))
        return self._first + nearest

    def press(self, x: float, now: float) -> None:
        if now - self._clicked_at < _DOUBLE_CLICK:
            self._select(0, len(self._line.get_text()))
        else:
            self._anchor = self._letter_at(x)
            self.sweep(x)
        self._clicked_at = now

    def sweep(self, x: float) -> bool:
        """Returns whether the mouse is selecting."""
        if self._anchor is not None:
            self._select(self._anchor, self._letter_at(x))
        return self._anchor is not None

    def release(self) -> None:
        self._anchor = None

    def paint(self, canvas: Canvas, field: Field) -> None:
        self._show(field.text)
        text, box, caret = field.text, field.box, self._line.edit_position

        def width(start: int, end: int) -> float:
            return canvas.measure(text[start:end], field.size)

        self._first = min(self._first, caret)
        while self._first and width(self._first - 1, len(text)) <= box.width:
            self._first -= 1
        while self._first < caret and width(self._first, caret) > box.width:
            self._first += 1
        widths = (width(self._first, end) for end in range(self._first, len(text) + 1))
        self._edges = [box.x + wide for wide in widths if wide <= box.width] or [box.x]

        def edge(letter: int) -> float:
            return self._edges[min(max(letter - self._first, 0), len(self._edges) - 1)]

        left, right = sorted(map(edge, self._line.select_range))
        top, height = box.centery - field.size * 0.65, field.size * 1.3
        if right > left:
            canvas.plate(FRect(left, top, right - left, height), shapes.flat("#6B5526", 2))
        canvas.text(text[self._first :][: len(self._edges) - 1], box.midleft, field.size)
        self.caret = FRect(edge(caret), top, 2, height)
