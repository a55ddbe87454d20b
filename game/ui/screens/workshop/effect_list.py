"""The effects of an ability or a trigger, as rows to edit."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.content.abilities import (
    COLOURS,
    EFFECT_KINDS,
    LASTING_KINDS,
    LINES,
    NAMING_KINDS,
    OWNER_KINDS,
    PLAIN_KINDS,
    Ability,
    Amount,
    Condition,
    Effect,
    EffectKind,
)
from game.content.validity import NEVER_ON_SELF, RANGES, ability_faults
from game.text.combat import cards, names
from game.text.translation import _
from game.text.validity import why_not
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.play.combat.glyphs import EFFECT_ICONS
from game.ui.screens.workshop import ability_edits as edits
from game.ui.screens.workshop.bench import Bench
from game.ui.screens.workshop.inputs import captioned, explained_dropdown
from game.ui.screens.workshop.parts import amount_field
from game.ui.widgets.page import Page, bound
from game.ui.widgets.scroller import Scroller

Edit = Callable[[Ability], object]

_SHARES = tuple(dict.fromkeys((50, 25, 75, *range(101))))


class EffectList:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._scroller = bench, Scroller("effects")
        self._detailed = False  # each row has a second line, for its condition and its save

    def _show_details(self, on: bool) -> None:
        self._detailed = on

    def _compose_kinds(
        self, page: Page, key: str, box: FRect, ability: Ability, index: int, edit: Edit
    ) -> None:
        """Chooses the kind of that effect, or of one more."""
        old = ability.effects[index] if index < len(ability.effects) else None

        def changed(kind: EffectKind) -> Ability:
            named = ""
            if kind in NAMING_KINDS:
                known = self._bench.known()
                ids, usual = (
                    (known.creatures, "wolf") if kind == "summon" else (known.statuses, "stunned")
                )
                named = old.names if old and old.names in ids else usual
            return edits.with_effect(
                ability, index, edits.as_kind(old or Effect(kind), kind, named)
            )

        def choose(kind: EffectKind) -> None:
            self._scroller.reveal(index)
            edit(changed(kind))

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

    def compose(self, page: Page, box: FRect, heading: str, ability: Ability, edit: Edit) -> None:
        page.heading(heading, FRect(box.x, box.y, box.width - 536, 42))
        add = FRect(box.right - 300, box.y, 300, 42)
        self._compose_kinds(page, "effect-add", add, ability, len(ability.effects), edit)
        page.icon("plus", (add.x + 26, add.centery), 26, theme.TEXT)
        page.text(_("Add an effect"), (add.x + 48, add.centery), 20, face="bold", room=210)
        needed = bool(ability.save) or any(effect.only_if for effect in ability.effects)
        if not needed:
            click, tip = (
                bound(self._show_details, not self._detailed),
                _("Let an effect land only on some fighters."),
            )
            switch = FRect(add.x - 220, add.y, 210, 42)
            page.toggle("conditions", switch, _("Conditions"), click, self._detailed, tip=tip)
        detailed, area = needed or self._detailed, FRect(box.x, box.y + 50, box.w, box.h - 50)
        indexes = range(len(ability.effects))
        for index, row in self._scroller.rows(page, area, indexes, 156 if detailed else 88):
            page.plate(row, shapes.ROW)
            line = FRect(row.x + 12, row.y + 4, row.width - 24, 74)
            effect = _EffectRow(page, self._bench, ability, index, edit)
            page.icon(EFFECT_ICONS[effect.value.kind], (line.x + 20, line.y + 50), 40, theme.GOLD)
            kinds = FRect(line.x + 46, line.y + 28, 226, 46)
            self._compose_kinds(page, f"{effect.key}-kind", kinds, ability, index, edit)
            effect.compose(line)
            if detailed and effect.value.kind != "counter":
                effect.compose_details(FRect(line.x, line.bottom + 2, line.width, 68))


class _EffectRow:
    def __init__(self, page: Page, bench: Bench, ability: Ability, index: int, edit: Edit) -> None:
        self.value, self.key = ability.effects[index], f"effect{index}"
        self._page, self._bench, self._ability = page, bench, ability
        self._index, self._edit = index, edit

    def _setter(self, attribute: str) -> Callable[[Any], object]:
        return lambda value: self._edit(
            edits.with_effect(self._ability, self._index, replace(self.value, **{attribute: value}))
        )

    def compose(self, box: FRect) -> None:
        page, effect, key, kind = self._page, self.value, self.key, self.value.kind

        def part(x: float, width: float, caption: str, tip: str | None = None) -> FRect:
            return captioned(page, FRect(box.x + x, box.y, width, box.height), caption, tip)

        if kind == "move":
            lines, row = [(line, names.line(line)) for line in LINES], part(282, 452, _("Moves to"))
            page.options(f"{key}-line", row, lines, effect.line, self._setter("line"))
        elif kind in NAMING_KINDS:
            table, caption = (
                ("creatures", _("Creature")) if kind == "summon" else ("statuses", _("Status"))
            )
            row = part(282, 232, caption)
            self._bench.picker(
                page, f"{key}-names", row, table, effect.names, self._setter("names")
            )
        elif kind not in PLAIN_KINDS:
            self._compose_amount(part(282, 232, _("Amount"), _("A number, or dice such as 2d6+1.")))
        if kind in LASTING_KINDS:
            self._compose_count(part(524, 210, _("Turns")), "turns", "turns")
        elif kind == "status":
            tip = _("With 0 it lasts to the end of this turn; with 1, through their next.")
            row = part(524, 210, _("Turns"), tip)
            row = self._switch(row, "turns", None, "∞", _("It does not run out."))
            self._compose_count(row, "turns", "status_turns")
        elif kind == "summon":
            self._compose_count(part(524, 210, _("How many")), "count", "count")
        elif kind == "gain_mana":
            colours, row = (
                [(each, names.colour(each)) for each in COLOURS],
                part(524, 210, _("Colour")),
            )
            page.dropdown(f"{key}-colour", row, colours, effect.colour, self._setter("colour"))
        bin_ = FRect(box.right - 46, box.y + 28, 46, 46)
        if kind not in OWNER_KINDS and (self._ability.when or kind not in NEVER_ON_SELF):
            row = part(744, bin_.x - box.x - 752, _("Lands on"))
            sides = ((False, _("Target")), (True, _("Self")))
            page.options(f"{key}-self", row, sides, effect.on_self, self._setter("on_self"), 18)
        rest = edits.with_effect(self._ability, self._index)
        remove, last = bound(self._edit, rest), why_not(ability_faults(rest))
        page.button(f"{key}-remove", bin_, "", remove, icon="trash", tip=_("Remove"), why_not=last)

    def _switch(self, box: FRect, attribute: str, word: str | None, label: str, tip: str) -> FRect:
        """A button at the end of `box` that puts a word in a number's place. Returns the rest."""
        on = getattr(self.value, attribute) == word
        key, cell = (
            f"{self.key}-{attribute}-{word}".lower(),
            box.move_to(x=box.right - 38, width=38),
        )
        click, icon = bound(self._setter(attribute), 1 if on else word), None if label else "tackle"
        self._page.button(key, cell, label, click, icon=icon, tip=tip, chosen=on)
        return box.move_to(width=box.width - 42)

    def _beside_x(self, box: FRect, attribute: str) -> FRect:
        if self._ability.energy != "-X":
            return box
        return self._switch(box, attribute, "X", "X", _("As much as the energy spent."))

    def _compose_amount(self, box: FRect) -> None:
        tip = _("As much as the damage dealt.")
        box = self._beside_x(self._switch(box, "amount", "dealt", "", tip), "amount")
        words = ("dealt", "X") if self._ability.energy == "-X" else ("dealt",)
        key, edit = f"{self.key}-amount", self._setter("amount")
        amount_field(self._page, key, box, self.value.amount, edit, *words)

    def _compose_count(self, box: FRect, attribute: str, span: str) -> None:
        page, box = self._page, self._beside_x(box, attribute)
        value: Amount | None = getattr(self.value, attribute)
        if isinstance(value, int):
            page.number(
                f"{self.key}-{attribute}", box, value, self._setter(attribute), *RANGES[span]
            )
        else:
            page.plate(box, shapes.DIMMED)
            page.text(value or "∞", box.center, 25, theme.GOLD, "bold", "centre")

    def compose_details(self, box: FRect) -> None:
        page, key, condition = self._page, self.key, self.value.only_if or Condition()

        def setter(attribute: str) -> Callable[[Any], object]:
            def put(value: Any) -> None:
                new = replace(condition, **{attribute: value})
                self._setter("only_if")(None if new == Condition() else new)

            return put

        has, lacks, line, share, saved = columns(box, 5, 10)
        for part, cell, caption in (
            ("has", has, _("Only with")),
            ("lacks", lacks, _("Only without")),
        ):
            row, now = captioned(page, cell, caption), getattr(condition, part)
            self._bench.picker(
                page, f"{key}-{part}", row, "statuses", now, setter(part), nothing="—"
            )
        lines = [(None, "—"), *((each, names.line(each)) for each in LINES)]
        row = captioned(page, line, _("Only in"))
        page.dropdown(f"{key}-in", row, lines, condition.line, setter("line"))
        shares = [(None, "—"), *((n, _("{share}% or less").format(share=n)) for n in _SHARES)]
        row = captioned(page, share, _("Endurance"))
        page.dropdown(f"{key}-at-most", row, shares, condition.at_most, setter("at_most"))
        if self._ability.save:
            results = [("none", _("No effect")), ("half", _("Half")), ("full", _("In full"))]
            row = captioned(page, saved, _("On a save"))
            page.dropdown(f"{key}-saved", row, results, self.value.saved, self._setter("saved"))
