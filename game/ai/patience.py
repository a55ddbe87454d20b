"""Ending a turn that free abilities would keep going for ever."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from game.machine.history import Moment
from game.machine.prompts import Answer
from game.machine.sides import Side
from game.machine.state import State
from game.rules.combat.acting import Acting
from game.rules.combat.commands import Cast, EndTurn, LetGo
from game.rules.combat.position import Fight
from game.rules.combat.stack import Responding

MOST_CASTS = 30  # by one team in one turn
# A simulation puts up with far more once, so that a turn which ends by itself is left alone.
_TALLEST_STACK = 500
_LONGEST_TURN = 50_000  # casts


def passing(state: State[Any]) -> Answer | None:
    if isinstance(state.prompt, Acting):
        return EndTurn(state.position.turn.active)
    return LetGo() if isinstance(state.prompt, Responding) else None


def tired_answer(moments: Sequence[Moment[Any]], side: Side) -> Answer | None:
    """The pass of a team that has cast enough in this turn, at a table where people watch."""
    fight = moments[-1].state.position
    if not isinstance(fight, Fight):
        return None

    def is_this_turn(moment: Moment[Any]) -> bool:
        then = moment.state.position
        return isinstance(then, Fight) and then.turn.number == fight.turn.number

    casts = sum(
        isinstance(each.answer, Cast) and each.state.position.side(each.answer.fighter) == side
        for each in takewhile(is_this_turn, reversed(moments))
    )
    return passing(moments[-1].state) if casts >= MOST_CASTS else None


class Patience:
    """The same for one simulated game, from its first endless turn on."""

    def __init__(self) -> None:
        self._turn: int | None = None
        self._casts: Counter[Side] = Counter()
        self._worn_out = False

    def tired_answer(self, state: State[Any], side: Side) -> Answer | None:
        fight = state.position
        turn = fight.turn.number if isinstance(fight, Fight) else None
        if turn != self._turn:
            self._turn, self._casts = turn, Counter()
        if turn is None:
            return None
        self._worn_out |= self._casts[side] >= _LONGEST_TURN or len(fight.stack) >= _TALLEST_STACK
        return passing(state) if self._worn_out and self._casts[side] >= MOST_CASTS else None

    def note(self, side: Side, answer: Answer) -> None:
        self._casts[side] += isinstance(answer, Cast)
