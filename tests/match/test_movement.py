"""M4 and M8."""

import pytest

from tests.match.play import Ana, Bo, Rex, play, refusal


def test_a_step_may_squeeze_between_two_blocked_squares():
    end = play([Ana("f4")], "Ana move g5", features=["pillar g4", "hedge f5"])
    assert end.at["Ana"] == "g5"


@pytest.mark.parametrize(
    ("square", "reason"),
    [("a5", "hoop"), ("c4", "obstacle"), ("c5", "Bo is standing"), ("b12", "off the field")],
)
def test_a_move_ends_on_a_free_square(square, reason):
    assert reason in refusal([Ana("b5"), Bo("c5")], f"Ana move {square}", features=["hedge c4"])


def test_every_step_of_a_long_move_is_free():
    assert "no free way" in refusal([Ana("c3", holds="air"), Bo("d4")], "Ana move e5")


def test_a_long_move_may_bend_round_a_player():
    assert play([Ana("c3", holds="air"), Rex("d3")], "Ana move e3").at["Ana"] == "e3"


def test_team_mates_move_in_the_order_written():
    players = [Ana("c3"), Bo("d3")]
    assert play(players, "Bo move e3; Ana move d3").at["Ana"] == "d3"
    assert "Ana move d3" in refusal(players, "Ana move d3; Bo move e3")


def test_the_leading_team_moves_first_whatever_the_order_written():
    assert play([Ana("c3"), Rex("d3")], "Rex move c3; Ana move b3").at["Rex"] == "c3"


def test_moving_to_ones_own_square_spends_the_movement():
    assert "already moved" in refusal([Ana("c3"), Bo("c7")], "Ana move c3; Ana move c4")


def test_a_spring_helps_only_a_movement_that_starts_on_it():
    assert "too far" in refusal([Ana("f3")], "Ana move h3", features=["spring g3"])


def test_mud_stops_no_movement_and_no_dash_into_it():
    end = play([Ana("f3")], "Ana move g3; Ana dash h3", features=["mud f3", "mud h3"])
    assert end.at["Ana"] == "h3"


def test_a_loose_sphere_blocks_nothing_and_is_not_taken_in_passing():
    end = play([Ana("c3")], "Ana move d3", spheres=["fire d3"])
    assert (end.at["Ana"], end.held, end.spheres) == ("d3", {}, ["fire d3"])


@pytest.mark.parametrize(("turn", "ana", "rex"), [(1, "d3", "e3"), (2, "c3", "d3")])
def test_the_leading_team_wins_a_race_to_one_square(turn, ana, rex):
    end = play([Ana("c3"), Rex("e3")], "Ana dash d3; Rex dash d3", turn=turn)
    assert end.at == {"Ana": ana, "Rex": rex}
