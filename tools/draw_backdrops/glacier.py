"""A frozen shore under the moon and an aurora."""

import math
from random import Random

from . import paint as p

MOON = 1390, 236


def _aurora(rng: Random) -> str:
    """Curtains of thin rays, which thin out over the middle where the cards lie."""
    parts = [p.gradient("ray", "#9A5AE000", "#7A6AE040", "#3CC8B880", "#8CFFC8F0", "#8CFFC800")]
    for left, right, start, end, phase in (
        (-60, 980, 220, 400, 0.6),
        (100, 760, 150, 230, 3),
        (1000, 1980, 410, 210, 2),
    ):
        for x in range(left, right, 5):
            along = (x - left) / (right - left)
            hem = start + (end - start) * along
            hem += 34 * math.sin(x / 105 + phase) + 10 * math.sin(x / 41)
            height = rng.uniform(130, 190) + 30 * math.sin(x / 60)
            strength = math.sin(along * math.pi) ** 0.8 * rng.uniform(0.15, 0.46)
            ray = f"M{x} {hem + height * 0.2:.0f}h13l16 {-height:.0f}h-13Z"
            parts.append(p.fill(ray, "url(#ray)", strength))
    return p.group(*parts, effect="soft")


def _moon() -> str:
    craters = ((-16, -12, 11), (14, 12, 13), (-12, 22, 6), (18, -20, 6), (-30, 8, 4))
    return p.place(
        *MOON,
        1,
        p.oval(0, 0, 280, 280, "url(#moon)", 0.55),
        p.oval(0, 0, 50, 50, "#EEF4FF"),
        *(p.oval(x, y, size, size * 0.9, "#B9C9EA", 0.5) for x, y, size in craters),
    )


def _sea(rng: Random) -> str:
    parts = [p.band("sea", 496, 550, "#4C7FA6", "#1C3860", "#172C52")]
    for x, y in p.scatter(rng, 46, (0, 504, 1920, 534)):
        floe = p.fill("M-40 0L-24-4H22L42 0L20 3H-20Z", "#9DBCDD", 0.75)
        parts.append(p.place(x, y, rng.uniform(0.4, 1), floe))
    for y in range(499, 538, 4):
        parts.append(p.oval(MOON[0] + rng.uniform(-22, 22), y, y - 474, 1.3, "#EEF4FF", 0.8))
    return "".join(parts)


def _ice_wall(rng: Random, reach: int, top: float) -> str:
    """The glacier's face, which breaks down to the sea from the left edge."""
    parts = []
    for x in range(reach, -90, -52):
        y = 510 - (510 - top) * (1 - max(x, 0) / reach) ** 0.6 + rng.uniform(-22, 16)
        crest = [(x - 20, y - 8), (x + 22, y - 16), (x + 62, y + 2)]
        edge = p.roughen(rng, [crest[-1], (x + 80, 546)], 0.06)
        crease = p.roughen(rng, [(x + 46, 546), (x + 30, y)], 0.08)
        parts.append(p.fill(p.trace([(x - 20, 546), *crest, *edge]), "url(#ice)"))
        parts.append(p.fill(p.trace(edge + crease), "#74B4DE", rng.uniform(0.1, 0.3)))
        parts.append(p.line(p.trace(edge), "#B8E8F8", 1.6, 0.45))
        drips = [(x + 62 - i * 8, y + (rng.uniform(10, 34) if i % 2 else 5)) for i in range(11)]
        parts.append(p.fill(p.trace(crest + drips), "#9AB6DC"))
    return "".join(parts)


def _shards(x: float, y: float, scale: float) -> str:
    shard = (
        p.fill("M-14 0L-19-104L0-140L17-108L13 0Z", "#172850")
        + p.fill("M0-140L17-108L13 0H2L3-102Z", "#3F74AA")
        + p.line("M-19-104L0-140L17-108M0-140L3-102L2-30", "#C8F0FF", 1.4, 0.7)
    )
    fan = ((-22, -20, 0.7), (16, 17, 0.78), (0, -2, 1.1), (34, 42, 0.44), (-8, -12, 0.42))
    parts = [
        p.group(shard, transform=f"translate({shift} 0) rotate({tilt}) scale({size})")
        for shift, tilt, size in fan
    ]
    drift = p.fill("M-70 6Q-30-14 0-7Q36-14 78 6Q0 14-70 6Z", "#465F8E")
    return p.place(x, y, scale, *parts, drift, flip=x > 960)


def _ground(rng: Random) -> str:
    parts = [p.band("shore", p.GROUND, 1120, "#4A6A96", "#273860", "#1B2648", "#17203D", "#11162C")]
    for plate, near in p.slabs(rng, 330):
        parts.append(
            p.fill(p.trace(plate), rng.choice(("#7CC0DE", "#101838")), rng.uniform(0, 0.15))
        )
        crack = p.trace(p.roughen(rng, plate[:4], 0.035))
        parts.append(p.line(crack, "#101A3A", 3 + near * 8, 0.2))
        parts.append(p.line(crack, "#B0DDF5", 1 + near * 1.6, rng.uniform(0.08, 0.36)))
    for x, y in p.scatter(rng, 70, (0, 542, 1920, 900)):
        size = (y - 440) * rng.uniform(0.3, 0.9)
        parts.append(p.oval(x, y, size, size * 0.035, "#B4CDEA", 0.09))
    for x in range(-20, 1960, 85):
        parts.append(p.oval(x, rng.uniform(539, 545), rng.uniform(50, 90), 5, "#86A4CA"))
    return "".join(parts)


def draw() -> str:
    rng = Random(6)
    far = ((520, 330), (1530, 350), (700, 385), (1200, 396), (850, 440), (1060, 452))
    return p.document(
        p.halo("moon", "#BCD6FF") + p.halo("green", "#6CF0C0"),
        p.gradient("ice", "#335A90", "#1F3868", "#172850"),
        p.gradient("snow", "#C4D8F2", "#7396C2", "#4A6E9E"),
        p.band("sky", 0, 540, "#090D24", "#111A3E", "#1B2C58", "#2A4C78", "#5A92AA"),
        *(
            p.oval(x, y, size, size, "#EEF4FF", rng.uniform(0.25, 0.9))
            for x, y in p.scatter(rng, 260, (0, 0, 1920, 420))
            for size in [rng.uniform(0.6, 1.5)]
        ),
        p.oval(480, 280, 620, 240, "url(#green)", 0.2),
        _aurora(rng),
        _moon(),
        p.group(
            *(p.peak(rng, x, y, 250, "#2A4070", "url(#snow)") for x, y in far),
            p.band("frost", 430, 500, "#8FBCD600", "#8FBCD690"),
            _sea(rng),
            _ground(rng),
            _ice_wall(rng, 450, 290),
            p.group(_ice_wall(rng, 350, 280), transform=p.MIRROR),
            p.band("mist", 470, 590, "#9CC4E400", "#9CC4E440", "#9CC4E400"),
            _shards(590, 552, 0.55) + _shards(1260, 550, 0.36) + _shards(1540, 556, 0.7),
            _shards(10, 604, 2) + _shards(1915, 606, 2.2),
            *(
                p.boulder(x, y, rng.uniform(0.3, 0.65), "#2A4270", "#A6C2E4")
                for x, y in p.scatter(rng, 14, (160, 548, 1760, 576))
            ),
            effect="brush",
        ),
        p.oval(MOON[0], 590, 240, 100, "url(#moon)", 0.3),
        p.oval(560, 610, 480, 80, "url(#green)", 0.16),
        *(
            p.oval(x, y, 1.7, 1.7, "#EEF4FF", rng.uniform(0.15, 0.55))
            for x, y in p.scatter(rng, 110, (0, 260, 1920, 760))
        ),
    )
