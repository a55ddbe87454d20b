"""M17."""

import pytest

from tests.match.play import Ana, Bo, Rex, Sid, play, refusal

LYING = {"earth_aura": "lying"}


@pytest.mark.parametrize(
    ("rivals", "spheres", "rules", "dc"),
    [
        ([Rex("j9", holds="earth"), Sid("k9", holds="earth")], [], {}, 15),
        ([Rex("g9", holds="earth")], [], {}, 10),
        ([Rex("c9", holds="earth")], [], {}, 10),
        ([], ["earth j9"], {}, 10),
        ([], ["earth j9"], LYING, 15),
        ([], ["earth c9"], LYING, 10),
        ([Rex("j9", holds="earth")], [], LYING, 15),
    ],
)
def test_the_earth_aura(rivals, spheres, rules, dc):
    players = [Ana("c3", holds="water"), Bo("e3"), *rivals]
    for face in (dc - 1, dc):
        end = play(players, "Ana pass Bo", dice={"Ana": [face]}, spheres=spheres, rules=rules)
        assert ("Bo" in end.held) == (face == dc)


def test_air_helps_a_tackle():
    end = play(
        [Ana("c3", holds="air"), Rex("d3")], "Ana tackle Rex", dice={"Ana": [6], "Rex": [10]}
    )
    assert end.prone == {"Rex"}


def test_passing_keeps_fire_cool():
    players, turns = [Ana("c3", holds="fire", heat=3), Bo("d3")], ["Ana pass Bo", "", "", ""]
    assert play(players, *turns).held == {"Bo": "fire"}
    assert play(players, *turns, "").held == {}


def test_an_ignited_holder_may_move_and_hurls_from_there():
    end = play([Ana("c3", holds="fire", heat=4)], "Ana move e3; Ana hurl se")
    assert end.spheres == ["fire k9"]


def test_the_default_hurl_is_the_first_legal_one_clockwise():
    assert play([Ana("c3", holds="fire", heat=4)], "").spheres == ["fire i3"]


@pytest.mark.parametrize("command", ["Ana wait", "Ana change wait", "Ana dash d3"])
def test_an_ignited_holder_can_do_nothing_else(command):
    assert "must hurl" in refusal([Ana("c3", holds="fire", heat=4)], command)


def test_a_cool_sphere_cannot_be_hurled():
    assert "Only an ignited" in refusal([Ana("c3", holds="fire", heat=3)], "Ana hurl e")


def test_a_hurl_is_never_caught():
    end = play([Ana("c3", holds="fire", heat=4), Rex("e3"), Bo("i3")], "Ana hurl e")
    assert (end.held, end.spheres) == ({}, ["fire i3"])


def test_a_hurl_is_measured_to_where_it_would_land():
    assert "as far as possible" in refusal(
        [Ana("g4", holds="fire", heat=4)],
        "Ana move g5; Ana hurl e",
        features=["hedge l5", "hedge k5"],
    )


def test_a_stolen_ignited_sphere_is_cool():
    players = [Ana("c3", holds="fire", heat=4), Rex("d3")]
    assert play(players, "Rex steal Ana", "", dice={"Rex": [20], "Ana": [1]}).held == {
        "Rex": "fire"
    }
