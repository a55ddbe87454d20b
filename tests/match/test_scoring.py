"""M19 and M20."""

import pytest

from tests.match.play import Ana, Bo, Rex, play, refusal

DUNKS = [Ana("l5", holds="earth"), Rex("b4", holds="water")]
GOLDEN = {"tiebreak": "golden_goal", "turn_limit": 2}


def squares(end):
    return sorted(sphere.split()[1] for sphere in end.spheres)


def test_a_new_sphere_appears_next_turn_on_the_scorers_own_spawn():
    assert play(DUNKS, "Ana shoot").spheres == []
    end = play(DUNKS, "Ana shoot", "")
    assert (squares(end), end.held) == (["b5"], {"Rex": "water"})


def test_each_goal_brings_a_sphere():
    assert squares(play(DUNKS, "Ana shoot; Rex shoot", "")) == ["b5", "l5"]


def test_by_house_rule_a_goal_brings_a_kick_off():
    end = play(
        [*DUNKS, Bo("g2")],
        "Ana shoot",
        "Ana move c4",
        spheres=["air g9"],
        features=["hedge e3"],
        rules={"after_goal": "kickoff"},
    )
    assert end.at == {"Ana": "c4", "Bo": "d2", "Rex": "k5"}
    assert (squares(end), end.held, end.score) == (["b5", "l5"], {}, [2, 0])


def test_a_kick_off_stands_everyone_up_for_free():
    end = play(
        [Ana("l5", holds="earth"), Bo("g2"), Rex("g3")],
        "Ana shoot; Bo tackle Rex",
        "Rex move j5",
        dice={"Bo": [20], "Rex": [1]},
        rules={"after_goal": "kickoff"},
    )
    assert end.at["Rex"] == "j5"


@pytest.mark.parametrize(("turn", "result", "score"), [(1, "home", [2, 0]), (2, "away", [0, 3])])
def test_the_first_to_the_target_wins_at_once(turn, result, score):
    end = play(DUNKS, "Ana shoot; Rex shoot", turn=turn, rules={"points_to_win": 2})
    assert (end.result, end.score) == (result, score)


def test_nothing_is_played_after_the_result():
    assert "game is over" in refusal(DUNKS, "Ana shoot", "Rex wait", score=[11, 0])


def test_the_turn_limit_is_a_house_rule():
    end = play(DUNKS, "", "", "", score=[0, 1], rules={"turn_limit": 2})
    assert (end.turn, end.result) == (2, "away")


def test_golden_goal_plays_on_while_level():
    assert play(DUNKS, "", "", "", rules=GOLDEN).result == "none"


def test_golden_goal_waits_for_the_end_of_the_turn():
    assert play(DUNKS, "Ana shoot; Rex shoot", turn=3, rules=GOLDEN).result == "away"
