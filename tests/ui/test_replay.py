from functools import cache
from itertools import count, groupby

import pytest

from game.files.saves.shelf import save_as
from game.session.session import Session
from game.ui.play.combat.view import FightView
from game.ui.play.match.view import MatchView
from tests.files.saves.games import played, record
from tests.ui.monkey import SMALL


@cache
def with_two_brawls():
    for seed in count(0, 2):
        session = played(seed, 150)
        games = [game for game, _ in groupby(type(m.state.position) for m in session.moments)]
        if len(games) >= 5:
            return session
    return None


@pytest.fixture
def player(sit):
    player = sit(size=SMALL)
    player.path = save_as("Cup", with_two_brawls())
    for key in ("load", "watch:0"):
        player.click(key, pause=0)
    return player


def scrub(player, moments):
    track = player.control("timeline").box.inflate(-40, 0)
    x = track.x + track.width * moments / player.scene.companion.stops[-1]
    player.drag((x - 15, track.centery), (x, track.centery))


def shows_its_moment(replay):
    return (
        replay.story.shown
        == with_two_brawls().moments[len(replay.session.moments) - 1].state.position
    )


def test_play_pause_and_step(player):
    replay = player.scene
    for _ in range(3):
        player.watch()
    assert len(replay.session.moments) > replay.companion.stops[0]
    player.click("play")
    stop = replay.companion.stops.index(len(replay.session.moments))
    player.watch()
    assert len(replay.session.moments) == replay.companion.stops[stop]
    player.click("step")
    assert len(replay.session.moments) == replay.companion.stops[stop + 1]
    player.click("step-back")
    assert len(replay.session.moments) == replay.companion.stops[stop] and shows_its_moment(replay)


def test_it_plays_through_brawls_to_the_end(player):
    replay, tables = player.scene, []
    while replay.companion.playing:
        player.watch()
        tables.append(type(replay.view))
    assert [table for table, _ in groupby(tables)][:3] == [MatchView, FightView, MatchView]
    assert len(replay.session.moments) == replay.companion.stops[-1] and shows_its_moment(replay)


def test_scrubbing_jumps_into_out_of_and_between_brawls(player):
    replay, moments = player.scene, with_two_brawls().moments
    brawling = [stop for stop in replay.companion.stops if moments[stop - 1].state.waiting]
    for stop in (
        brawling[0],
        brawling[-1],
        brawling[0],
        replay.companion.stops[-1],
        1,
        brawling[-1],
    ):
        scrub(player, stop)
        assert len(replay.session.moments) == stop and shows_its_moment(replay)


def test_playing_on_is_a_new_game_with_the_same_dice(player):
    before, stop = player.path.read_bytes(), player.scene.companion.stops[5]
    scrub(player, stop)
    player.click("play-on")
    expected = with_two_brawls().up_to(stop)
    expected.settle()
    assert record(player.scene.session) == record(expected)
    player.app.autosaver.close()
    assert player.path.read_bytes() == before


def test_where_the_rules_no_longer_fit_it_shows_snapshots(player, monkeypatch):
    monkeypatch.setattr(Session, "advance", lambda self, state, answer: (state, [None]))
    replay = player.scene
    stop = next(
        stop
        for stop in replay.companion.stops[5:]
        if not replay.companion.whole.moments[stop - 1].exact
    )
    scrub(player, stop)
    assert "rules have changed" in player.control("play-on").why_not
    player.click("play")
    while replay.companion.playing:
        player.watch()
    assert shows_its_moment(replay)
