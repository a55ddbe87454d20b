"""What the scenes of both games share: giving answers, and the controls around the board."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.combat.commands import Surrender
from game.machine.chance import Roll
from game.machine.prompts import Answer, Done, Refusal, Refused
from game.machine.state import Edit, refusal
from game.match.position import Match
from game.rulings import Rewound
from game.sheets import Side
from game.sitting import Sitting
from game.text.failures import write_failure
from game.text.log import refusal_text
from game.text.phrases import Phrase, Span, fill
from game.text.teams import team
from game.text.translation import _
from game.ui import art, routes, theme
from game.ui.app import App
from game.ui.canvas import Point, centred, columns
from game.ui.computer import Computer
from game.ui.dm.desk import Desk, Hooks
from game.ui.dm.dice_pad import DicePad
from game.ui.dm.guidance import table_guidance
from game.ui.menus.dialog import Message, Question
from game.ui.menus.pause import PauseMenu
from game.ui.menus.seats import SeatsDialog
from game.ui.page import Action, Control, Page
from game.ui.story_scene import P, StoryScene

if TYPE_CHECKING:
    from game.ui.lessons.coach import Coach


_DOUBLE_CLICK = 0.4
_NOTICE_LASTS = 4
_FREE_WHILE_WATCHING = ("menu", "log", "zoom", "seats", "hint")


class GameScene(StoryScene[P]):
    desk: Desk[P]
    foot: float  # the height of the controls at the bottom
    coach: "Coach | None" = None  # in a lesson

    def __init__(self, app: App, sitting: Sitting, first: int) -> None:
        super().__init__(app, sitting, first)
        self.computer = Computer(app, sitting)
        self.pad = DicePad(self._enter_face)
        self._hooks = Hooks(self.submit, self.notify, self.rewind)
        self._notice: tuple[str, float] | None = None
        self._last_click: tuple[Point, float, object] = ((-99, -99), 0, None)
        self._result_shown = False

    # What a game fills in.

    def phase(self) -> object:
        """Changes whenever a second click would mean something else than the first."""
        raise NotImplementedError

    def give(self, answer: Answer) -> None:
        self.history.play(answer)

    # Playing.

    @property
    def watching(self) -> bool:
        """Whether the people at the table have nothing to answer just now."""
        return self._in_story or bool(self.host or self.history.computer_to_move())

    def state_changed(self) -> None:
        self._notice, self.pad.typed = None, ""
        self._result_shown &= self.state.prompt is None
        self.app.keeper.note(self.history)
        self.desk.follow(self.state)
        super().state_changed()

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

    def undo(self) -> None:
        self.skip()
        self.history.undo()
        self.start_afresh()

    def rewind(self) -> None:
        self.skip()
        self.history.rewind(Rewound())
        self.start_afresh()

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

    # Input and time.

    def draw(self, screen: pygame.Surface) -> None:
        # A picture waits for a frame that has no page to lay out as well.
        quiet = self._page is not None
        super().draw(screen)
        if self.coach:
            self.coach.draw(screen)
        if not self.animator.busy and (quiet or self.app.settings.reduced_motion):
            shown = self.shown
            self.app.keeper.photograph(
                screen, (shown.result, shown.turn if isinstance(shown, Match) else shown.round)
            )

    def may_close(self, anyway: Action) -> bool:
        if not (safe := self.app.keeper.is_safe()):
            body = _("The autosave is failing, so the game in progress would be lost.")
            self.app.push(Question(self.app, _("Leave the game?"), body, _("Leave"), anyway))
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
            self.app.replace(self, routes.table_scene(self.app, self.history, self.next_game))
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
        dm_tip = _("The DM’s panel") if self.state.position.dm else _("Seat a DM at the table")
        tools = [
            ("menu", "menu", self.open_menu, _("Menu (Esc)")),
            ("seats", "people", self.open_seats, _("Teams: how each one plays")),
            ("dm", "dm", self.desk.toggle, dm_tip),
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
