"""What the scenes of both games share: answering, animating what follows, undo and the log."""

from collections.abc import Sequence
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from game.combat.position import Fight
from game.machine.history import Moment
from game.machine.prompts import Answer, Done, Event, Refusal, Refused
from game.machine.state import refusal
from game.match.position import Match
from game.sheets import Side
from game.sitting import Sitting
from game.text.log import refusal_text
from game.text.phrases import Phrase, Span
from game.text.translation import _
from game.ui import art, routes, shapes, theme
from game.ui.animation import Animator, Beat, Script, ease_out
from game.ui.app import App
from game.ui.canvas import Canvas, Point, Words, centred, columns
from game.ui.effects import Effects
from game.ui.log_view import LogView
from game.ui.menus.pause import PauseMenu
from game.ui.menus.seats import SeatsDialog
from game.ui.page import Control, Page
from game.ui.scene import Scene

P = TypeVar("P", Match, Fight)

_DOUBLE_CLICK = 0.4
_NOTICE_LASTS = 4
_FREE_WHILE_WATCHING = ("menu", "log", "zoom", "seats")


class GameScene(Scene, Generic[P]):
    def __init__(self, app: App, sitting: Sitting, first: int) -> None:
        """The moments from `first` on are still to be animated."""
        super().__init__(app)
        self.history = sitting
        self.animator = Animator()
        self.effects = Effects()
        self.log = LogView()
        for index, moment in enumerate(sitting.moments[:first]):
            for event in moment.events:
                self.log.add(index, moment.state.position, event)
        # As far as the animation has got.
        self.shown: P = sitting.moments[max(0, first - 1)].state.position
        self.palette = theme.palette(self.shown.clubs)
        self.banner: tuple[Words, str, float] | None = None
        self._queued = self._played = first
        self._story_ends = 0  # moments up to here must be watched or skipped before playing on
        self._notice: tuple[str, float] | None = None
        self._last_click: tuple[Point, float, object] = ((-99, -99), 0, None)
        self._result_shown = False

    # What a game fills in.

    def animate(self, event: Event) -> Script:
        raise NotImplementedError

    def is_story(self, event: Event) -> bool:
        """Whether the table should see this before anyone plays on."""
        raise NotImplementedError

    def show_position(self) -> None:
        """Put everything where `shown` says."""
        raise NotImplementedError

    def prompt_changed(self) -> None:
        """Forget any half-made choice."""
        raise NotImplementedError

    def phase(self) -> object:
        """Changes whenever a second click would mean something else than the first."""
        raise NotImplementedError

    def moment_played(self) -> None:
        """`shown` has moved on by one answer."""

    def give(self, answer: Answer) -> None:
        self.history.play(answer)

    # Playing.

    @property
    def watching(self) -> bool:
        return self._played < self._story_ends

    def explain(self, why_not: Refusal) -> str:
        return refusal_text(self.history.position, why_not)

    def submit(self, answer: Answer) -> None:
        try:
            self.give(answer)
        except Refused as refused:
            self.notify(self.explain(refused.refusal))
        else:
            self.catch_up()

    def catch_up(self) -> None:
        """Animate the moments that the history has gained."""
        fresh = self.history.moments[self._queued :]
        if any(self.is_story(event) for moment in fresh for event in moment.events):
            self._story_ends = len(self.history.moments)
        self.animator.play(self._perform(self._queued, fresh))
        self._queued = len(self.history.moments)
        self._notice = None
        self.prompt_changed()
        self.animator.advance(0)
        self.refresh()

    def _perform(self, first: int, moments: Sequence[Moment[P]]) -> Script:
        for index, moment in enumerate(moments, first):
            for event in moment.events:
                self.refresh()
                yield from self.animate(event)
                self.log.add(index, moment.state.position, event)
            self.shown, self._played = moment.state.position, index + 1
            self.moment_played()
        self.show_position()
        self.refresh()

    def skip(self) -> None:
        if self.animator.busy:
            self.animator.finish()
            self.effects.clear()

    def undo(self) -> None:
        self.skip()
        self.history.undo()
        self._queued = self._played = len(self.history.moments)
        self._story_ends, self._result_shown = 0, False
        self.log.cut(self._queued)
        self.shown = self.history.position
        self.catch_up()

    def redo(self) -> None:
        self.history.redo()
        self.catch_up()

    def show_result(self) -> None:
        self._result_shown = True
        self.app.push(routes.result_scene(self.app, self.history))

    def notify(self, message: str) -> None:
        self._notice = message, self.app.clock
        self.refresh()

    def announce(self, words: Words, colour: str, seconds: float) -> Script:
        def show(progress: float) -> None:
            self.banner = words, colour, progress

        yield Beat(seconds, show)
        self.banner = None

    # Input and time.

    def update(self, seconds: float) -> None:
        self.animator.advance(seconds * self.app.speed)
        self.effects.update(seconds * min(self.app.speed, 2))
        if self._notice and self.app.clock - self._notice[1] > _NOTICE_LASTS:
            self._notice = None
            self.refresh()
        if self.history.state.prompt is None and not self.animator.busy and not self._result_shown:
            self.show_result()

    def swallows_click(self, at: Point, control: Control | None) -> bool:
        if control and control.key.startswith((*_FREE_WHILE_WATCHING, "undo", "redo")):
            return False
        where, when, phase = self._last_click
        now = (self.phase(), self.watching)
        doubled = (
            self.app.clock - when < _DOUBLE_CLICK and pygame.Vector2(at).distance_to(where) < 8
        )
        if doubled and phase != now:
            return True
        self._last_click = at, self.app.clock, now
        was_watching = self.watching
        if was_watching:
            self.skip()
        return was_watching

    def key(self, key: int, modifiers: int) -> None:
        command = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if command and key in (pygame.K_z, pygame.K_y):
            self.press("redo" if key == pygame.K_y or modifiers & pygame.KMOD_SHIFT else "undo")
        elif key in (pygame.K_SPACE, pygame.K_RETURN):
            self.press("primary")

    def cancel(self, escape: bool) -> None:
        if self.watching:
            self.skip()
        elif escape:
            self.open_menu()

    def open_seats(self) -> None:
        self.app.push(SeatsDialog(self.app, self.history, self.submit))

    def open_menu(self) -> None:
        self.app.push(PauseMenu(self.app))

    # Shared pieces of the page.

    def compose_tools(self, page: Page, right: Point) -> float:
        """The square buttons in the top right corner. Returns where they begin."""
        tools = [
            ("menu", "menu", self.open_menu, _("Menu (Esc)")),
            ("seats", "people", self.open_seats, _("Teams: how each one plays")),
        ]
        for index, (key, icon, click, tip) in enumerate(tools):
            box = centred((50, 50), (right[0] - 25 - 56 * index, right[1]))
            page.button(key, box, "", click, icon=icon, tip=tip)
        return box.left

    def compose_prompt_line(self, page: Page, box: FRect, words: Phrase, side: Side | None) -> None:
        if self._notice:
            words = (Span(self._notice[0], "bad"),)
        elif self.watching:
            words, side = (Span(_("Click anywhere to skip the animation.")),), None
        page.text(words, box.midleft, 23, room=box.width)
        if side:
            page.image(
                art.crest(self.shown.club(side), side, page.px(34)), (box.x - 24, box.centery)
            )

    def compose_primary(self, page: Page, box: FRect, label: str, answer: Answer) -> None:
        state = self.history.state
        if self.watching:
            page.primary("primary", box, _("Skip"), self.skip)
        elif state.prompt is None:
            page.primary("primary", box, _("Result"), self.show_result)
        else:
            why_not = refusal(state, answer)
            # In a window the team that is asked second may cast too.
            reason = self.explain(why_not) if why_not and isinstance(answer, Done) else None
            page.primary("primary", box, label, lambda: self.submit(answer), why_not=reason)

    def compose_undo(self, page: Page, box: FRect, stacked: bool = False) -> None:
        undo, redo = columns(box, 2, 6)
        no_undo = None if self.history.can_undo else _("Nothing to undo since the last roll.")
        no_redo = None if self.history.can_redo else _("Nothing to redo.")
        page.button(
            "undo", undo, _("Undo"), self.undo, icon="undo", why_not=no_undo, stacked=stacked
        )
        page.button(
            "redo", redo, _("Redo"), self.redo, icon="redo", why_not=no_redo, stacked=stacked
        )

    def draw_banner(self, canvas: Canvas, across: FRect) -> None:
        if not self.banner:
            return
        words, colour, progress = self.banner
        strip = FRect(across.x, across.y + across.height * 0.16, across.width, 96)
        for half, start, end in zip(columns(strip, 2, 0), ("00", "F0"), ("F0", "00"), strict=True):
            canvas.fill(half, theme.NIGHT + start, theme.NIGHT + end, across=True)
            for y in (half.top, half.bottom):
                line = FRect(half.x, y - 1, half.width, 3)
                canvas.fill(line, colour + start, colour + end, across=True)
        slide = 120 * (1 - ease_out(min(1, progress * 4)))
        canvas.image(shapes.glow((canvas.px(700), canvas.px(92)), colour, 0.3), strip.center)
        at = (strip.centerx - slide, strip.centery)
        canvas.text(words, at, 54, colour, "title", "centre", strip.width - 300)
