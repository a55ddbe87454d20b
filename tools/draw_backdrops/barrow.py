"""A king's hall under a hill: empty shelves, hanging cages, and a stolen sun over the throne."""

from random import Random

from . import paint as p

SUN = 960, 318
GOLD, GHOST, CLOTH = "#FFD27A", "#6CF0C8", "#5E2238"
# Each bay of the left wall, from the far end: its middle and its scale.
BAYS = ((742, 0.56), (590, 0.72), (392, 0.92), (138, 1.2))


def _arch(half: float, height: float) -> str:
    spring = height - half * 1.5
    return (
        f"M{-half} 0V{-spring}Q{-half} {half * 0.45 - height} 0 {-height}"
        f"Q{half} {half * 0.45 - height} {half} {-spring}V0Z"
    )


def _masonry(rng: Random) -> str:
    parts = [p.band("wall", -40, 545, "#0A0914", "#17152A", "#2A2640", "#37304C")]
    for row, y in enumerate(range(20, p.GROUND, 26)):
        for x in range(-40 - row % 2 * 34, 1960, 68):
            colour = rng.choice(("#8A80B0", "#05040C"))
            parts.append(p.fill(f"M{x} {y}h65v23h-65Z", colour, rng.uniform(0.02, 0.12) * y / 400))
    return "".join(parts)


def _skull(x: float, y: float, scale: float) -> str:
    return p.place(
        x,
        y,
        scale,
        p.fill("M-5 0V-4Q-10-6-9-12Q-8-19 0-19Q8-19 9-12Q10-6 5-4V0Z", "#A9A392"),
        p.oval(-3.8, -10, 2.6, 3, "#0E0C1A") + p.oval(3.8, -10, 2.6, 3, "#0E0C1A"),
        p.line("M0-6v1M-2-2v2M2-2v2", "#0E0C1A", 1),
    )


def _bay(rng: Random) -> str:
    """Shelves for the trophies that were never won."""
    parts = [p.fill(_arch(92, 345), "#403A5C"), p.fill(_arch(78, 326), "url(#recess)")]
    parts.append(p.line(_arch(92, 345), "#77709C", 2, 0.5))
    for y in (-58, -126, -194):
        parts.append(p.fill(f"M-78 {y}h156v7h-156Z", "#4C4668"))
        parts.append(p.fill(f"M-78 {y + 7}h156v12h-156Z", "#05040C", 0.4))
        for x in (-48, 0, 48):
            if rng.random() < 0.25:
                parts.append(_skull(x, y, 1.25))
            else:
                parts.append(p.fill(f"M{x - 13} {y}l3-7h20l3 7Z", "#7A6844", 0.8))
    web = "M-78-194l58 0M-78-194l46-34M-78-194l20-70M-50-194q-2-9-6-16q-6-6-14-12"
    parts.append(p.line(web + "M-32-194q-2-15-10-27q-10-10-22-22", "#C9D4E0", 1, 0.3))
    return "".join(parts)


def _column() -> str:
    return "".join(
        (
            p.fill("M-21 0V-1000H21V0Z", "#1B182E"),
            p.fill("M7 0V-1000H21V0Z", "url(#lit)"),
            p.line("M-11-20V-1000M-1-20V-1000", "#08070F", 2, 0.5),
            p.fill("M-33 8V-12L-25-28H25L33-12V8ZM-32-384H32L23-358H-23Z", "#2B2644"),
            p.line("M-25-28H25L33-12V8M-32-384H32L23-358", "#B99A78", 1.8, 0.55),
            p.line("M12-384Q30-600 300-760", "#2B2644", 18),
            p.line("M21-384Q39-594 304-751", "#8A7470", 1.8, 0.45),
        )
    )


def _brazier(x: float, y: float, scale: float) -> str:
    return p.place(
        x,
        y,
        scale,
        p.oval(0, -92, 130, 130, "url(#ghost)", 0.5),
        p.oval(0, 6, 150, 24, "url(#ghost)", 0.3),
        p.fill("M-20-66Q-30-90-11-110Q-11-96-4-94Q-9-120 6-142Q8-116 19-102Q29-84 20-66Z", GHOST),
        p.fill("M-10-66Q-15-82-2-92Q0-100 4-108Q17-84 10-66Z", "#E6FFF4"),
        p.fill("M-31-68H31Q27-48 6-44V-12L22 0H-22L-6-12V-44Q-27-48-31-68Z", "#12101F"),
        p.line("M-31-68H31", GHOST, 2, 0.8),
    )


def _cage(x: float, y: float, scale: float) -> str:
    bars = "".join(f"M0 0Q{across} 4 {across} 44V112" for across in (-36, -22, -8, 8, 22, 36))
    links = "".join(p.oval(0, -up, 3.4, 6, "#0C0A16") for up in range(6, 460, 11))
    frame = bars + "M-36 44H36M-36 78H36"
    return p.place(
        x,
        y,
        scale,
        links,
        p.oval(0, 70, 80, 90, "url(#ghost)", 0.25),
        _skull(-8, 110, 1.2),
        p.line(frame, "#0C0A16", 4.5),
        p.group(p.line(frame, "#B99A78", 1, 0.6), transform="translate(1.6 0)"),
        p.fill("M-42 110H42L34 122H-34Z", "#0C0A16"),
        flip=x > 960,
    )


def _throne() -> str:
    back = "M-48-44V-120L-62-176L-36-146L-28-168L-16-140H16L28-168L36-146L62-176L48-120V-44Z"
    parts = [
        p.fill(_arch(150, 420), "#4A3E58"),
        p.fill(_arch(132, 396), "url(#apse)"),
        p.line(_arch(132, 396), GOLD, 2, 0.6),
        p.line("M-66 0V-340M66 0V-340M-132-150H132M0-396V-300", "#3A2438", 5, 0.5),
        p.fill(back, "#171224") + p.line(back, GOLD, 1.6, 0.85),
        p.fill("M-27-62V-112Q0-134 27-112V-62Z", CLOTH),
        p.fill("M-60-36V-88H-42V-66H42V-88H60V-36Z", "#221A32"),
        p.line("M-60-88H-42V-66H42V-88H60", GOLD, 1.4, 0.6),
    ]
    for step in range(4):
        half, y = 96 + 30 * step, -38 + 11 * step
        parts.append(p.fill(f"M{-half} {y}H{half}v12H{-half}Z", "#2E2640"))
        parts.append(p.fill(f"M{-34 - step * 4} {y}h{68 + step * 8}v12H{-34 - step * 4}", CLOTH))
        parts.append(p.line(f"M{-half} {y}H{half}", GOLD, 1.6, 0.5))
    return p.place(960, p.GROUND, 1, *parts)


def _sun(rng: Random) -> str:
    """It is chained down, and strains upwards."""
    rays = (
        p.group(
            p.oval(0, 0, rng.uniform(300, 620), rng.uniform(10, 24), "url(#gold)", 0.5),
            transform=f"rotate({angle + rng.uniform(-6, 6):.0f})",
        )
        for angle in range(0, 180, 20)
    )
    links = (
        p.oval(side * (24 + link * 4.6), 22 + link * (9.6 - link / 10), 3, 4, "#1A1020")
        for side in (-1, 1)
        for link in range(27)
    )
    return p.place(
        *SUN,
        1,
        p.group(*rays),
        p.oval(0, 0, 420, 360, "url(#gold)", 0.42),
        p.oval(0, 0, 110, 110, "url(#gold)"),
        p.oval(0, 0, 35, 35, "#FFE9A8") + p.oval(-3, -3, 28, 28, "#FFFBE8"),
        p.line("M-25 23Q-6-6 22-27M25 23Q6-6-22-27", "#6A3A28", 3.5, 0.85),
        *links,
    )


def _floor(rng: Random) -> str:
    parts = [p.band("floor", p.GROUND, 1120, "#54465A", "#322C46", "#242038", "#1A172B", "#110F1E")]
    for plate, near in p.slabs(rng, 250):
        parts.append(
            p.fill(p.trace(plate), rng.choice(("#9A8CB8", "#080610")), rng.uniform(0, 0.16))
        )
        parts.append(p.line(p.trace(plate[:4]), "#0A0814", 1 + near * 4, 0.45))
    left = p.roughen(rng, [(912, 544), (690, 1120)], 0.012, 4)
    right = p.roughen(rng, [(1230, 1120), (1008, 544)], 0.012, 4)
    parts.append(p.fill(p.trace(left + right), "url(#carpet)"))
    parts.append(p.line("M920 544L730 1120M1000 544L1190 1120", "#C9A050", 2.5, 0.22))
    return "".join(parts)


def _side(rng: Random) -> str:
    bays = (p.place(x, p.GROUND + 2, scale, _bay(rng)) for x, scale in BAYS)
    columns = (
        p.place(x - 112 * scale, p.GROUND + 26 * scale - 10, scale, _column()) for x, scale in BAYS
    )
    return "".join((*bays, *columns))


def draw() -> str:
    rng = Random(9)
    return p.document(
        p.halo("gold", "#FFB84E") + p.halo("ghost", GHOST),
        p.gradient("recess", "#08070F", "#121426", "#1C3440"),
        p.gradient("apse", "#3A2040", "#B8603C", "#F0A850", "#A85238"),
        p.gradient("lit", "#1B182E", "#2E2842", "#6A5560"),
        p.gradient("carpet", "#7A2C40", "#3E1A30C0", "#24122460"),
        p.group(
            _masonry(rng),
            _floor(rng),
            _side(rng),
            p.group(_side(rng), transform=p.MIRROR),
            _throne(),
            *(
                _skull(x, y, rng.uniform(0.6, 0.9))
                for left in (60, 1200)
                for x, y in p.scatter(rng, 9, (left, 550, left + 660, 578))
            ),
            p.band("vault", -40, 250, "#07060EF0", "#07060E00"),
            _cage(290, 190, 1.1) + _cage(620, 170, 0.75) + _cage(1370, 210, 0.8),
            _cage(1660, 150, 1.15),
            effect="brush",
        ),
        _sun(rng),
        p.oval(960, 590, 460, 90, "url(#gold)", 0.26),
        p.band("mist", 490, 610, "#6CF0C800", "#6CF0C81C", "#6CF0C800"),
        *(
            _brazier(960 + side * away, y, scale)
            for side in (-1, 1)
            for away, y, scale in ((282, 554, 0.6), (672, 572, 0.95))
        ),
        p.sparks(rng, 36, (640, 180, 1280, 560), "#FFF3C8", "url(#gold)"),
        p.sparks(rng, 30, (0, 300, 1920, 600), "#E6FFF4", "url(#ghost)"),
    )
