"""A posed rig as pictures. Each layer is drawn once, and then only turned and moved."""

import math
from functools import lru_cache

import pygame

from game.ui.gfx.art import Sprite, rasterise
from game.ui.gfx.figures.acts import Act, pose_at
from game.ui.gfx.figures.rig import Layer, Point, Rig, placed, posed_svg
from game.ui.gfx.repaint import Stroke
from game.ui.gfx.surface_cache import on_release, pose_cache, surface_cache

STEPS = 24  # of an act, so that its frames come round again
_DEGREES = 3  # between the angles that a layer is drawn at
_STRETCHES = 40  # sizes that a layer is drawn at, from flat to its own
_SMALLEST_MASTER = 0.7
_COARSE = 10  # units of the drawing to a pixel


@lru_cache(maxsize=400)  # apart from the rest, which are used more often and would push it out
def _master(svg: str, defs: str, height: int, zoom: float) -> Sprite:
    def draw(box: pygame.Rect, zoom: float) -> pygame.Surface:
        return rasterise(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box.x} {box.y} {box.w} {box.h}" '
            f'width="{box.w}" height="{box.h}">{defs}{svg}</svg>',
            zoom,
        )

    # Most of the room is empty, and empty pixels cost as much: a coarse look finds the layer.
    room = pygame.Rect(-height, -height * 3 // 2, 2 * height, height * 7 // 4)
    seen = draw(room, 1 / _COARSE).get_bounding_rect().inflate(2, 2)
    box = pygame.Rect([each * _COARSE for each in seen]).move(room.topleft)
    whole = draw(box, zoom)
    used = whole.get_bounding_rect().inflate(4, 4).clip(whole.get_rect())
    anchor = round(-box.x * zoom) - used.x, round(-box.y * zoom) - used.y
    return Sprite(whole.subsurface(used).copy(), anchor)


on_release(_master.cache_clear)


@pose_cache
def _turned(
    rig: Rig, layer: Layer, scale: float, angle: int, stretch: Point, mirrored: bool
) -> tuple[pygame.Surface, Point]:
    still, pivot = _upright(rig, layer, scale, stretch, mirrored)
    surface = pygame.transform.rotozoom(still, -angle, 1)
    arm = (pygame.Vector2(pivot) - pygame.Vector2(still.size) / 2).rotate(angle)
    return surface, (surface.width / 2 + arm.x, surface.height / 2 + arm.y)


@surface_cache
def _upright(
    rig: Rig, layer: Layer, scale: float, stretch: Point, mirrored: bool
) -> tuple[pygame.Surface, Point]:
    """With where its bone's pivot is in it."""
    zoom = _SMALLEST_MASTER * 2 ** max(0, math.ceil(math.log2(scale / _SMALLEST_MASTER)))
    master, (x, y) = _master(layer.svg, rig.defs, 20 * math.ceil(rig.height / 20), zoom)
    size = [
        max(1, round(a * by * scale / zoom)) for a, by in zip(master.size, stretch, strict=True)
    ]
    across, down = next(bone.pivot for bone in rig.bones if bone.name == layer.bone)
    x, y = (x + across * zoom) * size[0] / master.width, (y + down * zoom) * size[1] / master.height
    still = pygame.transform.smoothscale(master, size)
    if mirrored:
        return pygame.transform.flip(still, True, False), (still.width - x, y)
    return still, (x, y)


def _stretch(by: float) -> float:
    return round(by * _STRETCHES) / _STRETCHES


@lru_cache(maxsize=1024)
def _layout(rig: Rig, act: Act, step: int) -> list[tuple[Layer, int, Point, Point]]:
    pose = pose_at(rig, act, step / STEPS)
    bones = placed(rig, pose)
    stretches = {name: (_stretch(by.wide), _stretch(by.tall)) for name, by in pose.items()}
    turns = {name: round(bone.angle / _DEGREES) * _DEGREES for name, bone in bones.items()}
    return [
        (layer, turns[layer.bone], stretches.get(layer.bone, (1, 1)), bones[layer.bone].at)
        for layer in rig.layers
    ]


def strokes(rig: Rig, scale: float, act: Act, progress: float, flip: bool = False) -> list[Stroke]:
    """In pixels from its feet. `scale` is in pixels per unit of the drawing."""
    found, facing, mirrored = [], -scale if flip else scale, flip and rig.mirrors
    for layer, angle, stretch, (x, y) in _layout(rig, act, round(progress * STEPS)):
        surface, (left, top) = (
            _turned(rig, layer, scale, -angle if flip else angle, stretch, mirrored)
            if angle
            else _upright(rig, layer, scale, stretch, mirrored)
        )
        found.append((surface, (round(x * facing - left), round(y * scale - top))))
    return found


def sprite(
    rig: Rig, scale: float, act: Act = "breathe", progress: float = 0, flip: bool = False
) -> Sprite:
    """The whole figure in one picture."""
    return _kept(rig, round(scale, 3), act, round(progress * STEPS) / STEPS, flip)


def composed(rig: Rig, scale: float, act: Act, progress: float, flip: bool) -> Sprite:
    """The same, drawn afresh, for whoever keeps a picture made from it."""
    parts = strokes(rig, max(round(scale, 3), 0.04), act, progress, flip)
    first, *others = (surface.get_rect(topleft=at) for surface, at in parts)
    box = first.unionall(others)
    whole = pygame.Surface(box.size, pygame.SRCALPHA)
    whole.fblits([(surface, (x - box.x, y - box.y)) for surface, (x, y) in parts])
    used = whole.get_bounding_rect()
    return Sprite(whole.subsurface(used).copy(), (-box.x - used.x, -box.y - used.y))


_kept = surface_cache(composed)


@surface_cache
def statue(rig: Rig, scale: float, flip: bool) -> Sprite:
    """At rest and drawn in one piece, which loads several times sooner than its layers."""
    drawing = posed_svg(rig, dict(rig.stance))
    facing = f'<g transform="scale({-1 if flip else 1} 1)">{drawing}</g>'
    return _master.__wrapped__(facing, "", round(rig.height), max(scale, 0.04))


@lru_cache(maxsize=64)
def hand(rig: Rig, act: Act, progress: float, flip: bool = False) -> Point:
    """Where it holds a sphere, in the drawing's units from its feet."""
    bones = placed(rig, pose_at(rig, act, progress))
    x, y = (bones.get("far-hand") or bones.get("head") or bones["root"]).at
    return -x if flip else x, y
