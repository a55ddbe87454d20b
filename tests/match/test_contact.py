"""M14 and M15."""

import pytest

from tests.match.play import Ana, Bo, Rex, play, refusal

WON = {"Ana": [20], "Rex": [1]}
FUMBLE = {"spheres": ["air c4"], "rules": {"fumble_costs_turn": True}, "dice": {"Ana": [9]}}


@pytest.mark.parametrize(
    ("players", "command", "reason"),
    [
        ([Ana("c3"), Rex("d3")], "Ana steal Rex", "Rex holds no sphere"),
        ([Ana("c3"), Rex("d3")], "Ana sweep Rex", "Rex holds no sphere"),
        ([Ana("c3"), Rex("d3", holds="air")], "Ana tackle Rex", "Rex is holding"),
        ([Ana("c3", holds="air"), Rex("d3", holds="air")], "Ana steal Rex", "Ana is holding"),
        ([Ana("c3"), Rex("e3")], "Ana push Rex", "not adjacent"),
        ([Ana("c3"), Bo("d3")], "Ana push Bo", "not a rival"),
    ],
)
def test_illegal_contact(players, command, reason):
    assert reason in refusal(players, command)


@pytest.mark.parametrize(
    ("element", "sheet", "bonus"),
    [
        ("fire", {"str": 1, "dex": 3}, 3),
        ("earth", {"str": 1, "dex": 3}, 6),
        ("earth", {"str": -3, "dex": 3}, 3),
        ("water", {"str": 3, "dex": 1}, 6),
        ("air", {"str": 3, "dex": 1}, 6),
    ],
)
def test_a_holder_defends_with_the_better_bonus(element, sheet, bonus):
    players = [Ana("c3"), Rex("d3", holds=element, **sheet)]
    for face, holder in ((10 + bonus, "Rex"), (11 + bonus, "Ana")):
        end = play(players, "Ana steal Rex", dice={"Ana": [face], "Rex": [10]})
        assert end.held == {holder: element}


@pytest.mark.parametrize(
    ("ana", "rex", "end"), [("c3", "d4", "f6"), ("c3", "c2", "c1"), ("c5", "b5", "b5")]
)
def test_a_push_goes_straight_until_the_edge_or_a_hoop(ana, rex, end):
    assert play([Ana(ana), Rex(rex)], "Ana push Rex", dice=WON).at["Rex"] == end


def test_a_prone_rival_cannot_be_pushed():
    end = play([Ana("c3"), Bo("d2"), Rex("d3")], "Ana tackle Rex; Bo push Rex", dice=WON)
    assert (end.at["Rex"], end.prone) == ("d3", {"Rex"})


def test_a_tackled_player_spends_the_next_movement_standing_up():
    players = [Ana("c3"), Rex("d3")]
    assert "standing up" in refusal(players, "Ana tackle Rex", "Rex move e3", dice=WON)


def test_a_sweep_follows_the_whole_movement_and_not_its_last_step():
    players = [Ana("e4"), Bo("e3"), Rex("d3", holds="fire")]
    assert play(players, "Rex move f3; Ana sweep Rex", dice=WON).spheres == ["fire h3"]


def test_last_turns_movement_does_not_carry_a_swept_sphere():
    players = [Ana("e4"), Rex("d3", holds="fire")]
    assert play(players, "Rex move e3", "Ana sweep Rex", dice=WON).scattered_from("e3")


@pytest.mark.parametrize(("floors", "prone"), [(False, set()), (True, {"Rex"})])
def test_a_sweep_floors_only_by_house_rule(floors, prone):
    players = [Ana("c3"), Rex("d3", holds="fire")]
    end = play(players, "Ana sweep Rex", dice=WON, rules={"sweep_floors": floors})
    assert (end.prone, end.held) == (prone, {})


def test_of_two_spheres_the_one_worth_more_is_picked_up():
    end = play([Ana("c3")], "Ana pickup c3", spheres=["air c3", "water c3"], dice={"Ana": [10]})
    assert (end.held, end.spheres) == ({"Ana": "water"}, ["air c3"])


@pytest.mark.parametrize(
    ("player", "reason"), [(Ana("c2"), "not adjacent"), (Ana("c3", holds="air"), "is holding")]
)
def test_illegal_pick_ups(player, reason):
    assert reason in refusal([player], "Ana pickup c4", spheres=["air c4"])


def test_a_fumble_costs_only_its_own_action():
    end = play([Ana("c3")], *["Ana pickup c4"] * 2, spheres=["air c4"], dice={"Ana": [9, 10]})
    assert end.held == {"Ana": "air"}


@pytest.mark.parametrize("turn", ["Ana dash d3", "Bo pass Ana d3", "Ana wait; Ana wait"])
def test_by_house_rule_a_fumble_costs_the_next_action(turn):
    assert "Ana fumbled" in refusal(
        [Ana("c3"), Bo("e3", holds="air")], "Ana pickup c4", turn, **FUMBLE
    )


def test_a_fumbler_still_moves_and_acts_again_a_turn_later():
    end = play([Ana("c3")], "Ana pickup c4", "Ana move d3; Ana wait", "Ana dash e3", **FUMBLE)
    assert end.at["Ana"] == "e3"
