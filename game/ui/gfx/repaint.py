"""Painting only what differs from the time before: of a page's layout, or of a frame."""

from collections.abc import Callable, Iterable
from itertools import filterfalse, zip_longest
from typing import NamedTuple

import pygame

Stroke = tuple[pygame.Surface, tuple[int, int]]
Put = Callable[[pygame.Surface, tuple[int, int]], object]

_NEAR = 16  # pixels
_WORTH_A_PATCH = 3000  # pixels, which take as long to paint as one more patch


class _Plan(NamedTuple):
    layer: pygame.Surface
    strokes: list[Stroke]
    patches: list[pygame.Rect]
    boxes: list[pygame.Rect]  # of the strokes


class Repainter:
    """The surfaces come from caches, so the same look is the same object in the same place.

    The first strokes must cover the layer with something opaque.
    """

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """Something else has painted on the layer."""
        self._layer: pygame.Surface | None = None
        self._strokes: list[Stroke] = []
        self._touched: list[pygame.Rect] = []
        self._plan: _Plan | None = None

    def shows(self, layer: pygame.Surface, strokes: list[Stroke]) -> bool:
        return layer is self._layer and strokes is self._strokes

    def touch(self, areas: Iterable[pygame.Rect]) -> None:
        """They need painting, though their strokes are the same."""
        self._touched, self._plan = _patches([*self._touched, *areas]), None

    def plan(self, layer: pygame.Surface, strokes: list[Stroke]) -> _Plan:
        """The half of `paint` that leaves the layer alone, and so can be done ahead."""
        if not (self._plan and self._plan.layer is layer and self._plan.strokes is strokes):
            same = layer is self._layer
            changed = _changes(self._strokes, strokes) if same else {(layer, (0, 0))}
            patches = _patches(self._touched + _boxes(changed))
            self._plan = _Plan(layer, strokes, patches, _boxes(strokes) if patches else [])
        return self._plan

    def paint(self, layer: pygame.Surface, strokes: list[Stroke]) -> list[pygame.Rect]:
        """Returns where it painted."""
        *_given, patches, boxes = self.plan(layer, strokes)
        self._layer, self._strokes, self._touched, self._plan = layer, strokes, [], None
        for patch in patches:
            layer.set_clip(patch)
            layer.fblits([strokes[index] for index in patch.collidelistall(boxes)])
        layer.set_clip(None)
        return patches


def clipped(put: Put, area: pygame.Rect) -> Put:
    def put_inside(surface: pygame.Surface, at: tuple[int, int]) -> None:
        if area.contains(at, surface.size):
            put(surface, at)
        elif seen := area.clip(at, surface.size):
            put(surface.subsurface(seen.move(-at[0], -at[1])), seen.topleft)

    return put_inside


def risen(stroke: Stroke, share: float) -> Stroke:
    """As it comes up out of the ground."""
    surface, (x, y) = stroke
    if (sunk := round(surface.height * (1 - share))) <= 0:
        return stroke
    return surface.subsurface(0, 0, surface.width, surface.height - sunk), (x, y + sunk)


def _changes(before: list[Stroke], now: list[Stroke]) -> set[Stroke]:
    """Those that came, went, or changed places in the order."""
    changed = set(before).symmetric_difference(now)
    old, new = ([*filterfalse(changed.__contains__, strokes)] for strokes in (before, now))
    if old != new:
        pairs = (pair for pair in zip_longest(old, new) if pair[0] != pair[1])
        changed.update(each for pair in pairs for each in pair if each)
    return changed


def _boxes(strokes: Iterable[Stroke]) -> list[pygame.Rect]:
    return [pygame.Rect(at, surface.size) for surface, at in strokes]


def _patches(boxes: list[pygame.Rect]) -> list[pygame.Rect]:
    """Few rectangles that cover them all, and little else. They may overlap."""
    patches: list[pygame.Rect] = []
    for box in sorted(boxes, key=lambda each: each.w * each.h, reverse=True):
        for near in box.inflate(2 * _NEAR, 2 * _NEAR).collidelistall(patches):
            patch = patches[near]
            both = box.union(patch)
            if both.w * both.h <= box.w * box.h + patch.w * patch.h + _WORTH_A_PATCH:
                patches[near] = both
                break
        else:
            patches.append(box)
    return patches
