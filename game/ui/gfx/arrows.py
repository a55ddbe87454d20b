"""Arrows, in pixels."""

from functools import lru_cache

from pygame import Vector2

from game.ui.gfx import sketch, theme
from game.ui.gfx.animation import arch
from game.ui.gfx.canvas import Point
from game.ui.gfx.repaint import Put, Stroke
from game.ui.gfx.surface_cache import surface_cache

_STRIDES = 10  # places that a dash passes through, on its way to the next one's
_DEGREES = 3  # between the angles that a dash is drawn at


def _outlined(corners: list[Vector2], colour: str) -> Stroke:
    return _polygon(tuple((x, y) for x, y in corners), colour)


@lru_cache(maxsize=64)
def _polygon(corners: tuple[Point, ...], colour: str) -> Stroke:
    """Kept, so that an arrow that stands still is not painted again."""
    return sketch.polygon([Vector2(each) for each in corners], colour, outlined=True)


@lru_cache(maxsize=16)
def _dot(radius: float, colour: str) -> Stroke:
    dot, (left, top) = sketch.circle(Vector2(), radius + 1.5, theme.INK)
    inside, (x, y) = sketch.circle(Vector2(), radius, colour)
    dot.blit(inside, (x - left, y - top))
    return dot, (left, top)


def straight(put: Put, start: Vector2, end: Vector2, colour: str, width: float) -> None:
    if start.distance_to(end) < width * 2:
        return
    along = (end - start).normalize() * width
    side, neck = along.rotate(90), end - along * 2.4
    left = [start + side * 0.45, neck + side * 0.45, neck + side * 1.4]
    right = [neck - side * 1.4, neck - side * 0.45, start - side * 0.45]
    put(*_outlined([*left, end, *right], colour))


def dotted(
    put: Put,
    start: Vector2,
    end: Vector2,
    rise: float,
    colour: str,
    width: float,
    march: float = 0,
) -> None:
    """An arc of dots that bows upwards by `rise`. `march` slides them, one place per unit."""

    def on_arc(progress: float) -> Vector2:
        return start.lerp(end, progress) + Vector2(0, -rise) * arch(progress)

    length = start.distance_to(end) + abs(rise)
    if length < width * 3:
        return
    count = max(2, round(length / (width * 2.1)))
    dot, (left, top) = _dot(width * 0.55, colour)
    for index in range(count - 1):
        at = on_arc((index + march % 1) / count)
        put(dot, (int(at.x) + left, int(at.y) + top))
    for stroke in _head(end, end - on_arc(0.95), colour, width):
        put(*stroke)


def dashed(
    put: Put,
    path: tuple[Vector2, Vector2, Vector2],
    colour: str,
    width: float,
    march: float,
) -> None:
    """A curve from the first point to the last, which bends towards the middle one."""
    points = tuple((x, y) for x, y in path)
    for stroke in _dashes(points, colour, width, int(march % 1 * _STRIDES) / _STRIDES):
        put(*stroke)


@lru_cache(maxsize=3 * _STRIDES)
def _dashes(path: tuple[Point, ...], colour: str, width: float, march: float) -> list[Stroke]:
    start, bend, end = map(Vector2, path)

    def on_curve(progress: float) -> Vector2:
        clamped = min(1, max(0, progress))
        return start.lerp(bend, clamped).lerp(bend.lerp(end, clamped), clamped)

    length = (start.distance_to(bend) + bend.distance_to(end) + start.distance_to(end)) / 2
    if length < width * 5:
        return []
    count, neck = round(length / (width * 3.4)), 1 - width * 2.6 / length
    strokes = []
    for index in range(-1, count):
        begins = (index + march) / count
        tail, tip = on_curve(min(neck, begins)), on_curve(min(neck, begins + 0.62 / count))
        if along := tip - tail:
            angle = round(along.as_polar()[1] / _DEGREES) * _DEGREES % 180
            dash, (left, top) = _dash(round(along.length()), angle, colour, width)
            middle = tail.lerp(tip, 0.5)
            strokes.append((dash, (round(middle.x) + left, round(middle.y) + top)))
    return strokes + _head(end, end - on_curve(neck), colour, width * 1.2)


@surface_cache
def _dash(length: int, angle: int, colour: str, width: float) -> Stroke:
    corners = (-length, width), (length, width), (length, -width), (-length, -width)
    return sketch.polygon([Vector2(each).rotate(angle) / 2 for each in corners], colour, True)


def _head(end: Vector2, heading: Vector2, colour: str, width: float) -> list[Stroke]:
    if not heading:
        return []
    along = heading.normalize() * width
    side, neck = along.rotate(90) * 1.5, end - along * 2.8
    return [_outlined([end, neck + side, neck + along * 0.6, neck - side], colour)]
