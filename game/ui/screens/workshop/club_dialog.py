"""A side's name, crest and colour, changed over any screen."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from pygame import FRect

from game.content.sheets import Club
from game.text.titles import title
from game.text.translation import _
from game.ui.screens.workshop.club_form import compose_club
from game.ui.screens.workshop.value_dialog import ValueDialog
from game.ui.shell.app import App
from game.ui.widgets.page import Page


class ClubDialog(ValueDialog[Club]):
    size = (1520, 370)

    def __init__(
        self, app: App, club: Club, accept: Callable[[Club], object], others: Sequence[Club] = ()
    ) -> None:
        """It stays open unless `accept` gives something true. The `others`' names are taken."""
        super().__init__(app, club)
        self._accept, self._taken = accept, [*map(title, others)]

    def confirm(self) -> None:
        if self.value == self.original or self._accept(self.value):
            self.app.back()

    def _name_field(self, page: Page, box: FRect) -> None:
        def rename(name: str) -> None:
            self.change(replace(self.value, name=name, bundled=False))

        self.inputs.name(page, "name", box, title(self.value), rename, self._taken)

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("Edit the club"))
        row = FRect(box.x, box.y + 84, box.width, 80)
        compose_club(page, self.inputs, row, self.value, self.change, self._name_field)
        self.compose_buttons(page, box)
