"""A league: its table, its fixtures by round, and the ways to settle the one that is picked."""

from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.campaign.debrief import forfeit
from game.campaign.league import Fixture, byes
from game.campaign.records import champion_of, counted_games, every_fixture
from game.files.campaigns.founding import fresh_seed
from game.files.campaigns.games import fixture_plan, team_of
from game.text.translation import _
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.screens.campaign import starting
from game.ui.screens.campaign.computer_fixtures import ComputerFixtures
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.campaign.league_table import compose_table
from game.ui.screens.campaign.paper_result import PaperResult
from game.ui.screens.campaign.replays import compose_watch
from game.ui.screens.campaign.scenery import stand_team
from game.ui.screens.campaign.score_line import draw_fixture
from game.ui.screens.campaign.tab import Tab
from game.ui.widgets.page import Control, Page, bound
from game.ui.widgets.scroller import Scroller

_LINE, _CARD = 54, 236


class _Round(NamedTuple):
    name: str
    note: str = ""


class LeagueTab(Tab):
    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper)
        self._scroller = Scroller("fixtures")
        self._team = ""  # whose fixtures alone are listed
        self._picked: Fixture | None = None
        self._followed: object = None

    @property
    def is_shown(self) -> bool:
        return self.keeper.campaign.charter.league is not None

    def label(self) -> tuple[str, str]:
        return _("League"), "chart"

    @property
    def _fixtures(self) -> list[Fixture]:
        fixtures = every_fixture(self.keeper.campaign)
        return [each for each in fixtures if self._team in ("", each.home, each.away)]

    @property
    def fixture(self) -> Fixture | None:
        """The one that was picked, until it is settled; or else the next."""
        if self._picked in (fixtures := self._fixtures):
            return self._picked
        return next(
            (each for each in fixtures if not each.result), self.keeper.campaign.next_fixture
        )

    def _pick(self, fixture: Fixture) -> None:
        self._picked = None if fixture == self._picked else fixture

    def _show(self, team: str) -> None:
        self._team, self._picked = "" if team == self._team else team, None

    def compose(self, page: Page, box: FRect) -> None:
        left, right = columns(box, 2, 16)
        listed = right.move_to(height=right.height - _CARD - 12)
        card = right.move_to(y=right.bottom - _CARD, height=_CARD)
        for panel in (left, listed, card):
            page.plate(panel, shapes.WINDOW)
        compose_table(page, left.inflate(-44, -32), self.keeper.campaign, self._team, self._show)
        self._compose_fixtures(page, listed.inflate(-44, -32))
        if fixture := self.fixture:
            self._compose_card(page, card.inflate(-44, -32), fixture)
        elif winner := champion_of(self.keeper.campaign):
            self._compose_champion(page, card.inflate(-44, -32), winner)

    def _round_name(self, number: int) -> str:
        rounds = self.keeper.campaign.fixtures[-1].round
        words = _("Round {round} of {rounds}").format(round=number, rounds=rounds)
        return _("The final") if number > rounds else words

    def _lines(self) -> list[_Round | Fixture]:
        campaign, lines = self.keeper.campaign, list[_Round | Fixture]()
        league = campaign.charter.league
        assert league
        resting = byes(league)
        for number, fixtures in groupby(self._fixtures, lambda each: each.round):
            bye = resting.get(number)
            note = _("Bye: {team}").format(team=campaign.team_name(bye)) if bye else ""
            lines += _Round(self._round_name(number), note), *fixtures
        if league.final and not campaign.final:
            lines.append(_Round(_("The final"), _("First against second")))
        return lines

    def _compose_fixtures(self, page: Page, box: FRect) -> None:
        lines, current = self._lines(), self.fixture
        # The list goes to the round that is due whenever that changes.
        due = next((each.round for each in self._fixtures if not each.result), 0)
        if self._followed != (due, self._team):
            self._followed = due, self._team
            starts = (n for n, each in enumerate(lines) if each[0] == due)
            self._scroller.top = next(starts, len(lines)) - 1
        for line, row in self._scroller.rows(page, box, lines, _LINE):
            if isinstance(line, _Round):
                at = row.right - 8, row.centery + 6
                note = page.text(line.note, at, 20, theme.QUIET, align="right", room=480)
                page.heading(line.name, row.move(0, 6).move_to(width=note.x - row.x - 12))
                continue
            key = f"fixture:{line.round}:{line.home}"
            lit = page.add(Control(key, row, bound(self._pick, line)))
            page.plate(
                row, shapes.CHOSEN if line == current else shapes.HOVER if lit else shapes.ROW
            )
            draw_fixture(page, row, self.keeper.campaign, line)

    def _compose_card(self, page: Page, box: FRect, fixture: Fixture) -> None:
        keeper, campaign = self.keeper, self.keeper.campaign
        page.heading(self._round_name(fixture.round), box.move_to(height=30))
        draw_fixture(page, FRect(box.x, box.y + 40, box.width, 76), campaign, fixture)
        line = FRect(box.x, box.bottom - 68, box.width, 64)
        computer, people, paper = columns(line, 3, 14)
        if fixture.result:
            compose_watch(page, "replay", people, keeper, counted_games(campaign)[fixture.entry])
            return
        ask = bound(lambda each: self.app.push(ComputerFixtures(keeper, each)), fixture)
        tip = _("The computer plays this fixture, its round or the rest of the league.")
        page.button("computer", computer, _("Computer plays"), ask, icon="dice", tip=tip)
        if walkover := forfeit(campaign, fixture, fresh_seed()):
            tip = _("A team with nobody to play loses 0–1. Two such teams draw.")
            page.primary("forfeit", people, _("Forfeit"), bound(keeper.settle, walkover), tip)
        else:
            plan = fixture_plan(keeper.folder, fixture)
            page.primary("play-fixture", people, _("Play"), lambda: starting.set_up(keeper, plan))
        ask = bound(lambda each: self.app.push(PaperResult(keeper, each)), fixture)
        tip = _("For a game that was played on paper.")
        page.button("paper", paper, _("Type the result"), ask, icon="pencil", tip=tip)

    def _compose_champion(self, page: Page, box: FRect, team: str) -> None:
        campaign = self.keeper.campaign
        club, at = campaign.club(team), (box.x + 84, box.centery + 18)
        page.glow(at, (220, 200), theme.GOLD, 0.6)
        page.image(medallions.crest(club, "home", page.px(132)), at)
        page.icon("dm", (at[0], at[1] - 84), 60, theme.GOLD)
        page.text(_("Champions"), (box.x + 176, box.centery - 24), 26, theme.BRASS, "title")
        page.text(club.name, (box.x + 176, box.centery + 22), 40, theme.GOLD, "title", room=330)
        if team in campaign.clubs:
            ground = FRect(box.right - 380, box.bottom - 70, 380, 70)
            stand_team(page, ground, team_of(campaign, team), "away", 0.52)
