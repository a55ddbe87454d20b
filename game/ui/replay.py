"""Watching a game again: the table's own scene, with a timeline in place of its controls."""

from bisect import bisect_left, bisect_right
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect

from game.combat import events as fight_events
from game.match import events as match_events
from game.sitting import Sitting
from game.text.translation import _
from game.ui import routes, shapes, theme
from game.ui.canvas import Canvas, Point, centred
from game.ui.game_scene import GameScene
from game.ui.opening import leave_game
from game.ui.page import Control, Page, bound
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

_BREATH = 0.3  # seconds between two decisions
_UNASKED = ("chance", "automatic")
_MARKS = {
    match_events.Scored: "shoot",
    match_events.BrawlBrokeOut: "brawl",
    fight_events.WentDown: "skull",
}


class Replay(Scene):
    sways = paints_only_by_put = True

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app)
        self._whole = whole = sitting.up_to(len(sitting.moments))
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
        self._seen = whole.up_to(1)
        self._table = self._host(0)
        self.go_to(self.stops[0])

    def _host(self, first: int) -> GameScene[Any]:
        table = routes.table_scene(self.app, self._seen, first)
        table.host, self.palette = self, table.palette
        return table

    @property
    def at(self) -> int:
        return len(self._seen.moments)

    def go_to(self, stop: int) -> None:
        self._table.skip()
        self._whole.restore(stop - 1)
        self._seen.moments[:] = self._whole.moments[:stop]
        if type(self._seen.position) is type(self._table.shown):
            self._table.start_afresh()
        else:
            self._table = self._host(stop)

    def step(self, by: int) -> None:
        if by < 0:
            self.go_to(self.stops[max(0, bisect_left(self.stops, self.at) - 1)])
            return
        self._table.skip()
        if self._table.next_game is None and self.at < self.stops[-1]:
            stop = self.stops[bisect_right(self.stops, self.at)]
            for index in range(self.at, stop):
                self._whole.restore(index)
            self._seen.moments += self._whole.moments[self.at : stop]
            self._table.catch_up()

    @property
    def is_lively(self) -> bool:
        return self._table.is_lively

    def update(self, seconds: float) -> None:
        table = self._table
        table.advance(seconds)
        if table.animator.busy:
            self._rested = 0
        elif table.next_game is not None:
            self._table = self._host(table.next_game)
        elif self.playing:
            self._rested += seconds * self.app.speed
            if self.at == self.stops[-1]:
                self.playing = False
                self.refresh()
            elif self._rested > _BREATH:
                self._rested = 0
                self.step(1)

    def compose(self, page: Page) -> None:
        self._table.desk.open = False
        self._table.compose(page)
        page.controls[:] = [each for each in page.controls if each.key.startswith(("log", "zoom"))]
        height = self._table.foot
        bar = FRect(0, page.box.bottom - height + 3, page.box.width, height - 3)
        page.cover(bar)
        page.bar(bar)
        self._compose_timeline(page, FRect(40, bar.centery - 56, bar.width - 80, 44))
        row = FRect(24, bar.centery - 4, 220, 54)
        page.button("back", row, _("Back"), self.app.back, icon="left")
        buttons = (
            ("step-back", "step-back", bound(self._nudge, -1), _("Step back")),
            (
                "play",
                "pause" if self.playing else "play",
                self._toggle,
                _("Pause") if self.playing else _("Play"),
            ),
            ("step", "step-forward", bound(self._nudge, 1), _("Step forward")),
        )
        for index, (key, icon, click, tip) in enumerate(buttons):
            page.button(
                key,
                centred((96, 54), (bar.centerx + 104 * (index - 1), row.centery)),
                "",
                click,
                icon=icon,
                tip=tip,
            )
        page.text(_("Replay"), (row.right + 28, row.centery), 28, theme.GOLD, "title", room=400)
        page.primary(
            "play-on",
            row.move_to(x=bar.right - 424, width=400),
            _("Play on from here"),
            self._play_on,
            why_not=self._why_not_on(),
        )

    def _why_not_on(self) -> str | None:
        if not self._seen.moments[-1].exact:
            return _("The rules have changed since this was played. Pick the start of a turn.")
        return None if self._seen.state.prompt else _("The game is over.")

    def _compose_timeline(self, page: Page, box: FRect) -> None:
        count = self.stops[-1]

        def scrub(at: Point) -> None:
            wanted = (at[0] - box.x) / box.width * count
            stop = min(self.stops, key=lambda each: abs(each - wanted))
            self.playing = False
            if stop != self.at:
                self.go_to(stop)

        page.add(Control("timeline", box.inflate(40, 0), drag=scrub))
        track = FRect(box.x, box.bottom - 14, box.width, 10)
        page.plate(track, shapes.WELL)
        played = track.move_to(width=max(8, track.width * self.at / count))
        page.plate(played, shapes.flat(theme.BRASS))
        for index, icon, side in self._marks:
            page.icon(
                icon, (track.x + track.width * index / count, track.y - 14), 26, page.palette[side]
            )
        page.plate(centred((22, 22), played.midright), shapes.pill(theme.INK, theme.GOLD))

    def _nudge(self, by: int) -> None:
        self.playing = False
        self.step(by)

    def _toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.at == self.stops[-1]:
            self.go_to(self.stops[0])

    def _play_on(self) -> None:
        sitting, first = self._whole.up_to(self.at), self.at
        leave_game(self.app, lambda: routes.play(self.app, sitting, first))

    def key(self, key: int, modifiers: int) -> None:
        keys = {pygame.K_SPACE: "play", pygame.K_LEFT: "step-back", pygame.K_RIGHT: "step"}
        self.press(keys.get(key, ""))

    def draw_moving(self, screen: pygame.Surface, canvas: Canvas) -> None:
        self._table.draw_moving(screen, canvas)

    def draw_topmost(self, screen: pygame.Surface, canvas: Canvas) -> None:
        self._table.draw_topmost(screen, canvas)
