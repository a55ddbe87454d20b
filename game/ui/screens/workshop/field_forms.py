"""Editing what lies on a match's field: a kind of obstacle, and a sphere."""

from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.content.abilities import COLOURS
from game.content.field import Element, FeatureKind, Hazard, Mishap
from game.content.statuses import MATCH_CHANGES, MATCH_FORBIDDEN, THROW_CHANGES
from game.content.validity import RANGES
from game.text.combat import names
from game.text.phrases import signed
from game.text.translation import _
from game.ui.gfx.canvas import columns
from game.ui.screens.workshop.definition_form import DefinitionForm
from game.ui.screens.workshop.inputs import captioned
from game.ui.screens.workshop.parts import USUAL_DC, change_numbers, dc_field, deed_toggles
from game.ui.widgets.page import Page, bound


def _section(page: Page, box: FRect, y: float, heading: str) -> FRect:
    page.heading(heading, FRect(box.x, box.y + y, box.width, 28))
    return FRect(box.x, box.y + y + 34, box.width, 74)


class FeatureForm(DefinitionForm[FeatureKind]):
    def label(self) -> tuple[str, str]:
        return _("Obstacles"), "thorns"

    def blank(self) -> FeatureKind:
        return FeatureKind("", _("New obstacle"))

    def compose_keys(self, page: Page, beside_name: FRect, box: FRect) -> None:
        kind = self.value
        blocks: list[tuple[Any, str]] = [
            ((), _("Nothing")),
            (("steps",), _("Steps")),
            (("steps", "throws"), _("Steps and throws")),
        ]
        row = captioned(page, beside_name, _("It blocks"))
        page.dropdown("blocks", row, blocks, kind.blocks, self.setter("blocks"))
        self._compose_hazard(
            page, _section(page, box, 0, _("Ending a turn on it")).move_to(height=48)
        )
        row = _section(page, box, 108, _("A player on it"))
        change_numbers(
            page, "standing", row, kind.standing, MATCH_CHANGES, self.setter("standing"), 3
        )
        row = captioned(page, row.move(0, 344), _("A player on it cannot"))
        deed_toggles(
            page, columns(row, 3, 16), MATCH_FORBIDDEN, kind.forbids, self.setter("forbids")
        )
        row = _section(page, box, 588, _("A throw across it"))
        change_numbers(
            page, "crossing", row, kind.crossing, THROW_CHANGES, self.setter("crossing"), 3
        )

    def _compose_hazard(self, page: Page, box: FRect) -> None:
        hazard, put = self.value.hazard, self.setter("hazard")

        def choose(fail: Mishap | None) -> None:
            put(fail and replace(hazard or Hazard("dex", USUAL_DC, fail), fail=fail))

        fails: list[tuple[Mishap | None, str]] = [
            (None, _("Is safe")),
            ("prone", _("Save, or fall prone")),
            ("drop", _("Save, or drop the sphere")),
        ]
        what, stat, dc = columns(box, 3, 16)
        page.dropdown("hazard", what, fails, hazard.fail if hazard else None, choose)
        if hazard:
            stats = [("str", _("STR")), ("dex", _("DEX"))]
            page.options(
                "stat", stat, stats, hazard.stat, lambda new: put(replace(hazard, stat=new))
            )
            dc_field(page, dc, hazard.dc, lambda new: put(replace(hazard, dc=new)))


class ElementForm(DefinitionForm[Element]):
    def label(self) -> tuple[str, str]:
        return _("Spheres"), "shoot"

    def blank(self) -> Element:
        return Element("", _("New sphere"), 2)

    def compose_keys(self, page: Page, beside_name: FRect, box: FRect) -> None:
        element, heat = self.value, self.value.ignites_after
        points, mana = columns(beside_name, 2, 16)
        row = captioned(page, points, _("Points"))
        page.number("points", row, element.points, self.setter("points"), *RANGES["points"])
        colours = [(None, "—"), *((each, names.colour(each)) for each in COLOURS)]
        row = captioned(page, mana, _("Mana in a brawl"))
        page.dropdown("mana", row, colours, element.mana, self.setter("mana"))
        caught, ignites, after = columns(box.move_to(height=76), 3, 16)
        row = captioned(page, caught, _("Rivals’ interceptions"))
        amount, put = element.interception, self.setter("interception")
        page.number(
            "interception",
            row,
            amount,
            put,
            *RANGES["change"],
            label=signed(amount) if amount else "0",
        )
        put = self.setter("ignites_after")
        row, click = (
            captioned(page, ignites, _("Held too long")),
            bound(put, 3 if heat is None else None),
        )
        page.toggle("ignites", row, _("It ignites"), click, heat is not None, icon="flame")
        if heat is not None:
            row = captioned(page, after, _("Turns"))
            page.number("ignites-after", row, heat, put, *RANGES["ignites_after"])
        row = _section(page, box, 108, _("Its holder"))
        change_numbers(page, "holder", row, element.holder, MATCH_CHANGES, self.setter("holder"), 3)
        row = _section(page, box, 496, _("Rivals, while it is held in its team’s half"))
        change_numbers(page, "aura", row, element.aura, THROW_CHANGES, self.setter("aura"), 3)
