"""The computer at the table: its turns, at a pace that people can follow, and its hints."""

from collections.abc import Callable, Collection
from typing import Any

from pygame import FRect

from game.ai.advice import Advice
from game.ai.patience import tired_answer
from game.ai.players import decision_seed
from game.ai.workers import WorkersLost
from game.machine.prompts import Answer, Done
from game.machine.state import State, apply
from game.rules.combat.commands import Cast, LetGo, UseInnate
from game.rules.match.declaration import Declaring
from game.rules.match.kick_off import Placing
from game.rules.match.movement import Moving
from game.session.seats import TABLE, Level, Seat
from game.session.session import Session
from game.text.failures import workers_lost
from game.text.hints import hint_text
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.shell.app import App
from game.ui.shell.dialog import Message
from game.ui.widgets.page import Control, Page, bound

_BREATH = 0.3  # seconds before it does something that there is to see
_TRIES_AGAIN = 5.0  # seconds after its process was lost


class Computer:
    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session
        self._rested = 0.0
        self._lost_at: float | None = None
        self._hinting: object = None
        self.hint: Advice | None = None
        self._planning: object = None
        self._plan: list[tuple[State[Any], Answer]] = []
        self._ahead: State[Any] | None = None  # what it must still answer to finish the plan

    def _advice(self, level: Level, seat: Seat, state: State[Any], later: int = 0) -> Advice | None:
        if self._lost_at is not None and self._app.clock - self._lost_at < _TRIES_AGAIN:
            return None
        seed = decision_seed(self._session.dice.seed, len(self._session.moments) + later)
        own = self._session.played_by(seat)
        try:
            advice = self._app.computer_process.advice(state, level, seed, own)
        except WorkersLost:
            if self._lost_at is None:
                mend = _("It will keep trying. Meanwhile a person can take its seat.")
                body = f"{workers_lost()}\n{mend}"
                self._app.push(Message(self._app, _("The computer cannot think"), body))
            self._lost_at = self._app.clock
            return None
        if advice:
            self._lost_at = None
        return advice

    def has_decided(self) -> bool:
        seat = self._session.computer_to_move()
        return bool(seat and seat.level and self._think(seat, seat.level))

    def _think(self, seat: Seat, level: Level) -> bool:
        """Returns whether the plan is whole: in a match, for all its players in this phase."""
        if self._planning != self._question:
            self._planning, self._plan, self._ahead = self._question, [], self._session.state
        state = self._ahead
        if state and (advice := self._advice(level, seat, state, len(self._plan))):
            prompt, self._ahead = state.prompt, None
            tired = tired_answer(self._session.moments, prompt.teams[0]) if prompt else None
            answer = advice.answer if tired is None else tired
            self._plan.append((state, answer))
            if isinstance(prompt, Placing | Moving | Declaring) and not isinstance(answer, Done):
                then, own = apply(state, answer)[0], self._session.played_by(seat)
                goes_on = then.prompt == prompt and own.intersection(prompt.pending(then.position))
                self._ahead = then if goes_on and len(self._plan) <= len(own) else None
        return self._ahead is None

    def play(self, seconds: float, table_is_still: bool) -> bool:
        """It thinks while the last animation runs. Returns whether it has answered."""
        seat, ready = self._session.computer_to_move(), self.has_decided()
        self._rested = self._rested + seconds * self._app.speed if table_is_still else 0
        if not (seat and ready and table_is_still):
            return False
        if self._rested < _BREATH and not isinstance(self._plan[0][1], Done | LetGo):
            return False
        self._rested, self._planning = 0, None
        for state, answer in self._plan:
            if self._session.state == state and self._session.computer_to_move() == seat:
                self._session.submit(seat, answer)
        return True

    @property
    def _question(self) -> object:
        return self._session.moments[-1], self._session.seating

    @property
    def hinting(self) -> bool:
        return self._hinting == self._question and not self._session.computer_to_move()

    def why_no_hint(self) -> str | None:
        prompt = self._session.state.prompt
        if prompt and prompt.teams and not self._session.computer_to_move():
            return None
        return _("No player has anything to decide.")

    def toggle_hint(self) -> None:
        self._hinting, self.hint = None if self.hinting else self._question, None

    def hint_arrived(self) -> bool:
        if not self.hinting or self.hint:
            return False
        self.hint = self._advice("hard", TABLE, self._session.state)
        return self.hint is not None

    def compose_hint(
        self, page: Page, view: FRect, submit: Callable[[Answer], None], veiled: Collection[int]
    ) -> None:
        if not self.hinting:
            return
        box = FRect(view.right - 632, view.top + 10, 620, 88)
        page.add(Control("hint-card", box, for_onlookers=True))
        page.plate(box, shapes.CARD)
        page.icon("bulb", (box.x + 38, box.centery), 44, theme.GOLD)
        if self.hint is None:
            page.text(_("Thinking…"), (box.x + 74, box.centery), 22, theme.QUIET)
            return
        answer = self.hint.answer
        if isinstance(answer, Cast | UseInnate) and answer.fighter in veiled:
            words = _("These cards show only while the DM’s panel is open.")
            page.text(words, (box.x + 74, box.centery), 20, theme.QUIET, room=box.width - 90)
            return
        what, why = hint_text(self._session.position, self.hint)
        page.text(what, (box.x + 74, box.y + 28), 22, face="bold", room=box.width - 220)
        page.text(why, (box.x + 74, box.y + 60), 19, theme.QUIET, room=box.width - 220)
        take = FRect(box.right - 136, box.y + 18, 122, 52)
        page.button("hint-take", take, _("Do it"), bound(submit, answer))
