"""Which fixtures the computer is to play, and their results as they come."""

from typing import Literal

from pygame import FRect

from game.ai.workers import WorkersLost
from game.campaign.league import Fixture
from game.campaign.ledger import Played
from game.files.campaigns.fixture_run import FixtureRun, unplayed
from game.files.campaigns.habits import peoples_teams, remember_peoples_teams
from game.session.seats import Level
from game.text.failures import workers_lost
from game.text.simulation import level_name
from game.text.translation import _, ngettext
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import centred
from game.ui.play.seat_row import LEVELS_OFFERED
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.campaign.score_line import draw_fixture, draw_score_line
from game.ui.screens.workshop.inputs import captioned
from game.ui.shell.dialog import Dialog, Message
from game.ui.widgets.page import Page, bound
from game.ui.widgets.scroller import Scroller

Scope = Literal["fixture", "round", "all"]

_ACROSS, _TEAM = 3, 64


class ComputerFixtures(Dialog):
    def __init__(self, keeper: Keeper, fixture: Fixture) -> None:
        super().__init__(keeper.app)
        league = keeper.campaign.charter.league
        assert league
        self._keeper, self._fixture, self._teams = keeper, fixture, league.teams
        self._peoples, self._scroller = peoples_teams(keeper.folder), Scroller("teams")
        self._scope: Scope = "fixture"
        self._level: Level = "normal"
        self.size = 1180, 560 + -(-len(league.teams) // _ACROSS) * _TEAM

    def _wanted(self, fixture: Fixture) -> bool:
        if self._scope == "fixture":
            return fixture == self._fixture
        in_scope = self._scope == "all" or fixture.round == self._fixture.round
        return in_scope and self._peoples.isdisjoint((fixture.home, fixture.away))

    def _set_scope(self, scope: Scope) -> None:
        self._scope = scope

    def _set_level(self, level: Level) -> None:
        self._level = level

    def _flip(self, team: str) -> None:
        self._peoples ^= {team}

    def compose_inside(self, page: Page, box: FRect) -> None:
        campaign = self._keeper.campaign
        self.title(page, box, _("Computer plays"))
        scopes: list[tuple[Scope, str]] = [
            ("fixture", _("This fixture")),
            ("round", _("This round")),
            ("all", _("Every round")),
        ]
        line = FRect(box.x, box.y + 64, box.width, 84)
        page.options(
            "scope", captioned(page, line, _("Fixtures")), scopes, self._scope, self._set_scope
        )
        levels = [(level, level_name(level)) for level in LEVELS_OFFERED if level]
        row = captioned(page, line.move(0, 100), _("How well it plays"))
        page.options("level", row, levels, self._level, self._set_level)
        page.heading(_("Teams that people play"), FRect(box.x, box.y + 272, box.width, 30))
        note = _("A round leaves their fixtures unplayed, and they choose their own levels.")
        page.text(note, (box.x, box.y + 322), 20, theme.QUIET, room=box.width)
        area = FRect(box.x, box.y + 348, box.width, box.height - 430)
        for team, cell in self._scroller.rows(page, area, self._teams, _TEAM - 6, 6, _ACROSS):
            club, on = campaign.club(team), team in self._peoples
            page.button(f"people:{team}", cell, "", bound(self._flip, team), chosen=on)
            page.image(medallions.crest(club, "home", page.px(46)), (cell.x + 32, cell.centery))
            ink = theme.GOLD if on else theme.TEXT
            page.text(club.name, (cell.x + 64, cell.centery), 21, ink, "bold", room=cell.w - 112)
            if on:
                page.icon("people", (cell.right - 26, cell.centery), 28, ink)
        count = len(unplayed(campaign, self._wanted))
        label = ngettext("Play {count} game", "Play {count} games", count).format(count=count)
        why_not = None if count else _("Each of these fixtures has a team that people play.")
        self.cancel_or(page, box, label, self._begin, why_not)

    def _begin(self) -> None:
        folder = self._keeper.folder
        remember_peoples_teams(folder, self._peoples, self._level)
        self.app.back()
        run = FixtureRun(folder, self._wanted, self._level, self._peoples)
        self.app.push(FixtureProgress(self._keeper, run))


class FixtureProgress(Dialog):
    holds_work = True

    def __init__(self, keeper: Keeper, run: FixtureRun) -> None:
        super().__init__(keeper.app)
        self._keeper, self.run, self._scroller = keeper, run, Scroller("results")
        self.is_running = True
        self.size = 1100, 290 + 60 * min(max(len(run.left), 2), 8)

    def close(self) -> None:
        self.is_running = False
        self.run.close()
        super().close()

    def phase(self) -> object:
        return self.is_running

    def update(self, seconds: float) -> None:
        try:
            if self.is_running and not self._keeper.attempt(self._advance):
                self.close()
        except WorkersLost:
            self.close()
            self.app.push(Message(self.app, _("The computer cannot think"), workers_lost()))

    def _advance(self) -> None:
        if self.run.advance():
            self._scroller.reveal(len(self.run.entered))
            if not (self.run.playing or self.run.left):
                self.close()
            self.refresh()

    def compose_inside(self, page: Page, box: FRect) -> None:
        run, done = self.run, len(self.run.entered)
        games = done + len(run.left)
        self.title(page, box, _("Playing…") if self.is_running else _("Results"))
        bar = FRect(box.x, box.y + 72, box.width - 280, 22)
        page.plate(bar, shapes.WELL)
        filled = bar.move_to(width=max(8, bar.width * done / max(games, 1)))
        page.plate(filled, shapes.flat(theme.BRASS))
        words = _("{done} of {games} games").format(done=done, games=games)
        page.text(words, (box.right, bar.centery), 23, face="bold", align="right", room=264)
        area = FRect(box.x, box.y + 120, box.width, box.height - 200)
        lines: list[Played | Fixture] = [*run.entered, *filter(None, [run.playing])]
        for line, row in self._scroller.rows(page, area, lines, 54):
            if isinstance(line, Fixture):
                page.plate(row, shapes.CHOSEN)
                draw_fixture(page, row, self._keeper.campaign, line)
            else:
                page.plate(row, shapes.ROW)
                draw_score_line(page, row, line.clubs, line.result, line.score)
        if self.is_running:
            stop = centred((280, 62), (box.centerx, box.bottom - 31))
            tip = _("The games that have ended are kept.")
            page.button("stop", stop, _("Stop"), self.close, icon="pause", tip=tip, size=23)
        else:
            self.close_button(page, box)
