"""Which part of an arena is in view, and how large."""

import math

from pygame import FRect, Vector2

from game.rules.match.geometry import Square
from game.ui.gfx.canvas import Point

_MARGIN = Vector2(1.4, 1.2)  # squares around the field when it is fitted
_HEADROOM = 0.37  # tall figures and banners need most of that margin at the top
_ZOOM_STEP = 1.3
_GRAIN = 4  # sizes to a step: a trackpad glides, and yet the art is drawn at few sizes
_LARGEST_SQUARE = 190


class Camera:
    def __init__(self, field: Point) -> None:
        self._field = Vector2(field)
        self._centre = self._resting()
        self.level = self._wanted = 0.0
        self.frame(FRect(0, 0, 1540, 875), 1)

    def _resting(self) -> Vector2:
        return self._field / 2 - (0, _HEADROOM)

    def frame(self, view: FRect, scale: float) -> None:
        self.view, self.scale = view, scale
        room = self._field + _MARGIN
        self._fitted = min(view.width / room.x, view.height / room.y, _LARGEST_SQUARE)
        self._clamp()

    def _measure(self) -> None:
        # A square's side, in whole pixels to keep the tiles free of seams, and in layout units.
        self.pixels = max(4, int(self._fitted * _ZOOM_STEP**self.level * self.scale))
        self.unit = self.pixels / self.scale
        corner = Vector2(self.view.center) * self.scale - self._centre * self.pixels
        self.origin = round(corner.x), round(corner.y)  # the pixel at the top left of a1

    @property
    def can_zoom_in(self) -> bool:
        return self.level < self._closest

    @property
    def _closest(self) -> int:
        return int(math.log(_LARGEST_SQUARE / self._fitted, _ZOOM_STEP))

    def project(self, at: Vector2) -> Point:
        (x, y), pixels = self.origin, self.pixels
        return (x + at.x * pixels) / self.scale, (y + at.y * pixels) / self.scale

    def on_field(self, point: Point) -> Vector2:
        return (Vector2(point) * self.scale - self.origin) / self.pixels

    def square_at(self, point: Point) -> Square:
        at = self.on_field(point)
        return math.floor(at.x), math.floor(at.y)

    def box(self, square: Square) -> FRect:
        return FRect(self.project(Vector2(square)), (self.unit, self.unit))

    def zoom(self, steps: float, about: Point | None = None) -> None:
        about = about or self.view.center
        before = self.on_field(about)
        self._wanted = max(0, min(self._wanted + steps, max(self._closest, self.level)))
        self.level = round(self._wanted * _GRAIN) / _GRAIN
        self._measure()
        self._centre += before - self.on_field(about)
        self._clamp()

    def fit(self) -> None:
        self.level = self._wanted = 0
        self._clamp()

    def pan(self, by: Point) -> None:
        self._centre -= Vector2(by) / self.unit
        self._clamp()

    def reveal(self, square: Square) -> None:
        if not self.view.contains(self.box(square).inflate(self.unit, self.unit)):
            self._centre = Vector2(square) + Vector2(0.5)
            self._clamp()

    def _clamp(self) -> None:
        self._measure()
        resting = self._resting()
        spare = (self._field + _MARGIN * 2 - Vector2(self.view.size) / self.unit) / 2
        for axis in (0, 1):
            slack = max(0, spare[axis]) if self.level else 0
            offset = self._centre[axis] - resting[axis]
            self._centre[axis] = resting[axis] + max(-slack, min(slack, offset))
        self._measure()
