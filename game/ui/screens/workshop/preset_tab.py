"""Editing a named set of house rules."""

from collections.abc import Callable

from msgspec.structs import replace
from pygame import FRect

from game.files.house_rules import HouseRules, Preset
from game.files.store import Store
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.canvas import Point, columns
from game.ui.screens.workshop.editing import Editing
from game.ui.screens.workshop.inputs import captioned
from game.ui.screens.workshop.rules_form import RulesForm
from game.ui.screens.workshop.tab import Tab
from game.ui.screens.workshop.trial_screen import compose_try
from game.ui.widgets.page import Page


def preset_emblem(page: Page, preset: Preset, centre: Point) -> None:
    page.icon("book" if preset.bundled else "pencil", centre, 38, theme.BRASS)


class PresetTab(Tab[Preset]):
    def __init__(self, scene: Editing, store: Store[Preset], edited: Callable[[], None]) -> None:
        super().__init__(scene, store, edited)
        self._form = RulesForm(scene.app)

    def label(self) -> tuple[str, str]:
        return _("House rules"), "book"

    def blank(self) -> Preset:
        return Preset(_("Our rules"), HouseRules())

    def emblem(self, page: Page, value: Preset, centre: Point) -> None:
        preset_emblem(page, value, centre)

    def compose_form(self, page: Page, box: FRect) -> None:
        preset = self.item.value
        name, switch = columns(box.move_to(width=box.width - 324, height=80), 2, 24)
        trial = FRect(box.right - 300, box.y + 28, 300, 52)
        compose_try(page, trial, self.inputs, preset.rules, self._form.game == "match")
        self.name_field(page, captioned(page, name, _("Name")))
        self._form.compose_switch(page, captioned(page, switch, _("Rules for")), preset.rules)
        area = FRect(box.x, box.y + 110, box.width, box.height - 110)
        self._form.compose(
            page, area, preset.rules, lambda new: self.edit(replace(preset, rules=new))
        )
