"""Line and bar charts. Series differ in stroke, marker and hatching, so colour is not needed."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import count, pairwise
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.ui.gfx import opaque, shapes, theme
from game.ui.gfx.canvas import Canvas, Point, columns

_SIZE = 18
_LEGEND_ROW = 28
_MOST_MARKERS = 24
_FINE = 2  # drawn this much larger, then shrunk, for smooth edges
_MARGIN = 10  # room for a marker at the end of a line
_DASHES = ((1, 0), (11, 8), (3, 7), (22, 8))  # ink and gap
_CORNERS = (24, 4, 3, 6)
_HATCHES = ((), (1,), (-1,), (1, -1))  # slopes


class Series(NamedTuple):
    name: str
    colour: str
    values: Sequence[float]  # one for each label, none below zero


def line_chart(
    canvas: Canvas,
    box: FRect,
    labels: Sequence[str],
    series: Sequence[Series],
    unit: Callable[[float], str] = "{:g}".format,
) -> None:
    plot, top = _frame(canvas, box, series, unit)
    plot = plot.inflate(-36, 0)
    step = plot.width / max(1, len(labels) - 1)
    widest = max((canvas.measure(label, _SIZE) for label in labels), default=0)
    stride = _round_step((widest + 12) / step)
    for index in range(0, len(labels), stride):
        at = (plot.x + index * step, plot.bottom + 20)
        canvas.text(labels[index], at, _SIZE, theme.QUIET, align="centre")
    for style, (each, key) in enumerate(_legend(canvas, box, series)):
        points = tuple(
            (index * step, plot.height * (1 - value / top))
            for index, value in enumerate(each.values)
        )
        changes = tuple(new for old, new in pairwise(points[:-1]) if new[1] != old[1])
        marked = points[:1] + (changes if len(changes) <= _MOST_MARKERS else ()) + points[-1:]
        line = _line(plot.size, points, marked, each.colour, style, canvas.scale)
        canvas.image(line, plot.center)
        ends, middle = ((0, 0), (key.width, 0)), ((key.width / 2, 0),)
        sample = _line((key.width, 0), ends, middle, each.colour, style, canvas.scale)
        canvas.image(sample, key.center)


def bar_chart(
    canvas: Canvas,
    box: FRect,
    labels: Sequence[str],
    series: Sequence[Series],
    unit: Callable[[float], str] = "{:g}".format,
) -> None:
    """A group for each label, with a bar in it for each series."""
    plot, top = _frame(canvas, box, series, unit)
    groups = columns(plot, len(labels), 0) if labels else []
    for label, group in zip(labels, groups, strict=True):
        at = (group.centerx, plot.bottom + 20)
        canvas.text(label, at, _SIZE, theme.QUIET, align="centre", room=group.width - 4)
    for style, (each, key) in enumerate(_legend(canvas, box, series)):
        _paint_bar(canvas, key, each.colour, style)
        for value, group in zip(each.values, groups, strict=True):
            width, height = min(72, group.width * 0.8 / len(series)), plot.height * value / top
            x = group.centerx + (style - len(series) / 2) * width
            bar = FRect(x + 1, plot.bottom - height, width - 2, height)
            _paint_bar(canvas, bar, each.colour, style)
            if canvas.measure(unit(value), 16, "bold") <= width:
                canvas.text(unit(value), (bar.centerx, bar.y - 12), 16, face="bold", align="centre")


def _round_step(least: float) -> int:
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


def _frame(
    canvas: Canvas, box: FRect, series: Sequence[Series], unit: Callable[[float], str]
) -> tuple[FRect, float]:
    """Paints the well and its grid. Returns the area to plot in, and the value at its top."""
    highest = max((value for each in series for value in each.values), default=0) or 1
    step = _round_step(highest * 20) / 100 if highest < 1 else _round_step(highest / 6)
    ticks = [step * index for index in range(math.ceil(highest / step) + 1)]
    left = max(canvas.measure(unit(tick), _SIZE) for tick in ticks) + 26
    above = 44 + _LEGEND_ROW * math.ceil(len(series) / _across(canvas, box, series))
    plot = FRect(box.x + left, box.y + above, box.width - left - 18, box.height - above - 42)
    canvas.plate(box, shapes.WELL)
    for tick in ticks:
        y = plot.bottom - plot.height * tick / ticks[-1]
        canvas.fill(FRect(plot.x, y, plot.width, 1), "#2C3245" if tick else theme.DIM)
        canvas.text(unit(tick), (plot.x - 10, y), _SIZE, theme.QUIET, align="right")
    return plot, ticks[-1]


def _across(canvas: Canvas, box: FRect, series: Sequence[Series]) -> int:
    """How many of the legend's entries fit in a row."""
    widest = max((canvas.measure(each.name, _SIZE, "bold") for each in series), default=0)
    return max(1, min(len(series), int((box.width - 36) // (widest + 84))))


def _legend(canvas: Canvas, box: FRect, series: Sequence[Series]) -> list[tuple[Series, FRect]]:
    """Writes the names. Returns where each one's sample goes."""
    cells = columns(box.inflate(-36, 0), _across(canvas, box, series), 0)
    keys = []
    for index, each in enumerate(series):
        row, column = divmod(index, len(cells))
        x, y = cells[column].x, box.y + 26 + row * _LEGEND_ROW
        canvas.text(each.name, (x + 64, y), _SIZE, each.colour, "bold", room=cells[0].width - 70)
        keys.append((each, FRect(x, y - 8, 52, 16)))
    return keys


@lru_cache(maxsize=16)
def _line(
    size: Point,
    points: tuple[Point, ...],
    marked: tuple[Point, ...],
    colour: str,
    style: int,
    scale: float,
) -> pygame.Surface:
    zoom, margin = scale * _FINE, Vector2(_MARGIN)
    surface = pygame.Surface((margin * 2 + size) * zoom, pygame.SRCALPHA)
    # Clear in the line's own colour, or shrinking would give it a dark fringe.
    surface.fill((*pygame.Color(colour)[:3], 0))
    ink, gap = _DASHES[style % len(_DASHES)]
    travelled = 0.0
    for start, end in pairwise(margin + point for point in points):
        length = start.distance_to(end)
        dots = math.ceil(length * 2)
        for dot in range(dots):
            if (travelled + length * dot / dots) % (ink + gap) <= ink:
                pygame.draw.circle(surface, colour, start.lerp(end, dot / dots) * zoom, 1.8 * zoom)
        travelled += length
    corners = _CORNERS[style % len(_CORNERS)]
    # Only the first is filled, and it is smaller, so that it shows through the others at a tie.
    radius, outline = (9, max(1, round(2 * zoom))) if style else (5.5, 0)
    for point in marked:
        spokes = (Vector2(0, -radius).rotate(360 * n / corners) for n in range(corners))
        shape = [(margin + point + spoke) * zoom for spoke in spokes]
        pygame.draw.polygon(surface, colour, shape, outline)
    return pygame.transform.smoothscale_by(surface, 1 / _FINE)


def _paint_bar(canvas: Canvas, box: FRect, colour: str, style: int) -> None:
    area = canvas.pixels(box)
    if area.width > 0 and area.height > 0:
        canvas.put(_bar(area.size, colour, style, canvas.scale), area.topleft)


@lru_cache(maxsize=128)
def _bar(size: tuple[int, int], colour: str, style: int, scale: float) -> pygame.Surface:
    surface = opaque.blank(size)
    slopes, pen = _HATCHES[style % len(_HATCHES)], max(1, round(2 * scale))
    surface.fill(theme.mix(colour, theme.INK, 0.7) if slopes else colour)
    width, height = size
    for slope in slopes:
        for y in range(-width, height + width, 5 * pen):
            pygame.draw.line(surface, colour, (0, y), (width, y - slope * width), pen)
    pygame.draw.rect(surface, colour, surface.get_rect(), pen)
    return surface
