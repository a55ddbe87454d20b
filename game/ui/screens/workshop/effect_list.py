"""An ability's effects as rows to edit."""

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
from game.content.validity import NEVER_ON_SELF, RANGES, ability_faults
from game.text.combat import cards, names
from game.text.translation import _
from game.text.validity import why_not
from game.ui.gfx import shapes, theme
from game.ui.play.combat.glyphs import EFFECT_ICONS
from game.ui.screens.workshop import ability_edits as edits
from game.ui.screens.workshop.inputs import captioned, explained_dropdown
from game.ui.widgets.page import Page, bound
from game.ui.widgets.scroller import Scroller


class EffectList:
    def __init__(self, change: Callable[[Ability], object]) -> None:
        self._change = change
        self._scroller = Scroller("effects")

    def _compose_kinds(
        self, page: Page, key: str, box: FRect, ability: Ability, index: int
    ) -> None:
        """Chooses the kind of that effect, or of one more."""
        old = ability.effects[index] if index < len(ability.effects) else None

        def changed(kind: EffectKind) -> Ability:
            return edits.with_effect(ability, index, edits.as_kind(old or Effect(kind), kind))

        def choose(kind: EffectKind) -> None:
            self._scroller.reveal(index)
            self._change(changed(kind))

        explained_dropdown(
            page,
            key,
            box,
            [(kind, cards.kind_name(kind)) for kind in EFFECT_KINDS],
            old.kind if old else None,
            choose,
            lambda kind: why_not(ability_faults(changed(kind))),
            cards.kind_help,
        )

    def compose(self, page: Page, box: FRect, ability: Ability) -> None:
        page.heading(_("Effects"), FRect(box.x, box.y, box.width - 316, 42))
        add = FRect(box.right - 300, box.y, 300, 42)
        self._compose_kinds(page, "effect-add", add, ability, len(ability.effects))
        page.icon("plus", (add.x + 26, add.centery), 26, theme.TEXT)
        page.text(_("Add an effect"), (add.x + 48, add.centery), 20, face="bold", room=210)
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

        page.icon(EFFECT_ICONS[effect.kind], (box.x + 24, box.y + 49), 46, theme.GOLD)
        kinds = FRect(box.x + 58, box.y + 28, 234, 46)
        self._compose_kinds(page, f"{key}-kind", kinds, ability, index)
        has_x = ability.energy == "-X"
        if effect.kind == "move":
            lines = [(line, names.line(line)) for line in LINES]
            row = captioned(page, part(304, 372), _("Moves to"))
            page.options(f"{key}-line", row, lines, effect.line, setter("line"))
        elif effect.kind not in PLAIN_KINDS:
            row = captioned(page, part(304, 180), _("Amount"))
            self._amount(
                page, f"{key}-amount", row, effect.amount, setter("amount"), has_x, RANGES["amount"]
            )
        if effect.kind in LASTING_KINDS:
            row = captioned(page, part(496, 180), _("Turns"))
            self._amount(
                page,
                f"{key}-turns",
                row,
                effect.turns or 0,
                setter("turns"),
                has_x,
                RANGES["turns"],
            )
        bin_ = FRect(box.right - 50, box.y + 28, 50, 46)
        if effect.kind not in NEVER_ON_SELF:
            row = captioned(page, part(688, bin_.x - box.x - 700), _("Lands on"))
            sides = ((False, _("Target")), (True, _("Self")))
            page.options(f"{key}-self", row, sides, effect.on_self, setter("on_self"), 19)
        rest = edits.with_effect(ability, index)
        remove, last = bound(self._change, rest), why_not(ability_faults(rest))
        page.button(f"{key}-remove", bin_, "", remove, icon="trash", tip=_("Remove"), why_not=last)

    def _amount(
        self,
        page: Page,
        key: str,
        box: FRect,
        value: Amount,
        change: Callable[[Amount], object],
        has_x: bool,
        span: tuple[int, int],
    ) -> None:
        if has_x:
            cell = FRect(box.right - 44, box.y, 44, box.height)
            click = bound(change, 1 if value == "X" else "X")
            tip = _("As much as the energy spent.")
            page.button(f"{key}-x", cell, "X", click, tip=tip, chosen=value == "X")
            box = box.move_to(width=box.width - 50)
        if isinstance(value, str):
            page.plate(box, shapes.DIMMED)
            page.text(value, box.center, 25, theme.GOLD, "bold", "centre")
        else:
            page.number(key, box, value, change, *span)
