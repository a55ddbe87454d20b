"""What the scenes of both games share: answering, animating what follows, undo and the log."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import pygame
from pygame import FRect

from game.combat.commands import Surrender
from game.combat.position import Fight
from game.machine.chance import Roll
from game.machine.history import Moment
from game.machine.prompts import Answer, Done, Event, Refusal, Refused
from game.machine.state import Edit, State, refusal
from game.match.position import Match
from game.rulings import Rewound
from game.sheets import Side
from game.sitting import Sitting
from game.text.failures import write_failure
from game.text.log import refusal_text
from game.text.phrases import Phrase, Span, fill
from game.text.teams import team
from game.text.translation import _
from game.ui import art, routes, shapes, theme
from game.ui.animation import Animator, Beat, Script, ease_out
from game.ui.app import App
from game.ui.canvas import Canvas, Point, Words, centred, columns
from game.ui.computer import Computer
from game.ui.cues import Cues
from game.ui.dm.desk import Desk, Hooks
from game.ui.dm.dice_pad import DicePad
from game.ui.dm.guidance import table_guidance
from game.ui.effects import Effects
from game.ui.log_view import LogView
from game.ui.menus.dialog import Message, Question
from game.ui.menus.pause import PauseMenu
from game.ui.menus.seats import SeatsDialog
from game.ui.page import Control, Page
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.lessons.coach import Coach

P = TypeVar("P", Match, Fight)

_DOUBLE_CLICK = 0.4
_NOTICE_LASTS = 4
_FREE_WHILE_WATCHING = ("menu", "log", "zoom", "seats", "hint")


class GameScene(Scene, Generic[P]):
    sways = paints_only_by_put = True
    desk: Desk[P]
    foot: float  # the height of the controls at the bottom
    host: Scene | None = None  # a scene that shows this one inside itself, with no controls
    coach: "Coach | None" = None  # in a lesson

    def __init__(self, app: App, sitting: Sitting, first: int) -> None:
        """The moments from `first` on are still to be animated."""
        super().__init__(app)
        self.history = sitting
        self.animator = Animator()
        self.effects = Effects()
        self._sounds = Cues(app.speaker)
        self.log = LogView()
        for told in sitting.story(0, first):
            self.log.add(*told)
        self.shown: P = _opening_position(sitting, first)  # as far as the animation has got
        self.state: State[P] = State(self.shown)  # the latest of this game's; a brawl is another
        self.computer = Computer(app, sitting)
        self.pad = DicePad(self._enter_face)
        self._hooks = Hooks(self.submit, self.notify, self.rewind)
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
        """Whether the people at the table have nothing to answer just now."""
        return self._in_story or bool(self.host or self.history.computer_to_move())

    @property
    def _in_story(self) -> bool:
        return self._played < self._story_ends or bool(self.next_game)

    @property
    def next_game(self) -> int | None:
        """The moment at which another scene takes over, as a brawl begins or ends."""
        return self._queued if self._queued < len(self.history.moments) else None

    def refresh(self) -> None:
        super().refresh()
        if self.host:
            self.host.refresh()

    def explain(self, why_not: Refusal) -> str:
        return refusal_text(self.history.position, why_not)

    def submit(self, answer: Answer) -> None:
        if self.coach:
            self.coach.judge(answer)
            return
        if self.history.computer_to_move() and not isinstance(answer, Edit | Surrender):
            return
        try:
            self.give(answer)
        except Refused as refused:
            self.notify(self.explain(refused.refusal))
        else:
            self.catch_up()

    def _enter_face(self, number: int) -> None:
        try:
            self.history.enter_face(number)
        except Refused as refused:
            self.notify(self.explain(refused.refusal))
        else:
            self.catch_up()

    def catch_up(self) -> None:
        """Animate the moments that the history has gained."""
        kind, gained = type(self.shown), self.history.moments[self._queued :]
        fresh = list(takewhile(lambda moment: type(moment.state.position) is kind, gained))
        if any(self.is_story(event) for moment in fresh for event in moment.events):
            self._story_ends = self._queued + len(fresh)
        self.animator.play(self._perform(self._queued, fresh))
        self._queued += len(fresh)
        self.state = self.history.moments[self._queued - 1].state
        self._notice, self.pad.typed = None, ""
        self.app.keeper.note(self.history)
        self.desk.follow(self.state)
        self.prompt_changed()
        self.animator.advance(0)
        self.refresh()

    def _perform(self, first: int, moments: Sequence[Moment[P]]) -> Script:
        for index, moment in enumerate(moments, first):
            for event in moment.events:
                self.refresh()
                self._sounds.add(event)
                yield from self.animate(event)
                self.log.add(index, moment.state.position, event)
            self.shown, self._played = moment.state.position, index + 1
            self.moment_played()
            if isinstance(moment.answer, Edit):
                self.show_position()
        # While a real die is awaited, a sphere may hang in the air.
        if not (moments and isinstance(moments[-1].state.prompt, Roll)):
            self.show_position()
        self.refresh()

    def skip(self) -> None:
        if self.animator.busy:
            self.animator.finish()
            self.effects.clear()
            self._sounds.clear()

    def undo(self) -> None:
        self.skip()
        self.history.undo()
        self.start_afresh()

    def rewind(self) -> None:
        self.skip()
        self.history.rewind(Rewound())
        self.start_afresh()

    def start_afresh(self) -> None:
        """Show the present moment with no animation."""
        count = len(self.history.moments)
        if type(self.history.position) is not type(self.shown):
            self.app.replace(self, routes.table_scene(self.app, self.history, count))
            return
        self._story_ends, self._result_shown = 0, False
        kept = min(self._queued, count) - 1
        self.log.cut(kept)
        for told in self.history.story(kept):
            self.log.add(*told)
        self._queued = self._played = count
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
        self.app.speaker.play("refused")
        self.refresh()

    def announce(self, words: Words, colour: str, seconds: float) -> Script:
        def show(progress: float) -> None:
            self.banner = words, colour, progress

        yield Beat(seconds, show)
        self.banner = None

    # Input and time.

    @property
    def is_lively(self) -> bool:
        return self.animator.busy or self.effects.busy

    def advance(self, seconds: float) -> None:
        self.animator.still = self.effects.still = self.app.settings.reduced_motion
        self.animator.advance(seconds * self.app.speed)
        self._sounds.update(seconds * self.app.speed)
        self.effects.update(seconds * min(self.app.speed, 2))

    def draw(self, screen: pygame.Surface) -> None:
        super().draw(screen)
        if self.coach:
            self.coach.draw(screen)
        if not self.animator.busy:
            shown = self.shown
            self.app.keeper.photograph(
                screen, (shown.result, shown.turn if isinstance(shown, Match) else shown.round)
            )

    def may_close(self) -> bool:
        if not (safe := self.app.keeper.is_safe()):
            body = _("The autosave is failing, so the game in progress would be lost.")
            self.app.push(Question(self.app, _("Leave the game?"), body, _("Leave"), self.app.quit))
        return safe

    def update(self, seconds: float) -> None:
        self.advance(seconds)
        if failure := self.app.keeper.new_failure():
            body = _("You can play on. The game will try again after every answer.")
            self.app.push(
                Message(self.app, _("The autosave failed"), f"{write_failure(failure)}\n{body}")
            )
            return
        if self._notice and self.app.clock - self._notice[1] > _NOTICE_LASTS:
            self._notice = None
            self.refresh()
        if self.computer.hint_arrived():
            self.refresh()
        if self.computer.play(seconds, not (self.animator.busy or self.next_game)):
            self.catch_up()
        if self.animator.busy:
            return
        if self.coach:
            self.coach.update()
        elif self.next_game:
            self.app.replace(self, routes.table_scene(self.app, self.history, self._queued))
        elif self.state.prompt is None and not self._result_shown:
            self.show_result()

    def swallows_click(self, at: Point, control: Control | None) -> bool:
        if control and control.key.startswith((*_FREE_WHILE_WATCHING, "undo", "redo")):
            return False
        where, when, phase = self._last_click
        now = (self.phase(), self.watching)
        doubled = (
            self.app.clock - when < _DOUBLE_CLICK and pygame.Vector2(at).distance_to(where) < 8
        )
        if doubled and phase != now and not (control and control.key.endswith(("+", "-"))):
            return True
        self._last_click = at, self.app.clock, now
        was_watching = self._in_story
        if was_watching:
            self.skip()
        return was_watching

    def key(self, key: int, modifiers: int) -> None:
        command = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if isinstance(self.state.prompt, Roll) and not self.watching and self.pad.key(key):
            return
        if command and key in (pygame.K_z, pygame.K_y):
            self.press("redo" if key == pygame.K_y or modifiers & pygame.KMOD_SHIFT else "undo")
        elif key in (pygame.K_SPACE, pygame.K_RETURN):
            self.press("primary")
        elif key == pygame.K_F2:
            routes.rulebook(self.app, sitting=self.history)
        elif key == pygame.K_h:
            self.press("hint")

    def cancel(self, escape: bool) -> None:
        if self._in_story:
            self.skip()
        elif self.computer.hinting:
            self.computer.toggle_hint()
        elif escape:
            self.open_menu()

    def open_seats(self) -> None:
        self.app.push(SeatsDialog(self.app, self.history, self.submit, self.reseated))

    def reseated(self) -> None:
        self.history.settle()
        self.catch_up()

    def open_menu(self) -> None:
        self.app.push(PauseMenu(self.app, self.history))

    # Shared pieces of the page.

    def compose_tools(self, page: Page, right: Point) -> float:
        """The square buttons in the top right corner. Returns where they begin."""
        if self.host:
            return right[0]
        tools = [
            ("menu", "menu", self.open_menu, _("Menu (Esc)")),
            ("seats", "people", self.open_seats, _("Teams: how each one plays")),
            ("dm", "dm", self.desk.toggle, _("The DM’s panel")),
        ]
        for index, (key, icon, click, tip) in enumerate(tools[:1] if self.coach else tools):
            box = centred((50, 50), (right[0] - 25 - 56 * index, right[1]))
            page.button(
                key, box, "", click, icon=icon, tip=tip, chosen=key == "dm" and self.desk.showing
            )
        if self.coach:
            return box.left
        box, computer = box.move(-56, 0), self.computer
        tip = _("Hint: what the computer would do (H)")
        page.button(
            "hint",
            box,
            "",
            computer.toggle_hint,
            icon="bulb",
            tip=tip,
            why_not=computer.why_no_hint(),
            chosen=computer.hinting,
        )
        return box.left

    def compose_prompt_line(self, page: Page, box: FRect, words: Phrase, side: Side | None) -> None:
        if self._notice:
            words = (Span(self._notice[0], "bad"),)
        elif self._in_story:
            words, side = (Span(_("Click anywhere to skip the animation.")),), None
        elif self.watching and side:
            words = fill(_("{team}: the computer is playing."), team=team(self.shown.clubs, side))
        elif guidance := table_guidance(self.state):
            words, side = guidance[0], None
            page.icon(
                "dice" if isinstance(self.state.prompt, Roll) else "dm",
                (box.x - 24, box.centery),
                30,
                theme.GOLD,
            )
        page.text(words, box.midleft, 23, room=box.width)
        if side:
            page.image(
                art.crest(self.shown.club(side), side, page.px(34)), (box.x - 24, box.centery)
            )

    def compose_primary(self, page: Page, box: FRect, label: str, answer: Answer) -> None:
        state = self.state
        if guidance := table_guidance(state):
            label, answer = guidance[1], self.desk.form.ruling if self.desk.form else Done()
        if isinstance(state.prompt, Roll):
            answer = self.history.face_for(state.prompt)
        if self.watching:
            page.primary("primary", box, _("Skip"), self.skip)
        elif state.prompt is None:
            page.primary("primary", box, _("Result"), self.show_result)
        else:
            why_not = refusal(state, answer)
            # In a window the team that is asked second may cast too.
            reason = self.explain(why_not) if why_not and isinstance(answer, Done) else None
            page.primary("primary", box, label, lambda: self.submit(answer), why_not=reason)

    def compose_floating(self, page: Page, view: FRect, locate: Callable[[int], FRect]) -> None:
        """The hint and the dice pad, over the board."""
        if self.coach:
            self.coach.compose(page, view)
        self.computer.compose_hint(page, view, self.submit)
        roll = self.state.prompt
        if isinstance(roll, Roll) and not self.watching:
            self.pad.compose(page, view, self.state.position, roll, locate(roll.roller))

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


def _opening_position(sitting: Sitting, first: int) -> Any:
    """What is on the table just before moment `first`, in the game that it belongs to."""
    before = sitting.moments[max(0, first - 1)].state
    after = sitting.moments[min(first, len(sitting.moments) - 1)].state
    same_game = type(before.position) is type(after.position)
    return (before if same_game else before.waiting or after).position
