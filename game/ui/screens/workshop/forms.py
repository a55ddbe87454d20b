"""The form of each table of definitions."""

from typing import Any

from pygame import FRect

from game.content.sheets import Character
from game.files.team_store import up_to_date
from game.text.translation import _
from game.ui.screens.workshop.ability_form import AbilityForm
from game.ui.screens.workshop.bench import Bench
from game.ui.screens.workshop.definition_form import SIDE, DefinitionForm, NameField
from game.ui.screens.workshop.field_forms import ElementForm, FeatureForm
from game.ui.screens.workshop.previews import CREATURE_COLOUR
from game.ui.screens.workshop.sheet_form import SheetForm
from game.ui.screens.workshop.status_form import StatusForm
from game.ui.widgets.page import Page


class CreatureForm(DefinitionForm[Character]):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._sheet = SheetForm(bench)

    def label(self) -> tuple[str, str]:
        return _("Creatures"), "skull"

    def blank(self) -> Character:
        return Character(_("New creature"), "brute", endurance=10, damage=3)

    def lay_out(self, page: Page, box: FRect, name_field: NameField) -> FRect:
        sheet = up_to_date(self.value, self.bench.known())
        self._sheet.compose(
            page, box.move_to(height=636), sheet, CREATURE_COLOUR, self.edit, name_field
        )
        foot = FRect(box.x, box.y + 648, box.width - SIDE - 30, box.height - 648)
        self.compose_text(page, foot)
        return foot.move_to(x=box.right - SIDE, width=SIDE)


FORMS: dict[str, type[DefinitionForm[Any]]] = {
    "abilities": AbilityForm,
    "statuses": StatusForm,
    "creatures": CreatureForm,
    "feature_kinds": FeatureForm,
    "elements": ElementForm,
}
