"""Figures that act, on a board that stays readable at six a side."""

import random
from itertools import combinations, pairwise, product

import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect, Vector2

from benchmarks import frames
from game.machine.chance import Roll, Rolled
from game.machine.state import State
from game.rules.match import events
from game.rules.match.actions import Contact, Dash, Wait
from game.rules.match.declaration import Changing
from game.rules.match.movement import Moving
from game.rules.match.position import Sphere
from game.ui.gfx import field_art, theme
from game.ui.gfx.animation import Animator, Beat, together
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.effects import Effects
from game.ui.play.die import draw_glance
from game.ui.play.match import tags
from game.ui.play.match.board import Board
from game.ui.play.match.choreography import Choreography
from game.ui.play.match.pace import is_routine
from game.ui.play.match.selection import Selection
from game.ui.play.match.stage import ground
from tests.ui.match_mouse import square
from tests.ui.test_computer import seat

SCALE = 2 / 3  # of a 1280 × 720 window
ELEMENTS = ("fire", "water", "earth", "air")
HUDDLE = """
game = "match"
players = [
  { name = "Ana", team = "home", at = "c3" },
  { name = "Bo", team = "home", at = "d4" },
  { name = "Cy", team = "home", at = "d5" },
  { name = "Rex", team = "away", at = "l2" },
  { name = "Sol", team = "away", at = "l5" },
  { name = "Tam", team = "away", at = "l8" },
]
spheres = [{ element = "fire", at = "g5" }]
"""


@pytest.fixture(scope="module")
def six():
    return frames.match(6).position


def crowd(match, seed):
    """Twelve players and four spheres on sixteen squares."""
    rng = random.Random(seed)
    squares = rng.sample(list(product(range(4, 8), range(2, 6))), 16)
    held = rng.randrange(5)
    carriers = dict(zip(rng.sample(range(12), held), ELEMENTS, strict=False))
    for who in range(12):
        actions = None, Wait(), Dash(squares[12]), Contact("tackle", (who + 6) % 12)
        match = match.with_player(
            who,
            at=squares[who],
            holds=carriers.get(who),
            prone=who not in carriers and rng.random() < 0.15,
            action=rng.choice(actions),
            markers=("Cursed",) * rng.randrange(3),
        )
    loose = zip(ELEMENTS[held:], squares[12:], strict=False)
    return replace(match, spheres=tuple(Sphere(*each) for each in loose))


def board_of(match):
    board = Board(match, None)
    board.camera.frame(FRect(0, 85, 1540, 871), SCALE)
    return board


def test_in_a_crowd_no_sphere_is_hidden(sit, six):
    sit()
    for seed in range(25):
        match, strokes = crowd(six, seed), []
        board = board_of(match)
        canvas = Canvas(lambda *put, to=strokes: to.append(put), SCALE, theme.palette(match.clubs))
        board.draw(canvas, match, seed % 12, Effects(), 0)
        size = board.camera.pixels / 96
        pictures = [
            field_art.sprite(match.element(each), size * share).surface
            for each, share in product(ELEMENTS, (0.6, 0.8))
        ]
        spheres = [index for index, (surface, _at) in enumerate(strokes) if surface in pictures]
        assert len(spheres) == 4, seed
        for index in spheres:
            picture, (x, y) = strokes[index]
            seen = pygame.mask.from_surface(picture, 200)
            whole = seen.count()
            for later, (left, top) in strokes[index + 1 :]:
                seen.erase(pygame.mask.from_surface(later), (left - x, top - y))
            assert seen.count() > 0.8 * whole, seed


def test_in_a_crowd_every_action_has_a_tag_and_none_covers_another(sit, six):
    sit()
    canvas = Canvas(print, SCALE, theme.palette(six.clubs))
    for seed in range(100):
        match = crowd(six, seed)
        board = board_of(match)
        placed = tags.lay_out(canvas, board.camera, board.stage, match, seed % 12)
        assert not any(a.box.colliderect(b.box) for a, b in combinations(placed, 2)), seed
        tagged = {each.whose for each in placed if each.tag.icon not in (None, "flag")}
        assert tagged >= set(board.stage.intents), seed


@pytest.mark.parametrize("prompt", [Moving("home"), Changing("home")])
def test_in_a_crowd_a_click_on_a_face_or_a_body_means_that_player(sit, six, prompt):
    sit()
    for seed in range(25):
        match = crowd(six, seed)
        board = board_of(match)
        selection = Selection(State(match, prompt=prompt), match.team("home"))
        for who, puppet in enumerate(board.stage.puppets):
            at = match.players[who].at
            _across, up, _radius = puppet.rig.head
            above = at[0], at[1] - 1
            of_use = who != selection.player and (
                who in selection.pending or at in selection.targets
            )
            points = [puppet.at - (0, 0.4)]
            if not puppet.prone and (of_use or above not in selection.targets):
                points.append(puppet.at + (0, 0.04 + up * puppet.size))
            for point in points:
                clear = all(point.distance_to(each) > 0.22 for each in board.stage.spheres_seen())
                meant = board.square_under(board.camera.project(point), selection)
                assert meant == at or not clear, (seed, who)


def test_a_click_on_a_face_picks_its_owner_and_not_the_player_behind(sit):
    player = sit(HUDDLE)
    player.click(player.scene.view.board.camera.project(ground((3, 4)) - (0, 0.85)))
    assert player.scene.view.selection.player == 2
    player.click(square(player, "d4"))
    assert player.scene.view.selection.player == 1


@pytest.mark.parametrize("ending", [events.Caught(1, "fire"), events.Intercepted(6, "fire")])
def test_a_sphere_goes_from_hand_to_hand_without_a_jump(six, ending):
    match = replace(six.with_player(0, at=(3, 3), holds="fire"), spheres=())
    match = match.with_player(1, at=(7, 4)).with_player(6, at=(5, 3))
    stage, animator, way, acts = board_of(match).stage, Animator(), [], set()
    for event in (events.Thrown(0, "fire", (7, 4)), ending):
        animator.play(Choreography(match, stage, Effects(), None).act(event))
    while animator.busy:
        (seen,) = [stage.ball.seen()] if stage.ball else stage.spheres_seen()
        way.append(Vector2(seen))
        acts |= {puppet.pose()[0] for puppet in stage.puppets}
        animator.advance(1 / 500)
    assert max(a.distance_to(b) for a, b in pairwise(way)) < 0.1
    assert acts >= {"wind-up", "throw"} and acts & {"catch", "reach"}
    assert [who for who, puppet in enumerate(stage.puppets) if puppet.holds] == [ending.player]
    assert not any(puppet.acting for puppet in stage.puppets)


@pytest.mark.parametrize("still", [False, True])
def test_scripts_together_last_as_long_as_the_longest(still):
    short, long = [], []
    scripts = iter([Beat(0.25, short.append)]), iter([Beat(0.5), Beat(0.5, long.append)])
    animator = Animator()
    animator.play(together(*scripts, still=still))
    for _eighth in range(8):
        assert animator.busy
        animator.advance(0.125)
    assert not animator.busy
    assert set(short) == ({1} if still else {0.5, 1})
    assert set(long) == ({1} if still else {0, 0.25, 0.5, 0.75, 1})


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_computer_team_moves_together(sit, reduced_motion):
    player = sit(HUDDLE)
    player.app.configure(reduced_motion=reduced_motion)
    seat(player, "away", "normal")
    player.click("primary", pause=0)
    table, runners = player.scene, set()
    while table.session.computer_to_move() or table.story.animator.busy:
        if not table.story.animator.busy:
            player.app.computer_process.wait()
        table.update(0.05)
        puppets = table.view.board.stage.puppets
        runners.add(sum(puppet.pose()[0] == "run" for puppet in puppets))
    assert max(runners) == (0 if reduced_motion else 3)
    assert [puppet.at for puppet in puppets] == [ground(p.at) for p in player.position.players]


def test_the_computer_s_interception_gets_the_full_card_and_its_pick_up_a_small_die():
    def rolled(purpose):
        return Rolled(Roll(1, purpose, 3, (), 10), (12,))

    assert is_routine(rolled("pick-up"), [3]) and not is_routine(rolled("intercept"), [3])


@pytest.mark.parametrize(("face", "sign"), [(12, "check"), (4, "close")])
def test_a_small_die_shows_its_verdict_by_more_than_colour(sit, monkeypatch, face, sign):
    sit()
    canvas, icons = Canvas(lambda *_: None, SCALE, theme.STYLES), []
    monkeypatch.setattr(canvas, "icon", lambda name, *_: icons.append(name))
    draw_glance(canvas, Rolled(Roll(1, "pick-up", 3, (), 10), (face,)), 1, (100, 100))
    assert icons == [sign]
