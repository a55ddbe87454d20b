"""An ability's effects as rows to edit, and the dialog that picks a kind of effect."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.content.abilities import (
    EFFECT_KINDS,
    LASTING_KINDS,
    LINES,
    PLAIN_KINDS,
    Ability,
    Amount,
    Effect,
    EffectKind,
)
from game.files.abilities import MAX_AMOUNT, MAX_TURNS
from game.text.combat import cards, names
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import centred, columns
from game.ui.play.combat.glyphs import EFFECT_ICONS
from game.ui.screens.workshop import ability_edits as edits
from game.ui.screens.workshop.inputs import Inputs, captioned
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Page, bound
from game.ui.widgets.scroller import Scroller


class EffectList:
    def __init__(self, inputs: Inputs, change: Callable[[Ability], object]) -> None:
        self._inputs, self._change = inputs, change
        self._scroller = Scroller("effects")

    def _put(self, ability: Ability, index: int, *effects: Effect) -> None:
        self._inputs.clear()
        self._scroller.reveal(index)
        self._change(edits.with_effect(ability, index, *effects))

    def _pick_kind(self, ability: Ability, index: int) -> None:
        old = ability.effects[index] if index < len(ability.effects) else Effect("damage")

        def choose(kind: EffectKind) -> None:
            self._put(ability, index, edits.as_kind(old, kind))

        app = self._inputs.scene.app
        app.push(KindPicker(app, lambda kind: edits.why_not_kind(ability, index, kind), choose))

    def compose(self, page: Page, box: FRect, ability: Ability) -> None:
        add = FRect(box.right - 250, box.y, 250, 42)
        page.heading(_("Effects"), FRect(box.x, box.y, box.width - 266, 42))
        page.button(
            "effect-add",
            add,
            _("Add an effect"),
            lambda: self._pick_kind(ability, len(ability.effects)),
            icon="plus",
            why_not=edits.why_not_more(ability),
            size=19,
        )
        area = FRect(box.x, box.y + 50, box.width, box.height - 50)
        for index, row in self._scroller.rows(page, area, range(len(ability.effects)), 106):
            page.plate(row, shapes.ROW)
            self._compose_row(
                page, FRect(row.x + 14, row.y + 4, row.width - 28, 74), ability, index
            )

    def _compose_row(self, page: Page, box: FRect, ability: Ability, index: int) -> None:
        effect, key = ability.effects[index], f"effect{index}"

        def setter(attribute: str) -> Callable[[Any], object]:
            return lambda value: self._change(
                edits.with_effect(ability, index, replace(effect, **{attribute: value}))
            )

        def part(x: float, width: float) -> FRect:
            return FRect(box.x + x, box.y, width, box.height)

        page.button(
            f"{key}-kind",
            FRect(box.x, box.y + 14, 240, 70),
            cards.kind_name(effect.kind),
            lambda: self._pick_kind(ability, index),
            icon=EFFECT_ICONS[effect.kind],
            tip=cards.kind_help(effect.kind),
        )
        has_x = ability.energy == "-X"
        if effect.kind == "move":
            lines = [(line, names.line(line)) for line in LINES]
            row = captioned(page, part(256, 396), _("Moves to"))
            page.options(f"{key}-line", row, lines, effect.line, setter("line"))
        elif effect.kind not in PLAIN_KINDS:
            row = captioned(page, part(256, 190), _("Amount"))
            self._amount(page, f"{key}-amount", row, effect.amount, setter("amount"), has_x, 0)
        if effect.kind in LASTING_KINDS:
            row = captioned(page, part(462, 190), _("Turns"))
            self._amount(page, f"{key}-turns", row, effect.turns, setter("turns"), has_x, 1)
        bin_ = FRect(box.right - 50, box.y + 28, 50, 46)
        if effect.kind not in ("counter", "revive"):
            row = captioned(page, part(668, bin_.x - box.x - 684), _("Lands on"))
            sides = ((False, _("Target")), (True, _("Self")))
            page.options(f"{key}-self", row, sides, effect.on_self, setter("on_self"), 19)
        last = _("An ability needs at least one effect.") if len(ability.effects) == 1 else None
        remove = bound(lambda at: self._put(ability, at), index)
        page.button(f"{key}-remove", bin_, "", remove, icon="trash", tip=_("Remove"), why_not=last)

    def _amount(
        self,
        page: Page,
        key: str,
        box: FRect,
        value: Amount,
        change: Callable[[Amount], object],
        has_x: bool,
        lowest: int,
    ) -> None:
        if has_x:
            cell = FRect(box.right - 44, box.y, 44, box.height)
            click, tip = (
                bound(change, 1 if value == "X" else "X"),
                _("As much as the energy spent."),
            )
            page.button(f"{key}-x", cell, "X", click, tip=tip, chosen=value == "X")
            box = box.move_to(width=box.width - 50)
        if value == "X":
            page.plate(box, shapes.DIMMED)
            page.text("X", box.center, 25, theme.GOLD, "bold", "centre")
        else:
            highest = MAX_TURNS if lowest else MAX_AMOUNT
            self._inputs.number(page, key, box, value, change, lowest, highest)


class KindPicker(Dialog):
    size = (1400, 890)

    def __init__(
        self,
        app: App,
        why_not: Callable[[EffectKind], str | None],
        choose: Callable[[EffectKind], object],
    ) -> None:
        super().__init__(app)
        self._why_not, self._choose = why_not, choose

    def _pick(self, kind: EffectKind) -> None:
        self.app.back()
        self._choose(kind)

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("Choose an effect"))
        for index, kind in enumerate(EFFECT_KINDS):
            row = FRect(box.x, box.y + 66 + index // 2 * 98, box.width, 90)
            cell, why_not = columns(row, 2)[index % 2], self._why_not(kind)
            page.button(f"kind:{kind}", cell, "", bound(self._pick, kind), why_not=why_not)
            ink = theme.DIM if why_not else theme.GOLD
            page.icon(EFFECT_ICONS[kind], (cell.x + 46, cell.centery), 50, ink)
            text = FRect(cell.x + 90, cell.y + 42, cell.width - 104, 46)
            page.text(cards.kind_name(kind), (text.x, cell.y + 26), 23, ink, "title", room=text.w)
            page.paragraph(why_not or cards.kind_help(kind), text, 18, theme.QUIET)
        cancel = centred((280, 56), (box.centerx, box.bottom - 28))
        page.button("cancel", cancel, _("Cancel"), self.app.back, size=23)
