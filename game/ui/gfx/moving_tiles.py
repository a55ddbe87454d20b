"""Animates a map's tiles in patches, each painted once for each of its looks and then kept.

Whatever lies over the map, such as shade, lines and light, multiplies a pixel and adds to it. So
it is painted once on black and once on white, and any patch gets it from those in two blits.
"""

import math
from collections import deque
from collections.abc import Callable, Iterator
from itertools import product
from time import perf_counter

import pygame
from cachetools import LRUCache
from pygame import FRect, Rect, Surface

from game.files.arenas.art import Animation, MapArt, SpriteLayer
from game.ui.gfx import opaque
from game.ui.gfx.map_painter import Pair
from game.ui.gfx.repaint import Put
from game.ui.gfx.surface_cache import cost

Place = tuple[FRect, Animation]  # in squares from a1

_PATCH = 128  # pixels a side, at most
_BUDGET = 0.003  # seconds of painting in one frame; a patch that must wait keeps its last look
_SETTLES = 4  # frames for which the view must stand still first, so that panning costs no more
_KEPT_BYTES = 96 * 2**20


def animated_places(art: MapArt) -> list[Place]:
    places: list[Place] = []
    for layer in art.layers:
        if isinstance(layer, SpriteLayer):
            for sprite in layer.sprites:
                if sprite.tile.animation:
                    size = (math.hypot(*sprite.size),) * 2 if sprite.rotation else sprite.size
                    box = FRect((0, 0), size).move_to(center=sprite.centre)
                    places.append((box, sprite.tile.animation))
            continue
        left, top = layer.corner[0] + layer.offset[0], layer.corner[1] + layer.offset[1]
        for y, row in enumerate(layer.rows):
            for x, tile in enumerate(row):
                if tile and tile.animation:
                    places.append((FRect(tile.box).move(left + x, top + y), tile.animation))
    return [(box.move(-art.origin[0], -art.origin[1]), animation) for box, animation in places]


class _Patch:
    def __init__(self, area: Rect) -> None:
        self.area = area
        self.rhythms: dict[tuple[float, ...], Animation] = {}
        self.shown: Surface | None = None


class MovingTiles:
    """For one view of a map."""

    def __init__(
        self,
        places: list[Place],
        size: Pair,
        a1: Pair,
        square: int,
        paint: Callable[[Surface, Pair, float], None],
        finish: Callable[[Surface, bool], None],
    ) -> None:
        """`paint` draws the map at a time, and `finish` what lies over it, lit or unlit."""
        self._a1, self._paint = a1, paint
        self._patches: deque[_Patch] = deque()
        self._kept: LRUCache[object, Surface] = LRUCache(_KEPT_BYTES, getsizeof=cost)
        self._preparing = self._prepare(places, Rect((0, 0), size), square, finish)

    def draw(self, put: Put, corner: Pair, seconds: float) -> None:
        deadline = perf_counter() + _BUDGET
        for pauses in self._preparing:
            if pauses or perf_counter() > deadline:
                return
        served = 0
        for number, patch in enumerate(self._patches, 1):
            look = patch, *(each.frame_at(seconds) for each in patch.rhythms.values())
            if look not in self._kept and (not served or perf_counter() < deadline):
                self._kept[look], served = self._painted(patch.area, seconds), number
            patch.shown = self._kept.get(look, patch.shown)
            if patch.shown:
                put(patch.shown, patch.area.move(corner).topleft)
        self._patches.rotate(-served)  # those that waited come first next time

    def _prepare(
        self, places: list[Place], view: Rect, square: int, finish: Callable[[Surface, bool], None]
    ) -> Iterator[bool]:
        """In steps, each of which says whether the next must wait for another frame."""
        yield from [True] * _SETTLES
        patches: dict[Pair, _Patch] = {}
        for box, animation in places:
            whole = FRect([length * square for length in box]).move(self._a1).inflate(2, 2)
            if seen := Rect(whole.clip(view)):
                columns = range(seen.left // _PATCH, (seen.right - 1) // _PATCH + 1)
                rows = range(seen.top // _PATCH, (seen.bottom - 1) // _PATCH + 1)
                for x, y in product(columns, rows):
                    part = seen.clip(x * _PATCH, y * _PATCH, _PATCH, _PATCH)
                    patch = patches.setdefault((x, y), _Patch(part))
                    patch.area.union_ip(part)
                    patch.rhythms[animation.ends] = animation
            yield False
        if not patches:
            return
        self._added, self._multiplied, unlit = (opaque.blank(view.size) for _each in range(3))
        self._multiplied.fill("#FFFFFF")
        for surface in (self._added, self._multiplied, unlit):
            yield True
            finish(surface, surface is self._added)
        self._multiplied.blit(unlit, special_flags=pygame.BLEND_RGB_SUB)
        self._patches.extend(patches.values())

    def _painted(self, area: Rect, seconds: float) -> Surface:
        patch = opaque.blank(area.size)
        self._paint(patch, (self._a1[0] - area.x, self._a1[1] - area.y), seconds)
        patch.blit(self._multiplied, (0, 0), area, pygame.BLEND_RGB_MULT)
        patch.blit(self._added, (0, 0), area, pygame.BLEND_RGB_ADD)
        return patch
