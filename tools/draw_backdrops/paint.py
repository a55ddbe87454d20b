"""Brushes shared by the scenes, which draw on a 1920x1080 canvas and return SVG text."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom

GROUND = 538
MIRROR = "matrix(-1 0 0 1 1920 0)"

# `brush` and `cloud` match ruins.svg, so that all the backdrops look like one hand's work.
_AREA = 'filterUnits="userSpaceOnUse" x="-40" y="-40" width="2000" height="1160"'
_WARP = 'in="SourceGraphic" in2="noise" xChannelSelector="R" yChannelSelector="G"'
_FILTERS = f"""
<filter id="brush" {_AREA} color-interpolation-filters="sRGB">
<feTurbulence type="fractalNoise" baseFrequency=".022 .05" numOctaves="3" seed="3" result="noise"/>
<feDisplacementMap {_WARP} scale="2.6" result="rough"/>
<feDiffuseLighting in="noise" surfaceScale="1" diffuseConstant="1.15">
<feDistantLight azimuth="270" elevation="58"/></feDiffuseLighting>
<feComposite in2="rough" operator="arithmetic" k1="1.02"/><feGaussianBlur stdDeviation=".8"/>
</filter>
<filter id="cloud" {_AREA}>
<feTurbulence type="fractalNoise" baseFrequency=".008 .035" numOctaves="4" seed="5" result="noise"/>
<feDisplacementMap {_WARP} scale="7"/><feGaussianBlur stdDeviation="3 1"/></filter>
<filter id="soft" {_AREA}><feGaussianBlur stdDeviation="6"/></filter>
"""


def document(*layers: str) -> str:
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1920 1080">'
    return f"{head}<defs>{_FILTERS}</defs>{''.join(layers)}</svg>"


def group(*parts: str, effect: str = "", transform: str = "") -> str:
    attributes = f' filter="url(#{effect})"' if effect else ""
    attributes += f' transform="{transform}"' if transform else ""
    return f"<g{attributes}>{''.join(parts)}</g>"


def place(x: float, y: float, scale: float, *parts: str, flip: bool = False) -> str:
    across = -scale if flip else scale
    return group(*parts, transform=f"translate({x:.1f} {y:.1f}) scale({across:.3f} {scale:.3f})")


def trace(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def fill(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" fill-opacity="{opacity:.2f}"/>'


def line(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.1f}" '
        f'stroke-opacity="{opacity:.2f}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def oval(x: float, y: float, rx: float, ry: float, colour: str, opacity: float = 1) -> str:
    return (
        f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{rx:.1f}" ry="{ry:.1f}" fill="{colour}" '
        f'fill-opacity="{opacity:.2f}"/>'
    )


def gradient(name: str, *colours: str) -> str:
    """An even top-to-bottom gradient; a colour may end in two digits of alpha."""
    stops = "".join(
        f'<stop offset="{index / (len(colours) - 1):.3f}" stop-color="{colour}"/>'
        for index, colour in enumerate(colours)
    )
    return f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'


def band(name: str, top: float, bottom: float, *colours: str) -> str:
    return gradient(name, *colours) + fill(f"M-40 {top}H1960V{bottom}H-40Z", f"url(#{name})")


def halo(name: str, colour: str) -> str:
    """A gradient that turns an `oval` into a glow."""
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 1), (0.25, 0.55), (0.6, 0.16), (1, 0))
    )
    return f'<radialGradient id="{name}">{stops}</radialGradient>'


def scatter(rng: Random, count: int, box: Box) -> list[Point]:
    """Points from back to front, so that near things cover far ones."""
    left, top, right, bottom = box
    points = [(rng.uniform(left, right), rng.uniform(top, bottom)) for _ in range(count)]
    return sorted(points, key=lambda point: point[1])


def roughen(rng: Random, points: Sequence[Point], amount: float, passes: int = 2) -> list[Point]:
    result = list(points)
    for _ in range(passes):
        finer = result[:1]
        for a, b in pairwise(result):
            reach = math.dist(a, b) * amount
            x, y = ((p + q) / 2 + rng.uniform(-reach, reach) for p, q in zip(a, b, strict=True))
            finer += [(x, y), b]
        result = finer
    return result


def peak(rng: Random, x: float, y: float, half: float, body: str, lit: str) -> str:
    """A mountain whose lit face turns to the middle of the picture."""
    side = half if x < 960 else -half
    near = roughen(rng, [(x, y), (x + side, GROUND)], 0.075, 4)
    far = roughen(rng, [(x - side, GROUND), (x, y)], 0.075, 4)
    spine = roughen(
        rng, [(x + side * 0.2, GROUND), (x - side * 0.05, y * 0.6 + GROUND * 0.4), (x, y)], 0.2, 3
    )
    return fill(trace(far + near), body) + fill(trace(near + spine), lit)


def slabs(rng: Random, size: float) -> Iterator[tuple[list[Point], float]]:
    """A honeycomb of cracked plates in perspective, each with its nearness from 0 to about 1."""
    corners: dict[Point, Point] = {}

    def corner(column: int, row: int) -> Point:
        if (column, row) not in corners:
            zigzag = 0.17 if (column + row) % 2 else -0.17
            distance = 1 + (row + zigzag + rng.uniform(-0.22, 0.22)) * size / 620
            across = (column + rng.uniform(-0.42, 0.42)) * size / 2
            corners[column, row] = (960 + across / distance, 440 + 640 / distance)
        return corners[column, row]

    reach = int(14000 / size)
    for row in range(int(3900 / size), -2, -1):
        for column in range(-2 * (reach // 2) + row % 2, reach, 2):
            plate = [corner(column + step, row) for step in (-1, 0, 1)]
            plate += [corner(column + step, row + 1) for step in (1, 0, -1)]
            x, y = plate[1]
            if -400 < x < 2320:
                yield [(px, max(py, GROUND)) for px, py in plate], max(0, (y - GROUND) / 540)


def boulder(x: float, y: float, scale: float, body: str, lit: str) -> str:
    return place(
        x,
        y,
        scale,
        oval(0, 0, 34, 5, "#080810", 0.35),
        fill("M-28 0L-21-15L-6-25L13-21L24-10L28 1Z", body),
        fill("M-21-15L-6-25L13-21L24-10L26-2L11-13L-5-16Z", lit),
        flip=x > 960,
    )


def sparks(rng: Random, count: int, box: Box, core: str, glow: str) -> str:
    parts = []
    for x, y in scatter(rng, count, box):
        radius = rng.uniform(0.7, 2.2)
        parts.append(oval(x, y, radius * 7, radius * 7, glow, 0.5))
        parts.append(oval(x, y, radius, radius, core, rng.uniform(0.5, 1)))
    return "".join(parts)
