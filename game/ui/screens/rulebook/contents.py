"""The list beside the page: a game's contents, or what a search found."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.files.rulebook import Book, Rule
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.screens.rulebook.search import Hit
from game.ui.widgets.page import Control, Page, bound
from game.ui.widgets.scroller import Scroller

_NUMBER = 64


class Contents:
    def __init__(self, go: Callable[[str], object]) -> None:
        self._go = go
        self._rules, self._hits = Scroller("contents"), Scroller("hits")
        self._revealed: str | None = None

    def compose_book(
        self, page: Page, box: FRect, book: Book, current: str, changed: set[str]
    ) -> None:
        items: list[Rule | str] = []
        for rule in book.rules:
            items += [rule] if rule.chapter in items else [rule.chapter, rule]
            if rule.key == current != self._revealed:
                self._revealed = current
                self._rules.reveal(len(items) - 1 if len(items) > 2 else 0)
        for item, row in self._rules.rows(page, box, items, 36, 1):
            if isinstance(item, str):
                page.heading(item, row.inflate(-8, 0).move(0, 3))
                continue
            self._row(page, row, item, current, row.centery)
            if item.key in changed:
                page.icon("pencil", (row.right - 18, row.centery), 22, theme.GOLD)

    def compose_hits(self, page: Page, box: FRect, hits: Sequence[Hit], current: str) -> None:
        if not hits:
            words = _("No rule has all of those words.")
            page.paragraph(words, box.inflate(-24, -24), 21, theme.QUIET, align="centre")
        for hit, row in self._hits.rows(page, box, hits, 88, 4):
            page.plate(row, shapes.ROW)
            self._row(page, row, hit.rule, current, row.y + 20)
            lines = page.wrap(hit.excerpt, 17, row.width - 24)
            for index, line in enumerate(lines[:2]):
                page.text(line, (row.x + 12, row.y + 47 + 22 * index), 17, theme.QUIET)

    def restart_hits(self) -> None:
        self._hits.top = 0

    def _row(self, page: Page, row: FRect, rule: Rule, current: str, y: float) -> None:
        hovered = page.add(Control(f"rule:{rule.key}", row, bound(self._go, rule.key)))
        if hovered or rule.key == current:
            page.plate(row, shapes.CHOSEN._replace(line=2) if rule.key == current else shapes.HOVER)
        if rule.number:
            page.text(rule.number, (row.x + 12, y), 19, theme.BRASS, "bold")
        else:
            page.icon("diamond", (row.x + 26, y), 14, theme.BRASS)
        colour = theme.GOLD if rule.key == current else theme.TEXT
        page.text(rule.title, (row.x + _NUMBER, y), 21, colour, room=row.width - _NUMBER - 34)
