"""The scroll bar, and a list of equal rows that moves by whole rows, so none is ever cut."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import pygame
from pygame import FRect

from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.widgets import elements
from game.ui.widgets.buttons import ButtonPage, Control

T = TypeVar("T")

_BAR = 20


class Scroller:
    def __init__(self, key: str) -> None:
        self.key = key
        self.top = 0  # the first row in view
        self._wanted: int | None = None

    def reveal(self, index: int) -> None:
        """Bring that item into view at the next layout."""
        self._wanted = index

    def rows(
        self,
        page: ButtonPage,
        box: FRect,
        items: Sequence[T],
        height: float,
        gap: float = 6,
        across: int = 1,
    ) -> list[tuple[T, FRect]]:
        """Lays out the bar, and returns the items in view with their boxes, `across` to a row."""
        count, seen = -(-len(items) // across), max(1, int((box.height + gap) // (height + gap)))
        if self._wanted is not None:
            row, self._wanted = self._wanted // across, None
            self.top = min(max(self.top, row - seen + 1), row)
        if page.form.tabbed and seen > 1:
            # Tab keeps a row ahead of it in view, or it could never reach the rest.
            reached, by = page.form.tabbed
            ahead = box.move_to(y=box.y + (seen - 1) * (height + gap) * (by > 0), height=height)
            self.top += by * ahead.collidepoint(reached.center)
        self.top = max(0, min(self.top, count - seen))
        page.add(Control(self.key, box, wheel=self._turn))
        width = box.width
        if count > seen:
            bar = FRect(box.right - _BAR, box.y, _BAR, box.height)
            scroll_bar(page, f"{self.key}-bar", bar, self.top, count - seen, seen, self._scroll_to)
            width -= _BAR + 2
        cells = [
            cell
            for row in range(seen)
            for cell in columns(
                FRect(box.x, box.y + row * (height + gap), width, height), across, gap
            )
        ]
        return list(zip(items[self.top * across :], cells, strict=False))

    def _turn(self, notches: int) -> None:
        self.top -= notches

    def _scroll_to(self, top: float) -> None:
        self.top = round(top)


def scroll_bar(
    page: ButtonPage,
    key: str,
    box: FRect,
    top: float,
    furthest: float,
    seen: float,
    scroll_to: Callable[[float], object],
    colours: tuple[str, str, str] = ("#0F1119", "#8A7445", theme.GOLD),
) -> None:
    """`top`, `furthest` and `seen` share any unit. The colours are track, thumb and lit thumb."""
    area = page.pixels(box)
    # In steps, so that a growing log seldom needs a new thumb.
    length = max(min(box.height / 2, 40), box.height * seen / (seen + furthest) // 32 * 32)
    thumb = page.px(10), page.px(length)
    track, normal, lit = (shapes.flat(colour, 5) for colour in colours)
    bar = page.form.keep(
        key,
        lambda: elements.ScrollBar(area.size, page.plates(thumb, normal=normal, hovered=lit)),
        (area.size, thumb),
    )

    def mouse(event: pygame.Event) -> None:
        if (share := bar.mouse(event)) is not None:
            scroll_to(share * furthest)

    bar.origin = area.topleft
    bar.show(min(1, top / furthest), page.add(Control(key, box, mouse=mouse, for_onlookers=True)))
    page.plate(box.inflate(10 - box.width, 0), track)
    page.put(bar.picture(shapes.gradient(area.size, "#00000000", "#00000000")), area.topleft)
