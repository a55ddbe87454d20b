"""A scrolling list of equal rows. It moves by whole rows, so none is ever cut."""

from collections.abc import Sequence
from typing import TypeVar

from pygame import FRect

from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import Point, columns
from game.ui.widgets.page import Control, Page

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
        page: Page,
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
        self.top = max(0, min(self.top, count - seen))
        page.add(Control(self.key, box, wheel=self._turn))
        width = box.width
        if count > seen:
            self._compose_bar(page, FRect(box.right - _BAR, box.y, _BAR, box.height), count, seen)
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

    def _compose_bar(self, page: Page, bar: FRect, count: int, seen: int) -> None:
        length = min(bar.height / 2, 40) if seen * 12 < count else bar.height * seen / count
        step = (bar.height - length) / (count - seen)

        def drag(at: Point) -> None:
            self.top = round((at[1] - bar.y - length / 2) / step)

        hovered = page.add(Control(f"{self.key}-bar", bar, drag=drag))
        page.plate(bar.inflate(-10, 0), shapes.flat("#0F1119", 5))
        thumb = FRect(bar.x + 5, bar.y + self.top * step, bar.width - 10, length)
        page.plate(thumb, shapes.flat(theme.GOLD if hovered else "#8A7445", 5))
