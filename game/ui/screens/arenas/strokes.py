"""What a drag over the map does, from the press to the release."""

from itertools import product

from pygame import Vector2
from pygame.math import clamp

from game.files.battle_maps.draft import Step
from game.files.battle_maps.grid import Grid
from game.files.battle_maps.plan import painted, without
from game.rules.match.geometry import Square
from game.ui.gfx.canvas import Point
from game.ui.screens.arenas.easel import Easel

_REACH = 22  # how near to the grid's edge a press takes hold of it
_SMALLEST = 0.05  # of the picture


def moved_grid(easel: Easel, step: Step, start: Point, at: Point) -> Step:
    """An edge or a corner stretches the grid, and its middle moves it."""
    frame, picture, edges = easel.frame(step.grid), easel.picture, list(step.grid.frame)
    if not frame.inflate(2 * _REACH, 2 * _REACH).collidepoint(start):
        return step
    sides = frame.left, frame.top, frame.right, frame.bottom
    held = [abs(start[number % 2] - side) <= _REACH for number, side in enumerate(sides)]
    for low, high in ((0, 2), (1, 3)):
        by = (at[low] - start[low]) / picture.size[low]
        if held[low]:
            edges[low] = clamp(edges[low] + by, 0, max(edges[high] - _SMALLEST, 0))
        elif held[high]:
            edges[high] = clamp(edges[high] + by, min(edges[low] + _SMALLEST, 1), 1)
        elif not any(held):
            by = clamp(by, -edges[low], 1 - edges[high])
            edges[low], edges[high] = edges[low] + by, min(edges[high] + by, 1)
    left, top, right, bottom = edges
    return Step(Grid(*step.grid.size, (left, top, right, bottom)), step.plan)


class Stroke:
    """One that starts on a wall or in the centre zone, with that brush, rubs it out."""

    def __init__(self, step: Step, brush: str, boxed: bool, start: Square) -> None:
        self._step, self._brush, self._boxed = step, brush, boxed
        self._start = self._last = start
        self._squares: set[Square] = set()
        self._rubs = brush in ("wall", "centre") and start in step.plan[brush]

    def reach(self, square: Square) -> Step:
        if self._brush == "hoop":
            self._squares = {square}
        elif self._boxed:
            spans = (
                range(min(ends), max(ends) + 1) for ends in zip(self._start, square, strict=True)
            )
            self._squares = {(x, y) for x, y in product(*spans)}
        else:
            self._squares.update(_line(self._last, square))
        self._last = square
        grid, plan = self._step.grid, self._step.plan
        squares = frozenset(each for each in self._squares if grid.has(each))
        change = without if self._rubs else painted
        return Step(grid, change(plan, self._brush, squares))


def _line(start: Square, end: Square) -> list[Square]:
    """A quick hand skips squares between two reports of the mouse."""
    count = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)
    points = (Vector2(start).lerp(end, step / count) for step in range(count + 1))
    return [(round(x), round(y)) for x, y in points]
