"""A plain arena for players to copy, with its rules on show."""

from ..arena import Arena
from ..art import floors, masonry, trappings


def starter() -> Arena:
    arena = Arena("Starter", 11, 7, show_rules=True)
    arena.mark_rules("c4 d2 d6 b3 d4 b5")
    arena.lay_field(floors.STADIUM, floors.STADIUM_NEUTRAL, masonry.SLATE_KERB)
    arena.scatter("Ground", arena.xs, arena.ys, [masonry.SLATE_PAVING])
    arena.scatter("Ground", arena.xs, [-1], masonry.SLATE.walls)
    # Empty, ready to be painted on.
    arena.layers["Walls"] = {}
    for x in (1, 3):
        arena.pair("Banners", x, -1, trappings.PENNANT)
    for x in (2, 5):
        arena.pair("Lights", x, -1, trappings.TORCH)
    for y in (1, 5):
        arena.pair("Lights", -1, y, trappings.BRAZIER)
    return arena
