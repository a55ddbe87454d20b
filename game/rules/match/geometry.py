"""Squares, distances, directions and lines: the rules' words that need no arena."""

import math
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal

Square = tuple[int, int]  # column and row, from 0 at the top left
Direction = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]

FEET_PER_SQUARE = 5
COMPASS: dict[Direction, Square] = {
    "n": (0, -1),
    "ne": (1, -1),
    "e": (1, 0),
    "se": (1, 1),
    "s": (0, 1),
    "sw": (-1, 1),
    "w": (-1, 0),
    "nw": (-1, -1),
}
_CLOCKWISE = tuple(COMPASS)


def column_name(column: int) -> str:
    higher, letter = divmod(column, 26)
    return (column_name(higher - 1) if higher else "") + chr(ord("a") + letter)


def square_name(square: Square) -> str:
    if min(square) < 0:
        return "–"  # a refusal can be about a square past the top or left edge
    return f"{column_name(square[0])}{square[1] + 1}"


def parse_square(name: str) -> Square | None:
    found = re.fullmatch(r"([a-z]{1,2})([1-9][0-9]{0,2})", name.strip().lower())
    if not found:
        return None
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("a") + 1
    return column - 1, int(found[2]) - 1


def reading_order(square: Square) -> tuple[int, int]:
    return square[1], square[0]


def distance(a: Square, b: Square) -> int:
    """In squares; a diagonal counts as one."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down


def nearest(square: Square, among: Iterable[Square]) -> Square:
    return min(among, key=lambda near: (distance(square, near), reading_order(near)))


@lru_cache(maxsize=4096)
def direction(start: Square, end: Square) -> Direction:
    angle = math.atan2(end[0] - start[0], start[1] - end[1])
    return _CLOCKWISE[round(angle / (math.pi / 4)) % 8]


def at_right_angles(a: Direction, b: Direction) -> bool:
    return (_CLOCKWISE.index(a) - _CLOCKWISE.index(b)) % 4 == 2


def step(square: Square, towards: Direction) -> Square:
    across, down = COMPASS[towards]
    return square[0] + across, square[1] + down


@cache
def around(square: Square) -> tuple[Square, ...]:
    return tuple(step(square, towards) for towards in COMPASS)


@cache
def adjacent(square: Square) -> frozenset[Square]:
    return frozenset(around(square))


def line(start: Square, end: Square) -> list[Square]:
    """The squares whose interior the segment crosses, without its two ends."""
    crossed = _crossed(end[0] - start[0], end[1] - start[1])
    return [(start[0] + across, start[1] + down) for across, down in crossed]


@cache
def _crossed(across: int, down: int) -> tuple[Square, ...]:
    # Whole numbers only, so that touching a corner is never mistaken for crossing.
    return tuple(
        (x, y)
        for x in range(min(0, across), max(0, across) + 1)
        for y in range(min(0, down), max(0, down) + 1)
        if 2 * abs(across * y - down * x) < abs(across) + abs(down)
        and (x, y) not in ((0, 0), (across, down))
    )
