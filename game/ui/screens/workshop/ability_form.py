"""Editing an ability: its price, target and effects."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.content.abilities import AIMS, COLOURS, Ability, Aim, Cost, Effect
from game.content.validity import RANGES, ability_faults
from game.text.combat import cards, names
from game.text.titles import title
from game.text.translation import _
from game.text.validity import why_not
from game.ui.gfx.canvas import columns
from game.ui.play.combat import glyphs
from game.ui.screens.workshop import ability_edits as edits
from game.ui.screens.workshop.ability_picker import AbilityPicker
from game.ui.screens.workshop.bench import Bench
from game.ui.screens.workshop.definition_form import DefinitionForm
from game.ui.screens.workshop.effect_list import EffectList
from game.ui.screens.workshop.inputs import captioned, explained_dropdown
from game.ui.screens.workshop.parts import reach_toggle, save_picker
from game.ui.widgets.page import Page, bound


class AbilityForm(DefinitionForm[Ability]):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._effects = EffectList(bench)

    def label(self) -> tuple[str, str]:
        return _("Abilities"), "flame"

    def blank(self) -> Ability:
        return Ability("", _("New ability"), "rival", (Effect("damage", 2),), Cost(any=1))

    def compose_keys(self, page: Page, beside_name: FRect, box: FRect) -> None:
        ability = self.value
        self._compose_kind(page, captioned(page, beside_name, _("Kind")), ability)
        price = box.move_to(height=78)
        if ability.cost:
            self._compose_cost(page, price, ability, ability.cost)
        else:
            energy, evolves = columns(price, 2, 24)
            self._compose_energy(page, energy, ability)
            self._compose_evolves(page, evolves, ability)
        self._compose_aim(page, FRect(box.x, box.y + 98, box.width, 80), ability)
        effects = FRect(box.x, box.y + 198, box.width, box.height - 198)
        self._effects.compose(page, effects, _("Effects"), ability, self.edit)

    def _compose_kind(self, page: Page, box: FRect, ability: Ability) -> None:
        in_use = _("It is in use as it is. Make a copy, and change that.") if self.held else None
        kinds: tuple[tuple[str, str, str, str, Cost | int], ...] = (
            ("learned", _("Learned"), "mana", _("It costs mana."), Cost(any=1)),
            ("innate", _("Innate"), "energy", _("It gives or costs energy."), 1),
        )
        for cell, (key, label, icon, tip, price) in zip(columns(box, 2, 6), kinds, strict=True):
            chosen = isinstance(price, Cost) == bool(ability.cost)
            changed = ability if chosen else edits.with_price(ability, price)
            refusal = None if chosen else in_use or why_not(ability_faults(changed))
            click = bound(self.edit, changed)
            page.button(key, cell, label, click, icon=icon, tip=tip, why_not=refusal, chosen=chosen)

    def _compose_cost(self, page: Page, box: FRect, ability: Ability, cost: Cost) -> None:
        points = (*cost.coloured, cost.any)

        def charge(index: int, amount: int) -> None:
            new = (*points[:index], amount, *points[index + 1 :])
            self.edit(edits.with_price(ability, Cost(new[:-1], new[-1])))

        labels = (*((colour, names.colour(colour)) for colour in COLOURS), ("any", _("any mana")))
        for index, cell in enumerate(columns(box, len(labels), 14)):
            colour, label = labels[index]
            glyphs.glyph(page, colour, (cell.x + 14, cell.y + 11), 26)
            row = captioned(page, FRect(cell.x + 30, cell.y, cell.width - 30, cell.height), label)
            row = row.move_to(x=cell.x, width=cell.width)
            change = partial(charge, index)
            page.number(f"cost-{colour}", row, points[index], change, *RANGES["cost"])

    def _compose_energy(self, page: Page, box: FRect, ability: Ability) -> None:
        tier = names.tier(ability.tier)
        note = _("{tier}. Above 0 it gives energy; below 0 it costs that much.").format(tier=tier)
        row, energy = captioned(page, box, f"{_('Energy')} · {tier}", note), ability.energy
        number, spend = row.move_to(width=190), FRect(row.x + 200, row.y, 200, row.height)

        def charge(amount: int) -> None:
            self.edit(edits.with_price(ability, amount))

        if isinstance(energy, int):
            label = cards.energy_text(ability)
            page.number("energy", number, energy, charge, *RANGES["energy"], label=label)
        else:
            page.button("energy", number, "−X", bound(charge, -4))
        page.button(
            "energy-x",
            spend,
            _("Spend X"),
            bound(self.edit, edits.with_price(ability, -4 if energy == "-X" else "-X")),
            tip=_("The player picks how much energy to spend, and effects can use that number."),
            chosen=energy == "-X",
        )

    def _compose_evolves(self, page: Page, box: FRect, ability: Ability) -> None:
        known, heading, change = self.bench.known(), _("Evolves into"), self.setter("evolves")
        held = tuple(known.abilities[key] for key in ability.evolves if key in known.abilities)

        def choose(chosen: tuple[Ability, ...]) -> None:
            change(tuple(each.id for each in chosen))

        def pick() -> None:
            picker = AbilityPicker(self.bench, heading, held, "evolves", choose, but=ability.id)
            self.bench.app.push(picker)

        tip = _("In a campaign, a new level may offer one of these in its place.")
        label = ", ".join(map(title, held)) or _("Nothing")
        page.button("evolves", captioned(page, box, heading), label, pick, icon="school", tip=tip)

    def _compose_aim(self, page: Page, box: FRect, ability: Ability) -> None:
        def aimed(aim: Aim) -> Ability:
            return replace(ability, target=aim)

        aim, save = columns(box, 2, 24)
        target = captioned(page, aim.move_to(width=aim.width - 182), _("Target"))
        explained_dropdown(
            page,
            "target",
            target,
            [(aim, cards.aim_text(aim)) for aim in AIMS],
            ability.target,
            lambda aim: self.edit(aimed(aim)),
            lambda aim: why_not(ability_faults(aimed(aim))),
        )
        reach_toggle(
            page, FRect(target.right + 12, target.y, 170, target.height), ability, self.edit
        )
        save_picker(page, captioned(page, save, _("Saving throw")), ability, self.edit)
