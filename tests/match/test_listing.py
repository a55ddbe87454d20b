"""Answers are listed by short cuts, and remembered between prompts. The refusals are the rule."""

import random

import pytest

from game.machine.prompts import Done
from game.machine.state import legal_answers, refusal
from game.rules.match.action_rules import RULES
from game.rules.match.actions import Other, Wait
from game.rules.match.declaration import ActionPrompt, Declare
from game.rules.match.movement import Move, Moving
from tests.by_hand import record_answer
from tests.dm.random_dm import random_answer, random_match
from tests.effort import seeds


def conceivable(match, prompt):
    yield Done()
    for who in match.team(prompt.side):
        if isinstance(prompt, Moving):
            yield from (Move(who, square) for square in match.arena.field)
            continue
        yield Declare(who, Wait())
        for kind, rule in RULES.items():
            if kind is not Other:
                yield from (Declare(who, action) for action in rule.candidates(match, who))


@pytest.mark.parametrize("seed", seeds(6, 60))
def test_exactly_the_answers_that_are_not_refused_are_listed_whatever_a_dm_does(seed):
    rng = random.Random(seed)
    session, compared = random_match(rng), 0
    while compared < 100:
        if not session.state.prompt:  # a DM can end one before anybody moves
            session = random_match(rng)
        state = session.state
        if isinstance(state.prompt, Moving | ActionPrompt):
            tried = conceivable(state.position, state.prompt)
            assert set(legal_answers(state)) == {each for each in tried if not refusal(state, each)}
            compared += 1
        record_answer(session, random_answer(rng, session))
