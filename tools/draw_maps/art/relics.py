"""What is left standing of the sunken temple."""

from random import Random

from ..svg import INK, SHADOW, at, box, faded, fill, line, oval, solid, textured
from ..tile import Picture, Tile, cut, parts
from .lake import FOAM, ripples
from .stone import bricks, moss, slab

STONE, DARK_STONE = "#939C90", "#566460"


def _shaft(height: int, top: str) -> str:
    body = ripples(0, 0, 35) + solid("M-25-10V0Q0 13 25 0V-10Z", STONE)
    body += solid(oval(0, -10, 25, 8), STONE)
    body += solid(f"M-19 {-height}V-12Q0-2 19-12V{-height}Z", STONE)
    body += line("".join(f"M{x} {8 - height}V-12" for x in (-11, -3, 5, 12)), INK, 1.5, 0.3)
    return body + moss(Random(height), -8, -10, 12, 0.85) + at(0, -height, top)


def _column() -> Picture:
    capital = solid("M-26-10H26L19 3H-19Z", STONE) + solid(box(-29, -19, 58, 10), STONE)
    capital += solid("M-29-19L-25-36H10L15-29L26-28L29-19Z", "#B4BBAA")
    capital += moss(Random(1), -10, -27, 12, 0.9) + line(
        "M-19 44q16 8 38 0M6 48l-5 9l4 8", INK, 1.3, 0.6
    )
    return cut(at(48, 168, _shaft(116, capital)), 1, 2)


def _stump() -> Tile:
    break_ = solid("M-19 1L-15-10L-4-7L5-16L14-9L19 1L8 7L-6 5Z", "#B4BBAA")
    return Tile(at(48, 76, _shaft(46, break_)))


def _idol() -> Picture:
    """A crowned head, up to its chin in the lake."""
    face = solid("M-56 0L-50-76H50L56 0Q0 20-56 0Z", DARK_STONE, 2.5)
    face += line("M-54-18h16M-53-36h14M-52-54h14M54-18h-16M53-36h-14M52-54h-14", INK, 1.5, 0.5)
    face += solid("M-38-80H38V-30Q36-6 24 8Q0 12-24 8Q-36-6-38-30Z", STONE, 2.5)
    crown = (
        "M-50-72L-54-112L-32-98L-22-120L-10-104L0-130L10-104L20-110L26-98L50-104V-72Q0-84-50-72Z"
    )
    face += solid(crown, STONE, 2.5) + line("M-50-84Q0-96 50-84", INK, 1.5, 0.5)
    for side in (-1, 1):
        face += fill(oval(19 * side, -52, 13, 7), SHADOW, 0.2)
        face += line(f"M{6 * side}-57q{12 * side}-10 {26 * side}-2", INK, 2.2, 0.8)
        face += line(f"M{9 * side}-49q{10 * side} 7 {20 * side}-1", INK, 2.2)
    face += fill("M5-56L11-29L0-25Z", SHADOW, 0.25) + line(
        "M-5-54L-10-29L0-25L10-29", INK, 1.8, 0.8
    )
    face += solid("M-14-13Q-5-20 0-17Q5-20 14-13Q0-2-14-13Z", "#828C82", 1.5)
    face += line("M-14-13H14M26-76l-4 10M24-42l5 10l-6 8l3 12", INK, 1.3, 0.7)
    gem = solid("M0-106l7 10l-7 10l-7-10Z", "#5FD0BC", 1.5)
    green = moss(Random(2), -34, -80, 15, 0.9) + moss(Random(3), 38, -4, 14, 0.9)
    # Left of centre, so that it can stand close to the kerb.
    return cut(ripples(82, 154, 70) + textured(at(82, 152, face + green)) + at(82, 152, gem), 2, 2)


def _broken_wall(seed: int, skyline: str) -> Tile:
    """Every skyline starts and ends at the same height, so that any two join."""
    clip = f'<clipPath id="standing"><path d="M-4 15{skyline}H100V90H-4Z"/></clipPath>'
    wall = textured(bricks(seed, DARK_STONE, -3, 6, 18)) + moss(Random(seed), 48, 56, 20, 0.55)
    wall += line(f"M-4 15{skyline}H100", STONE, 10) + fill(box(0, 78, 96, 12), "#12302C", 0.5)
    body = f'{clip}<g clip-path="url(#standing)">{wall}</g>'
    return Tile(body + line(f"M-4 15{skyline}H100", INK, 2) + line("M0 90H96", FOAM, 1.5, 0.5))


def _drowned_paving() -> Tile:
    random = Random(6)
    stones = ((6, 8, -4), (48, 14, 6), (22, 50, 3))
    body = "".join(at(x, y, slab(random, 0, 0, 40, 38, STONE, chip=9), 1, t) for x, y, t in stones)
    return Tile(faded(body, 0.17))


def _plinth() -> Tile:
    """Keeps a brazier out of the water."""
    body = solid(box(6, 80, 62, 13), DARK_STONE) + solid("M10 56H68V82H6Z", STONE)
    return Tile(line("M3 94H66", FOAM, 1.5, 0.5) + body + moss(Random(1), 15, 80, 7, 0.9))


def _footing() -> Tile:
    """The side of the platform, below the bottom kerb."""
    body = fill(box(0, 58, 96, 30), "url(#fade-down)", 0.6) + bricks(2, DARK_STONE, 26, 2, 17)
    return Tile(body + fill(box(0, 50, 96, 10), "#12302C", 0.5) + line("M0 60H96", FOAM, 1.5, 0.5))


def _footing_corner(footing: Tile) -> Tile:
    clip = f'<clipPath id="under-kerb"><path d="{box(64, 0, 32, 96)}"/></clipPath>'
    return Tile(f'{clip}<g clip-path="url(#under-kerb)">{footing.drawing}</g>')


COLUMN, IDOL = _column(), _idol()
STUMP, PAVING, PLINTH, FOOTING = _stump(), _drowned_paving(), _plinth(), _footing()
FOOTING_CORNER = _footing_corner(FOOTING)
WALL = _broken_wall(1, "")
BREACHES = [
    _broken_wall(2, "H10L14 33H28L32 50H60L66 33H82L86 15"),
    _broken_wall(3, "H24L28 33H66L72 15"),
]

TILES = [STUMP, PAVING, PLINTH, FOOTING, FOOTING_CORNER, WALL, *BREACHES, *parts(COLUMN, IDOL)]
