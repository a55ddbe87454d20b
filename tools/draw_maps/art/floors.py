"""The playing surfaces: calm and mid-toned, because the game washes them in team colours."""

from pathlib import Path
from random import Random

from ..svg import (
    SHADOW,
    SHINE,
    at,
    blurred,
    box,
    faded,
    fill,
    ground,
    line,
    load,
    oval,
    textured,
    tone,
)
from ..tile import Tile
from .stone import crack, moss, slab, specks, tuft

KIT = Path(__file__).parent.parent / "kit"
GARDEN_STONE, SANDSTONE, RUIN_STONE = "#968F84", "#9F8F79", "#7C8480"


def _from_kit(name: str) -> Tile:
    return Tile(at(48, 48, load(KIT / f"{name}.svg")))


def _pavers(seed: int) -> Tile:
    """Four pavers round a small one. Their joints are faint, so the squares still read."""
    random = Random(seed)
    body = ground("#444637")
    body += fill(box(3, 3, 90, 90), tone(GARDEN_STONE, -0.22))
    for shape in ((2, 2, 58, 34), (60, 2, 34, 58), (36, 60, 58, 34), (2, 36, 34, 58)):
        body += slab(random, *shape, GARDEN_STONE, gap=0.5, relief=0.45)
    body = textured(body + slab(random, 36, 36, 24, 24, "#978679", gap=0.5, relief=0.45))
    petals = specks(random, 4, "#F0C4CC", 0.65)
    extra = ("", "", petals, tuft(20, 95), moss(random, 85, 6, 11))[seed % 5]
    return Tile(body + extra, grain=seed)


def _sandy(seed: int) -> Tile:
    random = Random(seed)
    body = ground("#58473A") + slab(random, 0, 0, 96, 96, SANDSTONE, gap=1.6, chip=6)
    body += line(box(11, 11, 74, 74), "#58473A", 1.2, 0.16)
    drift = "M2 94V44Q12 52 15 66Q19 78 38 82Q56 85 64 94Z"
    sand = blurred(fill(drift, "#BBA884", 0.75))
    sand += line("M7 64q5 18 26 23M6 79q4 8 12 10", "#7A664E", 1, 0.4)
    scuffs = line("M28 34q18-10 38-4M32 41q16-8 32-4M38 47q12-5 22-3", "#6E5B48", 1.3, 0.22)
    extra = ("", "", scuffs, sand, crack(random), at(96, 96, sand, turn=180))[seed % 6]
    grit = specks(random, 26, "#5E4C3C", 0.22, 0.9) + specks(random, 18, SHINE, 0.22, 0.9)
    return Tile(textured(body + extra) + grit, grain=seed)


def _worn(seed: int) -> Tile:
    random = Random(seed)
    body = ground("#2C3A36") + slab(random, 0, 0, 96, 96, RUIN_STONE, gap=2, chip=11)
    puddle = "M30 58q4-12 22-10q10-7 20 1q8 10-6 15q-8 9-22 4q-16 0-14-10Z"
    extra = (
        "",
        specks(random, 6, SHADOW, 0.16),
        moss(random, 82, 8, 17) + tuft(76, 95),
        crack(random) + moss(random, 14, 88, 19),
        blurred(fill(puddle, "#4E6C70", 0.25)) + line("M42 56h12M54 61h9", SHINE, 1, 0.2),
        crack(random),
    )[seed % 6]
    return Tile(textured(body) + extra, grain=seed)


def inlaid(colour: str, joint: str, motif: str) -> Tile:
    """A paler, carved stone for the neutral column."""
    body = textured(ground(joint) + slab(Random(1), 0, 0, 96, 96, tone(colour, 0.2), gap=2))
    carving = at(0.6, 1.4, line(motif, SHINE, 1.6, 0.7)) + line(motif, joint, 2)
    return Tile(body + faded(carving, 0.42))


_ROSE = "M36 36a12 12 0 1 1 24 0a12 12 0 1 1 0 24a12 12 0 1 1-24 0a12 12 0 1 1 0-24Z"
_STAR = "M48 16L56 40L80 48L56 56L48 80L40 56L16 48L40 40Z"

STADIUM = [_from_kit(f"stone-{number}") for number in (1, 6, 2, 3, 4, 5)]
STADIUM_NEUTRAL = _from_kit("neutral")
GARDEN = [_pavers(seed) for seed in range(10, 15)]
GARDEN_NEUTRAL = inlaid(GARDEN_STONE, "#444637", _ROSE + oval(48, 48, 6))
SAND = [_sandy(seed) for seed in range(24, 30)]
SAND_NEUTRAL = inlaid(SANDSTONE, "#6E5B48", _STAR + oval(48, 48, 23))
RUIN = [_worn(seed) for seed in range(36, 42)]
RUIN_NEUTRAL = inlaid(RUIN_STONE, "#2C3A36", "M22 74V22H74V74H35V35H61V61H48V48")

TILES = [
    *(*STADIUM, STADIUM_NEUTRAL),
    *(*GARDEN, GARDEN_NEUTRAL),
    *(*SAND, SAND_NEUTRAL),
    *(*RUIN, RUIN_NEUTRAL),
]
