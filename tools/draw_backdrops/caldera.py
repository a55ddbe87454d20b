"""A basalt shelf on the rim of a volcano."""

from random import Random

from . import paint as p

CONE = "M1000 530Q1210 440 1290 300L1316 308L1344 300L1372 308L1396 296Q1480 440 1720 530Z"


def _smoke(rng: Random) -> str:
    parts = []
    for x, y, size in ((330, 170, 420), (1600, 150, 400), (620, 246, 230), (1020, 372, 200)):
        parts.append(p.oval(x, y, size, size * 0.09, "#3E1D2C", 0.75))
        parts.append(p.oval(x + 30, y + size * 0.055, size * 0.8, size * 0.04, "#7E2E30", 0.9))
        parts.append(p.oval(x + 50, y + size * 0.09, size * 0.6, 5, "#EE7440", 0.8))
    for drop, colour in ((16, "#E2602F"), (8, "#7E2E30"), (-4, "#35192A")):
        for step in range(15):
            across, y = 1342 + step**2 * 2.1 + rng.uniform(-8, 8), 272 - step * 13
            parts.append(p.oval(across, y + drop, 38 + step * 9, 16 + step * 2.4, colour))
    return p.group(*parts, effect="cloud")


def _lava(path: str, width: float) -> str:
    strokes = (("#E8401A", 4, 0.2), ("#F4561E", 1.7, 0.9), ("#FFC860", 0.6, 1))
    return "".join(p.line(path, colour, width * share, alpha) for colour, share, alpha in strokes)


def _volcano(rng: Random) -> str:
    parts = [
        p.gradient("cone", "#3C1D2C", "#5E2730", "#A13E2E"),
        p.fill(CONE, "url(#cone)"),
        p.fill("M1372 308L1396 296Q1480 440 1720 530H1440L1420 440L1388 390Z", "#2A1526", 0.45),
        _lava("M1292 301L1316 308L1344 301L1372 308L1394 298", 4),
    ]
    for top, foot, width in ((1316, 1170, 3.6), (1344, 1320, 2.4), (1372, 1480, 2.8)):
        course = [(top, 308), (top * 0.7 + foot * 0.3, 420), (foot, 512)]
        parts.append(_lava(p.trace(p.roughen(rng, course, 0.16, 3)), width))
    return "".join(parts)


def _falls(rng: Random) -> str:
    crest = "M220 524L270 400L300 384L322 318L372 290L410 312L440 304L462 342H490L508 316"
    flank = "L536 330L548 392L584 408L596 460L630 476L664 524"
    facets = "M372 290L410 312L396 400L420 450L400 524H350L376 410ZM508 316L520 410L556 450L570 524"
    return "".join(
        (
            p.fill(crest + flank, "#40202F"),
            p.fill(facets + "H664L630 476L596 460L584 408L548 392L536 330Z", "#7A3234", 0.6),
            p.line("M508 316" + flank + "M372 290L410 312M440 304L462 342", "#F98A48", 2.5, 0.6),
            p.fill("M462 340H490Q496 430 516 524H452Q468 430 462 340Z", "#F4561E"),
            _lava("M470 343Q474 430 466 520M483 343Q486 430 502 520M477 380L485 520", 5),
            p.oval(484, 506, 130, 110, "url(#fire)", 0.8),
            *(p.oval(x, 524, 18, rng.uniform(5, 12), "#FFC860") for x in range(450, 530, 18)),
        )
    )


def _lake(rng: Random) -> str:
    parts = [p.band("lake", 500, 550, "#FFD070", "#F9772A", "#C9381C")]
    for x, y in p.scatter(rng, 110, (0, 505, 1920, 540)):
        parts.append(p.oval(x, y, rng.uniform(12, 50), (y - 492) / 16, "#6A2224", 0.75))
    return "".join(parts)


def _columns(
    rng: Random, reach: int, top: float, foot: float, width: int, tones: tuple[str, ...]
) -> str:
    """A cliff of basalt pillars that steps down from the left edge."""
    parts = []
    for x in range(reach, -width * 2, -width):
        height = (foot - top) * (1 - max(x, 0) / reach) ** 1.25 + rng.uniform(14, 64)
        y, base, facet = foot - height, foot + rng.uniform(-3, 6), width * 0.34
        right = x + width + 2
        parts.append(
            p.fill(f"M{x} {base}V{y}l{facet}-8L{right} {y - 3}V{base}Z", rng.choice(tones))
        )
        parts.append(p.fill(f"M{right} {base}V{y - 3}l{-facet} 8V{base + 4}Z", "url(#heat)"))
        parts.append(p.fill(f"M{x} {y}l{facet}-8L{right} {y - 3}l{-facet} 8Z", "#6B3A40"))
        parts.append(p.line(f"M{right} {y - 2}v{height * 0.4}", "#F98A48", 2, 0.5))
        for _ in range(int(height / 60)):
            joint = f"M{x} {rng.uniform(y + 14, base - 8)}l{width - facet} 5l{facet}-6"
            parts.append(p.line(joint, "#130C18", 2, 0.5))
    return "".join(parts)


def _ground(rng: Random) -> str:
    parts = [p.band("ash", p.GROUND, 1120, "#5E3236", "#382632", "#271C29", "#1C1420", "#140F19")]
    seams = []
    for plate, near in p.slabs(rng, 230):
        outline = p.trace(plate) + "Z"
        parts.append(p.fill(outline, rng.choice(("#8A6064", "#0E0A16")), rng.uniform(0.03, 0.2)))
        parts.append(p.line(outline, "#160D18", 1.5 + near * 6, 0.5))
        # Lava keeps mostly to the rim and the foreground, clear of the figures' feet.
        if near > 0 and rng.random() < (0.02 if 0.07 < near < 0.36 else 0.3):
            seams.append(_lava(p.trace(plate[:4]), 0.8 + near * 1.6))
    lip = p.roughen(rng, [(x, 536) for x in range(-40, 2000, 80)], 0.07)
    parts.append(p.fill(p.trace(lip) + "V545H-40Z", "#4A2830"))
    return "".join(parts) + f'<g opacity=".6">{"".join(seams)}</g>'


def draw() -> str:
    rng = Random(8)
    far, near = ("#35202F", "#3D2433", "#2F1C2C"), ("#1F1524", "#261928")
    rim = ((180, 330), (420, 360), (640, 400), (800, 452), (1090, 456), (1580, 370), (1800, 330))
    return p.document(
        p.halo("fire", "#FF9A40") + p.halo("ember", "#FF5A1E"),
        p.gradient("heat", "#8A3A3440", "#E2582CA0"),
        p.band("sky", 0, 540, "#130E1C", "#23142A", "#4A1D30", "#782833", "#C44E2C"),
        p.oval(900, 500, 700, 260, "url(#fire)", 0.7),
        p.oval(1344, 296, 300, 220, "url(#ember)", 0.8),
        _smoke(rng),
        p.group(
            *(p.peak(rng, x, y, 250, "#6E2A33", "#943A33") for x, y in rim),
            _volcano(rng),
            p.band("fumes", 420, 506, "#FF8A4000", "#FF8A4080"),
            _lake(rng),
            _falls(rng),
            _ground(rng),
            _columns(rng, 420, 190, 546, 38, far) + _columns(rng, 110, 110, 600, 54, near),
            p.group(
                _columns(rng, 400, 200, 546, 38, far) + _columns(rng, 110, 110, 600, 54, near),
                transform=p.MIRROR,
            ),
            *(
                p.boulder(x, y, rng.uniform(0.3, 0.9), "#2A1A28", "#A04A38")
                for x, y in p.scatter(rng, 20, (200, 540, 1720, 572))
            ),
            effect="brush",
        ),
        p.oval(940, 530, 820, 110, "url(#fire)", 0.4),
        p.oval(1344, 302, 110, 50, "url(#fire)", 0.8),
        p.sparks(rng, 45, (40, 150, 700, 560), "#FFD27A", "url(#ember)"),
        p.sparks(rng, 55, (1200, 130, 1880, 560), "#FFD27A", "url(#ember)"),
        p.sparks(rng, 18, (700, 390, 1200, 530), "#FFE6A8", "url(#ember)"),
    )
