"""Whole games of seeded random play, checked after every answer."""

import random
from collections import defaultdict

import pytest

from game.files.arenas import bundled_arenas
from game.machine.chance import Chance
from game.machine.state import apply, legal_answers, refusal
from game.match import events
from game.match.actions import Dash, Wait
from game.match.declaration import Declare
from game.match.geometry import distance
from game.match.kick_off import Placing
from game.match.movement import Move
from game.match.position import POINTS
from game.text.match.log import log_entry
from tests.match.play import bundled_arena, kick_off

MOST_ANSWERS = 20_000
TRIED_PER_PROMPT = 3


def play_out(history, dice, choose, check):
    """Plays any game to its end. `check(history)` sees every state."""
    for _ in range(MOST_ANSWERS):
        check(history)
        before = history.state
        if before.prompt is None:
            return
        answers = legal_answers(before)
        assert answers, before.prompt
        assert [answer for answer in answers if refusal(before, answer)] == []
        for answer in dice.sample(answers, min(len(answers), TRIED_PER_PROMPT)):
            apply(before, answer)
        if isinstance(before.prompt, Chance):
            history.answer(history.face_for(before.prompt))
            assert not history.can_undo
            continue
        history.answer(choose(dice, before, answers))
        after = history.state
        history.undo()
        assert history.state == before
        history.redo()
        assert history.state == after
    pytest.fail("The game does not end.")


def eager_answer(dice, state, answers):
    """Random, but drawn to spheres and hoops: aimless players would hardly ever meet."""
    match = state.position

    def way_to_go(move):
        player = match.players[move.player]
        rivals = match.arena.away if player.side == "home" else match.arena.home
        spheres = [s.at for s in match.spheres] + [p.at for p in match.players if p.holds]
        targets = [rivals.hoop] if player.holds or not spheres else spheres
        return min(distance(move.to, target) for target in targets)

    kinds = defaultdict(list)
    for answer in answers:
        kinds[type(answer.action if isinstance(answer, Declare) else answer)].append(answer)
    if dice.random() < 0.8:
        if Move in kinds:
            return min(dice.sample(kinds[Move], len(kinds[Move])), key=way_to_go)
        if bold := [
            k for k, of in kinds.items() if isinstance(of[0], Declare) and k not in (Wait, Dash)
        ]:
            return dice.choice(kinds[dice.choice(bold)])
    return dice.choice(dice.choice(list(kinds.values())))


def check_match(history):
    match, prompt = history.position, history.state.prompt
    squares = [player.at for player in match.players]
    assert len(set(squares)) == len(squares)
    assert {*squares, *(sphere.at for sphere in match.spheres)} <= match.terrain.open
    for player in match.players:
        assert not (player.prone and player.holds)
        assert 0 <= player.heat <= (4 if player.holds == "fire" else 0)
    for sphere in match.spheres:
        if sphere.reserved:
            assert match.player_at(sphere.at) in (None, sphere.reserved.thrower)
            assert match.turn - sphere.reserved.turn <= 1
    assert (prompt is None) == (match.result is not None)
    # While dice are rolling a sphere may be in the air, and a kick-off starts with none.
    if not isinstance(prompt, Chance | Placing):
        held = sum(player.holds is not None for player in match.players)
        assert held + len(match.spheres) + len(match.scorers) == 2


def check_match_story(history):
    """The events account for the score and the spheres, and each can be logged."""
    match, score, in_play = history.position, {"home": 0, "away": 0}, []
    for event in history.events():
        log_entry(match, event)
        if isinstance(event, events.KickOffBegan):
            in_play.clear()
        elif isinstance(event, events.SphereAppeared):
            in_play.append(event.element)
        elif isinstance(event, events.Scored):
            in_play.remove(event.element)
            score[event.side] += POINTS[event.element]
    held = [player.holds for player in match.players if player.holds]
    assert sorted(in_play) == sorted(held + [sphere.element for sphere in match.spheres])
    assert match.score == (score["home"], score["away"])
    assert match.result == ("draw" if len(set(match.score)) == 1 else max(score, key=score.get))


HOUSE_RULES = {
    "standard": {},
    "all changed": {
        "feature_interval": 1,
        "after_goal": "kickoff",
        "action_changes": False,
        "low_roll": "die",
        "stretch_catch": False,
        "shot_criticals": True,
        "sweep_floors": True,
        "fumble_costs_turn": True,
        "earth_aura": "lying",
    },
    "short": {
        "points_to_win": 4,
        "turn_limit": 8,
        "tiebreak": "golden_goal",
        "feature_interval": 0,
    },
}
SIZES = [(3, 3), (1, 1), (6, 6), (2, 5), (4, 1)]
MATCHES = [(arena, rules) for arena in bundled_arenas() for rules in HOUSE_RULES]


@pytest.mark.parametrize(("seed", "arena", "rules"), [(n, *m) for n, m in enumerate(MATCHES)])
def test_a_random_match(seed, arena, rules):
    history = kick_off(bundled_arena(arena), SIZES[seed % len(SIZES)], seed, **HOUSE_RULES[rules])
    play_out(history, random.Random(seed), eager_answer, check_match)
    check_match_story(history)
