"""M1 and M2."""

import pytest
from msgspec.structs import replace

from game.machine.prompts import Done, Refused
from game.machine.state import start
from game.rules.match.geometry import parse_square, square_name
from game.rules.match.house_rules import ELEMENTS
from game.rules.match.kick_off import KickOff, Place
from game.rules.match.position import Feature, Terrain
from game.rules.match.reasons import Why
from tests.by_hand import record_and_settle
from tests.match.play import bundled_arena, drawn_arena, kick_off


def squares(match):
    return " ".join(square_name(player.at) for player in match.players)


def test_the_default_formation():
    match = kick_off(bundled_arena("stadium"), (6, 6)).position
    assert squares(match) == "c5 e3 e7 b4 d5 b6 k5 i7 i3 l6 j5 l4"


def test_home_places_then_away_and_then_the_spheres_appear():
    history = kick_off(bundled_arena("stadium"), (1, 1))
    for side, who, square in (("home", 0, "f1"), ("away", 1, "h9")):
        assert (history.state.prompt.teams, history.position.spheres) == ((side,), ())
        record_and_settle(history, Place(who, parse_square(square)))
        record_and_settle(history, Done())
    assert squares(history.position) == "f1 h9"
    assert [square_name(sphere.at) for sphere in history.position.spheres] == ["b5", "l5"]


def test_both_spheres_are_of_one_random_element():
    drawn = set()
    for seed in range(30):
        history = kick_off(bundled_arena("stadium"), seed=seed)
        record_and_settle(history, Done())
        record_and_settle(history, Done())
        drawn.add(tuple(sphere.element for sphere in history.position.spheres))
    assert drawn == {(element, element) for element in ELEMENTS}


def test_placing_on_a_team_mate_swaps():
    history = kick_off(bundled_arena("stadium"), (2, 1))
    record_and_settle(history, Place(0, parse_square("e3")))
    assert squares(history.position) == "e3 c5 k5"


@pytest.mark.parametrize(
    ("who", "square", "why"),
    [
        (0, "g5", Why.OWN_HALF_ONLY),
        (0, "a5", Why.NOT_OPEN),
        (1, "j5", Why.OTHER_TEAM),
        (2, "c3", Why.NO_SUCH_PLAYER),
    ],
)
def test_illegal_placements(who, square, why):
    with pytest.raises(Refused) as refused:
        record_and_settle(
            kick_off(bundled_arena("stadium"), (1, 1)), Place(who, parse_square(square))
        )
    assert refused.value.refusal.reason is why


def test_a_player_crowded_out_of_a_tiny_half_gets_a_square_of_their_own():
    arena = drawn_arena("#hhaaa.....", "HhhaaaA....", "#hh........", centre="c1")
    match = kick_off(arena, (6, 6)).position
    # Everyone has run to the far end, so the rivals' default squares look free.
    far = sorted(arena.floor, reverse=True)
    players = tuple(replace(player, at=at) for player, at in zip(match.players, far, strict=False))
    terrain = Terrain(arena, (Feature("hedge", parse_square("c1")),))
    state, _ = start(replace(match, players=players, terrain=terrain), KickOff())
    assert len({player.at for player in state.position.players} & terrain.open) == 12
