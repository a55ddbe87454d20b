"""Editing an ability: its price, target and effects, beside its card."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.content.abilities import AIMS, COLOURS, Ability, Aim, Cost, Effect
from game.content.validity import RANGES, ability_faults
from game.files.team_store import AbilityStore
from game.text.combat import cards, names
from game.text.titles import title
from game.text.translation import _
from game.text.validity import why_not
from game.ui.gfx import theme
from game.ui.gfx.canvas import Canvas, Point, columns
from game.ui.play.combat import glyphs
from game.ui.play.combat.ability_card import draw_card
from game.ui.screens.workshop import ability_edits as edits
from game.ui.screens.workshop.editing import Editing
from game.ui.screens.workshop.effect_list import EffectList
from game.ui.screens.workshop.inputs import captioned, explained_dropdown
from game.ui.screens.workshop.tab import Tab
from game.ui.widgets.page import Page, bound

_PREVIEW = 350
_ZOOM = 1.75


class AbilityTab(Tab[Ability]):
    store: AbilityStore

    def __init__(self, scene: Editing, store: AbilityStore, edited: Callable[[], None]) -> None:
        super().__init__(scene, store, edited)
        self._effects = EffectList(self.edit)

    def label(self) -> tuple[str, str]:
        return _("Abilities"), "flame"

    def blank(self) -> Ability:
        return Ability("", _("New ability"), "rival", (Effect("damage", 2),), Cost(any=1))

    def emblem(self, page: Page, value: Ability, centre: Point) -> None:
        page.icon(glyphs.EFFECT_ICONS[value.effects[0].kind], centre, 38, glyphs.tint(value))

    def farewell(self) -> str:
        if self.store.users(self.item):
            return _("The teams that use it keep a copy of their own. It is gone for the others.")
        return super().farewell()

    def compose_form(self, page: Page, box: FRect) -> None:
        ability, form = self.item.value, box.move_to(width=box.width - _PREVIEW - 30)
        name, kind = columns(form.move_to(height=80), 2, 24)
        self.name_field(page, captioned(page, name, _("Name")))
        self._compose_kind(page, captioned(page, kind, _("Kind")), ability)
        price = FRect(form.x, form.y + 108, form.width, 78)
        if ability.cost:
            self._compose_cost(page, price, ability, ability.cost)
        else:
            self._compose_energy(page, price, ability)
        self._compose_aim(page, FRect(form.x, form.y + 206, form.width, 80), ability)
        self._effects.compose(page, FRect(form.x, form.y + 310, form.w, form.h - 310), ability)
        self._compose_card(page, FRect(box.right - _PREVIEW, box.y, _PREVIEW, box.height), ability)

    def _compose_kind(self, page: Page, box: FRect, ability: Ability) -> None:
        in_use = None
        if not self.item.bundled and self.store.users(self.item):
            in_use = _("A team uses it as it is. Make a copy, and change that.")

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
        row, energy = captioned(page, box, _("Energy")), ability.energy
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
        note = _("{tier}. Above 0 it gives energy; below 0 it costs that much.")
        at, room = (spend.right + 20, row.centery), row.right - spend.right - 20
        page.text(note.format(tier=names.tier(ability.tier)), at, 19, theme.QUIET, room=room)

    def _compose_aim(self, page: Page, box: FRect, ability: Ability) -> None:
        def aimed(aim: Aim) -> Ability:
            return replace(ability, target=aim)

        target, rest = columns(captioned(page, box, _("Target")), 2, 24)
        explained_dropdown(
            page,
            "target",
            target,
            [(aim, cards.aim_text(aim)) for aim in AIMS],
            ability.target,
            lambda aim: self.edit(aimed(aim)),
            lambda aim: why_not(ability_faults(aimed(aim))),
        )
        page.toggle(
            "reach",
            columns(rest, 2, 6)[0],
            _("Reach"),
            bound(self.edit, replace(ability, reach=not ability.reach)),
            ability.reach,
            icon="diamond-empty",
            tip=_("It can touch protected rivals in the back line."),
        )

    def _compose_card(self, page: Page, box: FRect, ability: Ability) -> None:
        page.fill(FRect(box.x - 16, box.y, 1.5, box.height), theme.EDGE)
        card = box.move_to(height=350)
        # The card of the fight itself, on a magnified canvas.
        large = Canvas(page.put, page.scale * _ZOOM, page.palette)
        draw_card(large, ability, FRect(*(length / _ZOOM for length in card)))
        page.written += large.written
        page.heading(_("Known by"), FRect(box.x, card.bottom + 20, box.width, 30))
        knowers = [
            (sheet.name, team.value.club)
            for team in self.store.users(self.item)
            for sheet in team.value.characters
            if any(each.id == ability.id for each in (*sheet.knows, *sheet.innate))
        ]
        y = card.bottom + 72
        if not knowers:
            words = _("Nobody yet. Give it to a character under Teams.")
            page.paragraph(words, FRect(box.x, y - 14, box.width, 90), 20, theme.QUIET)
        for name, club in knowers[:12]:
            placed = page.text(name, (box.x, y), 21, face="bold", room=box.width / 2)
            ink, room = theme.light(club.colour), box.right - placed.right - 12
            page.text(title(club), (box.right, y), 19, ink, align="right", room=room)
            y += 32
