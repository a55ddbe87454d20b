"""The computer players of the sphere match."""

from random import Random
from typing import Any

from game.ai.advice import Advice, Own, is_own
from game.ai.match import instinct, search
from game.ai.match.explaining import motive_of
from game.ai.match.instinct import Temper
from game.ai.match.line_up import next_placement
from game.ai.match.motives import Motive
from game.ai.match.tactics import rate_actions
from game.machine.prompts import Done
from game.machine.sides import Side
from game.machine.state import State
from game.rules.match.declaration import Changing, Declare
from game.rules.match.kick_off import Placing
from game.rules.match.movement import Moving
from game.rules.match.position import Match
from game.session.seats import Level

TEMPERS: dict[Level, Temper] = {
    "easy": Temper(slip=0.45, wary=False),
    "normal": Temper(slip=0.2, wary=True),
    "hard": Temper(slip=0.001, wary=True),
}
WORTH_CHANGING = 0.2  # points, for `normal`


def advise(state: State[Any], side: Side, level: Level, rng: Random, own: Own = None) -> Advice:
    match, prompt = state.position, state.prompt
    if isinstance(prompt, Placing):
        place = next_placement(match, side, own)
        return Advice(place, Motive.LINE_UP) if place else Advice(Done(), Motive.READY)
    if isinstance(prompt, Changing):
        change = _change(match, side, level, own)
        if isinstance(change, Done):
            return Advice(change, Motive.NO_CHANGE)
        return Advice(change, motive_of(match, change))
    rate = instinct.moves if isinstance(prompt, Moving) else instinct.declarations
    options = rate(match, side, TEMPERS[level], rng, own)
    answer = search.best_answer(state, side, options) if level == "hard" else options[0][1]
    return Advice(answer, motive_of(match, answer))


def _change(match: Match, side: Side, level: Level, own: Own) -> Declare | Done:
    for who in Changing(side).pending(match):
        # A DM can ignite a sphere, or wake its holder, after the declarations.
        if is_own(who, own) and match.ignited(who) and match.players[who].action is None:
            return Declare(who, max(rate_actions(match, who), key=lambda each: each[0])[1])
    if level == "hard":
        return search.best_change(match, side, own)
    changes = instinct.changes(match, side, own, all_round=False) if TEMPERS[level].wary else []
    return changes[0][1] if changes and changes[0][0] > WORTH_CHANGING else Done()
