"""Plates, gradients and glows as surfaces, in pixels."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from game.ui import theme
from game.ui.art import rasterise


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
CARD = Skin("#2E3447", "#191C28", theme.BRASS, 2, 11, opacity=0.97)
WINDOW = Skin("#272C3E", "#151722", theme.BRASS, 2, 18, opacity=0.96)
WELL = Skin("#0F1119", "#171A25", theme.EDGE, 1.5, 4, "round")


def pill(edge: str, fill: str = "#171922") -> Skin:
    return Skin(fill, fill, edge, 1.6, 99, "round", 0.94)


def flat(colour: str, corner: float = 4, opacity: float = 1) -> Skin:
    return Skin(colour, colour, colour, 0, corner, "round", opacity)


@lru_cache(maxsize=400)
def plate(width: int, height: int, skin: Skin, scale: float) -> pygame.Surface:
    width, height = max(width, 1), max(height, 1)
    cap = math.ceil(min(skin.corner * scale, height / 2) + skin.line * scale) + 2
    if width <= 2 * cap + 1:
        return rasterise(_plate_svg(width, height, skin, scale))
    # Drawing two ends and stretching the middle costs the same at any width.
    ends = plate(2 * cap + 1, height, skin, scale)
    whole = pygame.transform.scale(ends.subsurface(cap, 0, 1, height), (width, height))
    for source, x in ((0, 0), (cap + 1, width - cap)):
        whole.fill((0, 0, 0, 0), (x, 0, cap, height))
        whole.blit(ends, (x, 0), (source, 0, cap, height), pygame.BLEND_RGBA_ADD)
    return whole


def _plate_svg(width: int, height: int, skin: Skin, scale: float) -> str:
    line = skin.line * scale
    x0, y0, x1, y1 = line / 2, line / 2, width - line / 2, height - line / 2
    c = min(skin.corner * scale, (y1 - y0) / 2, (x1 - x0) / 2)
    if skin.cut == "round":
        shape = f'rect x="{x0}" y="{y0}" width="{x1 - x0}" height="{y1 - y0}" rx="{c}"'
    elif skin.cut == "chevron":
        middle = height / 2
        shape = f'path d="M{x0} {y0}H{x1 - c}L{x1} {middle}L{x1 - c} {y1}H{x0}L{x0 + c} {middle}Z"'
    else:
        shape = (
            f'path d="M{x0 + c} {y0}H{x1 - c}L{x1} {y0 + c}V{y1 - c}L{x1 - c} {y1}'
            f'H{x0 + c}L{x0} {y1 - c}V{y0 + c}Z"'
        )
    return f"""<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">
        <linearGradient id="fill" x2="0" y2="1"><stop stop-color="{skin.top}"/>
        <stop offset="1" stop-color="{skin.bottom}"/></linearGradient>
        <{shape} fill="url(#fill)" fill-opacity="{skin.opacity}" stroke="{skin.edge}"
        stroke-width="{line}" stroke-linejoin="round"/></svg>"""


@lru_cache(maxsize=64)
def gradient(size: tuple[int, int], start: str, end: str, across: bool = False) -> pygame.Surface:
    """Colours may carry alpha, as `#RRGGBBAA`."""
    first, last = pygame.Color(start), pygame.Color(end)
    length = max(size[0] if across else size[1], 1)
    strip = pygame.Surface((length, 1) if across else (1, length), pygame.SRCALPHA)
    for step in range(length):
        strip.set_at((step, 0) if across else (0, step), first.lerp(last, step / length))
    surface = pygame.transform.scale(strip, (max(size[0], 0), max(size[1], 0)))
    return surface.convert() if first.a == last.a == 255 else surface


@lru_cache(maxsize=300)
def glow(size: tuple[int, int], colour: str, strength: float = 1) -> pygame.Surface:
    """An ellipse that fades out from its centre."""
    if size != (64, 64):
        return pygame.transform.smoothscale(glow((64, 64), colour, strength), size)
    return rasterise(
        f"""<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><radialGradient id="g">
        <stop stop-color="{colour}" stop-opacity="{strength}"/>
        <stop offset=".45" stop-color="{colour}" stop-opacity="{strength * 0.55}"/>
        <stop offset=".75" stop-color="{colour}" stop-opacity="{strength * 0.16}"/>
        <stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>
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
    return pygame.transform.smoothscale(small.convert(), size)


@lru_cache(maxsize=32)
def brackets(size: int, colour: str) -> pygame.Surface:
    """The four corners of a square."""
    return rasterise(
        f"""<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96">
        <path d="M6 26V6H26M70 6H90V26M90 70V90H70M26 90H6V70" fill="none" stroke="{colour}"
        stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round"/></svg>""",
        size / 96,
    )
