"""M11."""

import pytest

from tests.match.play import Ana, Bo, Rex, Sid, play, refusal

CRITICALS = {"shot_criticals": True}


@pytest.mark.parametrize(("at", "dc"), [("k5", 5), ("j5", 10), ("i1", 15), ("h5", 20)])
def test_the_dc_rises_by_five_a_square(at, dc):
    players = [Ana(at, holds="water")]
    assert play(players, "Ana shoot", dice={"Ana": [dc]}).score == [3, 0]
    assert play(players, "Ana shoot", dice={"Ana": [dc - 1]}).scattered_from("m5")


def test_away_shoots_at_the_home_hoop():
    assert play([Rex("b5", holds="earth")], "Rex shoot").score == [0, 2]


@pytest.mark.parametrize(("faces", "score"), [([5, 20], [2, 0]), ([20, 4], [0, 0])])
def test_a_guarded_dunk_is_dc_five_with_disadvantage(faces, score):
    assert (
        play([Ana("l4", holds="earth"), Rex("m6")], "Ana shoot", dice={"Ana": faces}).score == score
    )


def test_a_pillar_blocks_a_shot():
    assert "blocked at k5" in refusal([Ana("j5", holds="air")], "Ana shoot", features=["pillar k5"])


def test_a_shot_is_lost_when_a_rival_is_pushed_beside_the_shooter():
    players = [Ana("k5", holds="fire"), Bo("j1"), Rex("j2")]
    end = play(players, "Ana shoot; Bo push Rex", dice={"Bo": [20], "Rex": [1]})
    assert (end.at["Rex"], end.held) == ("j4", {"Ana": "fire"})


def test_a_prone_rival_adds_nothing_to_the_dc():
    players = [Ana("i5", holds="water"), Bo("k4"), Rex("k5")]
    end = play(players, "Ana shoot; Bo tackle Rex", dice={"Ana": [15], "Bo": [20], "Rex": [1]})
    assert end.score == [3, 0]


def test_the_guard_does_not_roll_against_a_power_shot_that_misses():
    end = play([Ana("j5", holds="earth"), Rex("m4")], "Ana shoot power", dice={"Ana": [9]})
    assert end.scattered_from("m5")


@pytest.mark.parametrize(("strength", "guard"), [(0, "Rex"), (1, "Sid")])
def test_the_strongest_guard_rolls_and_the_first_on_a_tie(strength, guard):
    players = [Ana("j5", holds="earth"), Rex("m4"), Sid("m6", str=strength)]
    assert play(players, "Ana shoot power", dice={"Ana": [12], guard: [10]}).score == [2, 0]


def test_a_shot_that_the_guard_stopped_can_be_intercepted():
    players = [Ana("j5", holds="earth"), Rex("l5")]
    assert play(players, "Ana shoot power", dice={"Ana": [15], "Rex": [15, 10]}).held == {
        "Rex": "earth"
    }


@pytest.mark.parametrize(("element", "score"), [("fire", [4, 0]), ("air", [0, 0])])
def test_fire_helps_a_power_shot_and_air_does_not(element, score):
    assert play([Ana("j5", holds=element)], "Ana shoot power", dice={"Ana": [5]}).score == score


@pytest.mark.parametrize(
    ("dex", "face", "rules", "points"),
    [(-15, 20, {}, 0), (-15, 20, CRITICALS, 2), (15, 1, {}, 2), (15, 1, CRITICALS, 0)],
)
def test_naturals_count_only_by_house_rule(dex, face, rules, points):
    end = play([Ana("j5", holds="earth", dex=dex)], "Ana shoot", dice={"Ana": [face]}, rules=rules)
    assert end.score == [points, 0]


def test_a_critical_power_shot_skips_the_contest():
    players = [Ana("j5", holds="earth"), Rex("m4", str=20)]
    assert play(players, "Ana shoot power", dice={"Ana": [20]}, rules=CRITICALS).score == [2, 0]


def test_disadvantage_discards_a_critical():
    players = [Ana("j5", holds="earth"), Rex("m4")]
    assert play(players, "Ana shoot", dice={"Ana": [20, 9]}, rules=CRITICALS).score == [0, 0]
