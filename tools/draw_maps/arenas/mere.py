"""A short, wide rink on a frozen lake, with a graveyard for its stands."""

from ..arena import FLIP_X, Arena
from ..art import trappings, winter


def mere() -> Arena:
    arena = Arena("Frozen Mere", 11, 9)
    arena.mark_rules("c5 d3 d7 b4 d5 b6")
    arena.lay_field(winter.FLOOR, winter.NEUTRAL, winter.KERB)
    arena.scatter("Ground", arena.xs, arena.ys, winter.SNOWFIELD)
    arena.scatter("Masonry", range(-1, arena.columns + 1), [-1], [winter.RAILING])
    for x in (0, 4):
        arena.pair("Banners", x, -1, trappings.PENNANT)
    arena.pair("Lights", 2, -1, trappings.TORCH)
    for y in (1, 7):
        arena.pair("Lights", -1, y, trappings.LANTERN)
    arena.pair("Lights", -1, 4, trappings.BRAZIER)
    _fill_graveyard(arena)
    _plant(arena)
    return arena


def _fill_graveyard(arena: Arena) -> None:
    places = {
        winter.SUPPORTERS[0]: [(-2, 3), (-2, 5), (12, 4), (12, 2), (3, -2), (7, -2), (6, 10)],
        winter.SUPPORTERS[1]: [(-2, 4), (-2, 2), (12, 3), (12, 5), (4, -2), (6, -2), (3, 10)],
        winter.GRAVES[0]: [(-3, 3), (-2, 7), (13, 5), (12, 0), (1, -2), (9, -2), (8, 10), (-4, 5)],
        winter.GRAVES[1]: [(-3, 5), (-2, 0), (13, 3), (12, 7), (5, -2), (1, 10), (14, 4)],
        winter.HOLE: [(-2, 6), (12, 8)],
        winter.ROCKS: [(-2, 9), (13, 2), (10, 10), (0, -2), (-4, 2), (12, 10)],
        winter.TRACKS: [(-3, 4), (-2, 1), (12, 6), (13, 4), (4, 10), (8, -2)],
    }
    for tile, spots in places.items():
        for x, y in spots:
            arena.put("Props", x, y, tile, FLIP_X * (x >= arena.columns))


def _plant(arena: Arena) -> None:
    left = ((-4, -2), (-3, -1), (-2, -2), (-4, 0), (-3, 1), (-4, 3), (-3, 6), (-4, 7), (-3, 9))
    right = ((12, -2), (14, -2), (13, 0), (14, 1), (14, 5), (13, 6), (14, 8), (13, 9))
    for x, y in (*left, *right):
        arena.stamp("Trees", x, y, winter.PINE)
