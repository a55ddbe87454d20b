"""A frame paints only what changed, and must look as if it had been painted whole."""

import random

import pygame
import pytest

from benchmarks.frames import fight, hover, match
from game.ai.players import decide
from game.ui.gfx.repaint import Repainter, clipped
from game.ui.shell import routes


def pixels(surface):
    return surface.get_buffer().raw


def tile(size, colour):
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    return surface


def test_strokes_may_come_go_repeat_and_change_order():
    rng, painter, layer = random.Random(1), Repainter(), pygame.Surface((200, 200))
    ground = tile(layer.size, "black"), (0, 0)
    strokes = [
        (tile((30, 30), [*rng.randbytes(3), 150]), (rng.randrange(-9, 70), rng.randrange(-9, 70)))
        for _each in range(5)
    ]
    for _frame in range(300):
        now, whole = [ground, *rng.choices(strokes, k=rng.randrange(7))], layer.copy()
        whole.fblits(now)
        painter.paint(layer, now)
        assert pixels(layer) == pixels(whole)
        assert painter.paint(layer, now) == []


@pytest.mark.parametrize("at", [(12, 12), (3, 25), (28, -2), (35, 35)])
def test_a_clipped_stroke_is_cut_as_pygame_would_cut_it(at):
    ours, theirs, area = tile((40, 40), "black"), tile((40, 40), "black"), (10, 10, 20, 20)
    picture = pygame.image.frombytes(random.Random(1).randbytes(15 * 15 * 3), (15, 15), "RGB")
    clipped(ours.blit, pygame.Rect(area))(picture, at)
    theirs.set_clip(area)
    theirs.blit(picture, at)
    assert pixels(ours) == pixels(theirs)


@pytest.mark.parametrize("game", [match, fight])
def test_play_leaves_nothing_behind_on_the_screen(sit, game):
    player, session, rng = sit(), game(2), random.Random(1)
    player.start_painting()
    app = player.app
    app.go(routes.Play(session))
    screen = app.window.get_surface()
    for frame in range(1, 91):
        if frame % 6 == 0 and not app.scene.story.animator.busy:
            app.scene.submit(decide(session.state, "random", rng.getrandbits(60)))
        hover(app, rng)
        app.frame(0.1)
        if frame % 5 == 0:
            patched = pixels(screen)
            app.forget_painting()
            app.scene.refresh()
            app.scene.draw(screen)
            assert pixels(screen) == patched, frame
