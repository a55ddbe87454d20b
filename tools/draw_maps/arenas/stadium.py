"""The standard arena of rule M1."""

from ..arena import Arena
from ..art import floors, masonry, trappings
from .stands import build_stands, hang_banners


def stadium() -> Arena:
    arena = Arena("Stadium", 13, 9)
    arena.mark_rules("c5 e3 e7 b4 d5 b6")
    arena.lay_field(floors.STADIUM, floors.STADIUM_NEUTRAL, masonry.SLATE_KERB)
    build_stands(arena, masonry.SLATE)
    arena.pair("Ground", -2, -1, masonry.SLATE.arch)
    for x in (-3, 0, 2, 4):
        arena.pair("Banners", x, -1, trappings.PENNANT)
    for x in (1, 3, 6):
        arena.pair("Lights", x, -1, trappings.TORCH)
    for y in (0, 3, 5, 8):
        arena.pair("Lights", -1, y, trappings.BRAZIER)
    hang_banners(arena, -2, 3)
    return arena
