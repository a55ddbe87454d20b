"""Looking ahead: each promising command is played out, by instinct, for both teams."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.combat.appraisal import appraise
from game.ai.combat.instinct import pick
from game.ai.combat.options import Option, is_deciding, options
from game.combat.commands import LetGo
from game.combat.position import Fight
from game.combat.stack import Responding
from game.combat.turns import EndEffects, NextFighter
from game.machine.state import apply, start
from game.sheets import Side

# Positions for one decision. They count whether or not they were cached, so the cache never
# changes an answer.
_TURN_BUDGET = 700
_ROUND_BUDGET = 1500
_LONGEST_TURN = 12  # commands
_HOPELESS = 8.0  # this far behind the best at the turn's end, a line is not followed further
_TRUST = 0.6  # in how the round played out, against how the turn's end looked
_BLUR = 0.05


class Line(NamedTuple):
    end: Fight
    positions: int


@lru_cache(maxsize=1 << 11)
def _finish_turn(fight: Fight) -> Line:
    positions = 1
    for _ in range(_LONGEST_TURN):
        if not is_deciding(fight):
            break
        ranked = options(fight, fight.active.side)
        positions += len(ranked)
        if not (option := pick(fight, ranked)):
            break
        fight = option.after
    return Line(_ended(fight), positions)


def _ended(fight: Fight) -> Fight:
    """With what no longer matters wiped, so that lines which come to the same thing meet."""
    if fight.result:
        return fight
    fight = fight.with_fighter(fight.turn.active, ap=0)
    return replace(fight.with_turn(attacked=True, channelled=0, used_innate=True), phase="end")


def _next_turn(fight: Fight) -> Fight:
    state = start(fight, EndEffects(), NextFighter())[0]
    while isinstance(state.prompt, Responding):
        state = apply(state, LetGo())[0]
    return state.position


@lru_cache(maxsize=1 << 9)
def _play_round(fight: Fight) -> Line:
    """From the end of a turn until everyone has had another."""
    last, positions = (fight.round + 1, fight.order.index(fight.turn.active)), 0
    order = fight.order
    while not fight.result:
        fight = _next_turn(fight)
        if fight.result or (fight.round, order.index(fight.turn.active)) > last:
            break
        fight, spent = _finish_turn(fight)
        positions += spent
    return Line(fight, positions)


def search(fight: Fight, side: Side, ranked: Sequence[Option], rng: Random) -> Option | None:
    """The best command of the active fighter's team. None is to end the turn."""
    favourite = pick(fight, ranked)
    ends: dict[Fight, Option | None] = {}
    spent = 0
    for option in [favourite, None, *ranked]:
        end, positions = _finish_turn(option.after) if option else Line(_ended(fight), 1)
        ends.setdefault(end, option)
        if (spent := spent + positions) > _TURN_BUDGET:
            break
    looks = {end: appraise(end, side) for end in ends}
    lines = sorted(ends, key=lambda end: -looks[end])
    lines = [end for end in lines if looks[end] > looks[lines[0]] - _HOPELESS]
    if len(lines) == 1 or lines[0].result:
        return ends[lines[0]]
    scores: dict[Fight, float] = {}
    spent = 0
    for end in lines:
        later, positions = _play_round(end)
        scores[end] = looks[end] + _TRUST * (appraise(later, side) - looks[end])
        scores[end] += rng.uniform(0, _BLUR)
        if (spent := spent + positions) > _ROUND_BUDGET:
            break
    return ends[max(scores, key=scores.__getitem__)]
