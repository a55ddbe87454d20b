"""A game between two of a campaign's own teams, outside any schedule."""

from functools import partial

from pygame import FRect

from game.files.campaigns.games import meeting_plan
from game.machine.sides import SIDES, Game, Side
from game.text.translation import _
from game.ui.gfx import medallions
from game.ui.gfx.canvas import columns
from game.ui.screens.campaign import starting
from game.ui.screens.campaign.keeper import Keeper
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Page


class Meeting(Dialog):
    size = (1000, 560)

    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper.app)
        self._keeper = keeper
        self._teams = dict(zip(SIDES, keeper.campaign.clubs, strict=False))
        self._game: Game = "match"

    def _choose(self, side: Side, team: str) -> None:
        """Choosing the other side's team swaps the two."""
        old = self._teams[side]
        self._teams = {key: old if each == team else each for key, each in self._teams.items()}
        self._teams[side] = team

    def _set_game(self, game: Game) -> None:
        self._game = game

    def compose_inside(self, page: Page, box: FRect) -> None:
        campaign, why_not = self._keeper.campaign, None
        self.title(page, box, _("Two teams meet"))
        teams = [(key, club.name) for key, club in campaign.clubs.items()]
        line = FRect(box.x, box.y + 236, box.width, 58)
        for (side, team), cell in zip(self._teams.items(), columns(line, 2, 24), strict=True):
            club = campaign.club(team)
            page.image(medallions.crest(club, side, page.px(140)), (cell.centerx, cell.y - 88))
            page.dropdown(f"meeting:{side}", cell, teams, team, partial(self._choose, side))
            if not campaign.roster(team, "ready"):
                why_not = _("Nobody in {team} can play.").format(team=club.name)
        games: list[tuple[Game, str]] = [("match", _("Match")), ("combat", _("Fight"))]
        page.options("game", line.move(0, 84), games, self._game, self._set_game, 23)
        self.cancel_or(page, box, _("Play"), self._play, why_not)

    def _play(self) -> None:
        self.app.back()
        plan = meeting_plan(self._keeper.folder, self._game, *self._teams.values())
        starting.set_up(self._keeper, plan)
