"""A game at the table: its history, and the answers that nobody should have to click."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.machine.chance import Face, Roll
from game.machine.dice import Dice
from game.machine.history import History
from game.machine.prompts import Answer, Event, Prompt, Refused
from game.machine.sides import Side, other
from game.machine.state import State
from game.rules import brawl
from game.rules.combat import casting
from game.rules.combat.acting import Acting, turn_commands
from game.rules.combat.commands import Cast, EndTurn, LetGo
from game.rules.combat.foresight import is_turning_point
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import Fight
from game.rules.combat.stack import Responding, window_order
from game.rules.match.brawling import Brawling
from game.session.seats import Level, Seat


class Session(History[Any]):
    def __init__(self, state: State[Any], events: Sequence[Event], dice: Dice) -> None:
        super().__init__(state, events, dice)
        self.seats: dict[Side, Seat] = {"home": Seat(), "away": Seat()}
        self.brawl_rules = CombatRules()
        self.arena_file: Path | None = None  # for its art; the rules are in the position

    def up_to(self, count: int) -> "Session":
        """Another session, which has had only the first `count` moments of this one."""
        session = Session(self.moments[0].state, (), self.dice)
        session.moments, session.seats = self.moments[:count], dict(self.seats)
        session.brawl_rules, session.arena_file = self.brawl_rules, self.arena_file
        return session

    def advance(self, state: State[Any], answer: Answer) -> tuple[State[Any], list[Event]]:
        return brawl.advance(state, answer)

    def enter_face(self, number: int) -> None:
        """A real die. A slip on the pad can be undone, so it counts as a decision."""
        self.answer(Face(number), "decision")
        self.settle()

    def die_owner(self, state: State[Any], prompt: Prompt[Any] | None) -> int | None:
        roller = super().die_owner(state, prompt)
        if state.waiting and isinstance(brawling := state.waiting.prompt, Brawling):
            # A brawl numbers the match's players afresh, and the DM may have brought others in.
            return next((who for n, who in enumerate(brawling.players) if n == roller), None)
        return roller

    def automatic(self) -> Answer | None:
        prompt = self.state.prompt
        if isinstance(prompt, Roll) and self.seats[self.position.side(prompt.roller)].real_dice:
            return None
        if isinstance(prompt, Brawling):
            return brawl.BeginBrawl(self.brawl_rules)
        if isinstance(prompt, Responding) and not self.wants_window(prompt.side):
            return LetGo()
        if isinstance(prompt, Acting) and _is_empty_phase(self.position):
            return EndTurn(self.position.turn.active)
        return super().automatic()

    def computer_to_move(self) -> Level | None:
        return self._computer_at(self.state)

    def _computer_at(self, state: State[Any]) -> Level | None:
        prompt = state.prompt
        return self.seats[prompt.teams[0]].level if prompt and prompt.teams else None

    @property
    def can_undo(self) -> bool:
        """Not back to where the computer would play on at once, and so wipe out the redo."""
        if not super().can_undo:
            return False
        cut = self._last_deliberate()
        played_since = any(moment.source == "computer" for moment in self.moments[cut:])
        return not (played_since and self._computer_at(self.moments[cut - 1].state))

    def wants_window(self, side: Side) -> bool:
        fight: Fight = self.position
        if self.seats[side].level or (not fight.stack and is_turning_point(fight)):
            return True
        return side not in fight.skipping and bool(
            fight.stack or fight.phase in self.seats[side].stops
        )

    def respond(self, answer: Cast | LetGo) -> None:
        """One answer for the whole table: either team casts, or both let the window go."""
        fight: Fight = self.position
        prompt = self.state.prompt
        assert isinstance(prompt, Responding)
        others = [who for who in prompt.everyone(fight) if fight.side(who) != prompt.side]
        if self.seats[other(prompt.side)].level:
            others = []  # the computer answers for itself
        if isinstance(answer, Cast) and answer.fighter in others:
            if why_not := casting.cast_refusal(fight, answer):
                raise Refused(why_not)
            self.answer(LetGo())
            self.answer(answer, "automatic")
        else:
            self.answer(answer)
            if (
                answer == LetGo()
                and others
                and self.state.prompt == Responding(window_order(fight)[1])
            ):
                self.answer(LetGo(), "automatic")
        self.settle()


def _is_empty_phase(fight: Fight) -> bool:
    return (
        fight.phase == "main2"
        and not fight.dm
        and not turn_commands(fight)
        and not casting.responders(fight, fight.active.side)
    )
