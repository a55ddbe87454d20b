"""The courtyard's lawns, borders, trees and fountains."""

from random import Random

from ..svg import INK, SHADOW, at, box, faded, fill, ground, line, oval, repeated, solid
from ..tile import Picture, Tile, cut, parts
from .foliage import BLOSSOM, DEEP_GREEN, GREEN, Palette, canopy, creeper, flower, shadow
from .stone import slab, specks, tuft


def _lawn(seed: int) -> Tile:
    shared, random = Random(0), Random(seed)
    blades = ""
    for colour in ("#2C4A31", "#436B3C") * 26:
        blades += at(shared.uniform(0, 96), shared.uniform(0, 96), tuft(0, 0, colour), 0.6)
    body = ground("#36573A") + repeated(blades)
    for _ in range(3):
        body += tuft(random.uniform(10, 86), random.uniform(16, 92), "#557F45")
    return Tile(body + specks(random, 5 * (seed % 2), "#E8C4CE", 0.7, 1.7))


def _border(seed: int, *colours: str) -> Tile:
    """A flower bed that runs beside the kerb."""
    random = Random(seed)
    body = fill(box(0, 0, 66, 96), "#2E2322") + fill(box(0, 0, 10, 96), INK)
    body += "".join(slab(Random(y), 0, y, 10, 24, "#857A6C", chip=2) for y in range(0, 96, 24))
    clumps = [(26, 0, 13), (48, 10, 12), (27, 24, 14), (48, 34, 12.5), (26, 48, 13.5)]
    clumps += [(48, 58, 11.5), (27, 72, 14.5), (48, 82, 12.2), (26, 96, 13), (48, 106, 12)]
    body += canopy(1, [(48, -14, 12.2), *clumps], DEEP_GREEN)
    for y in range(7, 92, 5):
        bloom = flower(random.choice(colours))
        x = 18 + (y * 4.6 + random.uniform(0, 9)) % 38
        body += at(x, y, bloom, random.uniform(0.75, 1.1), y)
    return Tile(body)


def _hedge(*, across: bool) -> Tile:
    sizes = (27, 29, 26)
    steps = [(32 * step, sizes[step % 3]) for step in range(-2, 6)]
    clumps = [(along, 33, size) if across else (46, along, size) for along, size in steps]
    shade = box(0, 24, 96, 46) if across else box(30, 0, 56, 96)
    return Tile(fill(shade, SHADOW, 0.36) + canopy(4, clumps, DEEP_GREEN))


def _tree(seed: int, palette: Palette) -> Picture:
    trunk = "M80 176Q92 166 88 128L70 104H122L106 128Q102 166 116 176Q98 183 80 176Z"
    body = shadow(104, 168, 70, 20) + solid(trunk, "#6A4A38", 2.5)
    body += line("M95 140q2 18-3 32M101 150q0 14 5 23", INK, 1.2, 0.5)
    clumps = [(94, 42, 34), (56, 60, 31), (134, 58, 32), (40, 96, 28), (152, 94, 28.5)]
    clumps += [(96, 78, 35), (68, 112, 27), (124, 112, 27.5)]
    return cut(body + canopy(seed, clumps, palette), 2, 2)


def _topiary() -> Tile:
    pot = solid("M34 70H62L58 89H38Z", "#A2644A") + solid(box(31, 66, 34, 7), "#B87A58")
    stem = solid(box(46, 48, 4, 18), "#6A4A38", 1.5)
    return Tile(shadow(53, 88, 24, 6) + pot + stem + canopy(2, [(48, 32, 24)], GREEN))


def _fountain() -> Picture:
    """Drawn about the middle of the lower square."""
    stone = "#A79D8D"
    body = shadow(2, 16, 45, 27) + solid("M-43 0v12a43 28 0 0 0 86 0V0Z", "#7B7370")
    body += line("M-30 21v11M-11 27v12M11 27v12M30 21v11", INK, 1.2, 0.5)
    body += solid(oval(0, 0, 43, 28), stone) + fill(oval(0, 0, 35, 21), "#24566B")
    body += fill(oval(0, 3, 33, 18), "#3A8AA0") + line(oval(0, 0, 35, 21), INK, 1.5)
    body += line(oval(0, 4, 15, 7) + oval(0, 4, 26, 13), "#BFEFF5", 1.2, 0.5)
    body += solid("M-9 5Q-3-6-5-24H5Q3-6 9 5Q0 10-9 5Z", stone)
    body += solid("M-21-32Q-16-16 0-16Q16-16 21-32Z", stone) + solid(oval(0, -32, 21, 8), stone)
    body += fill(oval(0, -32, 16, 5), "#4FA6BA")
    jets = "M0-33V-62M0-46Q-8-72-14-36M0-46Q8-72 14-36M-20-30Q-28-24-27 0M20-30Q28-24 27 0"
    body += faded(line(jets, "#6CC6DA", 4) + line(jets, "#F0FCFF", 1.5), 0.85)
    return cut(at(48, 144, body), 1, 2)


LAWN = [_lawn(seed) for seed in range(3)]
BORDERS = [
    _border(1, "#E9A3B8", "#F3E7DF"),
    _border(2, "#B49BE0", "#F3E7DF"),
    _border(3, "#D9607A", "#F0CC70"),
]
HEDGE, HEDGE_ACROSS = _hedge(across=False), _hedge(across=True)
TOPIARY = _topiary()
CHERRY, OAK = _tree(1, BLOSSOM), _tree(2, GREEN)
FOUNTAIN = _fountain()
WISTERIA = Tile(creeper(3, "#B9A0EA"))
IVY = Tile(creeper(5))

TILES = [
    *LAWN,
    *BORDERS,
    HEDGE,
    HEDGE_ACROSS,
    TOPIARY,
    WISTERIA,
    IVY,
    *parts(CHERRY, OAK, FOUNTAIN),
]
