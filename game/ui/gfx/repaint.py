"""Painting only what differs between one layout of a page and the next."""

import pygame

Stroke = tuple[pygame.Surface, tuple[int, int]]

_MOST_PATCHES = 12


class Repainter:
    """The surfaces come from caches, so the same look is the same object in the same place."""

    def __init__(self) -> None:
        self._layer: pygame.Surface | None = None
        self._strokes: set[Stroke] = set()

    def forget(self) -> None:
        """Something else has painted on the layer."""
        self._layer = None

    def paint(self, layer: pygame.Surface, strokes: list[Stroke]) -> None:
        now = set(strokes)
        changed = now ^ self._strokes if layer is self._layer else {(layer, (0, 0))}
        self._layer, self._strokes = layer, now
        boxes = [pygame.Rect(at, surface.size) for surface, at in strokes]
        for patch in _patches([pygame.Rect(at, surface.size) for surface, at in changed]):
            layer.set_clip(patch)
            layer.fblits([strokes[index] for index in patch.collidelistall(boxes)])
        layer.set_clip(None)


def _patches(boxes: list[pygame.Rect]) -> list[pygame.Rect]:
    """Few rectangles that cover them all."""
    patches: list[pygame.Rect] = []
    for box in boxes:
        while (near := box.inflate(40, 40).collidelist(patches)) >= 0:
            box = box.union(patches.pop(near))
        patches.append(box)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
