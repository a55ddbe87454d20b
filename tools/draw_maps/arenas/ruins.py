"""A temple floor in a lake. Its walls close the straight lane, so teams must pick a flank."""

from ..arena import FLIP_X, Arena, squares
from ..art import floors, garden, lake, masonry, relics, trappings, walls

# Home's share. The rest are these, mirrored through the middle.
WALLS = "d2 d3 d7 e7 f5 h2"


def ruins() -> Arena:
    arena = Arena("Sunken Ruins", 15, 9)
    arena.mark_rules("c5 f3 f7 b4 e5 b6")
    arena.lay_field(floors.RUIN, floors.RUIN_NEUTRAL, masonry.RUIN_KERB)
    arena.scatter("Ground", arena.xs, arena.ys, lake.WATER)
    _raise_walls(arena)
    _build_temple(arena)
    _fill_lake(arena)
    return arena


def _raise_walls(arena: Arena) -> None:
    blocked = squares(WALLS) + [arena.opposite(*square) for square in squares(WALLS)]
    for x, y in blocked:
        runs_on = (x, y + 1) in blocked
        arena.put("Walls", x, y, walls.MOSSY_TOP if runs_on else walls.MOSSY[(x + y) % 2])
        arena.put("Shadows", x + 1, y, walls.SHADOW_RIGHT)
        arena.put("Shadows", x, y + 1, masonry.SHADE)


def _build_temple(arena: Arena) -> None:
    arena.scatter("Masonry", arena.xs, [-1], [relics.WALL])
    for x, breach in ((-3, 0), (-2, 1), (2, 0), (6, 1), (9, 0), (12, 1), (16, 0), (18, 1)):
        arena.put("Masonry", x, -1, relics.BREACHES[breach])
    for x in (-4, -1, 3, 5, 8, 11, 15, 17):
        arena.put("Plants", x, -1, garden.IVY, FLIP_X * (x % 2))
    for x in (1, 7):
        arena.pair("Lights", x, -1, trappings.TORCH)
    for x in (0, 4):
        arena.pair("Banners", x, -1, trappings.PENNANT)
    arena.scatter("Masonry", range(arena.columns), [arena.rows], [relics.FOOTING])
    arena.pair("Masonry", -1, arena.rows, relics.FOOTING_CORNER)
    for y in (2, 6):
        arena.pair("Masonry", -1, y, relics.PLINTH)
        arena.pair("Lights", -1, y, trappings.BRAZIER)
    for x, y in ((-2, 0), (-2, 7), (16, 0), (16, 7), (-4, 4), (18, 2)):
        arena.stamp("Props", x, y, relics.COLUMN)
    for y, row in enumerate(relics.IDOL, 3):
        for x, part in enumerate(row, -2):
            arena.pair("Props", x, y, part)


def _fill_lake(arena: Arena) -> None:
    places = {
        relics.PAVING: [(-2, 5), (-3, 1), (-3, 7), (16, 2), (17, 6), (5, 10), (10, -2)],
        relics.STUMP: [(-4, 1), (17, 5), (-3, 3), (2, 10), (12, 10), (3, -2), (13, -2)],
        lake.LILIES[0]: [(-2, 2), (-3, 5), (16, 6), (17, 3), (8, 10), (6, -2), (-4, 9), (17, 10)],
        lake.LILIES[1]: [(-2, 6), (-3, 8), (16, 5), (17, 1), (18, 7), (0, -2), (9, 10), (17, -2)],
        lake.REEDS: [(-1, 0), (-1, 8), (-3, 0), (15, 1), (15, 7), (18, 0), (-2, 10), (14, 10)],
        lake.ROCKS: [(-3, 6), (-2, 9), (17, 8), (18, 5), (17, 0), (-3, -2), (8, -2)],
        lake.CARP: [(-1, 5), (-1, 1), (15, 8), (15, 5), (-3, 2), (4, 10)],
    }
    for tile, spots in places.items():
        for x, y in spots:
            arena.put("Plants", x, y, tile, FLIP_X * (x >= arena.columns))
