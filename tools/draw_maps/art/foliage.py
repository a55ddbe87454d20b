"""Leaves in the manner of the kit's hedge, shared by the garden and the ruins."""

from collections.abc import Sequence
from math import cos, sin, sqrt, tau
from random import Random

from ..svg import INK, SHADOW, at, fill, line, oval

# From the shadow to the highlight.
Palette = tuple[str, str, str, str]
GREEN: Palette = ("#1E3D2B", "#33603A", "#4F8340", "#8DB558")
DEEP_GREEN: Palette = ("#16302A", "#244A38", "#376645", "#62925A")
BLOSSOM: Palette = ("#6E3A58", "#A85C7C", "#D48CA0", "#F6D0D8")

LEAF = "M-4 2q2-7 9-4q-2 7-9 4Z"


def within(random: Random, radius: float) -> tuple[float, float]:
    angle, reach = random.uniform(0, tau), radius * sqrt(random.random())
    return reach * cos(angle), reach * sin(angle)


def _cloud(random: Random, x: float, y: float, radius: float) -> str:
    """Path data for a circle with a scalloped edge."""
    count = max(7, round(radius / 2))
    angles = [(step + random.uniform(-0.25, 0.25)) * tau / count for step in range(count)]
    points = [f"{x + radius * cos(a):.1f} {y + radius * 0.9 * sin(a):.1f}" for a in angles]
    arc = f"A{radius * 3.8 / count:.1f} {radius * 3.8 / count:.1f} 0 0 1 "
    return f"M{points[-1]}" + "".join(arc + point for point in points) + "Z"


def canopy(seed: int, clumps: Sequence[tuple[float, float, float]], palette: Palette) -> str:
    """Round masses of leaves (x, y, radius), from back to front, inside one outline."""
    dark, middle, light, glint = palette
    outline = body = ""
    for x, y, radius in clumps:
        # Seeded by size, so that a clump repeated across a tile's edge matches itself.
        random = Random(f"{seed} {radius}")
        edge = _cloud(random, x, y, radius)
        outline += line(edge, INK, 4)
        body += fill(edge, dark)
        body += fill(_cloud(random, x - radius * 0.07, y - radius * 0.16, radius * 0.76), middle)
        body += fill(_cloud(random, x - radius * 0.2, y - radius * 0.34, radius * 0.48), light)
        for _ in range(round(radius * radius / 36)):
            across, down = within(random, radius * 0.85)
            height = (across * 0.5 + down) / radius
            colour = glint if height < -0.25 else light if height < 0.35 else middle
            body += at(x + across, y + down, fill(LEAF, colour), 0.7, random.uniform(-40, 40))
    return outline + body


def shadow(x: float, y: float, width: float, depth: float) -> str:
    return fill(oval(x, y, width, depth), SHADOW, 0.36)


def flower(colour: str) -> str:
    petals = (at(0, 0, fill(oval(0, -2.6, 2.1), colour), turn=72 * step) for step in range(5))
    return (
        fill(oval(0.5, 1, 4.8), SHADOW, 0.35) + "".join(petals) + fill(oval(0, 0, 1.4), "#F5C84E")
    )


def creeper(seed: int, bloom: str = "") -> str:
    """Strands that hang from the top of a wall, and stop short of the kerb."""
    random = Random(seed)
    body = ""
    for x in range(14, 88, 11):
        length = random.randrange(22, 58)
        body += line(f"M{x} 8q3 {length / 2} 0 {length - 8}", GREEN[0], 1.6)
        for y in range(12, length, 4):
            taper = 1.15 - 0.6 * y / length
            if bloom and x % 2 == 0:
                piece = fill(oval(0, 0, 5, 4), "#54428A") + fill(oval(-1, -1, 3.4, 2.6), bloom)
            else:
                piece = line(LEAF, GREEN[0], 2) + fill(LEAF, random.choice(GREEN[1:3]))
            body += at(x + random.uniform(-3, 3), y, piece, taper, random.uniform(0, 140))
    for _ in range(60):
        x = random.randrange(8, 88)
        y = 7 + random.randrange(18 - abs(x - 48) // 3)
        leaf = line(LEAF, GREEN[0], 2) + fill(LEAF, random.choice((*GREEN[1:], GREEN[2])))
        body += at(x, y, leaf, random.uniform(0.8, 1.15), random.uniform(0, 160))
    return body
