"""Watching a game again: the table itself, with a timeline in place of its controls."""

from bisect import bisect_left, bisect_right
from functools import partial

import pygame
from pygame import FRect

from game.rules.combat import events as fight_events
from game.rules.match import events as match_events
from game.rules.match.declaration import Declare
from game.rules.match.kick_off import Place
from game.rules.match.movement import Move
from game.session.session import Session
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import Point, centred
from game.ui.play.games import VIEWS
from game.ui.play.table import Companion, TableScreen
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import leave_game
from game.ui.widgets.page import Control, Page, Tool

_BREATH = 0.3  # seconds between two decisions
_UNASKED = ("chance", "automatic")
_MARKS = {
    match_events.Scored: "shoot",
    match_events.BrawlBrokeOut: "brawl",
    fight_events.WentDown: "skull",
}


def replay_table(app: App, session: Session) -> TableScreen:
    bar = ReplayBar(session)
    seen = bar.whole.up_to(bar.stops[0])
    return TableScreen(app, seen, VIEWS, bar, len(seen.moments))


class ReplayBar(Companion):
    takes_answers = False

    def __init__(self, session: Session) -> None:
        self.whole = whole = session.up_to(len(session.moments))
        count = len(whole.moments)
        # A stop is a count of moments: just before each decision, and the end.
        asked = (n for n in range(1, count) if whole.moments[n].source not in _UNASKED)
        self.stops = [*asked, count]
        self._marks = [
            (
                index + 1,
                _MARKS[type(event)],
                position.side(getattr(event, "fighter", getattr(event, "player", 0))),
            )
            for index, position, event in whole.story()
            if type(event) in _MARKS
        ]
        self.playing, self._rested = True, 0.0
        whole.restore(self.stops[0] - 1)

    def tools(self, table: TableScreen) -> list[Tool]:
        return []

    def go_to(self, table: TableScreen, stop: int) -> None:
        def cut() -> None:
            table.session.follow(self.whole, stop)

        self.whole.restore(stop - 1)
        table.jump(cut)

    def step(self, table: TableScreen, by: int, whole_team: bool = False) -> None:
        at = len(table.session.moments)
        if by < 0:
            self.go_to(table, self.stops[max(0, bisect_left(self.stops, at) - 1)])
            return
        table.story.skip()
        if table.story.next_game is None and at < self.stops[-1]:
            stop = self._stop_after(at)
            while whole_team and stop < self.stops[-1] and self._goes_with(at, stop):
                stop = self._stop_after(stop)
            table.session.follow(self.whole, stop)
            table.catch_up()

    def _stop_after(self, at: int) -> int:
        stop = self.stops[bisect_right(self.stops, at)]
        for index in range(at, stop):
            self.whole.restore(index)
        return stop

    def _goes_with(self, first: int, later: int) -> bool:
        """Whether both decisions are one team's, in one phase, and so are shown together."""
        moments = self.whole.moments
        same_prompt = moments[first - 1].state.prompt == moments[later - 1].state.prompt
        return same_prompt and isinstance(moments[later].answer, Place | Move | Declare)

    def update(self, table: TableScreen, seconds: float) -> None:
        if table.story.animator.busy:
            self._rested = 0
        elif self.playing:
            self._rested += seconds * table.app.speed
            if len(table.session.moments) == self.stops[-1]:
                self.playing = False
                table.refresh()
            elif self._rested > _BREATH:
                self._rested = 0
                self.step(table, 1, whole_team=True)

    def compose(self, table: TableScreen, page: Page, view: FRect) -> None:
        page.controls[:] = [
            each for each in page.controls if each.for_onlookers and each.box.top < view.bottom
        ]
        height = table.view.foot
        bar = FRect(0, page.box.bottom - height + 3, page.box.width, height - 3)
        page.cover(bar)
        page.bar(bar)
        self._compose_timeline(table, page, FRect(40, bar.centery - 56, bar.width - 80, 44))
        row = FRect(24, bar.centery - 4, 220, 54)
        page.button("back", row, _("Back"), table.app.back, icon="left")
        icon, tip = ("pause", _("Pause")) if self.playing else ("play", _("Play"))
        tools = (
            Tool("step-back", "step-back", partial(self._nudge, table, -1), _("Step back")),
            Tool("play", icon, partial(self._toggle, table), tip),
            Tool("step", "step-forward", partial(self._nudge, table, 1), _("Step forward")),
        )
        for index, tool in enumerate(tools, -1):
            page.tool(centred((96, 54), (bar.centerx + 104 * index, row.centery)), tool)
        page.text(_("Replay"), (row.right + 28, row.centery), 28, theme.GOLD, "title", room=400)
        page.primary(
            "play-on",
            row.move_to(x=bar.right - 424, width=400),
            _("Play on from here"),
            partial(self._play_on, table),
            why_not=self._why_not_on(table),
        )

    def _why_not_on(self, table: TableScreen) -> str | None:
        if not table.session.moments[-1].exact:
            return _("The rules have changed since this was played. Pick the start of a turn.")
        return None if table.session.state.prompt else _("The game is over.")

    def _compose_timeline(self, table: TableScreen, page: Page, box: FRect) -> None:
        count = self.stops[-1]

        def scrub(at: Point) -> None:
            wanted = (at[0] - box.x) / box.width * count
            stop = min(self.stops, key=lambda each: abs(each - wanted))
            self.playing = False
            if stop != len(table.session.moments):
                self.go_to(table, stop)

        page.add(Control("timeline", box.inflate(40, 0), drag=scrub))
        track = FRect(box.x, box.bottom - 14, box.width, 10)
        page.plate(track, shapes.WELL)
        played = track.move_to(width=max(8, track.width * len(table.session.moments) / count))
        page.plate(played, shapes.flat(theme.BRASS))
        for index, icon, side in self._marks:
            page.icon(
                icon, (track.x + track.width * index / count, track.y - 14), 26, page.palette[side]
            )
        page.plate(centred((22, 22), played.midright), shapes.pill(theme.INK, theme.GOLD))

    def _nudge(self, table: TableScreen, by: int) -> None:
        self.playing = False
        self.step(table, by)

    def _toggle(self, table: TableScreen) -> None:
        self.playing = not self.playing
        if self.playing and len(table.session.moments) == self.stops[-1]:
            self.go_to(table, self.stops[0])

    def _play_on(self, table: TableScreen) -> None:
        session, first = self.whole.up_to(len(table.session.moments)), len(table.session.moments)
        leave_game(table.app, lambda: table.app.go(routes.Play(session, first)))

    def key(self, table: TableScreen, key: int) -> bool:
        keys = {pygame.K_SPACE: "play", pygame.K_LEFT: "step-back", pygame.K_RIGHT: "step"}
        table.press(keys.get(key, ""))
        return True
