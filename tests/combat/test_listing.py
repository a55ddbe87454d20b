"""The quick listing of answers agrees with the refusals, which are the rules."""

from itertools import product
from random import Random

import pytest

from benchmarks.homebrew import homebrew_fight
from game.content.abilities import COLOURS
from game.machine.sides import SIDES
from game.machine.state import apply, legal_answers, refusal
from game.rules.combat import commands
from game.rules.combat.acting import Acting
from game.rules.combat.casting import responders
from game.rules.combat.stack import Responding
from tests.effort import seeds


def conceivable(fight):
    everyone, active = range(len(fight.fighters)), fight.turn.active
    aims, xs = (None, *everyone, *SIDES), range(fight.active.energy + 2)
    yield from (
        kind(active) for kind in (commands.EndTurn, commands.NextPhase, commands.Reposition)
    )
    yield from (commands.Channel(active, colour) for colour in COLOURS)
    yield from (commands.Attack(active, target) for target in aims[1:])
    yield from (commands.Revive(active, patient) for patient in everyone)
    for index, target, x in product(range(len(fight.active.sheet.innate)), aims, xs):
        yield commands.UseInnate(active, index, target, x)
    for who, target in product(everyone, aims):
        yield from (commands.Cast(who, n, target) for n in range(len(fight.sheet(who).knows)))


@pytest.mark.parametrize("seed", seeds(5, 12))
def test_exactly_the_commands_that_are_not_refused_are_listed(seed, tmp_path):
    rng = Random(seed)
    state, checked = homebrew_fight(rng, tmp_path).state, 0
    while state.prompt and checked < 100:
        answers = [each for each in legal_answers(state) if type(each) is not commands.Surrender]
        if isinstance(state.prompt, Acting | Responding):
            fight, checked = state.position, checked + 1
            listed = [each for each in answers if isinstance(each, commands.Command)]
            allowed = {each for each in conceivable(fight) if not refusal(state, each)}
            assert (set(listed), len(listed)) == (allowed, len(allowed))
            casters = {each.fighter for each in listed if type(each) is commands.Cast}
            assert casters == {
                who for side in state.prompt.teams for who in responders(fight, side)
            }
        state = apply(state, rng.choice(answers))[0]
    assert checked
