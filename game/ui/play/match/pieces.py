"""Drawing the stage: figures, spheres, hoops and features, from the back to the front."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial

import pygame
from pygame import FRect, Vector2

from game.content.field import FeatureKind
from game.machine.sides import SIDES, Side
from game.rules.match.actions import PlayerId
from game.rules.match.geometry import Square
from game.rules.match.position import ElementId, Feature, Match
from game.ui.gfx import art, field_art, shapes
from game.ui.gfx.animation import arch
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.figures import drawing
from game.ui.gfx.figures.acts import Act
from game.ui.gfx.figures.rig import Rig
from game.ui.gfx.repaint import Stroke, risen
from game.ui.gfx.surface_cache import pose_cache, surface_cache
from game.ui.play.match.camera import Camera
from game.ui.play.match.stage import REST_HEIGHT, RING_HEIGHT, Ball, Doing, Puppet, Stage, ground

_KIT_SQUARE = 96
_BASE = 0.52
_HELD, _LOOSE = 0.6, 0.8  # a sphere's size
_STREAK = (0.5, 0.42, 0.34, 0.26, 0.18)  # the glows behind one in the air, in squares
_RIM = 0.03  # of a square
_POSES = 16  # to an act, as the figures are small and many move at once
_OUT_OF_STEP = 0.77  # seconds between two players' breaths


def draw_hoop(canvas: Canvas, camera: Camera, square: Square, colour: str) -> None:
    at = camera.project(Vector2(square) + Vector2(0.5))
    canvas.sprite("field/hoop", at, camera.unit / _KIT_SQUARE, colour)


class Pieces:
    def __init__(
        self, canvas: Canvas, camera: Camera, stage: Stage, match: Match, clock: float
    ) -> None:
        self._canvas, self._camera, self._stage = canvas, camera, stage
        self._match, self._clock = match, clock
        self._size = camera.unit / _KIT_SQUARE

    def draw_ground(self, selected: PlayerId | None) -> None:
        for feature in self._stage.features:
            if field_art.is_flat(self._kind(feature)):
                self._feature(feature)
        for who, puppet in enumerate(self._stage.puppets):
            side = self._match.players[who].side
            if who == selected:
                self._glow(puppet.at, (1.75, 1.25), "#FFF0C0", 0.95)
            base, at = (
                _base(side, puppet.colour, self._camera.pixels),
                to_pixels(self._camera, puppet.at),
            )
            self._canvas.put(base.surface, base.top_left((at.x, at.y)))
        stage = self._stage
        loose = map(stage.resting_place, range(len(stage.spheres)))
        for beneath in (*loose, *([stage.ball.at] if stage.ball else [])):
            self._glow(beneath + (0, 0.08), (0.62, 0.28), "#0A0612", 0.75)

    def _kind(self, feature: Feature) -> FeatureKind:
        return self._match.terrain.kinds[feature.kind]

    def _ghost(self, feature: Feature) -> None:
        ghost = _faded(field_art.sprite(self._kind(feature), self._size * self._canvas.scale))
        at = to_pixels(self._camera, Vector2(feature.at) + Vector2(0.5))
        self._canvas.put(ghost.surface, ghost.top_left((at.x, at.y)))

    def draw_standing(self, ghosts: Iterable[Feature] = ()) -> None:
        stage = self._stage
        things: list[tuple[float, Callable[[], None]]] = []
        for feature in stage.features:
            if not field_art.is_flat(self._kind(feature)):
                things.append((feature.at[1] + 0.5, partial(self._feature, feature)))
        things += [(ghost.at[1] + 0.5, partial(self._ghost, ghost)) for ghost in ghosts]
        for side in SIDES:
            things.append((self._match.arena.half(side).hoop[1] + 0.6, partial(self._hoop, side)))
        for who, pose in sorted(self._poses().items()):
            puppet = stage.puppets[who]
            things.append((puppet.at.y, partial(self._figure, puppet, pose)))
        for _depth, draw in sorted(things, key=lambda thing: thing[0]):
            draw()

    def draw_spheres(self) -> None:
        """Over everything else, so that none is ever hidden."""
        stage = self._stage
        for index, sphere in enumerate(stage.spheres):
            height = REST_HEIGHT + 0.03 * math.sin(self._clock * 2.4 + index)
            self._sphere(sphere.element, stage.resting_place(index) - (0, height), _LOOSE)
        for who, puppet in enumerate(stage.puppets):
            if puppet.holds:
                self._held(who, puppet.holds)
        if stage.ball:
            self._flying(stage.ball)

    def _glow(self, at: Vector2, size: tuple[float, float], colour: str, strength: float) -> None:
        unit = self._camera.unit
        centre = self._camera.project(at)
        self._canvas.glow(centre, (size[0] * unit, size[1] * unit), colour, strength)

    def _feature(self, feature: Feature) -> None:
        centre = Vector2(feature.at) + Vector2(0.5)
        if field_art.sways(self._kind(feature)):
            centre.x += 0.03 * math.sin(self._clock * 5 + feature.at[1])
        sprite = field_art.sprite(self._kind(feature), self._size * self._canvas.scale)
        at = to_pixels(self._camera, centre)
        whole = sprite.surface, sprite.top_left((at.x, at.y))
        self._canvas.put(*risen(whole, 1 if feature.pinned else self._stage.risen))

    def _hoop(self, side: Side) -> None:
        square = self._match.arena.half(side).hoop
        draw_hoop(self._canvas, self._camera, square, self._match.club(side).colour)
        if self._stage.flare and self._stage.flare[0] == side:
            _side, element, progress = self._stage.flare
            size = 0.5 * round(2 + 5 * arch(progress))
            ring = ground(square) - (0, RING_HEIGHT)
            self._glow(ring, (size, size), field_art.colour(self._match.element(element)), 0.8)
            self._glow(ring, (size / 2, size / 2), "#FFFFFF", 0.9)

    def _poses(self) -> Mapping[PlayerId, Doing]:
        puppets, clock = dict(enumerate(self._stage.puppets)), self._clock
        wanted = {n: each.pose(clock and clock + n * _OUT_OF_STEP) for n, each in puppets.items()}
        acting = [who for who, puppet in puppets.items() if puppet.acting]
        return self._stage.pacer.poses(
            wanted, acting, lambda who, pose: figure_stroke(self._camera, puppets[who], pose)
        )

    def _figure(self, puppet: Puppet, pose: Doing) -> None:
        self._canvas.put(*figure_stroke(self._camera, puppet, pose))

    def _held(self, who: PlayerId, element: ElementId) -> None:
        hand = self._stage.puppets[who].hand + (0, 0.015 * math.sin(self._clock * 3 + who))
        if self._match.ignited(who) and element == self._match.players[who].holds:
            flicker = 1.3 + 0.2 * round(math.sin(self._clock * 14))
            colour = field_art.colour(self._match.element(element))
            self._glow(hand, (flicker, flicker), colour, 0.7)
        self._sphere(element, hand, _HELD)

    def _flying(self, ball: Ball) -> None:
        colour = field_art.colour(self._match.element(ball.element))
        for index, size in enumerate(_STREAK, 1):
            self._glow(ball.seen(index * 0.018 / ball.seconds), (size * 1.5,) * 2, colour, 0.8)
        self._sphere(ball.element, ball.seen(), _LOOSE)

    def _sphere(self, element: ElementId, middle: Vector2, size: float) -> None:
        centre = self._camera.project(middle)
        field_art.place_piece(self._canvas, self._match.element(element), centre, self._size * size)


@surface_cache
def _base(side: Side, colour: str, square: int) -> art.Sprite:
    """With its shadow."""
    shadow = shapes.glow((round(1.2 * square), round(0.8 * square)), "#0A0612", 0.7).copy()
    feet = round(0.56 * square), round(0.3 * square)
    base = art.sprite(art.base_name(side), round(square / _KIT_SQUARE * _BASE, 3), colour)
    shadow.blit(base.surface, base.top_left(feet))
    return art.Sprite(shadow, feet)


def figure_stroke(camera: Camera, puppet: Puppet, pose: Doing | None = None) -> Stroke:
    act, progress = pose or puppet.pose()
    drawn = act, round(progress * _POSES) / _POSES, puppet.faces_left
    sprite = _rimmed(puppet.rig, puppet.colour, camera.pixels, puppet.size, drawn)
    feet = to_pixels(camera, puppet.at + (0, 0.04))
    return sprite.surface, sprite.top_left((feet.x, feet.y))


@pose_cache
def _rimmed(
    rig: Rig, colour: str, square: int, size: float, pose: tuple[Act, float, bool]
) -> art.Sprite:
    """In a crowd, a rim of the team's colour says where one player ends, and whose they are."""
    act, progress, faces_left = pose
    if faces_left and rig.mirrors:
        return _rimmed(rig, colour, square, size, (act, progress, False)).flipped()
    figure, (x, y) = drawing.composed(rig, square * size, *pose)
    width = max(1, round(square * _RIM))
    shape = pygame.mask.from_surface(figure).to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
    whole = pygame.Surface(figure.get_rect().inflate(2 * width, 2 * width).size, pygame.SRCALPHA)
    around = (Vector2(width, 0).rotate(45 * eighth) for eighth in range(8))
    whole.fblits([(shape, (width + round(by.x), width + round(by.y))) for by in around])
    whole.blit(figure, (width, width))
    return art.Sprite(whole, (x + width, y + width))


@lru_cache(maxsize=12)
def _faded(sprite: art.Sprite) -> art.Sprite:
    surface = sprite.surface.copy()
    surface.fill((255, 255, 255, 150), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite._replace(surface=surface)


def figure_box(camera: Camera, square: tuple[int, int]) -> FRect:
    """About what a figure or hoop on this square covers."""
    box = camera.box(square)
    return FRect(box.x, box.y - box.height * 0.55, box.width, box.height * 1.55)


def to_pixels(camera: Camera, at: Vector2) -> Vector2:
    return Vector2(camera.project(at)) * camera.scale
