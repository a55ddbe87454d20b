"""Where the squares lie on a battle map's picture."""

import re

from msgspec import Struct

from game.files.arenas.limits import FIELD_SIDE

Size = tuple[int, int]
Frame = tuple[float, float, float, float]  # left, top, right and bottom, as shares of the picture
WHOLE: Frame = (0, 0, 1, 1)

_USUAL_LENGTH = 15
_SIZE_IN_NAME = re.compile(r"(?<!\d)(\d{1,2}) ?[x×] ?(\d{1,2})(?!\d)", re.IGNORECASE)


class Grid(Struct, frozen=True):
    columns: int
    rows: int
    frame: Frame = WHOLE

    @property
    def size(self) -> Size:
        return self.columns, self.rows


def grid_across(columns: int, picture: Size, frame: Frame = WHOLE) -> Grid:
    """With as many rows as keep the squares square."""
    left, top, right, bottom = frame
    shape = (bottom - top) * picture[1] / ((right - left) * picture[0])
    return Grid(columns, max(1, int(columns * shape + 0.5)), frame)


def likely_grid(name: str, picture: Size) -> Grid:
    """Map makers often put the size in the file's name, as in "Crypt 30x20"."""
    for columns, rows in _SIZE_IN_NAME.findall(name):
        named = Grid(int(columns), int(rows))
        if max(named.size) <= FIELD_SIDE and grid_across(named.columns, picture) == named:
            return named
    if picture[0] >= picture[1]:
        return grid_across(_USUAL_LENGTH, picture)
    return Grid(grid_across(_USUAL_LENGTH, picture[::-1]).rows, _USUAL_LENGTH)
