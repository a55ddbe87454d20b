"""The tiles that carry an arena's rules. Each kind labels its own part of the square."""

from .svg import INK, box, fill, line, oval
from .tile import Tile
from .tileset import Tileset


def _label(text: str, x: float, y: float, anchor: str = "middle", size: int = 14) -> str:
    return (
        f'<text x="{x}" y="{y}" text-anchor="{anchor}" font-family="Noto Sans" font-weight="bold"'
        f' font-size="{size}" fill="#FFFFFF" stroke="{INK}" stroke-width="3"'
        f' stroke-linejoin="round" paint-order="stroke">{text}</text>'
    )


def _marker(kind: str, drawing: str, order: int | None = None) -> Tile:
    return Tile(drawing, kind, ("marker",), order)


def _area(kind: str, colour: str) -> Tile:
    wash = fill(box(0, 0, 96, 96), colour, 0.3) + line(box(1, 1, 94, 94), colour, 2, 0.8)
    return _marker(kind, wash + _label(kind, 7, 18, "start"))


def _start(order: int) -> Tile:
    badge = fill(oval(48, 46, 15), "#3F9B4B", 0.8) + _label(str(order), 48, 53, size=20)
    return _marker("start", badge + _label("start", 89, 73, "end"), order)


HOME = _area("home", "#E8922A")
AWAY = _area("away", "#2AA5BD")
NEUTRAL = _area("neutral", "#DDDDDD")
CENTRE = _marker(
    "centre",
    fill(box(4, 4, 88, 88), "#B57BFF", 0.16)
    + line(box(4, 4, 88, 88), "#C79BFF", 2, 0.9)
    + _label("centre", 7, 89, "start"),
)
WALL = _marker(
    "wall",
    fill(box(0, 0, 96, 96), INK, 0.45)
    + line("M26 26L70 70M70 26L26 70", "#F0796B", 6, 0.85)
    + _label("wall", 90, 89, "end"),
)
HOOP = _marker("hoop", line(oval(48, 48, 24), "#FFDF85", 6, 0.85) + _label("hoop", 48, 52))
SPAWN = _marker(
    "spawn", fill("M48 26L72 50L48 74L24 50Z", "#F4561E", 0.65) + _label("spawn", 90, 32, "end")
)
STARTS = [_start(order) for order in range(1, 7)]

MARKERS = Tileset("markers", 7, [HOME, AWAY, CENTRE, NEUTRAL, WALL, HOOP, SPAWN, *STARTS])
