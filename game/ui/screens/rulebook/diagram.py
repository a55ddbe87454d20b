"""A few squares of a field, with the game's own figures on them."""

import pygame
from pygame import FRect, Vector2

from game.content.looks import FIGURE_LOOKS
from game.machine.sides import Side
from game.rules.match.geometry import parse_square
from game.ui.gfx import arrows, art, shapes, theme
from game.ui.gfx.canvas import Canvas, Point
from game.ui.gfx.figures.wardrobe import rig_of

COLOURS: dict[Side, str] = {"home": "#E8922A", "away": "#2AA5BD"}
MARGIN = 14
_KIT_SQUARE = 96


def stand(
    canvas: Canvas,
    figure: str,
    side: Side,
    at: Point,
    size: float,
    turned: bool = False,
    armed: bool = True,
) -> None:
    """With "-down" after its name, the figure lies there."""
    rig = rig_of(FIGURE_LOOKS[figure.removesuffix("-down")], COLOURS[side], armed)
    canvas.sprite(art.base_name(side), at, size, COLOURS[side])
    canvas.still(rig, at, size, (side == "away") != turned, figure.endswith("-down"))


class Diagram:
    """Squares are named as on the field. What is drawn later lies on top."""

    def __init__(self, surface: pygame.Surface, canvas: Canvas, across: int, down: int) -> None:
        self._canvas = canvas
        self._unit = (surface.width / canvas.scale - 2 * MARGIN) / across
        self._size = self._unit / _KIT_SQUARE
        for x in range(across):
            for y in range(down):
                stone = theme.mix("#7C7268", "#5E5A5E", (x * 7 + y * 3) % 5 / 8 + (x + y) % 2 / 3)
                skin = shapes.Skin(stone, theme.mix(stone, theme.INK, 0.12), stone, 1, 4, "round")
                canvas.plate(self._box((x, y)).inflate(-2, -2), skin)

    def _box(self, square: tuple[int, int]) -> FRect:
        x, y = square[0] * self._unit, square[1] * self._unit
        return FRect(MARGIN + x, MARGIN + y, self._unit, self._unit)

    def _named(self, name: str) -> FRect:
        square = parse_square(name)
        assert square is not None
        return self._box(square)

    def _at(self, name: str, right: float = 0, up: float = 0) -> Point:
        box = self._named(name)
        return box.centerx + right * self._unit, box.centery - up * self._unit

    def light(self, names: str, colour: str = theme.GOLD) -> None:
        for name in names.split():
            skin = shapes.Skin(colour, colour, colour, 1.5, 4, "round", 0.3)
            self._canvas.plate(self._named(name).inflate(-5, -5), skin)

    def tint(self, first: str, last: str, colour: str) -> None:
        area = self._named(first).union(self._named(last))
        self._canvas.plate(area, shapes.flat(colour, 4, 0.27))

    def player(
        self, name: str, figure: str, side: Side = "home", holds: str = "", turned: bool = False
    ) -> None:
        feet = self._at(name, up=-0.18)
        stand(self._canvas, figure, side, feet, self._size * 0.52, turned, armed=False)
        if holds:
            hand = self._at(name, 0.34 if side == "home" else -0.34, 0.28)
            self._canvas.sprite(f"spheres/{holds}", hand, self._size * 0.68)

    def sphere(self, name: str, element: str) -> None:
        self._canvas.sprite(f"spheres/{element}", self._at(name), self._size * 0.85)

    def feature(self, names: str, kind: str) -> None:
        for name in names.split():
            self._canvas.sprite(f"features/{kind}", self._at(name), self._size)

    def hoop(self, name: str, side: Side = "away") -> None:
        self._canvas.sprite("field/hoop", self._at(name), self._size, COLOURS[side])

    def _pixels(self, point: Point) -> Vector2:
        return Vector2(point) * self._canvas.scale

    def step(self, start: str, end: str, colour: str = "#FFFFFF") -> None:
        first, last = self._pixels(self._at(start)), self._pixels(self._at(end))
        first.move_towards_ip(last, self._canvas.px(self._unit * 0.42))
        arrows.straight(self._canvas.put, first, last, colour, self._canvas.px(self._unit * 0.11))

    def throw(self, start: str, end: str, rise: float = 0.5, up: float = 0.2) -> None:
        first, last = self._at(start, 0.55, 0.34), self._at(end, -0.2, up)
        height, width = self._canvas.px(rise * self._unit), 7 * self._canvas.scale
        arrows.dotted(
            self._canvas.put, self._pixels(first), self._pixels(last), height, theme.GOLD, width
        )

    def segment(self, start: str, end: str) -> None:
        """From centre to centre, as a line is measured."""
        first, last = self._pixels(self._at(start)), self._pixels(self._at(end))
        arrows.straight(self._canvas.put, first, last, theme.GOLD, 5 * self._canvas.scale)

    def label(self, name: str, words: str, colour: str = theme.GOLD, below: bool = False) -> None:
        self._canvas.tag(words, self._at(name, up=-0.42 * below), colour)
