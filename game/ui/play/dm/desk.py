"""What the DM's panel has in both games."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import FRect

from game.content.sheets import Character
from game.files import writing
from game.files.scenarios.export import is_exportable, scenario_text
from game.machine.prompts import Answer
from game.machine.sides import SIDES, Side
from game.machine.state import State, refusal
from game.rules.combat.position import Fight
from game.rules.match.position import Match
from game.rules.rulings import Adjudicating, Applying, SetDm, may_edit
from game.session.seats import Seating
from game.session.session import Session
from game.text.failures import write_failure
from game.text.log import refusal_text
from game.text.rewinds import rewind_reach
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.canvas import Words, columns
from game.ui.play.dm.column import Column
from game.ui.play.dm.dice_tray import DiceTray
from game.ui.play.dm.ruling_form import RulingForm, attempt_phrase
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import Message, Question
from game.ui.widgets.page import Page, bound

P = TypeVar("P", Match, Fight)

DESK_WIDTH = 380


class Hooks(NamedTuple):
    submit: Callable[[Answer], None]
    notify: Callable[[str], None]
    rewind: Callable[[], None]
    undo: Callable[[], None]
    in_suspense: Callable[[], bool]  # the table has yet to see how the dice fell
    reseat: Callable[[Seating], None]
    submit_together: Callable[[Sequence[Answer]], None]


class _Run(NamedTuple):
    """Clicks on one number's − and +, with nothing in between."""

    back: Answer  # would put the number back as it was before them
    start: int
    reached: State[Any]


class Desk(Generic[P]):
    def __init__(
        self,
        app: App,
        session: Session,
        state: State[P],
        hooks: Hooks,
        select: Callable[[int], object],
    ) -> None:
        """`select` picks someone on the field, which in turn calls `pick_subject`."""
        self.app, self.session, self.hooks, self.select = app, session, hooks, select
        self.state: State[P] = state
        self.open = True
        self.tab = 0
        self.subject = 0  # whom the panel's buttons are about
        self.holds_subject = False  # whether the selection outlasts the latest answer
        self.form: RulingForm | None = None
        self.dice_open = False
        self._dice = DiceTray(hooks.submit, hooks.notify)
        self._run: _Run | None = None

    def tabs(self) -> list[tuple[str, Callable[[Column], None]]]:
        raise NotImplementedError

    @property
    def position(self) -> P:
        return self.state.position

    @property
    def showing(self) -> bool:
        return self.open and may_edit(self.state)

    def subject_stands(self, state: State[P]) -> bool:
        """Whether play is where it was, as after an edit or its undoing."""
        raise NotImplementedError

    def follow(self, state: State[P]) -> None:
        self.holds_subject = self.subject_stands(state) or bool(self.session.computer_to_move())
        prompt, before, self.state = state.prompt, self.state.prompt, state
        if not isinstance(prompt, Adjudicating):
            self.form = None
        elif self.form is None or self.form.prompt != prompt:
            self.form, self.open = RulingForm(state.position, prompt, self.hooks.notify), True
        if type(prompt) is not type(before):
            self.dice_open = False  # the new prompt may need the tabs
        if isinstance(prompt, Applying) and prompt != before:
            self.open, self.tab, self.subject, self.holds_subject = True, 0, prompt.who, True
        if self.subject not in self.everyone:
            self.subject, self.holds_subject = next(iter(self.everyone), 0), False

    @property
    def everyone(self) -> list[int]:
        return self.position.team("home") + self.position.team("away")

    @property
    def sides(self) -> list[tuple[Side, str]]:
        return [(side, title(self.position.club(side))) for side in SIDES]

    def toggle(self) -> None:
        self.open = not (self.open and self.position.dm)
        if not self.position.dm:
            self.hooks.submit(SetDm(True))

    def compose(self, page: Page, box: FRect) -> None:
        page.fill(box, "#2A2536", "#17141F")
        page.trim(box.move_to(width=3))
        inside = box.inflate(-28, -20).move(1, 0)
        column = Column(page, inside.move_to(height=inside.height - 48))
        top = column.row(36)
        page.icon("dm", (top.x + 16, top.centery), 30, theme.GOLD)
        dice, tip = top.move_to(x=top.right - 44, width=44), _("Throw any dice")
        page.button("dm-dice", dice, "", self._flip, icon="dice", tip=tip, chosen=self.dice_open)
        name = _("DM") if self.position.dm else _("The DM’s tools")
        page.text(name, (top.x + 40, top.centery), 26, theme.GOLD, "title", room=top.width - 90)
        if self.position.dm:
            off, leave = top.move_to(x=dice.x - 206, width=200), SetDm(False)
            page.button("dm-off", off, _("Leave DM mode"), bound(self.hooks.submit, leave), size=17)
        if self.form and not self.dice_open:
            self.form.compose(column, self.state, self.hooks.submit)
        else:
            if not self.form:
                self._compose_tabs(column)
            if self.dice_open:
                self._dice.compose(column, self.session)
            else:
                self.tabs()[self.tab][1](column)
            if isinstance(prompt := self.state.prompt, Applying) and column.rest.height >= 96:
                self._compose_reminder(column, prompt)
        if self.position.dm:
            self._compose_footer(page, inside.move_to(y=inside.bottom - 42, height=42))

    def _compose_tabs(self, column: Column) -> None:
        labels = [(index, label) for index, (label, _compose) in enumerate(self.tabs())]
        across, height = (2, 32) if len(labels) == 4 else (3, 38)
        current = -1 if self.dice_open else self.tab
        for first in range(0, len(labels), across):
            row = labels[first : first + across]
            column.page.options("dm-tab", column.row(height), row, current, self._open_tab, 18)

    def _flip(self) -> None:
        self.dice_open = not self.dice_open

    def _compose_reminder(self, column: Column, prompt: Applying) -> None:
        if self.hooks.in_suspense():
            return
        column.heading(_("Succeeded") if prompt.success else _("Failed"))
        column.note(attempt_phrase(self.position, prompt.who, prompt.text), 58, theme.TEXT)

    def _open_tab(self, tab: int) -> None:
        self.tab, self.dice_open = tab, False

    def pick_subject(self, who: int | None) -> None:
        if who in self.everyone:
            self.subject = who

    def _compose_footer(self, page: Page, row: FRect) -> None:
        rewind, export = columns(row, 2, 6)
        cut = self.session.rewind_point()
        no_roll = None if cut else _("Nothing has been rolled yet.")
        tip = _("Go back to before the last roll. The same action will get the same dice.")
        tip += f" {rewind_reach(self.session.moments, cut)}" if cut else ""
        back = self.hooks.rewind
        page.button("dm-rewind", rewind, _("Undo a roll"), back, tip=tip, why_not=no_roll, size=17)
        late = None if is_exportable(self.state) else _("Export at the start of a turn.")
        tip = _("Write this position as a scenario file, to open later.")
        page.button(
            "dm-export",
            export,
            _("Export"),
            self._export,
            icon="export",
            tip=tip,
            why_not=late,
            size=17,
        )

    def _export(self) -> None:
        name = " ".join(title(club) for club in self.position.clubs)
        try:
            path = writing.export("scenarios", name, ".toml", scenario_text(self.session))
        except OSError as error:
            self.app.push(Message(self.app, _("Not exported"), write_failure(error)))
        else:
            how = _("Give this file to “spheres open” to play on from here.")
            self.app.push(Message(self.app, _("Exported"), f"{path}\n{how}"))

    def button(
        self, page: Page, key: str, box: FRect, label: Words, answer: Answer, **look: Any
    ) -> None:
        """One that gives an answer, and says why if it cannot."""
        why_not = refusal(self.state, answer)
        reason = refusal_text(self.position, why_not) if why_not else None
        page.button(
            key, box, label, bound(self.hooks.submit, answer), why_not=reason, size=18, **look
        )

    def number(
        self,
        page: Page,
        key: str,
        box: FRect,
        value: int,
        edit: Callable[[int], Answer],
        span: tuple[int, int],
    ) -> None:
        """One that edits the game. A sign makes a change, unless the number can be negative."""
        page.number(
            key,
            box,
            value,
            lambda typed: self.hooks.submit(edit(typed)),
            *span,
            relative=span[0] >= 0,
            stepped=lambda reached: self._ask_to_step(edit, value, reached),
        )

    def _ask_to_step(self, edit: Callable[[int], Answer], start: int, value: int) -> None:
        """One click too many must not end the game, whose numbers are then out of reach."""
        state, answer = self.session.state, edit(value)
        step = partial(self._step, edit, start, value)
        if refusal(state, answer) or not self.session.advance(state, answer)[0].position.result:
            step()
        else:
            body = _("One more step decides the game.")
            self.app.push(Question(self.app, _("End the game?"), body, _("End it"), step))

    def _step(self, edit: Callable[[int], Answer], start: int, value: int) -> None:
        """A run of steps is one edit: each takes back the last, and so any fall on the way."""
        run, session = self._run, self.session
        if (
            run
            and run.reached is session.state
            and run.back == edit(run.start)
            and session.can_undo
        ):
            self.hooks.undo()
            start = run.start
        before = session.state
        if value != start:
            self.hooks.submit(edit(value))
        self._run = None if session.state is before else _Run(edit(start), start, session.state)

    def sheet_button(
        self, page: Page, box: FRect, edit: Callable[[int, Character], Answer]
    ) -> None:
        def open_sheet() -> None:
            who, position = self.subject, self.position
            taken = [position.sheet(each).name for each in self.everyone if each != who]
            colour = position.club(position.side(who)).colour

            def accept(sheet: Character) -> None:
                self.hooks.submit(edit(who, sheet))

            self.app.go(routes.EditSheet(position.sheet(who), colour, accept, taken))

        page.button("dm-sheet", box, _("Sheet"), open_sheet, icon="pencil", size=18)
