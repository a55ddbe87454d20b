"""One layout of a scene. Buttons and fields are in the classes beneath; here are the lists."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

import pygame
from pygame import FRect

from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import Words
from game.ui.widgets import elements
from game.ui.widgets.buttons import Action, Control, Tool, bound
from game.ui.widgets.fields import FieldPage
from game.ui.widgets.form import RETURNS
from game.ui.widgets.search import BOX_HEIGHT, Entry, Search, say_nothing_found

__all__ = ["Action", "Control", "Page", "Row", "Tool", "bound"]

T = TypeVar("T")

_ROW, _SIZE, _INDENT, _MARGIN = 44, 21, 14, 6
_MOST_ROWS = 9  # in a drop-down; a longer one scrolls and can be searched
_GROUND = shapes.flat("#141722", 4)


class Row(NamedTuple):
    """What a row of a list is about."""

    list: str
    label: str
    value: object


class _Listing(Search):
    cursor: int | None = None  # the row that the arrow keys have reached

    def find(self, query: str) -> None:
        super().find(query)
        self.cursor = 0 if query else None

    def keys(
        self, values: Sequence[T], current: T | None, choose: Callable[[T], object]
    ) -> Callable[[int], bool]:
        def take(key: int) -> bool:
            here = (
                values.index(current) if self.cursor is None and current in values else self.cursor
            )
            if values and key in (pygame.K_UP, pygame.K_DOWN):
                there = 0 if here is None else here + (1 if key == pygame.K_DOWN else -1)
                self.cursor = min(max(there, 0), len(values) - 1)
                self.reveal(self.cursor)
            elif key in RETURNS and here is not None and here < len(values):
                choose(values[here])
            else:
                return False
            return True

        return take


class Page(FieldPage):
    def search_list(
        self,
        key: str,
        box: FRect,
        entries: Sequence[Entry[T]],
        current: T | None,
        choose: Callable[[T], object],
    ) -> None:
        """A search box over the entries, with the user's own first."""
        self._list(key, box, entries, current, choose, searched=True, tab_stop=True)

    def dropdown(
        self,
        key: str,
        box: FRect,
        choices: Sequence[tuple[T, str]],
        current: T | None,
        choose: Callable[[T], object],
        *,
        hint: str = "",
        tip: Words | None = None,
        title: str | None = None,
    ) -> None:
        """The `hint` shows while `current` is none of the choices. A `title` has that colour."""
        form, long = self.form, len(choices) > _MOST_ROWS

        def unfold() -> None:
            form.open = key
            if long:
                form.focus(f"{key}-search")

        def fold() -> None:
            form.open, form.last = None, key

        def pick(value: T) -> None:
            fold()
            if value != current:
                choose(value)

        def popup() -> None:
            height = min(len(choices), _MOST_ROWS) * _ROW + 2 * _MARGIN + long * (BOX_HEIGHT + 6)
            card = FRect(box.x, box.bottom + 10, max(box.width, 300) - 12, height).move(6, 0)
            if card.bottom + 12 > self.box.bottom:
                card.bottom = box.y - 10
            card.clamp_ip(self.box.inflate(-16, -16))
            self.add(
                Control(
                    f"{key}-outside",
                    self.box,
                    fold,
                    wheel=lambda _notches: None,
                    for_onlookers=True,
                    tab_stop=False,
                )
            )
            self.add(Control(f"{key}-card", card.inflate(12, 12)))
            self.plate(card.inflate(12, 12).move(3, 5), shapes.flat("#000000", 12, 0.35))
            self.plate(card.inflate(12, 12), shapes.CARD._replace(opacity=1))
            self.cover(card)
            entries = [(value, label, False) for value, label in choices]
            keys = self._list(key, card, entries, current, pick, searched=long, tab_stop=False)
            self.controls[index] = self.controls[index]._replace(keys=keys)

        index, opened = len(self.controls), form.open == key
        hovered = self.add(Control(key, box, unfold, tip))
        self.plate(box, shapes.CHOSEN if opened else shapes.HOVER if hovered else shapes.BUTTON)
        label = next((label for value, label in choices if value == current), None)
        ink, size = theme.QUIET if label is None else theme.TEXT, min(22, int(box.height * 0.48))
        if title:
            self.text(label or hint, box.center, 32, title, "title", "centre", box.width - 84)
        else:
            self.text(
                label or hint, (box.x + _INDENT, box.centery), size, ink, "bold", room=box.w - 52
            )
        self.icon("down", (box.right - 22, box.centery), 22, theme.GOLD)
        if opened:
            self.popups.append(popup)

    def _list(
        self,
        key: str,
        box: FRect,
        entries: Sequence[Entry[T]],
        current: T | None,
        choose: Callable[[T], object],
        searched: bool,
        tab_stop: bool,
    ) -> Callable[[int], bool]:
        """Returns what takes the arrow keys and Return for it."""

        def opening() -> _Listing:
            listing = _Listing(key)
            values = [value for value, _label, _own in listing.matches(entries)]
            listing.reveal(values.index(current) if current in values else 0)
            return listing

        listing = self.form.keep(f"{key}-listing", opening)
        found = listing.matches(entries)
        keys = listing.keys([value for value, _label, _own in found], current, choose)
        if searched:
            listing.box(self, box.move_to(height=BOX_HEIGHT), (), keys=keys, tab_stop=tab_stop)
            box = FRect(box.x, box.y + BOX_HEIGHT + 6, box.width, box.height - BOX_HEIGHT - 6)
        self.plate(box, _GROUND._replace(edge=theme.EDGE, line=1.5))
        inside = box.inflate(-2 * _MARGIN, 1 - 2 * _MARGIN)
        if shown := listing.rows(self, inside, list(enumerate(found)), _ROW, gap=0):
            self._rows(listing, shown, current, choose)
        else:
            say_nothing_found(self, inside)
        return keys

    def _rows(
        self,
        listing: _Listing,
        shown: Sequence[tuple[tuple[int, Entry[T]], FRect]],
        current: T | None,
        choose: Callable[[T], object],
    ) -> None:
        key, first = listing.key, shown[0][1]
        height, room = int(_ROW * self.scale), first.width - _INDENT - 34
        area = self.pixels(first).move_to(height=height * len(shown))

        def build() -> elements.Rows:
            size, chosen = (area.width, height - self.px(3)), shapes.CHOSEN._replace(line=2)
            plates = self.plates(size, normal=shapes.ROW, hovered=shapes.HOVER, selected=chosen)
            font = elements.Font(_SIZE, self.scale, room=room)
            return elements.Rows(area.size, height, font, plates, self.px(_INDENT))

        rows = self.form.keep(f"{key}-rows", build, area.size)
        selected = lit = None
        marks = []
        for row, ((index, (value, label, own)), _box) in enumerate(shown):
            box = first.move(0, row * height / self.scale).move_to(height=height / self.scale)
            about, click = Row(key, label, value), bound(choose, value)
            control = Control(f"{key}:{index}", box, click, about=about, tab_stop=False)
            if self.add(control) or (lit is None and index == listing.cursor):
                lit = 1, row * height + 1
            selected = row if value == current else selected
            self.note(label, (box.x + _INDENT, box.centery), _SIZE, room)
            marks += [(box.right - 18, box.centery)] * own
        rows.show([label for (_index, (_value, label, _own)), _box in shown], selected)
        rows.hover(lit)
        self.put(rows.picture(shapes.gradient(area.size, _GROUND.top, _GROUND.top)), area.topleft)
        for mark in marks:
            self.icon("pencil", mark, 18, theme.BRASS)
