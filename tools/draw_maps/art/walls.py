"""Walls that stand on the field. Each fills its own square and no more, so none hides play."""

from random import Random

from ..svg import INK, SHADOW, at, box, fill, line, textured, tone
from ..tile import Tile
from .foliage import creeper
from .stone import bricks, moss, slab


def _block(seed: int, colour: str, *, mossy: bool = False, front: bool = True) -> Tile:
    """Without its front, a block runs on into the one below."""
    random = Random(seed)
    depth = 54 if front else 96
    body = fill(box(0, 0, 96, depth), tone(colour, -0.55))
    if front:
        body += bricks(seed, tone(colour, -0.52), depth, 3, 14)
        body += fill(box(0, depth, 96, 18), "url(#fade-down)", 0.6)
    course = 27 if front else 32
    for row, y in enumerate(range(0, depth, course)):
        split = 58 if (row + seed) % 2 else 36
        for x, width in ((1, split), (split + 1, 94 - split)):
            body += slab(random, x, y, width, course, colour, gap=0.8, relief=1.5, vary=0.09)
    body = textured(body)
    if front:
        body += line(f"M2 {depth - 2}H94", tone(colour, 0.5), 2.5) + line(
            f"M0 {depth}H96", INK, 1.5
        )
    if mossy:
        x = 24 if seed % 2 else 72
        body += moss(random, x, 12, 23, 0.9) + moss(random, 96 - x, depth - 12, 17, 0.95)
        if front:
            body += at(72 - x, depth - 10, creeper(seed), 0.55)
    body += line(f"M4 {depth - 3 if front else 96}V4H92", tone(colour, 0.6), 2, 0.6)
    rim = box(1, 1, 94, 94) if front else "M1 96V1H95V96"
    return Tile(body + line(rim, INK, 3), "wall", grain=seed)


MOSSY = [_block(seed, "#B4B59E", mossy=True) for seed in (1, 2)]
MOSSY_TOP = _block(3, "#B4B59E", mossy=True, front=False)
SLATE = _block(4, "#6F6680")
SANDSTONE = _block(5, "#D0A56E")
# For the square to the right of a wall.
SHADOW_RIGHT = Tile(fill("M0 2L20 20V96H0Z", SHADOW, 0.36))

TILES = [*MOSSY, MOSSY_TOP, SLATE, SANDSTONE, SHADOW_RIGHT]
