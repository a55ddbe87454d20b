"""M13."""

import pytest

from tests.match.play import Ana, Bo, Rex, Sid, Tom, play, refusal

DUEL = [Ana("e3", holds="earth"), Rex("f3")]
THROW, MADE = "Ana selfpass Rex", {"Ana": [15]}


def test_the_square_behind_must_be_free():
    assert "Bo is standing" in refusal([*DUEL, Bo("g3")], THROW)


def test_a_natural_one_overshoots():
    assert play(DUEL, THROW, dice={"Ana": [1]}).spheres == ["earth i3"]


def test_a_natural_twenty_succeeds():
    players = [Ana("e3", holds="earth", dex=-9), Rex("f3")]
    assert play(players, THROW, "Ana move g3", dice={"Ana": [20]}).held == {"Ana": "earth"}


def test_a_low_roll_goes_to_the_rival():
    assert play(DUEL, THROW, dice={"Ana": [4]}).held == {"Rex": "earth"}


def test_water_hinders_its_interception():
    end = play([Ana("e3", holds="water"), Rex("f3")], THROW, dice={"Ana": [14], "Rex": [14]})
    assert end.spheres == ["water g3"]


@pytest.mark.parametrize("command", ["Rex move g3", "Rex dash g3", "Bo move g3", "Bo pickup g3"])
def test_nobody_else_may_use_the_reserved_square(command):
    assert "reserved" in refusal([*DUEL, Bo("g4")], THROW, command, dice=MADE)


def test_the_reservation_holds_in_the_turn_of_the_throw():
    assert play(DUEL, f"{THROW}; Rex dash g3", dice=MADE).at["Rex"] == "f3"


def test_a_dash_recovers_it():
    assert play(DUEL, THROW, "Ana move f2; Ana dash g3", dice=MADE).held == {"Ana": "earth"}


def test_a_thrower_with_full_hands_does_not_recover_it():
    players = [Ana("e3", holds="earth"), Rex("f3"), Sid("e4", holds="water"), Tom("e1")]
    dice = {"Ana": [15], "Sid": [2]}
    # Sid's feeble pass goes straight to Ana, who is in its line.
    end = play(players, f"{THROW}; Sid pass Tom", "Ana move g3", dice=dice)
    assert (end.held, end.spheres) == ({"Ana": "water"}, ["earth g3"])


def test_it_is_loose_once_the_next_turn_has_ended():
    assert play(DUEL, THROW, "", "Rex pickup g3", dice=MADE | {"Rex": [10]}).held == {
        "Rex": "earth"
    }
    assert "too far" in refusal(DUEL, THROW, "", "Ana move g3", dice=MADE)
