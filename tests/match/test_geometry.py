from fractions import Fraction
from itertools import product

import pytest

from game.rules.match.geometry import direction, distance, line, parse_square, square_name


@pytest.mark.parametrize(
    ("name", "square"), [("a1", (0, 0)), ("m9", (12, 8)), ("aa1", (26, 0)), ("bl64", (63, 63))]
)
def test_squares_are_named_like_spreadsheet_cells(name, square):
    assert parse_square(name) == parse_square(f" {name.upper()} ") == square
    assert square_name(square) == name


@pytest.mark.parametrize("name", ["", "a", "5", "a0", "5a", "a-1", "é3"])
def test_other_words_are_not_squares(name):
    assert parse_square(name) is None


def test_a_diagonal_is_one_step():
    assert [distance((2, 2), square) for square in ((3, 3), (0, 3), (2, 2))] == [1, 2, 0]


@pytest.mark.parametrize(
    ("end", "way"),
    [
        ((0, -3), "n"),
        ((2, 1), "se"),
        ((3, 1), "e"),
        ((5, 2), "e"),
        ((-1, -2), "nw"),
        ((-1, 3), "s"),
    ],
)
def test_a_direction_is_the_nearest_in_angle(end, way):
    assert direction((0, 0), end) == way


def crosses(end, square):
    """Whether the segment from the origin spends any time strictly inside the square."""
    enter, leave = Fraction(0), Fraction(1)
    for length, centre in zip(end, square, strict=True):
        if length:
            near, far = sorted(Fraction(2 * centre + edge, 2 * length) for edge in (-1, 1))
            enter, leave = max(enter, near), min(leave, far)
        elif centre:
            return False
    return enter < leave


def test_a_line_is_the_squares_whose_interior_is_crossed():
    board = list(product(range(-5, 6), repeat=2))
    for end in board:
        crossed = {square for square in board if crosses(end, square)} - {(0, 0), end}
        assert sorted(line((0, 0), end)) == sorted(crossed), end


def test_touching_a_corner_is_not_crossing():
    assert line((1, 1), (3, 3)) == [(2, 2)]
    assert sorted(line((0, 0), (3, 1))) == [(1, 0), (2, 1)]
