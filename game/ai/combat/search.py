"""Looking ahead: each promising command is played out, by instinct, for both teams."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.combat.appraisal import appraise
from game.ai.combat.instinct import pick
from game.ai.combat.options import Option, is_deciding, options
from game.machine.chance import Face, OwnDie
from game.machine.luck import middling
from game.machine.prompts import Done
from game.machine.sides import Side, other
from game.machine.state import Table, apply, start
from game.rules.combat.acting import perform
from game.rules.combat.commands import LetGo, Reposition
from game.rules.combat.position import Fight
from game.rules.combat.resolving import Interpreting
from game.rules.combat.stack import Responding
from game.rules.combat.turns import EndEffects, NextFighter

# Positions for one decision. They count whether or not they were cached, so the cache never
# changes an answer.
_TURN_BUDGET = 600
_ROUND_BUDGET = 1000
_MOST_FIGHTERS = 8  # with more, the budget would not pay for two lines to compare
_LONGEST_TURN = 12  # commands
_TALLEST_STACK = 4
_HOPELESS = 8.0  # this far behind the best at the turn's end, a line is not followed further
_TRUST = 0.45  # in how the round played out, against how the turn's end looked
_BLUR = 0.3  # so that near ties go either way


class Line(NamedTuple):
    end: Fight
    positions: int


def _contested(fight: Fight, option: Option) -> Line:
    """Where a command leads once each team has made the responses that it would."""
    side, positions, after = fight.active.side, 0, option.after
    fight = perform(fight, Table(), option.command)
    while fight.stack and len(fight.stack) < _TALLEST_STACK:
        side = other(side)
        ranked = options(fight, side)
        positions += len(ranked)
        if not (response := pick(fight, ranked)):
            break
        fight, after = perform(fight, Table(), response.command), response.after
    return Line(after, positions)


def _follow(fight: Fight, option: Option | None) -> Line:
    if option is None:
        return Line(_ended(fight), 1)
    after, responses = _contested(fight, option)
    end, positions = _finish_turn(after)
    return Line(end, responses + positions)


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
        fight, responses = _contested(fight, option)
        positions += responses
    return Line(_ended(fight), positions)


def _ended(fight: Fight) -> Fight:
    """With what no longer matters wiped, so that lines which come to the same thing meet."""
    if fight.result:
        return fight
    fight = fight.with_fighter(fight.turn.active, ap=0)
    return replace(fight.with_turn(attacked=True, channelled=0, used_innate=True), phase="end")


def _next_turn(fight: Fight) -> Fight:
    state = start(fight, EndEffects(), NextFighter())[0]
    while isinstance(prompt := state.prompt, Responding | OwnDie | Interpreting):
        if isinstance(prompt, OwnDie):
            state = apply(state, Face(middling(prompt)))[0]
        else:
            state = apply(state, LetGo() if isinstance(prompt, Responding) else Done())[0]
    return state.position


@lru_cache(maxsize=1 << 9)
def _play_round(fight: Fight) -> Line:
    """From the end of a turn until the rivals have had their turns."""
    side, positions, answered = fight.active.side, 0, False
    while not fight.result:
        fight = _next_turn(fight)
        if fight.result or (answered and fight.active.side == side):
            break
        answered |= fight.active.side != side
        fight, spent = _finish_turn(fight)
        positions += spent
    return Line(fight, positions)


def _is_dithering(fight: Fight, option: Option | None) -> bool:
    """Whether it changes line only to change back."""
    if not (option and isinstance(option.command, Reposition)):
        return False
    then = pick(option.after, options(option.after, fight.active.side))
    return bool(then and isinstance(then.command, Reposition))


def search(fight: Fight, side: Side, ranked: Sequence[Option], rng: Random) -> Option | None:
    """The best command of the active fighter's team. None is to end the turn."""
    favourite = pick(fight, ranked)
    ends: dict[Fight, Option | None] = {}
    spent = 0
    for option in [favourite, None, *(each for each in ranked if each is not favourite)]:
        if _is_dithering(fight, option):
            continue
        end, positions = _follow(fight, option)
        ends.setdefault(end, option)
        if (spent := spent + positions) > _TURN_BUDGET:
            break
    looks = {end: appraise(end, side) + rng.uniform(0, _BLUR) * (not end.result) for end in ends}
    lines = sorted(ends, key=lambda end: -looks[end])
    lines = [end for end in lines if looks[end] > looks[lines[0]] - _HOPELESS]
    crowded = sum(each.standing for each in fight.fighters) > _MOST_FIGHTERS
    if len(lines) == 1 or lines[0].result or crowded or fight.active.sheet.minion:
        return ends[lines[0]]
    scores: dict[Fight, float] = {}
    spent = 0
    for end in lines:
        later, positions = _play_round(end)
        scores[end] = looks[end] + _TRUST * (appraise(later, side) - looks[end])
        if (spent := spent + positions) > _ROUND_BUDGET:
            break
    return ends[max(scores, key=scores.__getitem__)]
