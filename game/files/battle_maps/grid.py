"""Where the squares lie on a battle map's picture."""

import math
import re

from msgspec import Struct

from game.files.arenas.limits import FIELD_SIDE

Size = tuple[int, int]
Frame = tuple[float, float, float, float]  # left, top, right and bottom, as shares of the picture
WHOLE: Frame = (0, 0, 1, 1)
Point = tuple[float, float]
Guide = tuple[Point, Point]  # a stretch of wall, in shares of the picture

_USUAL_LENGTH = 15
_SIZE_IN_NAME = re.compile(r"(?<!\d)(\d{1,2}) ?[x×] ?(\d{1,2})(?!\d)", re.IGNORECASE)


class Grid(Struct, frozen=True):
    columns: int
    rows: int
    frame: Frame = WHOLE

    @property
    def size(self) -> Size:
        return self.columns, self.rows

    def has(self, square: Size) -> bool:
        return 0 <= square[0] < self.columns and 0 <= square[1] < self.rows

    def stretch(self, picture: Size) -> float:
        """A square's height on the picture, as a share of its width."""
        left, top, right, bottom = self.frame
        width = (right - left) * picture[0] / self.columns
        return (bottom - top) * picture[1] / self.rows / width


def grid_across(columns: int, picture: Size, frame: Frame = WHOLE) -> Grid:
    """With as many rows as keep the squares square."""
    shape = Grid(1, 1, frame).stretch(picture)
    return Grid(columns, max(1, int(columns * shape + 0.5)), frame)


def likely_grid(name: str, picture: Size) -> Grid:
    """Map makers often put the size in the file's name, as in "Crypt 30x20"."""
    for columns, rows in _SIZE_IN_NAME.findall(name):
        named = Grid(int(columns), int(rows))
        fits = all(0 < side <= FIELD_SIDE for side in named.size)
        if fits and grid_across(named.columns, picture) == named:
            return named
    if picture[0] >= picture[1]:
        return grid_across(_USUAL_LENGTH, picture)
    return Grid(grid_across(_USUAL_LENGTH, picture[::-1]).rows, _USUAL_LENGTH)


def on_picture(start: Point, end: Point) -> Guide | None:
    """The part of a line that lies on the picture."""
    first, last = 0.0, 1.0
    for here, there in zip(start, end, strict=True):
        if here != there:
            enters, leaves = sorted((here / (here - there), (here - 1) / (here - there)))
            first, last = max(first, enters), min(last, leaves)
        elif not 0 <= here <= 1:
            return None
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    if first >= last or not math.isfinite(across + down):
        return None
    return (x + across * first, y + down * first), (x + across * last, y + down * last)
