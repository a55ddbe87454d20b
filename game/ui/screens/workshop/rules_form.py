"""Every house rule as a control, with a line on what it does."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import inspect
from msgspec.structs import replace
from pygame import FRect

from game.files import library
from game.files.house_rules import HouseRules, rule_types
from game.text.house_rules import rule_text, value_text
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.gfx.field_art import Piece, draw_piece
from game.ui.screens.workshop.piece_picker import PiecePicker
from game.ui.shell.app import App
from game.ui.widgets.page import Action, Page, bound
from game.ui.widgets.search import Search

_CONTROL = 300
_MOST_PICTURES = 6


class RulesForm:
    def __init__(self, app: App) -> None:
        self._app, self._known = app, library.definitions()
        self._search = Search("rules")
        self.game = "match"  # or "combat"

    def _show(self, game: str) -> None:
        self.game = game
        self._search.find("")

    def compose_switch(self, page: Page, box: FRect, rules: HouseRules) -> None:
        games = (("match", _("Matches"), "shoot"), ("combat", _("Fights"), "attack"))
        for cell, (game, label, icon) in zip(columns(box, 2, 6), games, strict=True):
            mine, usual = getattr(rules, game), getattr(HouseRules(), game)
            count = sum(getattr(mine, n) != getattr(usual, n) for n in mine.__struct_fields__)
            label = f"{label} ({count})" if count else label
            click = bound(self._show, game)
            page.button(f"game:{game}", cell, label, click, icon=icon, chosen=game == self.game)

    def compose(
        self, page: Page, box: FRect, rules: HouseRules, change: Callable[[HouseRules], object]
    ) -> None:
        mine = getattr(rules, self.game)
        types, usual = rule_types(type(mine)), type(mine)()

        def put(rule: str, value: Any) -> None:
            change(replace(rules, **{self.game: replace(mine, **{rule: value})}))

        order = sorted(types, key=lambda rule: not isinstance(types[rule], inspect.VarTupleType))
        listed = [(rule, f"{rule_text(rule).name} {rule_text(rule).help}", False) for rule in order]
        for rule, row in self._search.over(page, box, listed, 98, 6, across=2):
            value, default, text = getattr(mine, rule), getattr(usual, rule), rule_text(rule)
            page.plate(
                row, shapes.ROW._replace(edge=theme.BRASS) if value != default else shapes.ROW
            )
            words = FRect(row.x + 16, row.y + 53, row.width - 30, 44)
            ink = theme.TEXT if value == default else theme.GOLD
            room = words.width - _CONTROL - 50
            page.text(text.name, (words.x, row.y + 30), 22, ink, "title", room=room)
            page.paragraph(text.help, words, 18, theme.QUIET)
            control = FRect(row.right - _CONTROL - 14, row.y + 9, _CONTROL, 42)
            self._compose_control(page, control, rule, types[rule], value, partial(put, rule))
            if value != default:
                tip = _("Back to the usual: {value}").format(value=self._words(rule, default))
                undo = FRect(control.x - 44, control.y + 3, 36, 36)
                page.button(
                    f"{rule}-reset", undo, "", partial(put, rule, default), icon="undo", tip=tip
                )

    def _compose_control(
        self,
        page: Page,
        box: FRect,
        rule: str,
        kind: inspect.Type,
        value: Any,
        change: Callable[[Any], object],
    ) -> None:
        if isinstance(kind, inspect.VarTupleType):
            self._compose_pieces(
                page,
                box,
                rule,
                value,
                partial(self._pick, rule, value, kind.min_length or 0, change),
            )
        elif isinstance(kind, inspect.IntType):
            label = value_text(rule, value)
            page.number(rule, box, value, change, kind.ge or 0, kind.le or 0, label=label)
        else:
            values: Any = kind.values if isinstance(kind, inspect.LiteralType) else (False, True)
            choices = [(each, value_text(rule, each)) for each in values]
            page.options(rule, box, choices, value, change, 19)

    def _pieces(self, rule: str, ids: Sequence[str]) -> list[Piece]:
        """A rule that lists ids is named after their table of definitions."""
        if not set(ids) <= set(getattr(self._known, rule)):
            self._known = library.definitions()
        table = getattr(self._known, rule)
        return [table[key] for key in ids if key in table]

    def _words(self, rule: str, value: Any) -> str:
        listed = self._pieces(rule, value) if isinstance(value, tuple) else ()
        return ", ".join(map(title, listed)) or value_text(rule, value)

    def _compose_pieces(
        self, page: Page, box: FRect, rule: str, ids: tuple[str, ...], pick: Action
    ) -> None:
        pieces, words = self._pieces(rule, ids), self._words(rule, ids)
        page.button(rule, box, "" if pieces else words, pick, tip=words)
        for index, piece in enumerate(pieces[:_MOST_PICTURES]):
            draw_piece(page, piece, (box.x + 26 + 37 * index, box.centery), 34)
        if (more := len(pieces) - _MOST_PICTURES) > 0:
            page.text(f"+{more}", (box.right - 68, box.centery), 18, face="bold", room=36)
        page.icon("pencil", (box.right - 20, box.centery), 22, theme.BRASS)

    def _pick(
        self, rule: str, ids: tuple[str, ...], least: int, change: Callable[[Any], object]
    ) -> None:
        self._known = library.definitions()
        self._app.push(PiecePicker(self._app, rule, ids, least, change))
