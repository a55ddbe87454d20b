"""A character's sheet as a form: their figure, their numbers and their cards."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.content.abilities import Ability
from game.content.sheets import WEAPONS, Character
from game.content.statuses import Status
from game.content.validity import LENGTHS, RANGES
from game.text.combat import names
from game.text.phrases import signed
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.gfx.figures.wardrobe import rig_of
from game.ui.play.combat.ability_card import draw_card
from game.ui.screens.own_picture.dialog import picture_button, take_pictures
from game.ui.screens.workshop.ability_picker import AbilityPicker
from game.ui.screens.workshop.bench import Bench, swapped
from game.ui.screens.workshop.inputs import captioned
from game.ui.screens.workshop.parts import amount_field
from game.ui.screens.workshop.previews import emblem, sentence
from game.ui.shell import routes
from game.ui.widgets.page import Action, Control, Page, bound
from game.ui.widgets.scroller import Scroller

Setter = Callable[[str], Callable[[Any], object]]

_CARD = 176
_ROW = 108


class SheetForm:
    """It needs about 1400 × 630."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._scrollers = {key: Scroller(key) for key in ("knows", "innate", "traits")}

    def compose(
        self,
        page: Page,
        box: FRect,
        sheet: Character,
        colour: str,
        change: Callable[[Character], object],
        name_field: Callable[[Page, FRect], object],
    ) -> None:
        def setter(attribute: str) -> Callable[[Any], object]:
            return lambda value: change(replace(sheet, **{attribute: value}))

        design = bound(self._bench.app.go, routes.DesignFigure(sheet, colour, change))
        _compose_figure(page, box.move_to(width=300, height=404), sheet, colour, setter, design)
        beside = FRect(box.x + 250, box.y + 304, 50, 50)
        picture_button(page, self._bench.app, "own-picture", beside, sheet, change)
        take_pictures(page, self._bench.app, box, sheet, change)
        traits = FRect(box.x, box.y + 414, 300, box.height - 414)
        self._compose_traits(page, traits, sheet.traits, setter("traits"))
        middle = FRect(box.x + 324, box.y, 420, box.height)
        name_field(page, captioned(page, middle.move_to(height=80), _("Name")))
        self._compose_numbers(page, middle.move(0, _ROW), sheet, setter)
        cards = FRect(middle.right + 24, box.y, box.right - middle.right - 24, 2 * _CARD + 44)
        self._compose_cards(page, cards, "knows", sheet.knows, setter("knows"))
        cards = FRect(cards.x, box.bottom - _CARD - 36, cards.width, _CARD + 36)
        self._compose_cards(page, cards, "innate", sheet.innate, setter("innate"))

    def _compose_numbers(self, page: Page, box: FRect, sheet: Character, setter: Setter) -> None:
        def cell(row: int, column: int) -> FRect:
            return columns(FRect(box.x, box.y + row * _ROW, box.width, 80), 2, 16)[column]

        for key, place, caption, tip in (
            ("strength", cell(0, 0), _("STR"), _("Added to strength rolls.")),
            ("dexterity", cell(0, 1), _("DEX"), _("Added to dexterity rolls.")),
            ("endurance", cell(1, 0), _("Endurance"), _("At 0 a fighter is down.")),
            ("resilience", cell(1, 1), _("Resilience"), _("The mana that each channelling adds.")),
            ("turns_a_round", cell(4, 1), _("Turns a round"), _("A boss takes several in a row.")),
        ):
            value, place = getattr(sheet, key), captioned(page, place, caption, tip)
            label = signed(value) if RANGES[key][0] < 0 else None
            page.number(key, place, value, setter(key), *RANGES[key], label=label)
        tip = _("What an attack deals: a number, or dice such as 2d6+1.")
        damage = captioned(page, cell(4, 0), _("Weapon damage"), tip)
        amount_field(page, "damage", damage, sheet.damage, setter("damage"))
        points = captioned(page, cell(2, 0), _("Action points"))
        page.number("ap", points, sheet.action_points, setter("ap"), *RANGES["ap"])
        by_dex = sheet.ap is None
        page.toggle(
            "ap-by-dex",
            points.move_to(x=cell(2, 1).x),
            _("By DEX"),
            bound(setter("ap"), sheet.action_points if by_dex else None),
            by_dex,
            tip=_("3 AP; 2 with a negative DEX, and 4 with DEX +4 or more."),
        )
        row = captioned(page, cell(3, 0).union(cell(3, 1)), _("Weapon"))
        for place, weapon in zip(columns(row, 2, 16), WEAPONS, strict=True):
            page.button(
                f"weapon:{weapon}",
                place,
                names.weapon(weapon),
                bound(setter("weapon"), weapon),
                icon="attack" if weapon == "melee" else "bow",
                chosen=weapon == sheet.weapon,
            )

    def _compose_cards(
        self,
        page: Page,
        box: FRect,
        key: str,
        held: tuple[Ability, ...],
        change: Callable[[tuple[Ability, ...]], object],
    ) -> None:
        learned, bench = key == "knows", self._bench
        most, known = LENGTHS[key][1], bench.known()
        heading = _("Learned abilities") if learned else _("Innate abilities")

        def pick() -> None:
            bench.app.push(AbilityPicker(bench, heading, held, key, change))

        count = str(len(held)) if learned else f"{len(held)} / {most}"
        counted = page.text(count, (box.right, box.y + 12), 19, theme.QUIET, "bold", "right")
        page.heading(heading, FRect(box.x, box.y, counted.x - box.x - 12, 24))
        slots: list[Ability | None] = [*held, *([None] if len(held) < most else [])]
        area = FRect(box.x, box.y + 32, box.width, box.height - 32)
        for ability, cell in self._scrollers[key].rows(page, area, slots, _CARD, 8, across=3):
            if ability is None:
                hovered = page.add(Control(f"{key}-add", cell, pick))
                page.plate(
                    cell, shapes.HOVER if hovered else shapes.DIMMED._replace(edge=theme.DIM)
                )
                page.icon("plus", (cell.centerx, cell.centery - 16), 46, theme.BRASS)
                at = (cell.centerx, cell.centery + 32)
                page.text(_("Choose"), at, 20, face="bold", align="centre", room=cell.width - 16)
                continue
            tip = sentence(ability, known)
            hovered = page.add(Control(f"{key}:{ability.id}", cell, pick, tip))
            draw_card(page, ability, cell, theme.GOLD if hovered else None, known=known)
            rest = bound(change, swapped(held, ability))
            corner = FRect(cell.x + 86, cell.y + 5, 28, 28)  # between the picture and the price
            page.button(
                f"{key}-remove:{ability.id}", corner, "", rest, icon="close", tip=_("Remove")
            )
            bench.pencil(
                page, key, corner.move(0, 29), ability, partial(_swap, change, held, ability)
            )

    def _compose_traits(
        self,
        page: Page,
        box: FRect,
        held: tuple[Status, ...],
        change: Callable[[tuple[Status, ...]], object],
    ) -> None:
        bench, known = self._bench, self._bench.known()

        def add(key: str) -> None:
            if key not in (each.id for each in held):
                change((*held, bench.known().statuses[key]))

        if len(held) < LENGTHS["traits"][1]:
            row = box.move_to(height=44)
            bench.picker(page, "traits-add", row, "statuses", None, add, _("Add a trait"))
        area = FRect(box.x, box.y + 50, box.width, box.height - 50)
        for trait, row in self._scrollers["traits"].rows(page, area, held, 39, 4):
            page.add(Control(f"traits:{trait.id}", row, tip=sentence(trait, known)))
            page.plate(row, shapes.ROW)
            emblem(page, trait, (row.x + 22, row.centery), 26)
            page.text(title(trait), (row.x + 42, row.centery), 20, face="bold", room=row.w - 118)
            end, rest = (
                FRect(row.right - 36, row.y + 3, 33, 33),
                bound(change, swapped(held, trait)),
            )
            page.button(f"traits-remove:{trait.id}", end, "", rest, icon="close", tip=_("Remove"))
            bench.pencil(
                page, "traits", end.move(-36, 0), trait, partial(_swap, change, held, trait)
            )


def _swap(change: Callable[[Any], object], held: tuple[Any, ...], old: Any, new: Any) -> None:
    change(swapped(held, old, new))


def _compose_figure(
    page: Page, box: FRect, sheet: Character, colour: str, setter: Setter, design: Action
) -> None:
    niche = box.move_to(height=box.height - 106)
    page.plate(niche, shapes.WELL._replace(corner=12, cut="chamfer"))
    feet = (niche.centerx - 6, niche.bottom - 52)
    page.layer.set_clip(page.pixels(niche.inflate(-4, -4)))
    page.glow((niche.centerx, niche.centery + 20), (380, 340), colour, 0.4)
    size = min(0.9, 195 / rig_of(sheet.look, colour).height)
    page.figure(sheet, "home", feet, colour, 0.75, size)
    page.layer.set_clip(None)
    if sheet.picture and not sheet.look.token:
        face = medallions.portrait(sheet, colour, "home", page.px(84))
        page.image(face, (niche.x + 48, niche.y + 48))
    page.add(Control("figure", niche, design, tab_stop=False))
    below = FRect(box.x, niche.bottom + 6, box.width - 56, 50)
    page.button("design", below, _("Design the figure"), design)
    row, click = (
        FRect(box.x, box.bottom - 44, box.width, 44),
        bound(setter("minion"), not sheet.minion),
    )
    tip = _("A minion dies at once at 0 endurance.")
    page.toggle("minion", row, _("Minion"), click, sheet.minion, icon="skull", tip=tip)
