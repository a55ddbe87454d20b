"""How `hard` judges a position: the survey, the network, and when it does without them."""

import pytest
from msgspec.structs import replace

from game.ai.match import judgement, network
from game.ai.match.judgement import Stance, prospects, stance_of
from game.ai.match.survey import survey
from game.ai.players import decide
from game.content.field import Element
from game.machine.sides import other
from game.machine.state import start
from game.rules.match.declaration import Declaration
from game.rules.match.geometry import parse_square
from game.rules.match.house_rules import MatchRules
from game.rules.match.movement import Movement
from tests.ai.test_match_players import position
from tests.effort import seeds
from tests.match.play import Ana, Bo, Rex, Sid
from tools.train_judgement.games import self_play

HOME, AWAY = Stance("home", presses=False), Stance("away", presses=False)


def level(**keys):
    return position(Ana("e3", holds="water"), Bo("c5"), Rex("i7", holds="water"), Sid("k5"), **keys)


def from_the_other_end(match):
    def turned(at):
        return 12 - at[0], 8 - at[1]

    return replace(
        match,
        players=tuple(replace(p, side=other(p.side), at=turned(p.at)) for p in match.players),
        spheres=tuple(replace(sphere, at=turned(sphere.at)) for sphere in match.spheres),
        score=match.score[::-1],
        turn=match.turn + 1,
        rules=replace(match.rules, turn_limit=match.rules.turn_limit + 1),
    )


def rated(match):
    return prospects(match, HOME)


@pytest.mark.parametrize("seed", seeds(2, 30))
def test_every_position_of_a_game_fits_the_network_and_stays_in_its_range(seed):
    game = self_play(seed)
    assert len(game.began) == len(game.declared) == game.ended.turn
    for match in game.resolved:
        for row in survey(match):
            assert len(row.numbers) == len(network._layers()[0].weights[0])
            assert all(-2 <= number <= 2 for number in row.numbers)
        assert -1 <= rated(match) == pytest.approx(-prospects(match, AWAY))


def test_neither_end_is_favoured():
    match = position(
        Ana("e3", holds="fire"), Bo("c6"), Rex("g4"), Sid("k7"), spheres=["air j2"], score=[3, 5]
    )
    assert prospects(from_the_other_end(match), AWAY) == pytest.approx(rated(match))


def test_a_lead_counts_for_more_as_time_runs_out():
    early, late = (rated(level(score=[4, 1], turn=turn)) for turn in (4, 28))
    assert rated(level(turn=4)) < early < late < rated(level(score=[4, 1], turn=30)) == 1


def test_a_level_match_is_a_draw_at_time_unless_a_golden_goal_follows():
    ahead = level(turn=30).with_player(0, at=parse_square("l3"))
    assert rated(ahead) == 0 < rated(replace(ahead, rules=MatchRules(tiebreak="golden_goal")))


def test_a_sphere_far_beyond_its_training_is_still_worth_having():
    comet = Element("comet", "Comet", 99, (("speed", 95), ("shot", 99)))
    match = replace(level(), terrain=level().terrain.knowing([comet]))
    assert rated(match.give(2, "comet")) < -0.5 < 0.5 < rated(match.give(0, "comet"))


@pytest.mark.parametrize(
    "match",
    [
        level(spheres=["air g5"]),
        level().with_player(0, holds=None),
        level(rules={"after_goal": "kickoff"}),
        position(Ana("e3", holds="water"), Rex("i7", holds="air"), Sid("k5")),
    ],
    ids=["three spheres", "one sphere", "kick-offs", "a lone player"],
)
def test_the_network_is_left_out_of_a_match_unlike_its_training(match, monkeypatch):
    usual, strange = rated(level()), rated(match)
    monkeypatch.setattr(judgement, "BY_WORTH", 1)
    assert rated(match) == strange and rated(level()) != usual


def test_it_presses_only_rivals_who_all_stand_still():
    match = level().with_player(2, movement="stayed")
    assert not stance_of(match.with_player(3, movement="moved"), "home").presses
    assert stance_of(match.with_player(3, movement="stayed"), "home").presses


def test_a_carrier_comes_on_against_rivals_who_wait():
    players = Ana("f5", holds="water"), Bo("b4"), Rex("i3"), Sid("i7")
    match = position(*players, spheres=["air l5"], score=[2, 0], turn=2)
    for who in (1, 2, 3):
        match = match.with_player(who, movement="stayed")
    state = start(match, Movement("home"), Declaration("away"), Declaration("home"))[0]
    assert decide(state, "hard", 0).to[0] == parse_square("g5")[0]
