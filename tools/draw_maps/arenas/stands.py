"""The ring of stands that the stadium and the colosseum share."""

from ..arena import FLIP_X, FLIP_Y, MARGIN_X, TRANSPOSE, Arena
from ..art import crowd, masonry, trappings


def build_stands(arena: Arena, style: masonry.Style) -> None:
    columns, rows = arena.columns, arena.rows
    arena.scatter("Ground", arena.xs, [-1], style.walls)
    for x in arena.xs:
        arena.put("Ground", x, -2, style.tiers, TRANSPOSE)
    for x in range(-1, columns + 1):
        arena.put("Ground", x, rows, style.walkway, TRANSPOSE | FLIP_Y)
        arena.put("Ground", x, rows + 1, style.tiers, TRANSPOSE | FLIP_Y)
    for y in range(rows + 1):
        arena.pair("Ground", -1, y, style.walkway)
    for x in range(-MARGIN_X, 0):
        arena.pair("Shadows", x, 0, masonry.SHADE)
    for x in range(-MARGIN_X, -1):
        arena.pair("Crowd", x, 0, crowd.COLUMN_TOP)
        for y in range(rows + 2):
            arena.pair("Ground", x, y, style.tiers)

    seats, middle = range(1, rows + 2), columns // 2
    arena.scatter("Crowd", range(-MARGIN_X, -1), seats, crowd.COLUMNS)
    arena.scatter("Crowd", range(columns + 1, arena.xs.stop), seats, crowd.COLUMNS, FLIP_X)
    arena.scatter("Crowd", range(-MARGIN_X, middle), [-2], crowd.ROWS)
    arena.scatter("Crowd", range(middle + 1, arena.xs.stop), [-2], crowd.ROWS, FLIP_X)
    arena.scatter("Crowd", range(-1, middle), [rows + 1], crowd.ROWS)
    arena.scatter("Crowd", range(middle + 1, columns + 1), [rows + 1], crowd.ROWS, FLIP_X)


def hang_banners(arena: Arena, x: int, y: int) -> None:
    for down, part in enumerate(trappings.BANNER):
        arena.pair("Banners", x, y + down, part)
