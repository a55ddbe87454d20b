"""The one screen at which any game is played or watched.

It is given a view for each game, and a companion: free play, a coach or a replay bar.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import pygame
from pygame import FRect

from game.files.last_table import remember_seats
from game.files.saves.taken_back import recall_rewound
from game.machine.chance import Die, Face, OwnDie
from game.machine.prompts import Answer, Done, Refusal, Refused
from game.machine.sides import Game, Side
from game.rules.combat.events import Stacked
from game.rules.rulings import Rewound
from game.session.seats import TABLE, Seat, Seating
from game.session.session import Session
from game.text.log import refusal_text
from game.text.phrases import Span
from game.text.seats import addressed
from game.text.translation import _
from game.ui.gfx import fonts, theme
from game.ui.gfx.canvas import LAYOUT, Canvas, Point
from game.ui.play.computer import Computer
from game.ui.play.dm.desk import Hooks
from game.ui.play.dm.dice_pad import DicePad
from game.ui.play.going_back import GameBackup
from game.ui.play.pause import PauseMenu
from game.ui.play.story import Story
from game.ui.play.view import GameView
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import may_leave_game
from game.ui.shell.input_keys import COMMAND, GOLDEN_KEYS
from game.ui.shell.staged import StagedScene, Stages
from game.ui.widgets import elements
from game.ui.widgets.page import Action, Control, Page, Tool

_NOTICE_LASTS = 4

Views = Mapping[Game, Callable[["TableScreen"], GameView[Any]]]


class Companion:
    """What runs the table. By default, answers go to the session and nothing else happens."""

    takes_answers = True
    is_saved = False
    is_scripted = False  # if so, nothing reaches the session but through its `submit`

    def tools(self, table: "TableScreen") -> list[Tool]:
        return [Tool("menu", "menu", table.open_menu, _("Menu (Esc)"))]

    def submit(self, table: "TableScreen", answer: Answer, seat: Seat) -> None:
        table.give(answer, seat)

    def key(self, table: "TableScreen", key: int) -> bool:
        """Returns whether it took the key."""
        return False

    def update(self, table: "TableScreen", seconds: float) -> None: ...
    def compose(self, table: "TableScreen", page: Page, view: FRect) -> None: ...
    def draw_topmost(self, canvas: Canvas) -> None: ...
    def drawn(self, table: "TableScreen", screen: pygame.Surface) -> None: ...


class TableScreen(StagedScene):
    sways = keeps_tab = True

    def __init__(
        self, app: App, session: Session, views: Views, companion: Companion, first: int = 0
    ) -> None:
        """The moments from `first` on are still to be animated."""
        super().__init__(app)
        fonts.warm_up(app.scale)
        elements.warm_up()
        app.speaker.warm_up()
        self.session, self._views, self.companion = session, views, companion
        self.computer = Computer(app, session)
        self.pad = DicePad(self._enter_faces)
        self.hooks = Hooks(
            self.submit,
            self.notify,
            self.rewind,
            self.undo,
            lambda: self.story.holds_the_table,
            self.reseat,
            self.submit_together,
        )
        self._backup = GameBackup(app, session)
        recall_rewound(session)
        self.notice: tuple[str, float] | None = None
        self.result_shown = False
        self.holding = False  # the next attack or ability keeps its window open for its owner
        self._lay_game(first)

    # The story.

    def _lay_game(self, first: int) -> None:
        self.story: Story[Any] = Story(self.app, self.session, first, self.refresh)
        self.palette = theme.palette(self.story.shown.clubs)
        self.view = self._views[self.story.shown.game](self)
        self.catch_up()

    def catch_up(self) -> None:
        """Animate the moments that the session has gained."""
        story = self.story
        story.catch_up(self.view)
        self.notice, self.pad.typed = None, ""
        self.result_shown &= story.state.prompt is None
        self.app.autosaver.note(self.session)
        self.view.desk.follow(story.state)
        self.view.desk.open &= self.companion.takes_answers
        self.view.prompt_changed()
        story.animator.advance(0)
        self.refresh()

    def jump(self, change: Action) -> None:
        """Show where `change` leaves the session, with no animation."""
        self.story.skip()
        change()
        if self.session.position.game == self.story.shown.game:
            self.story.jump()
            self.catch_up()
        else:
            self._lay_game(len(self.session.moments))

    # Playing.

    @property
    def watching(self) -> bool:
        """Whether the people at the table have nothing to answer just now."""
        busy = self.story.holds_the_table or self.session.computer_to_move()
        return bool(busy) or not self.companion.takes_answers

    def explain(self, why_not: Refusal) -> str:
        return refusal_text(self.session.position, why_not)

    @property
    def waiting(self) -> list[int]:
        """The characters on show whose word is awaited from the people at the table."""
        return self.session.waiting(TABLE) if self.story.state is self.session.state else []

    def addressed(self, characters: Collection[int], side: Side) -> Span:
        """Whom the prompt line speaks to."""
        return addressed(self.session, characters if self.story.next_game is None else (), side)

    def submit(self, answer: Answer, seat: Seat = TABLE) -> None:
        if self.companion.takes_answers:
            self.companion.submit(self, answer, seat)

    def submit_together(self, answers: Sequence[Answer]) -> None:
        """One undo takes them all back."""
        if self.companion.is_scripted and answers:
            self.submit(answers[0])
        elif self.companion.takes_answers and answers:
            self.give(answers[0], rest=answers[1:])

    def give(self, answer: Answer, seat: Seat = TABLE, rest: Sequence[Answer] = ()) -> None:
        """The `rest` follow it, and are undone with it."""
        before = len(self.session.moments)
        try:
            self.session.submit(seat, answer, to=self.story.moment, hold=self.holding)
            # "Roll for me" is for all the dice of a throw.
            while isinstance(answer, Done) and self._is_mid_throw():
                self.session.submit(seat, answer)
            for each in rest:
                self.session.submit(seat, each, unasked=True)
        except Refused as refused:
            self.refuse(refused.refusal)
        else:
            told = (event for _index, _position, event in self.session.story(before))
            self.holding &= not any(isinstance(event, Stacked) for event in told)
            self.catch_up()

    def _is_mid_throw(self) -> bool:
        prompt = self.session.state.prompt
        return isinstance(prompt, Die) and prompt.index > 0

    def _enter_faces(self, faces: Sequence[int]) -> None:
        self.give(Face(faces[0]), rest=[Face(face) for face in faces[1:]])

    def reseat(self, seating: Seating) -> None:
        remember_seats(self.session.seating, seating)
        self.session.reseat(seating)
        self.catch_up()

    def undo(self) -> None:
        kept = self._backup.before_undo() if self.companion.is_saved else None
        self.jump(self.session.undo)
        recall_rewound(self.session)
        if kept:
            self.notice = kept, self.app.clock

    def rewind(self) -> None:
        def go(kept: str) -> None:
            self.jump(lambda: self.session.rewind(Rewound(kept)))

        if self.companion.is_scripted:
            self.submit(Rewound(""))
        elif self.companion.is_saved:
            self._backup.rewind(go)
        else:
            go("")

    def redo(self) -> None:
        if self.session.undone:
            self.session.redo()
            self.catch_up()
        else:
            self.jump(self.session.redo)
            recall_rewound(self.session)

    def show_result(self) -> None:
        self.result_shown = True
        self.app.go(routes.Result(self.session))

    def open_menu(self) -> None:
        self.app.push(PauseMenu(self.app, self.session))

    def refuse(self, why_not: Refusal) -> None:
        self.notify(self.explain(why_not))

    def notify(self, message: str) -> None:
        self.notice = message, self.app.clock
        self.app.speaker.play("refused")
        self.refresh()

    # As a scene.

    @property
    def room(self) -> Point:
        return LAYOUT if self.view.desk.showing else self.view.room

    @property
    def is_lively(self) -> bool:
        return self.story.animator.busy or self.story.effects.busy or self.is_behind

    def may_close(self, anyway: Action) -> bool:
        return may_leave_game(self.app, anyway)

    def update(self, seconds: float) -> None:
        self.story.advance(seconds)
        if self.notice and self.app.clock - self.notice[1] > _NOTICE_LASTS:
            self.notice = None
            self.refresh()
        if self.computer.hint_arrived():
            self.refresh()
        if self.story.next_game and not self.story.animator.busy:
            self._lay_game(self.story.next_game)
        else:
            self.companion.update(self, seconds)

    def stages(self, page: Page) -> Stages:
        return self.view.stages(page)

    def footing(self) -> object:
        # A coach points at the newest page, and the DM's panel has fields and secrets.
        if self.companion.is_scripted or self.view.desk.showing:
            return None
        return self.view, self.view.footing()

    def draw(self, screen: pygame.Surface) -> None:
        super().draw(screen)
        self.companion.drawn(self, screen)

    def draw_moving(self, canvas: Canvas) -> None:
        self.view.draw_moving(canvas)

    def draw_topmost(self, canvas: Canvas) -> None:
        self.view.draw_topmost(canvas)
        self.companion.draw_topmost(canvas)

    def point(self, at: Point | None) -> None:
        self.view.point(at)

    def click(self, at: Point) -> None:
        if self.companion.takes_answers:
            self.view.click(at)

    def drag(self, start: Point, at: Point, by: Point, button: int) -> None:
        self.view.drag(start, at, by, button)

    def drop(self, start: Point, at: Point) -> None:
        if self.companion.takes_answers:
            self.view.drop(start, at)

    def drag_broken(self) -> None:
        self.view.drag_broken()

    def wheel(self, at: Point, notches: float) -> None:
        self.view.wheel(at, notches)

    @property
    def golden(self) -> Control | None:
        return self.page.find("primary")

    def phase(self) -> object:
        return (self.view.phase(), self.watching) if self.companion.takes_answers else None

    def turn(self) -> object:
        return self.view.turn()

    def warns_of(self, control: Control) -> bool:
        if warning := self.view.warning(control.about):
            self.notify(warning)
        return bool(warning)

    def swallows_click(self, at: Point, control: Control | None) -> bool:
        if (control and control.for_onlookers) or not self.companion.takes_answers:
            return False
        if held := self.story.holds_the_table:
            self.story.skip()
        return held

    def key(self, key: int, modifiers: int) -> None:
        prompt = self.story.state.prompt
        die = prompt if isinstance(prompt, OwnDie) and not self.watching else None
        if modifiers & COMMAND:
            if key in (pygame.K_z, pygame.K_y):
                self.press("redo" if key == pygame.K_y or modifiers & pygame.KMOD_SHIFT else "undo")
        elif (
            self.companion.key(self, key) or self.view.key(key) or (die and self.pad.key(key, die))
        ):
            return
        elif key in GOLDEN_KEYS:
            self.press("primary")
        elif key == pygame.K_F2:
            self.app.go(routes.Rulebook(session=self.session))
        elif key == pygame.K_h:
            self.press("hint")

    def right_click(self) -> None:
        if self.companion.takes_answers:
            self.cancel(escape=False)

    def cancel(self, escape: bool) -> None:
        if not self.companion.takes_answers:
            self.app.back()
        elif self.view.cancel(escape):
            return
        elif self.story.holds_the_table:
            self.story.skip()
        elif self.computer.hinting:
            self.computer.toggle_hint()
        elif escape:
            self.open_menu()
