"""A search box over a scrolling list, with the user's own things first."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from pygame import FRect

from game.text.searching import fold, terms_of
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.widgets.fields import FieldPage
from game.ui.widgets.scroller import Scroller

T = TypeVar("T")

Entry = tuple[T, str, bool]  # a value, the words that find it, and whether it is the user's own

BOX_HEIGHT = 44


class Search(Scroller):
    """For rows drawn by hand: `found = search.box(...)`, then `search.rows(page, area, found)`."""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.query = ""

    def find(self, query: str) -> None:
        self.query, self.top = query, 0

    def matches(self, entries: Iterable[Entry[T]]) -> list[Entry[T]]:
        """Those with every word of the query, whatever the case and accents."""
        if terms := terms_of(self.query):
            entries = (each for each in entries if all(term in fold(each[1]) for term in terms))
        return sorted(entries, key=lambda each: not each[2])

    def box(
        self,
        page: FieldPage,
        box: FRect,
        entries: Iterable[Entry[T]],
        hint: str | None = None,
        keys: Callable[[int], bool] | None = None,
        tab_stop: bool = True,
    ) -> list[T]:
        """Lays out the field `{key}-search`, and returns the values that match it."""
        key, hint = f"{self.key}-search", hint or _("Search")
        line = box.move_to(width=box.width - box.height - 4) if self.query else box
        page.field(key, line, self.query, self.find, hint=hint, keys=keys, tab_stop=tab_stop)
        end = box.move_to(x=box.right - box.height, width=box.height)
        if self.query:
            page.button(f"{self.key}-clear", end, "", lambda: self.find(""), icon="close")
        else:
            page.icon("search", end.center, box.height * 0.5, theme.DIM)
        return [value for value, _words, _own in self.matches(entries)]

    def over(
        self,
        page: FieldPage,
        box: FRect,
        entries: Iterable[Entry[T]],
        height: float,
        gap: float = 6,
        across: int = 1,
    ) -> list[tuple[T, FRect]]:
        """Both in one box, with the search only if the rows do not all fit."""
        entries = list(entries)
        found = [value for value, _words, _own in self.matches(entries)]
        if self.query or len(found) > across * ((box.height + gap) // (height + gap)):
            found = self.box(page, box.move_to(height=BOX_HEIGHT), entries)
            box = FRect(box.x, box.y + BOX_HEIGHT + 6, box.width, box.height - BOX_HEIGHT - 6)
            if not found:
                say_nothing_found(page, box)
        return self.rows(page, box, found, height, gap, across)


def say_nothing_found(page: FieldPage, box: FRect) -> None:
    at = box.centerx, box.y + 20
    page.text(_("Nothing matches."), at, 20, theme.QUIET, align="centre", room=box.width - 12)
