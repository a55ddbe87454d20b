"""What is built round the field: kerbs, walls, walkways and stands."""

from dataclasses import dataclass
from random import Random

from ..svg import BRASS, INK, SHADOW, SHINE, box, fill, ground, line, oval, solid, textured, tone
from ..tile import Tile
from .stone import bricks, slab


def kerb(colour: str, trim: str) -> list[Tile]:
    """The left edge and the top left corner. Plain, as the game writes coordinates on it."""
    edge = corner = ""
    bands = (
        (36, SHADOW, 0.2),
        (34, SHADOW, 0.3),
        (32, INK, 1),
        (30.5, tone(colour, 0.16), 1),
        (28.5, colour, 1),
        (4, INK, 1),
        (2.5, trim, 1),
    )
    for width, paint, opacity in bands:
        edge += fill(box(96 - width, 0, width, 96), paint, opacity)
        corner += fill(box(96 - width, 96 - width, width, width), paint, opacity)
    boss = solid("M81 73l8 8l-8 8l-8-8Z", trim, 1.5)
    return [Tile(edge), Tile(corner + boss)]


def _coping(colour: str, y: float, height: float) -> str:
    stones = (slab(Random(x), x, y, 48, height, tone(colour, 0.14), chip=2) for x in (0, 48))
    return fill(box(-4, y, 104, height), tone(colour, -0.65)) + "".join(stones)


def _wall(seed: int, colour: str, ornament: str = "") -> Tile:
    body = textured(ground(INK) + bricks(seed, colour, -6, 6, 18)) + ornament
    under = fill(box(0, 8, 96, 16), "url(#fade-down)", 0.5)
    return Tile(body + under + _coping(colour, 0, 9), grain=seed)


def _arch(colour: str, *, barred: bool) -> str:
    opening = "M28 96V42a20 20 0 0 1 40 0V96Z"
    body = solid("M19 96V42a29 29 0 0 1 58 0V96Z", tone(colour, 0.2), 1.5)
    body += line("M19 42h9M68 42h9M26 24l7 5M70 24l-7 5M19 55h9M68 55h9", INK, 1.2, 0.6)
    body += fill(opening, "#1A1119") + fill("M28 96V42a20 20 0 0 1 8-16V96Z", colour, 0.3)
    if barred:
        body += line("M36 27V96M44 23V96M52 23V96M60 27V96M29 38H67M29 52H67", "#6B6270", 2)
    return body + line(opening, INK, 1.5) + solid("M42 10H54L52 25H44Z", tone(colour, 0.34), 1.5)


def _walkway(colour: str) -> Tile:
    random = Random(3)
    body = ground(tone(colour, -0.6))
    for y in (0, 48):
        body += slab(random, 10, y, 86, 48, tone(colour, 0.08), relief=0.7)
    body += fill(box(10, 0, 14, 96), "url(#fade-right)", 0.55)
    for y in (0, 32, 64):
        body += slab(random, 0, y, 11, 32, tone(colour, 0.22), chip=2)
    return Tile(textured(body))


def _tiers(colour: str) -> Tile:
    """Two steps that climb to the left."""
    random = Random(5)
    body = ground(tone(colour, -0.7))
    for x in (0, 48):
        for y in (0, 48):
            body += slab(random, x, y, 48, 48, tone(colour, -0.2), gap=0.6, chip=2, relief=0.4)
        body += fill(box(x, -4, 24, 104), "url(#fade-right)", 0.7)
        body += fill(box(x + 44, -4, 3, 104), SHINE, 0.13)
    return Tile(textured(body))


def _paving(colour: str) -> Tile:
    return Tile(textured(ground(INK) + bricks(8, tone(colour, -0.1), 0, 2, 48)))


@dataclass(frozen=True)
class Style:
    """One kind of stone, in every shape that a ring of stands needs."""

    walls: list[Tile]
    arch: Tile
    walkway: Tile
    tiers: Tile

    def tiles(self) -> list[Tile]:
        return [*self.walls, self.arch, self.walkway, self.tiers]


def _style(colour: str) -> Style:
    walls = [_wall(seed, colour) for seed in (1, 2)]
    arch = _wall(3, colour, _arch(colour, barred=True))
    return Style(walls, arch, _walkway(colour), _tiers(colour))


SLATE = _style("#554A5B")
SANDSTONE = _style("#94704E")
SLATE_PAVING = _paving("#453E4E")
GARDEN_WALL = _wall(4, "#7B6659")
_ROUNDEL = solid(oval(48, 38, 21), "#9C8B78", 1.5) + fill(oval(48, 38, 15), "#1D2A22")
_TRACERY = "".join(oval(48 + x, 38 + y, 7) for x, y in ((7, 0), (-7, 0), (0, 7), (0, -7)))
GARDEN_WINDOW = _wall(5, "#7B6659", _ROUNDEL + line(_TRACERY, "#9C8B78", 2))

SLATE_KERB = kerb("#2F2637", BRASS)
GARDEN_KERB = kerb("#2B2D2B", "#B9A87C")
SAND_KERB = kerb("#382724", BRASS)
RUIN_KERB = kerb("#222C30", "#7E9A86")

# Cast by whatever is in the square above.
SHADE = Tile(fill(box(0, 0, 96, 34), "url(#fade-down)", 0.6))

TILES = [
    *SLATE_KERB,
    *GARDEN_KERB,
    *SAND_KERB,
    *RUIN_KERB,
    *SLATE.tiles(),
    *SANDSTONE.tiles(),
    *(SLATE_PAVING, GARDEN_WALL, GARDEN_WINDOW, SHADE),
]
