"""M3 and M18."""

from collections import Counter

import pytest

from game.files.arenas import bundled_arenas
from game.machine.prompts import Done
from game.rules.match.arena import find_walk
from game.rules.match.house_rules import FEATURE_KINDS
from tests.by_hand import record_and_settle
from tests.match.play import Ana, bundled_arena, drawn_arena, kick_off, play


def fields(arena, turns=25, sizes=(3, 3)):
    """The position after each field change of an idle match."""
    history = kick_off(arena, sizes, feature_interval=1, turn_limit=99)
    for turn in range(2, 2 + turns):
        while history.position.turn < turn:
            record_and_settle(history, Done())
        yield history.position


def assert_playable(match):
    arena, features = match.arena, match.terrain.features
    squares = [feature.at for feature in features]
    assert len(set(squares)) == len(squares)
    assert set(squares) <= arena.centre & arena.floor
    assert {thing.at for thing in (*match.players, *match.spheres)} <= match.terrain.open
    assert find_walk(arena.home.spawn, arena.away.spawn, match.terrain.open)


@pytest.mark.parametrize("name", bundled_arenas())
def test_a_set_is_two_or_three_mirrored_pairs(name):
    sizes, kinds = set(), set()
    for match in fields(bundled_arena(name)):
        assert_playable(match)
        kind_at = match.terrain.feature_at
        assert all(kind_at.get(match.arena.mirror(at)) == kind for at, kind in kind_at.items())
        sizes.add(len(kind_at))
        kinds.update(kind_at.values())
    assert (sizes, kinds) == ({4, 6}, set(FEATURE_KINDS))


def test_a_small_zone_is_filled_and_its_only_way_stays_open():
    arena = drawn_arena("hhh###aaa", "Hhh...aaA", "hhh###aaa", centre="d2 e2 f2")
    for match in fields(arena):
        assert len(match.terrain.features) == 3
        assert not set(match.terrain.feature_at.values()) & {"pillar", "hedge"}


def test_nothing_solid_lands_on_a_player_or_a_sphere():
    arena = drawn_arena("hhh.aaa", "Hhh.aaA", "hhh.aaa", centre="a1 b1 b2 c2 d1 d2 d3 e2 f2 f3 g3")
    for match in fields(arena, 60):
        assert_playable(match)


def test_a_lopsided_zone_still_gets_pairs():
    arena = drawn_arena("hhh...aaa", "Hhh...aaA", "hhh...aaa", centre="c1 d1 e1 f1 c2 d2")
    for match in fields(arena):
        assert_playable(match)
        counts = Counter(match.terrain.feature_at.values()).values()
        assert sum(counts) in (4, 6)
        assert all(count % 2 == 0 for count in counts)


def test_no_centre_zone_means_no_features():
    arena = drawn_arena("hhh.aaa", "Hhh.aaA", "hhh.aaa", centre="")
    assert [match.terrain.features for match in fields(arena, 2)] == [(), ()]


@pytest.mark.parametrize(
    ("interval", "turn", "changes"),
    [(5, 4, False), (5, 5, True), (5, 6, False), (5, 10, True), (2, 2, True), (0, 5, False)],
)
def test_the_old_set_vanishes_after_every_interval(interval, turn, changes):
    rules = {"feature_interval": interval}
    end = play([Ana("c3")], "", "", turn=turn, features=["mud c9"], rules=rules)
    assert ("mud c9" not in end.features) == changes
    assert len(end.features) in ((4, 6) if changes else (1,))
