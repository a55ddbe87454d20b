"""A wide sandstone bowl for five or six a side."""

from ..arena import MARGIN_X, Arena
from ..art import crowd, floors, masonry, pageantry, trappings
from .stands import build_stands, hang_banners


def colosseum() -> Arena:
    arena = Arena("Colosseum", 17, 11)
    arena.mark_rules("d6 g4 g8 c4 f6 c8")
    arena.lay_field(floors.SAND, floors.SAND_NEUTRAL, masonry.SAND_KERB)
    build_stands(arena, masonry.SANDSTONE)
    for x in range(-4, 9, 2):
        arena.pair("Ground", x, -1, masonry.SANDSTONE.arch)
    for x in (-1, 3, 7):
        arena.pair("Lights", x, -1, trappings.TORCH)
    for x in (-3, 1, 5):
        arena.pair("Banners", x, -1, trappings.PENNANT)
    for x in (0, 1, 2, 5, 6, 7):
        arena.pair("Crowd", x, -2, pageantry.AWNING)
    for x in range(-MARGIN_X, -1):
        arena.pair("Crowd", x, 5, pageantry.STAIRS)
        arena.pair("Crowd", x, 6, crowd.COLUMN_TOP)
    for y in (0, 4, 6, 10):
        arena.pair("Lights", -1, y, trappings.BRAZIER)
    for y in (1, 7):
        for down, (part,) in enumerate(pageantry.OBELISK):
            arena.pair("Props", -1, y + down, part)
        hang_banners(arena, -2, y)
    return arena
