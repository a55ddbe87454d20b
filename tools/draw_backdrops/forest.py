"""An ancient glade with light shafts and standing stones."""

from random import Random

from . import paint as p

TRUNK = (
    "M-150 4Q-84-14-66-90Q-48-190-66-290Q-80-380-170-470L-130-520Q-60-450-30-390Q-20-480-40-620"
    "H40Q30-500 44-410Q110-470 250-490L330-540L340-524L270-470Q120-430 68-320Q44-220 62-110"
    "Q76-24 190 6Q110 12 52-22Q56 2 84 18Q24 12-4-26Q-24 8-70 16Q-48-4-48-20Q-90 10-150 4Z"
)
RIM = "M270-470Q120-430 68-320Q44-220 62-110Q76-24 190 6Q58-14 46-110Q30-230 56-326Q110-432 270-470"
BARK = (
    "M-30-50Q-14-170-34-300M6-70Q18-130 8-190M2-260Q-4-340 10-440M34-60Q20-140 28-230"
    "M-52-70Q-38-130-42-190M30-280Q40-370 110-436M-6-200Q-22-226-6-250Q12-226-6-200"
)
RUNES = (
    "M0-106V-52M-12-98Q-12-84 0-82Q12-84 12-98M-12-78Q-12-66 0-64Q12-66 12-78",
    "M2-76q-8-2-5-9q9-9 16 3q2 17-16 17q-18-6-11-26q6-11 19-10",
    "M0-110L9-96L0-82L-9-96ZM-11-78L0-66L11-78M-11-63L0-51L11-63",
)


def _far_trees(rng: Random, count: int, width: float, gap: float, colour: str) -> str:
    parts = []
    for index in range(count):
        x = (index + rng.uniform(0.1, 0.9)) * 1920 / count
        if abs(x - 960) < gap:
            continue
        w, lean = width * rng.uniform(0.6, 1.3), rng.uniform(-45, 45)
        fork = rng.choice((-1, 1)) * rng.uniform(60, 130)
        trunk = (
            f"M{-w * 2.4} 0Q{-w}-10 {-w}-90Q{-w - lean / 2}-280 {lean - w * 0.6}-580h{w * 1.2}"
            f"Q{w - lean / 2}-280 {w}-90Q{w}-10 {w * 2.4} 0Z"
        )
        branch = f"M0 {rng.uniform(-280, -170)}q{fork * 0.8}-70 {fork}-300"
        parts.append(p.place(x, 542, 1, p.fill(trunk, colour), p.line(branch, colour, w * 0.6)))
    return "".join(parts)


def _foliage(rng: Random, x: float, y: float, size: float, body: str, lit: str) -> str:
    parts = [p.oval(x, y, size, size * 0.45, body)]
    for _ in range(70):
        turn, radius = rng.uniform(0, 360), rng.uniform(0.6, 1.05) * size
        offset = radius * 1j ** (turn / 90)
        colour = lit if offset.imag > 0 and rng.random() < 0.4 else body
        leaf = p.fill("M-13 0Q0-11 13 0Q0 11-13 0Z", colour)
        tilted = p.group(leaf, transform=f"rotate({rng.uniform(-60, 60):.0f})")
        parts.append(p.place(x + offset.real, y + offset.imag * 0.48, size / 95, tilted))
    return "".join(parts)


def _canopy(rng: Random, sag: float, size: float, body: str, lit: str) -> str:
    """An arch of leaves that hangs lowest at the sides."""
    return "".join(
        _foliage(rng, x, sag * abs(x / 960 - 1) ** 0.9 + lift + rng.uniform(-25, 25), size, *tones)
        for lift, tones in ((60, (body, lit)), (-20, (body, body)))
        for x in range(0, 2000, int(size * 1.1))
    )


def _stone(x: float, scale: float, rune: str) -> str:
    return p.place(
        x,
        548,
        scale,
        p.oval(-6, 0, 56, 7, "#10242A", 0.5),
        p.fill("M-38 0L-34-80L-26-142L2-166L26-148L35-76L39 0Z", "#364C55"),
        p.fill("M2-166L26-148L35-76L39 0H26L23-78L15-138Z", "#77917F"),
        p.fill("M-38 0L-34-80L-26-142L-18-70L-22 0Z", "#293B47"),
        p.fill("M-29-126L-26-143L2-168L20-154L6-146L0-132L-9-142L-18-120Z", "#58804A"),
        p.fill("M-42 2L-36-30L-24-16L-12-24L0-8L20-12L42 2Z", "#35603F"),
        p.oval(0, -80, 44, 60, "url(#rune)", 0.4),
        p.line(rune, "#B6F5D2", 3, 0.85),
        flip=x > 960,
    )


def _trilith(x: float) -> str:
    lintel = (
        p.fill("M-92-166L-86-204L78-210L94-196L90-164Z", "#3A5158"),
        p.fill("M-88-196L-86-206L78-212L94-196L50-198L30-186L14-198L-40-194L-56-180Z", "#6A9152"),
        p.line("M-88-165H90", "#22343E", 4),
    )
    legs = _stone(x - 56, 1.1, RUNES[0]) + _stone(x + 56, 1.1, RUNES[2])
    return legs + p.place(x, 560, 1.04, *lintel, flip=x > 960)


def _oak(x: float, y: float, scale: float, body: str, rim: str) -> str:
    parts = p.fill(TRUNK, body), p.fill(RIM, rim, 0.8), p.line(BARK, "#0A161D", 4, 0.45)
    return p.place(x, y, scale, *parts, flip=x > 960)


def _ground(rng: Random) -> str:
    parts = [p.band("turf", p.GROUND, 1120, "#4C6847", "#253C39", "#182A2E", "#132228", "#0E181F")]
    for x, y in p.scatter(rng, 240, (0, 546, 1920, 1080)):
        size = (y - 470) * rng.uniform(0.2, 0.7)
        parts.append(p.oval(x, y, size, size * 0.09, rng.choice(("#7A9A55", "#0C1C24")), 0.13))
    for plate, near in p.slabs(rng, 190):
        x, y = (sum(axis) / 6 for axis in zip(*plate, strict=True))
        if y > 552 and rng.random() > abs(x - 960) / 800 + 0.12:
            flag = p.trace([(x + (px - x) * 0.84, y + (py - y) * 0.8) for px, py in plate]) + "Z"
            parts.append(p.fill(flag, "#9AA08E", rng.uniform(0.14, 0.3) * max(0.2, 1 - near)))
            parts.append(p.line(flag, "#10222A", 1.5 + near * 4, 0.35))
    return "".join(parts)


def _undergrowth(rng: Random) -> str:
    parts = []
    for x, y in p.scatter(rng, 90, (0, 546, 1920, 900)):
        tuft = "M-7 0L-12-13L-3-3L-2-19L2-3L10-15L6 0Z"
        parts.append(p.place(x, y, (y - 440) / 260, p.fill(tuft, "#5F8A4E", 0.4)))
    for x, y in ((176, 580), (204, 586), (318, 560), (1690, 574), (1722, 584), (1590, 558)):
        cap = p.fill("M-13-14Q0-33 13-14Z", "#A8EBD0") + p.line("M0 0V-13", "#8FB8A4", 4)
        parts.append(p.place(x, y, rng.uniform(0.6, 1), p.oval(0, -16, 44, 40, "url(#rune)", 0.5)))
        parts.append(p.place(x, y, rng.uniform(0.6, 1), cap))
    return "".join(parts)


def _vines(rng: Random) -> str:
    parts = []
    for x in (170, 215, 300, 420, 470, 1440, 1510, 1630, 1700, 1745):
        length = int(rng.uniform(230, 360))
        parts.append(p.line(f"M{x} 90V{length}", "#16302E", 2.5))
        parts += [
            p.oval(x + rng.uniform(-6, 6), y, 6, 4, rng.choice(("#1E4236", "#3C6A42")))
            for y in range(130, length, 10)
        ]
    return "".join(parts)


def draw() -> str:
    rng = Random(4)
    shafts = ((560, 50, 330), (700, 26, 560), (800, 70, 760), (1010, 40, 1080), (1130, 60, 1330))
    bushes = [x for x in range(0, 1960, 70) if abs(x - 960) > 50]
    return p.document(
        p.halo("sun", "#FFF2B0") + p.halo("rune", "#7CF0C0") + p.halo("fly", "#E4F582"),
        p.band("air", 0, 560, "#12292F", "#1F4545", "#3F6F5C", "#7FA06C"),
        p.oval(960, 420, 720, 400, "url(#sun)", 0.9),
        p.group(
            _far_trees(rng, 34, 8, 60, "#4C7A6248"),
            _far_trees(rng, 19, 14, 210, "#3E6B5C"),
            _canopy(rng, 190, 90, "#30594E", "#5C8858"),
            p.band("haze", 330, 545, "#A5BE8000", "#A5BE8060"),
            _far_trees(rng, 11, 23, 430, "#284A48"),
            *(
                _foliage(
                    rng, x, rng.uniform(528, 544), 24 + abs(x - 960) / 16, "#3B6450", "#4F7A54"
                )
                for x in bushes
            ),
            _ground(rng),
            p.band("mist", 480, 590, "#BBD29600", "#BBD29648", "#BBD29600"),
            _oak(250, 550, 0.74, "#203A3C", "#678A58")
            + _oak(1680, 550, 0.78, "#203A3C", "#678A58"),
            _canopy(rng, 120, 105, "#1B3A39", "#3D6B46"),
            _trilith(490) + _stone(1500, 1.05, RUNES[0]) + _stone(1375, 1.4, RUNES[2]),
            _stone(690, 0.8, RUNES[1]) + _stone(800, 0.5, RUNES[0]),
            _stone(1225, 0.86, RUNES[1]) + _stone(1120, 0.48, RUNES[2]),
            *(p.boulder(x, 556, 0.8, "#30464C", "#62835C") for x in (370, 615, 1300, 1545)),
            _oak(20, 600, 1.12, "#16262E", "#56784E") + _oak(1905, 604, 1.15, "#16262E", "#56784E"),
            _vines(rng),
            _canopy(rng, 50, 120, "#0F2229", "#244838"),
            _undergrowth(rng),
            effect="brush",
        ),
        p.gradient("shaft", "#FFF2B000", "#FFF2B034", "#FFF2B028", "#FFF2B000"),
        p.group(
            *(
                p.fill(f"M{top} 60h{w}L{foot + w * 2.6 + 120} 660h{-w * 2.6}Z", "url(#shaft)")
                for top, w, foot in shafts
            ),
            effect="soft",
        ),
        *(p.oval(foot + w + 120, 610, w * 3.4, 34, "url(#sun)", 0.25) for _, w, foot in shafts),
        p.oval(960, 552, 520, 60, "url(#sun)", 0.4),
        p.sparks(rng, 60, (60, 280, 1860, 560), "#F8FFC8", "url(#fly)"),
    )
