"""Choosing the spheres or the features that a match draws from."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.files import library
from game.text.house_rules import rule_text
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import centred
from game.ui.gfx.field_art import Piece, draw_piece
from game.ui.play.match.palette import entries, piece_text, piece_tip
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Control, Page, bound
from game.ui.widgets.search import Search, say_nothing_found


class PiecePicker(Dialog):
    size = (1500, 900)

    def __init__(
        self,
        app: App,
        table: str,
        chosen: Sequence[str],
        least: int,
        change: Callable[[tuple[str, ...]], object],
    ) -> None:
        super().__init__(app)
        self._table, self._least, self._change = table, least, change
        self._offered = self._listed()
        self._chosen = {each.id for each in self._offered if each.id in chosen}
        self._search = Search("pieces")

    def _listed(self) -> list[Piece]:
        return list(getattr(library.definitions(), self._table).values())

    def _take(self, made: Piece) -> None:
        self._offered = self._listed()
        self._search.find("")
        self._choose(self._chosen | {made.id})

    def _choose(self, ids: set[str]) -> None:
        """In the library's order, so that the same choice always makes the same rules."""
        self._chosen = ids
        self._change(tuple(each.id for each in self._offered if each.id in ids))

    def compose_inside(self, page: Page, box: FRect) -> None:
        page.text(
            rule_text(self._table).name, (box.x, box.y + 22), 38, theme.GOLD, "title", room=640
        )
        search = FRect(box.right - 440, box.y, 440, 48)
        label = _("New sphere") if self._table == "elements" else _("New obstacle")
        invent = bound(self.app.go, routes.Invent(self._table, self._take))
        page.button("invent", FRect(search.x - 312, box.y, 300, 48), label, invent, icon="plus")
        found = self._search.box(
            page, search, entries(self._offered), _("Search names and effects")
        )
        area = FRect(box.x, box.y + 66, box.width, box.height - 144)
        for piece, cell in self._search.rows(page, area, found, 164, 10, across=3):
            self._compose_card(page, piece, cell)
        if not found:
            say_nothing_found(page, area)
        row = FRect(box.x, box.bottom - 62, 220, 62)
        every = {each.id for each in self._offered}
        page.button("all", row, _("Choose all"), bound(self._choose, every))
        if not self._least:
            page.button("none", row.move(232, 0), _("Clear all"), lambda: self._choose(set()))
        page.primary("done", row.move_to(x=box.right - 300, width=300), _("Done"), self.app.back)

    def _compose_card(self, page: Page, piece: Piece, box: FRect) -> None:
        on = piece.id in self._chosen
        last = _("Keep at least one.") if on and len(self._chosen) <= self._least else None
        click = bound(self._choose, self._chosen ^ {piece.id})
        hovered = page.add(Control(f"piece:{piece.id}", box, click, piece_tip(piece), last))
        page.plate(box, shapes.CHOSEN if on else shapes.HOVER if hovered else shapes.ROW)
        draw_piece(page, piece, (box.x + 62, box.centery), 96)
        words = FRect(box.x + 124, box.y + 46, box.width - 136, box.height - 52)
        ink = theme.GOLD if on else theme.TEXT
        page.text(title(piece), (words.x, box.y + 26), 23, ink, "title", room=words.width - 36)
        page.paragraph(piece_text(piece), words, 18, theme.TEXT if on else theme.QUIET)
        badge = centred((28, 28), (box.right - 25, box.y + 25))
        page.plate(badge, shapes.pill(theme.INK, theme.GOOD) if on else shapes.pill(theme.DIM))
        if on:
            page.icon("check", badge.center, 21, theme.INK)
