"""`hard`: play each promising answer out to the end of the turn, and keep the best."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.advice import Own
from game.ai.match import instinct
from game.ai.match.judgement import Stance, stance_of
from game.ai.match.resolving import Resolver
from game.machine.prompts import Done
from game.machine.sides import Side
from game.machine.state import State, Step, apply
from game.rules.match.declaration import Changes, Declare, Declaring, declare
from game.rules.match.movement import Move, Moving
from game.rules.match.position import Match
from game.rules.match.resolution import Resolution

# Positions for a whole team's phase.
MOVING_BUDGET = 7000
DECLARING_BUDGET = 2500
CHANGING_BUDGET = 800  # for each change
MOVE_COST, ACTION_COST = 35, 14  # about how many positions it takes to rate one player's options

MOST_OPTIONS = 8
HOPELESS = 1.0  # an option rated this many points below the best is not searched
TRUST = 0.005  # the weight of the rule of thumb, which settles what the search finds level
WORTH_CHANGING = 0.002


class Line(NamedTuple):
    value: float
    positions: int  # counted even when the line is remembered, so memory changes no answer


def best_answer(
    state: State[Match], side: Side, options: Sequence[tuple[float, Move | Declare]]
) -> Move | Declare:
    budget = MOVING_BUDGET if isinstance(state.prompt, Moving) else DECLARING_BUDGET
    budget //= len(state.position.team(side))
    options = [each for each in options[:MOST_OPTIONS] if each[0] > options[0][0] - HOPELESS]
    if len(options) == 1:
        return options[0][1]
    state = replace(state, agenda=_until_declared(state.agenda), waiting=None)
    stance, searched = stance_of(state.position, side), []
    for rating, answer in options:
        line = _played_out(apply(state, answer)[0], stance)
        searched.append((line.value + TRUST * rating, answer))
        budget -= line.positions
        if budget <= 0 and len(searched) > 1:
            break
    return max(searched, key=lambda each: each[0])[1]


def best_change(match: Match, side: Side, own: Own = None) -> Declare | Done:
    best: Declare | Done = Done()
    stance = stance_of(match, side)
    kept = _resolved(match, stance)
    to_beat, budget = kept.value + WORTH_CHANGING, CHANGING_BUDGET
    for rating, change in instinct.changes(match, side, own):
        if budget <= 0 or rating < -HOPELESS:
            break
        line = _resolved(declare(match, change.player, change.action), stance)
        budget -= line.positions
        if line.value > to_beat:
            best, to_beat = change, line.value
    return best


def _until_declared(agenda: tuple[Step, ...]) -> tuple[Step, ...]:
    ends = (index for index, step in enumerate(agenda) if isinstance(step, Changes | Resolution))
    return agenda[: next(ends, None)]


@lru_cache(maxsize=512)
def _played_out(state: State[Match], stance: Stance) -> Line:
    """Both teams finish moving and declaring by rule of thumb."""
    match, prompt = state.position, state.prompt
    answer: Move | Declare
    if isinstance(prompt, Moving):
        answer, cost = instinct.moves(match, prompt.side)[0][1], MOVE_COST
    elif isinstance(prompt, Declaring):
        answer, cost = instinct.declarations(match, prompt.side)[0][1], ACTION_COST
    else:
        return _resolved(match, stance)
    line = _played_out(apply(state, answer)[0], stance)
    return Line(line.value, line.positions + cost)


@lru_cache(maxsize=128)
def _resolved(match: Match, stance: Stance) -> Line:
    resolver = Resolver(stance)
    return Line(resolver.value(match), resolver.positions)
