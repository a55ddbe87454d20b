"""Slabs, bricks and the marks of age, shared by floors and buildings."""

from math import cos, sin, tau
from random import Random

from ..svg import SHADOW, SHINE, at, box, faded, fill, line, oval, tone


def slab(
    random: Random,
    x: float,
    y: float,
    width: float,
    height: float,
    colour: str,
    *,
    gap: float = 1,
    chip: float = 4,
    relief: float = 1,
    vary: float = 0.05,
) -> str:
    """A bevelled stone with chipped corners."""
    left, top, right, bottom = x + gap, y + gap, x + width - gap, y + height - gap
    a, b, c, d = (random.uniform(1, chip) for _ in range(4))
    lit = f"{left} {bottom - d}V{top + a}L{left + a} {top}H{right - b}"
    unlit = f"{right} {top + b}V{bottom - c}L{right - c} {bottom}H{left + d}"
    return (
        fill(f"M{lit}L{unlit}Z", tone(colour, random.uniform(-vary * 1.4, vary)))
        + at(0.8, 0.8, line(f"M{lit}", SHINE, 1.6, 0.26 * relief))
        + at(-1, -1, line(f"M{unlit}", SHADOW, 2.2, 0.26 * relief))
    )


def bricks(seed: int, colour: str, top: int = 0, courses: int = 4, height: int = 24) -> str:
    """Running bond. Every tile has the same bricks across its edges, so any two join."""
    random = Random(seed)
    body = fill(box(-4, top, 104, courses * height), tone(colour, -0.6))
    for course in range(courses):
        for x in (-24, 24, 72) if course % 2 else (0, 48):
            source = Random(course) if x in (-24, 72) else random
            body += slab(source, x, top + course * height, 48, height, colour, relief=0.6, vary=0.1)
    return body


def crack(random: Random) -> str:
    x, y = random.uniform(25, 70), 3.0
    data = f"M{x:.1f} {y}"
    for step in range(4):
        x, y = x + random.uniform(3, 9) * (-1) ** step, y + random.uniform(7, 13)
        data += f"L{x:.1f} {y:.1f}" + (f"l12 4l4 7M{x:.1f} {y:.1f}" if step == 1 else "")
    scar = at(1, 0.6, line(data, SHINE, 1, 0.22)) + line(data, SHADOW, 1.3, 0.42)
    return at(48, 48, at(-48, -48, scar), turn=90 * random.randrange(4))


def moss(random: Random, x: float, y: float, spread: float, opacity: float = 0.7) -> str:
    """Dots that thin out towards the edge of the patch."""
    body = ""
    for colour, size, reach in (("#3F5C32", 4.5, 1), ("#597A3B", 3, 0.9), ("#86A24E", 1.2, 0.8)):
        for _ in range(round(spread * spread / 3)):
            angle, far = random.uniform(0, tau), random.random()
            across, down = (far * reach * spread * part(angle) for part in (cos, sin))
            body += fill(oval(x + across, y + down * 0.6, 0.6 + size * (1 - far)), colour)
    return faded(body, opacity)


def tuft(x: float, y: float, colour: str = "#86A254") -> str:
    return at(x, y, line("M-3 0q-1-5-4-8M0 0q-1-7 1-12M3 0q1-5 5-8", colour, 1.7))


def specks(random: Random, count: int, colour: str, opacity: float, size: float = 2) -> str:
    spots = ((random.uniform(8, 88), random.uniform(8, 88)) for _ in range(count))
    speck = fill(oval(0, 0, size, size * 0.6), colour, opacity)
    return "".join(at(x, y, speck, random.uniform(0.6, 1.2), x * 40) for x, y in spots)
