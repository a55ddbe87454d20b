"""Plates, gradients and glows as surfaces, in pixels."""

import math
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import pygame

from game.ui.gfx import opaque, theme
from game.ui.gfx.art import rasterise, tinted
from game.ui.gfx.surface_cache import on_release, surface_cache


class Skin(NamedTuple):
    top: str
    bottom: str
    edge: str
    line: float = 1.5
    corner: float = 9
    cut: Literal["chamfer", "round", "chevron"] = "chamfer"
    opacity: float = 1


BUTTON = Skin("#353B50", "#232838", "#8A7445")
HOVER = Skin("#4A516B", "#2D3348", theme.GOLD, 2)
CHOSEN = Skin("#66522A", "#382E1C", theme.GOLD, 3)
DIMMED = Skin("#20232F", "#1B1D28", "#2E3344")
PRIMARY = Skin("#FFE9A6", "#D39A35", "#FFF3C8", 3, 14)
PRIMARY_HOVER = PRIMARY._replace(top="#FFF6D0", bottom="#EDB54A")
ROW = Skin("#30364A", "#262B3C", theme.EDGE)
CARD = Skin("#2E3447", "#191C28", theme.BRASS, 2, 11, opacity=0.99)
WINDOW = Skin("#272C3E", "#151722", theme.BRASS, 2, 18, opacity=0.96)
WELL = Skin("#0F1119", "#171A25", theme.EDGE, 1.5, 4, "round")


def pill(edge: str, fill: str = "#171922") -> Skin:
    return Skin(fill, fill, edge, 1.6, 99, "round", 0.94)


def flat(colour: str, corner: float = 4, opacity: float = 1) -> Skin:
    return Skin(colour, colour, colour, 0, corner, "round", opacity)


@surface_cache
def plate(width: int, height: int, skin: Skin, scale: float) -> pygame.Surface:
    """Stretched from a small white drawing and dyed, since each call to the renderer is slow."""
    width, height = max(width, 1), max(height, 1)
    corner = round(min(skin.corner * scale, height / 2, width / 2))
    line = round(skin.line * scale, 1)
    cap = corner + math.ceil(line) + 2
    small = min(width, 2 * cap + 1), height if skin.cut == "chevron" else min(height, 2 * cap + 1)
    inside, edge = _stencils(*small, corner, line, skin.cut)
    whole = pygame.Surface((width, height), pygame.SRCALPHA)
    alpha = f"{round(255 * skin.opacity):02X}"
    shades = _strip(height, skin.top[:7] + alpha, skin.bottom[:7] + alpha, False)
    pygame.transform.scale(shades, whole.size, whole)
    whole.fblits(_pieces(inside, width, height), pygame.BLEND_RGBA_MULT)
    if line:
        whole.fblits(_pieces(tinted(edge, skin.edge), width, height))
    return whole


def _pieces(
    small: pygame.Surface, width: int, height: int
) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    """Its corners, and its sides stretched between them. The middle is left to the plate."""

    def thirds(short: int, long: int) -> list[tuple[int, int, int, int]]:
        cap = short // 2
        if short == long:
            return [(0, short, 0, long)]
        return [(0, cap, 0, cap), (cap, 1, cap, long - 2 * cap), (cap + 1, cap, long - cap, cap)]

    return [
        (pygame.transform.scale(small.subsurface(x, y, across, down), (wide, tall)), (left, top))
        for column, (x, across, left, wide) in enumerate(thirds(small.width, width))
        for row, (y, down, top, tall) in enumerate(thirds(small.height, height))
        if (column, row) != (1, 1)
    ]


@lru_cache(maxsize=300)
def _stencils(
    width: int, height: int, c: int, line: float, cut: str
) -> tuple[pygame.Surface, pygame.Surface]:
    """A plate's inside and its edge."""
    x0, y0, x1, y1 = line / 2, line / 2, width - line / 2, height - line / 2
    if cut == "round":
        shape = f'rect x="{x0}" y="{y0}" width="{x1 - x0}" height="{y1 - y0}" rx="{c}"'
    elif cut == "chevron":
        middle = height / 2
        shape = f'path d="M{x0} {y0}H{x1 - c}L{x1} {middle}L{x1 - c} {y1}H{x0}L{x0 + c} {middle}Z"'
    else:
        shape = (
            f'path d="M{x0 + c} {y0}H{x1 - c}L{x1} {y0 + c}V{y1 - c}L{x1 - c} {y1}'
            f'H{x0 + c}L{x0} {y1 - c}V{y0 + c}Z"'
        )
    both = rasterise(
        f"""<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{2 * height}">
        <{shape} fill="#FFFFFF"/><{shape} transform="translate(0 {height})" fill="none"
        stroke="#FFFFFF" stroke-width="{line}" stroke-linejoin="round"/></svg>"""
    )
    return both.subsurface(0, 0, width, height), both.subsurface(0, height, width, height)


def _strip(length: int, start: str, end: str, across: bool) -> pygame.Surface:
    ends = pygame.Surface((2, 1) if across else (1, 2), pygame.SRCALPHA)
    ends.set_at((0, 0), start)
    ends.set_at((1, 0) if across else (0, 1), end)
    return pygame.transform.smoothscale(ends, (length, 1) if across else (1, length))


def fade(size: tuple[int, int], start: str, end: str, across: bool = False) -> pygame.Surface:
    """Colours may carry alpha, as `#RRGGBBAA`."""
    strip = _strip(max(size[0] if across else size[1], 1), start, end, across)
    return pygame.transform.scale(strip, (max(size[0], 0), max(size[1], 0)))


@surface_cache
def gradient(size: tuple[int, int], start: str, end: str, across: bool = False) -> pygame.Surface:
    surface = fade(size, start, end, across)
    solid = pygame.Color(start).a == pygame.Color(end).a == 255
    return opaque.copy(surface) if solid else surface


@surface_cache
def glow(size: tuple[int, int], colour: str, strength: float = 1) -> pygame.Surface:
    """An ellipse that fades out from its centre."""
    return pygame.transform.smoothscale(tinted(_white_glow(), colour, strength), size)


@cache
def _white_glow() -> pygame.Surface:
    return rasterise(
        """<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><radialGradient id="g">
        <stop stop-color="#FFFFFF"/><stop offset=".45" stop-color="#FFFFFF" stop-opacity=".55"/>
        <stop offset=".75" stop-color="#FFFFFF" stop-opacity=".16"/>
        <stop offset="1" stop-color="#FFFFFF" stop-opacity="0"/></radialGradient>
        <circle cx="32" cy="32" r="32" fill="url(#g)"/></svg>"""
    )


@lru_cache(maxsize=2)
def vignette(size: tuple[int, int], edge: str) -> pygame.Surface:
    """To multiply a picture by."""
    small = rasterise(
        f"""<svg xmlns="http://www.w3.org/2000/svg" width="160" height="90">
        <radialGradient id="g" r=".72"><stop offset=".45" stop-color="#FFFFFF"/>
        <stop offset="1" stop-color="{edge}"/></radialGradient>
        <rect width="160" height="90" fill="url(#g)"/></svg>"""
    )
    return pygame.transform.smoothscale(opaque.copy(small), size)


on_release(vignette.cache_clear)


@lru_cache(maxsize=32)
def brackets(size: int, colour: str) -> pygame.Surface:
    """The four corners of a square."""
    return rasterise(
        f"""<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96">
        <path d="M6 26V6H26M70 6H90V26M90 70V90H70M26 90H6V70" fill="none" stroke="{colour}"
        stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round"/></svg>""",
        size / 96,
    )
