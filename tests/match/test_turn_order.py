"""M5 to M7."""

import pytest

from tests.match.play import Ana, Bo, Cy, Rex, play, refusal

PAIR = [Ana("c3"), Rex("j3")]


def test_an_action_must_be_legal_when_declared():
    players = [Ana("h3", holds="air"), Bo("i3")]
    assert "Bo holds no sphere" in refusal(players, "Ana pass Bo; Bo shoot")


@pytest.mark.parametrize("changes", [True, False])
@pytest.mark.parametrize("second", ["Rex wait", "Rex dash e4"])
def test_a_second_declaration_is_illegal_even_for_a_player_then_tackled(changes, second):
    message = refusal(
        [Ana("c3"), Rex("d3")],
        f"Ana tackle Rex; Rex dash e3; {second}",
        dice={"Ana": [20], "Rex": [1]},
        rules={"action_changes": changes},
    )
    assert f"“{second}” is illegal. Rex already has an action" in message


def test_the_other_team_changes_only_after_the_leading_team_has():
    assert "moment never came" in refusal(PAIR, "Rex change dash k3")


def test_a_change_to_the_same_action_lets_the_other_team_change():
    assert play(PAIR, "Ana wait; Ana change wait; Rex change dash k3").at["Rex"] == "k3"


def test_a_player_changes_once():
    assert "already changed" in refusal(PAIR, "Ana change dash d3; Ana change wait")


def test_the_house_rule_skips_changes():
    message = refusal(PAIR, "Ana change dash d3", rules={"action_changes": False})
    assert "action_changes is off" in message


def test_roster_order_decides_within_a_team():
    end = play([Ana("c3"), Bo("e3")], "Bo dash d3; Ana dash d3")
    assert (end.at["Ana"], end.at["Bo"]) == ("d3", "e3")


def test_a_pass_comes_before_a_rivals_dash():
    players = [Ana("c3", holds="earth"), Bo("f3"), Rex("d4")]
    end = play(players, "Ana pass Bo; Rex dash d3", dice={"Ana": [2]}, turn=2)
    assert end.held == {}


def test_a_stolen_sphere_cannot_be_thrown_by_its_old_holder():
    players = [Ana("j3", holds="fire"), Cy("j2"), Rex("k4")]
    end = play(players, "Ana pass Cy; Rex steal Ana", dice={"Rex": [20], "Ana": [1]})
    assert end.held == {"Rex": "fire"}


def test_a_steal_never_turns_into_a_push():
    players = [Ana("c3"), Bo("e3"), Rex("d3", holds="air")]
    end = play(players, "Ana steal Rex; Bo steal Rex", dice={"Ana": [20], "Rex": [1]})
    assert (end.held, end.at["Rex"]) == ({"Ana": "air"}, "d3")


def test_a_pass_is_lost_when_its_receiver_has_been_tackled():
    players = [Ana("c3", holds="air"), Bo("f3"), Rex("g3")]
    end = play(players, "Ana pass Bo; Rex tackle Bo", dice={"Rex": [20], "Bo": [1]})
    assert end.held == {"Ana": "air"}
