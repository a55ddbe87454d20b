"""M9, M10 and M12."""

import pytest

from tests.match.play import Ana, Bo, Cy, Rex, Sid, play, refusal

PASSER = Ana("c3", holds="earth")
SIDEWAYS = "Bo move f3; Ana pass Bo f4"


@pytest.mark.parametrize(
    ("receiver", "command", "reason"),
    [
        (Bo("e3", holds="air"), "Ana pass Bo", "Bo is holding"),
        (Rex("e3"), "Ana pass Rex", "team-mate"),
        (Bo("e3"), "Ana pass Ana", "team-mate"),
        (Bo("e3"), "Ana pass Bo g3", "not adjacent"),
        (Bo("d3"), "Ana pass Bo c3", "Ana is standing"),
        (Bo("g3"), "Ana pass Bo h3", "out of range"),
    ],
)
def test_illegal_passes(receiver, command, reason):
    assert reason in refusal([PASSER, receiver], command)


@pytest.mark.parametrize(
    ("features", "landing"),
    [(["pillar g3"], "f3"), (["hedge g3"], "h3"), (["hedge h3"], "g3")],
)
def test_a_wild_pass_flies_over_hedges_and_stops_at_pillars(features, landing):
    end = play([PASSER, Bo("f3")], "Ana pass Bo", dice={"Ana": [1]}, features=features)
    assert end.spheres == [f"earth {landing}"]


def test_a_pass_that_touches_a_pillars_corner_is_not_blocked():
    end = play([PASSER, Bo("e5")], "Ana pass Bo", dice={"Ana": [10]}, features=["pillar d3"])
    assert end.held == {"Bo": "earth"}


@pytest.mark.parametrize(("face", "held"), [(14, {}), (15, {"Bo": "earth"})])
def test_two_gales_cost_five(face, held):
    gales = ["gale d3", "gale e3"]
    assert (
        play([PASSER, Bo("f3")], "Ana pass Bo", dice={"Ana": [face]}, features=gales).held == held
    )


def test_a_gale_at_either_end_costs_nothing():
    gales = ["gale c3", "gale f3"]
    end = play([PASSER, Bo("f3")], "Ana pass Bo", dice={"Ana": [10]}, features=gales)
    assert end.held == {"Bo": "earth"}


def test_a_scatter_can_reach_every_open_neighbour_and_nothing_else():
    players, keys = [PASSER, Bo("c1")], {"dice": {"Ana": [9]}, "features": ["hedge b1"]}
    landings = {play(players, "Ana pass Bo", seed=seed, **keys).spheres[0] for seed in range(16)}
    assert landings == {"earth d1", "earth b2", "earth c2", "earth d2"}


def test_a_lead_pass_measures_its_range_to_the_square():
    end = play([PASSER, Bo("h3")], "Ana pass Bo g3", dice={"Ana": [10]})
    assert (end.at["Bo"], end.held) == ("g3", {"Bo": "earth"})


def test_a_lead_pass_replaces_the_receivers_action():
    end = play([PASSER, Bo("e3")], "Bo dash e2; Ana pass Bo f3", dice={"Ana": [10]})
    assert end.at["Bo"] == "f3"


def test_only_a_change_replaces_a_lead_passs_dash():
    players = [PASSER, Bo("e3"), Cy("a1")]
    assert "already has an action" in refusal(players, "Ana pass Bo f3; Bo wait")
    end = play(players, "Ana pass Bo f3; Bo change wait", dice={"Ana": [10]})
    assert (end.at["Bo"], end.spheres) == ("e3", ["earth f3"])


def test_the_dash_stays_when_the_pass_is_changed():
    end = play([PASSER, Bo("e3")], "Ana pass Bo f3; Ana change wait")
    assert (end.at["Bo"], end.held) == ("f3", {"Ana": "earth"})


def test_a_second_lead_pass_replaces_the_first_dash():
    players = [PASSER, Cy("c5", holds="water"), Bo("e4")]
    end = play(players, "Ana pass Bo f3; Cy pass Bo f5", dice={"Ana": [10], "Cy": [10]})
    assert (end.at["Bo"], end.held, end.spheres) == ("f5", {"Bo": "water"}, ["earth f3"])


def test_a_receiver_in_mud_cannot_be_led():
    assert "mud" in refusal([PASSER, Bo("e3")], "Ana pass Bo f3", features=["mud e3"])


def test_a_lead_pass_is_lost_when_the_receiver_is_pushed_away():
    players = [PASSER, Bo("e3"), Rex("e2")]
    end = play(players, "Ana pass Bo f3; Rex push Bo", dice={"Rex": [20], "Bo": [1]})
    assert (end.at["Bo"], end.held) == ("e5", {"Ana": "earth"})


def test_the_receiver_has_stepped_even_if_the_pass_misses():
    end = play([PASSER, Bo("e3")], "Ana pass Bo f3", dice={"Ana": [9]})
    assert end.at["Bo"] == "f3"
    assert end.scattered_from("f3")


@pytest.mark.parametrize(
    ("dice", "rules"),
    [
        ({"Ana": [20]}, {}),
        ({"Ana": [10], "Bo": [20]}, {}),
        ({"Ana": [10]}, {"stretch_catch": False}),
    ],
    ids=["passer's natural 20", "receiver's natural 20", "house rule"],
)
def test_ways_to_make_a_stretch_catch(dice, rules):
    assert play([PASSER, Bo("g3", dex=-3)], SIDEWAYS, dice=dice, rules=rules).held == {
        "Bo": "earth"
    }


def test_standing_up_makes_a_sideways_catch_a_stretch():
    end = play([PASSER, Bo("f3", prone=True)], "Ana pass Bo f4", dice={"Ana": [10], "Bo": [19]})
    assert end.spheres == ["earth h4"]


def test_a_short_pass_does_not_waive_the_stretch():
    end = play([PASSER, Bo("e3")], "Bo move d3; Ana pass Bo d4", dice={"Bo": [19]})
    assert end.spheres == ["earth f6"]


def test_a_rival_with_full_hands_does_not_intercept():
    players = [PASSER, Bo("g3"), Rex("d3", holds="air"), Sid("e3")]
    end = play(players, "Ana pass Bo", dice={"Ana": [2]})
    assert end.held == {"Rex": "air", "Sid": "earth"}


def test_a_prone_rival_does_not_intercept():
    players = [PASSER, Bo("g3"), Cy("e4"), Rex("e3")]
    end = play(players, "Ana pass Bo; Cy tackle Rex", dice={"Ana": [2], "Cy": [20], "Rex": [1]})
    assert end.scattered_from("g3")


def test_equally_near_rivals_intercept_in_roster_order():
    players = [PASSER, Bo("e4"), Sid("d4"), Rex("d3")]
    assert play(players, "Ana pass Bo", dice={"Ana": [2]}).held == {"Sid": "earth"}


def test_intercepting_costs_no_action():
    end = play([PASSER, Bo("g3"), Rex("e3")], "Ana pass Bo; Rex dash e4", dice={"Ana": [2]})
    assert (end.at["Rex"], end.held) == ("e4", {"Rex": "earth"})


@pytest.mark.parametrize(
    ("low_roll", "dex", "dice", "held"),
    [
        ("total", 3, {"Ana": [4], "Rex": [9]}, {}),
        ("die", 3, {"Ana": [4]}, {"Rex": "earth"}),
        ("total", -3, {"Ana": [5]}, {"Rex": "earth"}),
        ("die", -3, {"Ana": [5], "Rex": [9]}, {}),
    ],
)
def test_what_counts_as_a_low_roll(low_roll, dex, dice, held):
    players = [Ana("c3", holds="earth", dex=dex), Bo("g3"), Rex("e3")]
    assert play(players, "Ana pass Bo", dice=dice, rules={"low_roll": low_roll}).held == held
