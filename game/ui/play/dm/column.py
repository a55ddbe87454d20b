"""Rows of a panel, handed out from the top down."""

import math
from collections.abc import Callable, Collection, Sequence

from msgspec import Struct
from pygame import FRect

from game.rules.combat.position import Fight
from game.rules.match.position import Match
from game.text.teams import member
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import Words, centred, columns
from game.ui.widgets.page import Control, Page, bound


class Concerning(Struct, frozen=True):
    """Those whom a button of the panel is about."""

    who: tuple[int, ...]


class Column:
    def __init__(self, page: Page, box: FRect) -> None:
        self.page, self.box, self._y = page, box, box.y

    def row(self, height: float = 42) -> FRect:
        row = FRect(self.box.x, self._y, self.box.width, height)
        self._y += height + 6
        return row

    def cells(self, count: int, height: float = 42) -> list[FRect]:
        return columns(self.row(height), count, 6)

    @property
    def rest(self) -> FRect:
        return FRect(self.box.x, self._y, self.box.width, self.box.bottom - self._y)

    def concern(self, first: int, *who: int) -> None:
        """The page's controls from index `first` on are about these people."""
        controls, about = self.page.controls, Concerning(who)
        controls[first:] = [each._replace(about=about) for each in controls[first:]]

    def heading(self, words: Words) -> None:
        self.page.heading(words, self.row(26))

    def note(self, words: Words, height: float = 48, colour: str = theme.QUIET) -> None:
        self.page.paragraph(words, self.row(height), 18, colour)

    def labelled(self, label: Words) -> FRect:
        """Writes the label, and returns the place beside it for a number."""
        row = self.row(38)
        self.page.text(label, row.midleft, 19, room=row.width - 150)
        return row.move_to(x=row.right - 140, width=140)

    def portraits(
        self,
        key: str,
        position: Match | Fight,
        everyone: Sequence[int],
        chosen: Collection[int | None],
        click: Callable[[int], object],
        ticked: bool = False,
    ) -> dict[int, FRect]:
        """Returns where each one is."""
        page, placed = self.page, {}
        across = max(6, math.ceil(len(everyone) / 2))  # never more than two rows
        height = min(52, self.box.width / across)
        for first in range(0, len(everyone), across):
            row = everyone[first : first + across]
            for cell, who in zip(self.cells(across, height), row, strict=False):
                placed[who] = cell
                pick, tip, about = bound(click, who), member(position, who), Concerning((who,))
                hovered = page.add(Control(f"{key}:{who}", cell, pick, tip, about=about))
                resting = shapes.HOVER if hovered else shapes.DIMMED
                page.plate(cell, shapes.CHOSEN if who in chosen else resting)
                page.portrait(position, who, cell.center, height - 6)
                if ticked and who in chosen:
                    corner = centred((20, 20), (cell.right - 9, cell.bottom - 9))
                    page.plate(corner, shapes.flat(theme.INK, 10))
                    page.icon("check", corner.center, 16, theme.GOOD)
        return placed
