"""A team's name, crest and colour, changed in a campaign."""

from msgspec.structs import replace
from pygame import FRect

from game.campaign.ledger import TeamJoined
from game.content.sheets import Club
from game.text.titles import title
from game.text.translation import _
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.workshop.club_form import compose_club
from game.ui.screens.workshop.value_dialog import ValueDialog
from game.ui.widgets.page import Page


class ClubDialog(ValueDialog[Club]):
    size = (1520, 370)

    def __init__(self, keeper: Keeper, team: str) -> None:
        super().__init__(keeper.app, keeper.campaign.clubs[team])
        self._keeper, self._team = keeper, team

    def confirm(self) -> None:
        if self.value == self.original or self._keeper.enter(TeamJoined(self._team, self.value)):
            self.app.back()

    def _name_field(self, page: Page, box: FRect) -> None:
        def rename(name: str) -> None:
            self.change(replace(self.value, name=name, bundled=False))

        clubs = self._keeper.campaign.clubs.items()
        taken = [title(club) for team, club in clubs if team != self._team]
        self.inputs.name(page, "name", box, title(self.value), rename, taken)

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("Edit the club"))
        row = FRect(box.x, box.y + 84, box.width, 80)
        compose_club(page, self.inputs, row, self.value, self.change, self._name_field)
        self.compose_buttons(page, box)
