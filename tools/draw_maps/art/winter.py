"""Ice, snow, and the graves that stand in it."""

from random import Random

from ..svg import (
    INK,
    SHADOW,
    at,
    blurred,
    box,
    fill,
    ground,
    line,
    oval,
    repeated,
    solid,
)
from ..tile import Picture, Tile, cut, parts
from .floors import inlaid
from .foliage import shadow
from .masonry import kerb
from .stone import bricks, crack, slab, specks

ICE, JOINT, FROST = "#7FB0DA", "#3A5E8A", "#E4F2FA"
SNOW, SNOW_LIT, GRAVE, BONE = "#6E80A2", "#C9D9EC", "#8A8CA0", "#DDD6C0"


def _ice(seed: int) -> Tile:
    random = Random(seed)
    body = ground(JOINT) + slab(random, 0, 0, 96, 96, ICE, gap=1.2, chip=5, vary=0.035)
    x = random.uniform(14, 40)
    body += blurred(fill(f"M{x} 84l34-72h16l-34 72Z", FROST, 0.1))
    body += line(f"M{x} 34l10-18M{x + 7} 33l5-9", FROST, 1.4, 0.3)
    skates = line("M14 70q30-34 68-30M20 78q30-32 64-30", FROST, 1, 0.28)
    bubbles = "".join(line(oval(*each), FROST, 1, 0.3) for each in ((66, 64, 5), (75, 54, 2.5)))
    fish = at(52, 58, fill("M16 0Q6-8-8-1L-17-7L-14 0L-17 7L-8 1Q6 8 16 0Z", JOINT, 0.3), 1, -24)
    extra = ("", "", skates, bubbles, crack(random), fish)[seed % 6]
    return Tile(body + extra + specks(random, 12, FROST, 0.25, 0.9))


def _snow(seed: int) -> Tile:
    shared, random = Random(3), Random(seed)
    drifts = ""
    for colour in ("#66789C", "#7A8CAC") * 4:
        drift = fill("M-34 0q14-20 34-15t34 15q-14 8-34 5t-34-5Z", colour, 0.5)
        drifts += at(shared.uniform(0, 96), shared.uniform(0, 96), drift, shared.uniform(0.6, 1.3))
    return Tile(ground(SNOW) + repeated(drifts) + specks(random, 7, FROST, 0.5, 1))


def _pine() -> Picture:
    body = shadow(3, 0, 40, 11) + solid(box(-6, -24, 12, 25), "#4A3630")
    for half, y in ((44, -20), (37, -50), (29, -80), (20, -108)):
        third = half / 3
        hem = f"l{-third} 6l{-third}-5l{-third} 8l{-third}-8l{-third} 5"
        body += solid(
            f"M0 {y - 58}Q{third} {y - 22} {half} {y}{hem}L{-half} {y}"
            f"Q{-third} {y - 22} 0 {y - 58}Z",
            "#24484A",
        )
        cap = f"M0 {y - 57}Q{third} {y - 24} {half * 0.76} {y - 9}q{-third / 2} 4 {-third}-5"
        cap += f"q{-third} 12 {-third * 1.6} 0q{-third} 12 {-third * 2} 6"
        body += fill(f"{cap}Q{-third} {y - 24} 0 {y - 57}Z", SNOW_LIT)
    return cut(at(48, 176, body), 1, 2)


def _drift(half: float) -> str:
    return fill(f"M{-half} 3q{half * 0.4}-13 {half}-7t{half} 7q{-half} 7 {-2 * half} 0Z", "#A4B7D4")


def _grave(outline: str, cap: str, carving: str, lean: int) -> Tile:
    stone = solid(outline, GRAVE) + line(carving, INK, 2, 0.55) + solid(cap, SNOW_LIT, 1.4)
    return Tile(at(46, 78, shadow(5, 2, 30, 8) + at(0, 0, stone, turn=lean) + _drift(29)))


def _skull() -> str:
    head = solid("M-6 0V-5Q-13-7-12-15Q-11-25 0-25Q11-25 12-15Q13-7 6-5V0Z", BONE, 1.8)
    eyes = oval(-5, -13, 3.4, 4) + oval(5, -13, 3.4, 4)
    glints = fill(oval(-5, -13, 1.3) + oval(5, -13, 1.3), "#6CF0C8")
    return head + fill(eyes, INK) + glints + line("M-2-4v4M2-4v4", INK, 1)


def _supporters(*scarves: str) -> Tile:
    """Skeletons who have waited so long that they are snowed in."""
    body = ""
    for index, scarf in enumerate(scarves):
        arms = "M-9-18L-18-27L-16-42" + ("M9-18L18-27L17-42" if index else "M9-18L16-10L12-2")
        bones = arms + "M0-22V0M-8-16H8M-8-10H8M-6-4H6"
        fan = shadow(2, 3, 20, 6) + line(bones, INK, 6) + line(bones, BONE, 3)
        fan += solid("M-10-26H10V-19H8V-5H2V-19H-10Z", scarf, 1.5) + at(0, -24, _skull())
        body += at(27 + 40 * index, 62 + 20 * index, fan + _drift(20))
    return Tile(body)


def _hole() -> Tile:
    rim = "M10 52L24 34L50 28L76 35L88 52L72 70L44 74L22 68Z"
    water = "M20 53L30 41L51 37L71 42L78 53L67 64L45 67L27 63Z"
    hand = "M50 56V40M50 40l-8-8M50 40l-3-13M50 40l3-13M50 40l8-9"
    body = solid(rim, "#9DBAD2") + solid(water, "#14283E", 1.5)
    body += line(oval(50, 56, 13, 4), FROST, 1, 0.5)
    return Tile(body + line(hand, INK, 5.5) + line(hand, BONE, 2.6))


def _rocks() -> Tile:
    rock = solid("M-28 0L-23-20L-6-32L15-28L28-12L29 0Q0 10-28 0Z", "#4C5470")
    rock += solid("M-24-19L-6-33L15-29L25-16q-8 5-13-2q-8 9-16 1q-10 6-20-2Z", SNOW_LIT, 1.4)
    return Tile(at(42, 62, shadow(4, 3, 34, 9) + rock) + at(72, 80, rock, 0.48))


def _railing() -> Tile:
    """The graveyard's, on a low wall. It stops short of the kerb."""
    bars = "".join(f"M{x} 12V44" for x in range(8, 96, 16)) + "M0 22H96"
    tips = "".join(f"M{x} 2l4 10h-8Z" for x in range(8, 96, 16))
    body = line(bars, INK, 4) + line(bars, "#4A4C5C", 1.6) + solid(tips, "#4A4C5C", 1.2)
    body += bricks(3, "#59607C", 38, 2, 15) + line("M0 37H96", INK, 2)
    return Tile(body + fill("M0 38H96V44" + "q-8 6-14 0l-3 11l-3-11q-6 4-12 0" * 3 + "Z", SNOW_LIT))


def _tracks() -> Tile:
    steps = (oval(12 + 15 * step, 62 - 5 * step + step % 2 * 11, 5, 2.6) for step in range(6))
    return Tile(fill("".join(steps), SHADOW, 0.22))


FLOOR = [_ice(seed) for seed in range(48, 54)]
NEUTRAL = inlaid(ICE, JOINT, "M48 18V78M22 33L74 63M22 63L74 33M48 33l13 7v16l-13 7l-13-7V40Z")
KERB = kerb("#1E2A42", "#A9CDE6")
SNOWFIELD = [_snow(seed) for seed in range(4)]
PINE = _pine()
GRAVES = [
    _grave(
        "M-19 0V-38a19 19 0 0 1 38 0V0Z",
        "M-19-41a19 19 0 0 1 38 0q-6 3-10-3q-8 6-14-1q-7 7-14 4Z",
        oval(0, -28, 7) + "M-10-14H10",
        -5,
    ),
    _grave(
        "M-15 0L-11-52L0-64L11-52L15 0Z",
        "M-12-50L0-66L12-50q-6 3-9-2q-6 6-15 2Z",
        "M0-42l6 8l-6 8l-6-8ZM-6-17H6",
        6,
    ),
]
SUPPORTERS = [_supporters("#8E3A52", "#3E7F78"), _supporters("#B8923E", "#8E3A52")]
HOLE, ROCKS, TRACKS, RAILING = _hole(), _rocks(), _tracks(), _railing()

TILES = [
    *(*FLOOR, NEUTRAL, *KERB, *SNOWFIELD),
    *(*parts(PINE), *GRAVES, *SUPPORTERS, HOLE, ROCKS, TRACKS, RAILING),
]
