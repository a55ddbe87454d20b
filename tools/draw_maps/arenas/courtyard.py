"""A small walled garden, for a quick match."""

from ..arena import FLIP_X, Arena
from ..art import floors, garden, masonry, trappings


def courtyard() -> Arena:
    arena = Arena("Courtyard", 11, 7)
    arena.mark_rules("c4 d2 d6 b3 d4 b5")
    arena.lay_field(floors.GARDEN, floors.GARDEN_NEUTRAL, masonry.GARDEN_KERB)
    arena.scatter("Ground", arena.xs, arena.ys, garden.LAWN)
    _build_wall(arena)
    _plant(arena)
    for y in (1, 5):
        arena.pair("Lights", -1, y, trappings.LANTERN)
    for x in (-2, arena.columns + 1):
        arena.stamp("Props", x, 2, garden.FOUNTAIN)
    return arena


def _build_wall(arena: Arena) -> None:
    arena.scatter("Masonry", arena.xs, [-1], [masonry.GARDEN_WALL])
    for x in (-3, 2, 5):
        arena.pair("Masonry", x, -1, masonry.GARDEN_WINDOW)
    for x, creeper in (
        (-4, garden.IVY),
        (-1, garden.IVY),
        (0, garden.WISTERIA),
        (3, garden.WISTERIA),
    ):
        arena.pair("Plants", x, -1, creeper)
    arena.pair("Banners", 1, -1, trappings.PENNANT)
    arena.pair("Lights", 4, -1, trappings.TORCH)
    for x in range(-4, 0):
        arena.pair("Shadows", x, 0, masonry.SHADE)


def _plant(arena: Arena) -> None:
    columns, rows = arena.columns, arena.rows
    arena.scatter("Masonry", [-1], range(rows + 1), garden.BORDERS)
    arena.scatter("Masonry", [columns], range(rows + 1), garden.BORDERS, FLIP_X)
    for y in range(rows + 1):
        arena.pair("Masonry", -4, y, garden.HEDGE)
    arena.scatter("Plants", arena.xs, [-2, rows + 1], [garden.HEDGE_ACROSS])
    arena.pair("Props", -3, 3, garden.TOPIARY)
    arena.pair("Props", -2, 4, garden.TOPIARY)
    for x, y in ((-3, 0), (-3, 5), (columns + 1, 0), (columns + 1, 5)):
        arena.stamp("Trees", x, y, garden.CHERRY)
    for x in (-4, columns + 2):
        arena.stamp("Trees", x, rows, garden.OAK)
