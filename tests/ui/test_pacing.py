"""In a crowd, figures take turns to have a new pose drawn."""

from itertools import count
from types import SimpleNamespace

import pytest

from benchmarks.frames import crowded_fight, match
from game.ai.players import decide
from game.ui.gfx.figures import pacing
from tests.ui.test_staged_layout import at_table, pixels


@pytest.fixture
def one_a_frame(monkeypatch):
    ticks = count()
    monkeypatch.setattr(pacing, "time", SimpleNamespace(perf_counter=lambda: next(ticks)))
    monkeypatch.setattr(pacing, "_LATEST_START", 1)


def test_whoever_has_waited_longest_goes_next(one_a_frame):
    pacer, drawn = pacing.Pacer(), []
    for frame in range(7):
        shown = pacer.poses(dict.fromkeys(range(3), frame), range(3), lambda *it: drawn.append(it))
    assert drawn == [(0, 1), (1, 2), (2, 3), (0, 4), (1, 5), (2, 6)]
    assert shown == {0: 4, 1: 5, 2: 6}


def test_those_who_rest_come_or_go_never_wait(one_a_frame):
    pacer = pacing.Pacer()
    pacer.poses({0: "run", 1: "run", 2: "run", 3: "run"}, range(4), lambda *_: None)
    wanted = {0: "strike", 1: "strike", 2: "breathe", 4: "rise"}
    assert pacer.poses(wanted, (0, 1, 4), lambda *_: None) == wanted | {1: "run"}


@pytest.mark.parametrize("game", [lambda: match(3), crowded_fight])
def test_an_animation_ends_in_the_picture_that_it_would_have(sit, one_a_frame, game):
    player = at_table(sit, session := game())
    app, acted = player.app, 0
    app.configure(reduced_motion=False)
    stage = app.scene.view.board.stage
    for seed in range(14):
        app.scene.submit(decide(session.state, "random", seed))
    while app.scene.is_lively:
        app.frame(0.1)
        acted += any(act not in ("breathe", "hold") for act, *_ in stage.pacer._shown.values())
    paced, stage.pacer = pixels(player), pacing.Pacer()
    app.scene.draw(app.window.get_surface())
    assert acted and pixels(player) == paced
