"""A character's sheet, opened over a running game."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from pygame import FRect

from game.content.definitions import Definitions
from game.content.sheets import Character
from game.files.team_store import TeamStore, held_by
from game.text.translation import _
from game.ui.screens.workshop.bench import Bench
from game.ui.screens.workshop.sheet_form import SheetForm
from game.ui.screens.workshop.value_dialog import ValueDialog
from game.ui.shell.app import App
from game.ui.widgets.page import Page


class SheetDialog(ValueDialog[Character]):
    size = (1480, 850)

    def __init__(
        self,
        app: App,
        sheet: Character,
        colour: str,
        accept: Callable[[Character], object],
        taken_names: Sequence[str] = (),
    ) -> None:
        super().__init__(app, sheet)
        self._colour, self._accept = colour, accept
        self._taken = [name for name in taken_names if name != sheet.name]
        stores, held = TeamStore(), Definitions.of(held_by(sheet))
        carried = Definitions.carried_by([sheet]) | held
        self._bench = Bench(self.inputs, lambda: stores, lambda: carried, revises=False)
        self._form = SheetForm(self._bench)

    @property
    def sheet(self) -> Character:
        return self.value

    def confirm(self) -> None:
        self.app.back()
        self._accept(self._bench.known().equip(self.value))

    def _name_field(self, page: Page, box: FRect) -> None:
        def rename(name: str) -> None:
            self.change(replace(self.value, name=name, bundled=False))

        self.inputs.name(page, "sheet-name", box, self.value.name, rename, self._taken)

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("Character sheet"))
        form = FRect(box.x, box.y + 66, box.width, 636)
        self._form.compose(page, form, self.value, self._colour, self.change, self._name_field)
        self.compose_buttons(page, box)
