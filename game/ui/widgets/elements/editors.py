"""The text line and the text area."""

import math
import re
import time

import pygame
from pygame_gui.core.text import TextLineChunkFTFont
from pygame_gui.elements import UITextEntryBox, UITextEntryLine

from game.ui.gfx import theme
from game.ui.widgets.elements.element import Element, Size
from game.ui.widgets.elements.look import Font, Look

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_SELECTION = "#6B5526"


def _letter_at(self: TextLineChunkFTFont, x_pos: int) -> int:
    """The gap between letters that is nearest to `x_pos`."""
    left = self.x
    for index in range(len(self.text)):
        right = self.x + self.font.size(self.text[: index + 1])[0]
        if right > x_pos:
            return index + (x_pos - left > right - x_pos)
        left = right
    return len(self.text)


# Its own guesses from the mean letter, and crashes on wrapping a word of very unequal letters.
TextLineChunkFTFont.x_pos_to_letter_index = _letter_at  # type: ignore[method-assign]


class Editor(Element):
    entry: UITextEntryLine | UITextEntryBox
    font_size: float
    _pressed_at = -math.inf

    @property
    def caret(self) -> tuple[float, float]:
        """In the window's pixels."""
        raise NotImplementedError

    @property
    def text(self) -> str:
        return self.entry.get_text()

    def show(self, text: str) -> None:
        if text != self.text:
            self._select(0, 0)
            self.entry.set_text(text)
            self._select(len(text), len(text))

    def focus(self, on: bool) -> None:
        if on != self.entry.is_focused:
            self.entry.cursor_blink_delay_after_moving = math.inf  # blinking would need frames
            self.manager.set_focus_set(self.entry if on else None)
            self.settle()

    def select_all(self) -> None:
        self._select(0, len(self.text))

    def _select(self, start: int, end: int) -> None:
        self.entry.edit_position, self.entry.select_range = end, [start, end]
        self.entry.cursor_has_moved_recently = self.entry.is_focused
        self.settle()

    def mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            before, self._pressed_at = self._pressed_at, time.monotonic()
            self.entry.double_click_timer = self._pressed_at - before
        self.send(event)

    def edit(self, event: pygame.Event, limit: int) -> None:
        """What is typed or pasted past the limit is left out."""
        if event.type == pygame.TEXTINPUT:
            self._insert(event.text, limit)
        elif _pastes(event):
            self._insert(pygame.scrap.get_text(), limit)
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._insert("\n", limit)
        else:
            self.send(event)

    def _insert(self, text: str, limit: int) -> None:
        start, end = self.entry.select_range
        room = max(0, limit - len(self.text)) + abs(end - start)
        if text := text[: 2 * room].replace("\r\n", "\n")[:room]:
            self._type(text)

    def _type(self, text: str) -> None:
        self.send(pygame.Event(pygame.TEXTINPUT, text=_CONTROL_CHARACTERS.sub(" ", text)))


def _pastes(event: pygame.Event) -> bool:
    if event.type != pygame.KEYDOWN or event.key != pygame.K_v or event.mod & pygame.KMOD_ALT:
        return False
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META))


class TextLine(Editor):
    def __init__(self, size: Size, font: Font) -> None:
        super().__init__(size, Look(font, colours={"selected_bg": _SELECTION}))
        self.entry = self._line = UITextEntryLine(self.rect, self.manager)
        self._font, self.font_size = font, font.units

    @property
    def caret(self) -> tuple[float, float]:
        x = self._font.size(self.text[: self._line.edit_position])[0]
        return self.origin[0] + min(x, self.rect.width), self.origin[1] + self.rect.centery


class TextArea(Editor):
    def __init__(self, size: Size, font: Font) -> None:
        thumb = {"normal_bg": "#8A7445", "hovered_bg": theme.GOLD, "active_bg": theme.GOLD}
        look = Look(font, colours={"selected_bg": _SELECTION, **thumb}, line_spacing=1.0)
        super().__init__(size, look)
        self.entry = self._box = UITextEntryBox(self.rect, manager=self.manager)
        self._box.should_html_unescape_input_text = False
        self._box.scroll_bar_width = max(4, font.get_point_size() // 2)
        self.font_size = font.units

    @property
    def caret(self) -> tuple[float, float]:
        layout, bar = self._box.text_box_layout, self._box.scroll_bar
        if not (layout and (row := layout.cursor_text_row)):
            return self.origin
        hidden = bar.start_percentage * layout.layout_rect.height if bar else 0
        return self.origin[0] + row.cursor_draw_width, self.origin[1] + row.centery - hidden

    def _type(self, text: str) -> None:
        """Laid out afresh, since the box loses its place when it wraps a line letter by letter."""
        start, end = sorted(self._box.select_range)
        if start == end:
            start = end = self._box.edit_position
        text = "\n".join(_CONTROL_CHARACTERS.sub(" ", line) for line in text.split("\n"))
        self.show(self.text[:start] + text + self.text[end:])
        self._select(start + len(text), start + len(text))

    def turn(self, notches: float) -> None:
        if bar := self._box.scroll_bar:
            by = notches * bar.visible_percentage / 3
            bar.set_scroll_from_start_percentage(bar.start_percentage - by)
            self._box.redraw_from_text_block()  # type: ignore[no-untyped-call]
            self.settle()
