"""Water, and what grows in it."""

from random import Random

from ..svg import INK, SHADOW, at, faded, fill, ground, line, oval, repeated, solid
from ..tile import Tile
from .foliage import flower
from .stone import moss

FOAM = "#9FD8D2"


def ripples(x: float, y: float, radius: float) -> str:
    """Rings round something that stands in the water."""
    body = fill(oval(x, y + 2, radius, radius * 0.36), SHADOW, 0.3)
    body += line(oval(x, y, radius * 0.86, radius * 0.28), FOAM, 1.5, 0.55)
    return body + line(oval(x, y + 1, radius * 1.08, radius * 0.4), FOAM, 1, 0.22)


def _water(seed: int) -> Tile:
    shared, random = Random(2), Random(seed)
    swell = ""
    for colour in ("#1B4450", "#245660") * 9:
        wave = fill("M-26 0q12-7 26-4t26 2q-12 8-26 5t-26-3Z", colour, 0.55)
        swell += at(shared.uniform(0, 96), shared.uniform(0, 96), wave, shared.uniform(0.6, 1.3))
    body = ground("#1F4C57") + repeated(swell)
    for y in (16, 48, 80):
        glint = line(
            "M-12 0q6 3 12 0q6 3 12 0M-2 6h8", FOAM, 1.2, round(random.uniform(0.1, 0.3), 2)
        )
        body += at(
            random.uniform(16, 80), y + random.uniform(-10, 6), glint, random.uniform(0.6, 1)
        )
    return Tile(body)


def _lilies(*pads: tuple[int, int, float], bloom: bool) -> Tile:
    outline = "M0 0L13-5A14 14 0 1 0 14 2Z"
    pad = solid(outline, "#4F8748", 1.5) + line(
        "M0 0L-9-6M0 0L-8 8M0 0L3 11M0 0L1-11", "#2F5C38", 1
    )
    body = ""
    for x, y, size in pads:
        flat = f'<g transform="scale(1 .68)">{at(0, 0, pad, turn=x * 17)}</g>'
        body += at(x, y, fill(oval(1, 3, 15, 10), SHADOW, 0.25) + flat, size)
    x, y, _ = pads[0]
    return Tile(body + (at(x, y - 4, flower("#F4C2D2"), 1.7) if bloom else ""))


def _reeds() -> Tile:
    random = Random(4)
    body = ripples(40, 80, 24)
    for step in range(13):
        x, height = 24 + step * 2.6, random.uniform(32, 62)
        y, lean = 80 + random.uniform(-3, 3), (step - 6) * 2 + random.uniform(-5, 5)
        blade = f"M{x - 2} {y}q0 {-height / 2} {lean + 2} {-height}"
        blade += f"Q{x + 2} {y - height / 2} {x + 2} {y}Z"
        body += line(blade, "#14291F", 1.6) + fill(blade, random.choice(("#4F8340", "#7BA04E")))
        if step % 4 == 2:
            body += at(x + lean, y - height + 4, solid(oval(0, 0, 2.6, 8), "#7A4E30", 1.2), 1, lean)
    return Tile(at(-7, 0, body))


def _rocks() -> Tile:
    rock = solid("M-28 0L-24-20L-8-34L14-30L27-14L29 0Q0 12-28 0Z", "#66726F")
    rock += fill("M-23-20L-8-33L14-29L8-18L-10-14Z", "#8C9892")
    rock += line("M8-18L14 3M-10-14L-14 3", INK, 1.2, 0.4) + moss(Random(3), -4, -25, 11, 0.9)
    return Tile(
        ripples(42, 60, 37) + at(42, 58, rock) + ripples(70, 80, 19) + at(70, 79, rock, 0.5)
    )


def _carp() -> Tile:
    fish = "M14 0Q6-7-8-1L-16-6L-13 0L-16 6L-8 1Q6 7 14 0ZM5-3L0-9L0-3ZM5 3L0 9L0 3Z"
    pair = at(24, 38, fill(fish, "#E89A5A"), 1, -30) + at(42, 64, fill(fish, "#E8DCC8"), 0.8, -65)
    return Tile(faded(pair, 0.5))


WATER = [_water(seed) for seed in range(4)]
LILIES = [
    _lilies((34, 34, 1.2), (64, 52, 0.85), (36, 68, 0.7), bloom=True),
    _lilies((56, 30, 0.75), (30, 52, 0.95), (60, 72, 1.1), bloom=False),
]
REEDS, ROCKS, CARP = _reeds(), _rocks(), _carp()

TILES = [*WATER, *LILIES, REEDS, ROCKS, CARP]
