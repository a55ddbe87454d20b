"""The SVG art as surfaces: drawn when first needed, then kept in memory and on disk."""

import io
import re
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
import resvg_py

from game.files.own_pictures import is_kept, is_own_picture
from game.machine.sides import Side
from game.paths import ASSETS
from game.rules.combat.position import Battlefield
from game.ui.gfx import art_store, opaque, own_art, theme
from game.ui.gfx.surface_cache import surface_cache

_KIT_TEAM_COLOUR = "#E8922A"
ICON_COLOUR = "#F3E7CF"
_listeners: list[Callable[[], None]] = []


class Sprite(NamedTuple):
    surface: pygame.Surface
    anchor: tuple[int, int]  # where the drawing's (0, 0) is

    def top_left(self, at: tuple[float, float]) -> tuple[int, int]:
        return round(at[0]) - self.anchor[0], round(at[1]) - self.anchor[1]

    def flipped(self) -> "Sprite":
        surface, (x, y) = self
        return Sprite(pygame.transform.flip(surface, True, False), (surface.width - x, y))


def rasterise(svg: str, zoom: float = 1) -> pygame.Surface:
    def draw() -> pygame.Surface:
        for listener in _listeners:
            listener()
        png = resvg_py.svg_to_bytes(svg_string=svg, zoom=zoom, skip_system_fonts=True)
        return pygame.image.load(io.BytesIO(bytes(png))).convert_alpha()

    return art_store.recall(f"{zoom:.4f}{svg}", draw)


def on_slow_drawing(listener: Callable[[], None] | None) -> None:
    _listeners[:] = [listener] if listener else []


@cache
def source(name: str) -> str:
    return (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")


@surface_cache
def sprite(name: str, scale: float, colour: str = _KIT_TEAM_COLOUR, flip: bool = False) -> Sprite:
    """`scale` is in pixels per unit of the drawing. Empty margins are trimmed, to blit fast."""
    if flip:
        return sprite(name, scale, colour).flipped()
    svg = source(name).replace(_KIT_TEAM_COLOUR, colour)
    view_box = re.search(r'viewBox="(\S+) (\S+)', svg)
    assert view_box is not None
    scale = max(scale, 0.04)
    whole = rasterise(svg, scale)
    used = whole.get_bounding_rect()
    anchor = (
        round(-float(view_box[1]) * scale) - used.x,
        round(-float(view_box[2]) * scale) - used.y,
    )
    return Sprite(whole.subsurface(used).copy(), anchor)


@cache
def icon_names() -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / "art" / "icons").glob("*.svg"))


@surface_cache
def icon(name: str, size: int, colour: str = theme.TEXT) -> pygame.Surface:
    """A player's own picture keeps its colours."""
    if is_own_picture(name):
        return own_art.disc(name, max(size, 2))
    return tinted(_white_icon(name, max(size, 2)), colour)


@surface_cache
def _white_icon(name: str, size: int) -> pygame.Surface:
    return rasterise(source(f"icons/{name}").replace(ICON_COLOUR, "#FFFFFF"), size / 56)


def tinted(white: pygame.Surface, colour: str, opacity: float = 1) -> pygame.Surface:
    surface, dye = white.copy(), pygame.Color(colour)
    dye.a = round(dye.a * opacity)
    surface.fill(dye, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def base_name(side: Side) -> str:
    return "figures/base-round" if side == "home" else "figures/base-hex"


@lru_cache(maxsize=2)
def backdrop(name: str, size: tuple[int, int]) -> pygame.Surface:
    """A painting, cropped to cover `size`. It ships as a JPEG, as its SVG takes seconds."""
    if is_own_picture(name):
        painting = opaque.blank(own_art.whole(name).size)
        painting.blit(own_art.whole(name))
    else:
        painting = opaque.copy(pygame.image.load(ASSETS / "backdrops" / f"{name}.jpg"))
    return own_art.cover(painting, size)


def arena_backdrop(arena: Path) -> str:
    """The painting that is most like an arena."""
    return "glacier" if arena.stem == "mere" else "ruins"


def backdrop_name(field: Battlefield) -> str:
    return field.picture if is_kept(field.picture) else field.backdrop
