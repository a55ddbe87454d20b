"""The table is laid out over a few frames, and must end up as if it had been done at once."""

import random
from itertools import count
from types import SimpleNamespace

import pygame
import pytest

from benchmarks.frames import crowded_fight, fight, hover, match
from game.ai.players import decide
from game.ui.gfx import remembered
from game.ui.shell import routes, staged

MOST_BEHIND = staged._MOST_BEHIND


@pytest.fixture
def slowly(monkeypatch):
    """A machine with time for so many stages in each frame."""

    def slowly(stages):
        ticks = count()
        clock = SimpleNamespace(perf_counter=lambda: next(ticks))
        monkeypatch.setattr(staged, "time", clock)
        monkeypatch.setattr("game.ui.shell.app.time", clock)
        monkeypatch.setattr(staged, "median", lambda times: times[-1])
        monkeypatch.setattr(staged, "_SPARE", stages and stages + 1)
        monkeypatch.setattr(staged, "_MOST_BEHIND", MOST_BEHIND)

    return slowly


def at_table(sit, session):
    player = sit()
    player.start_painting()
    player.app.configure(reduced_motion=True)
    player.app.go(routes.Play(session, len(session.moments)))
    player.wait()
    return player


def pixels(player):
    return player.app.window.get_surface().get_buffer().raw


def catch_up(player):
    """Returns how many more frames that took."""
    for frames in range(3 * MOST_BEHIND):
        if not player.scene.is_behind:
            return frames
        player.wait(0)
    pytest.fail("the page never caught up")


@pytest.mark.parametrize("stages", [1, 3])
@pytest.mark.parametrize("game", [lambda: match(2), lambda: fight(2), crowded_fight])
def test_it_ends_as_a_page_drawn_afresh_would(sit, slowly, game, stages):
    player, rng, lags = at_table(sit, session := game()), random.Random(stages), 0
    app = player.app
    slowly(stages)
    for frame in range(1, 151):
        if frame % 4 == 0 and not app.scene.story.animator.busy:
            app.scene.submit(decide(session.state, "random", rng.getrandbits(60)))
        if rng.random() < 0.3:
            hover(app, rng)
        app.frame(0.1)
        lags += app.scene.is_behind
        if frame % 25 == 0:
            player.watch()
            catch_up(player)
            patched = pixels(player)
            remembered.forget()
            app.forget_painting()
            app.scene.refresh()
            app.scene.draw(app.window.get_surface())
            assert pixels(player) == patched, frame
    assert lags > 30


def test_the_last_page_stays_whole_until_the_next_is_ready(sit, slowly):
    player = at_table(sit, fight(2))
    before = pixels(player)
    slowly(4)
    player.hover("menu")
    assert player.scene.is_behind
    while player.scene.is_behind:
        assert pixels(player) == before
        player.wait(0)
    assert pixels(player) != before


def test_however_slow_the_machine_and_busy_the_table_a_page_is_soon_shown(sit, slowly):
    player = at_table(sit, fight(2))
    slowly(0)
    behind = []
    for _frame in range(2 * MOST_BEHIND + 2):
        player.scene.refresh()
        player.wait(0)
        behind.append(player.scene.is_behind)
    assert behind == 2 * ([True] * MOST_BEHIND + [False])


def test_a_click_meets_the_new_page(sit, slowly):
    player = at_table(sit, session := fight(2))
    button = player.control("primary").box.center
    slowly(1)
    player.click(button)
    assert player.scene.is_behind
    assert session.state.prompt.side == "away"
    player.app.clock += 2
    player.click(button)
    assert session.position.phase == "main"


def test_the_field_keeps_up_with_the_figures_when_it_is_zoomed(sit, slowly):
    player = at_table(sit, match(2))
    slowly(0)
    player.wheel((700, 500), 1)
    assert player.scene.view.board.camera.level == 1
    assert not player.scene.is_behind


def test_nothing_of_a_dialog_stays_on_the_table(sit, slowly):
    player = at_table(sit, fight(2))
    before = pixels(player)
    slowly(0)
    player.press(pygame.K_ESCAPE)
    player.key_event(pygame.KEYDOWN, pygame.K_ESCAPE)
    player.wait()
    assert pixels(player) == before


def test_what_the_dm_sees_is_gone_in_the_frame_that_shuts_the_panel(sit, slowly):
    player = at_table(sit, fight(2))
    player.click("dm")
    player.click("agree")
    assert player.scene.view.desk.showing
    slowly(0)
    player.click("dm")
    assert not (player.scene.view.desk.showing or player.scene.is_behind)
