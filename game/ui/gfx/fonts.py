"""Lines of text as surfaces, in pixels."""

import string
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import fontpkg_cinzel
import pygame
import pygame.freetype
import pygame_gui

from game.ui.gfx.surface_cache import surface_cache

Face = Literal["body", "bold", "title"]

_NOTO = Path(pygame_gui.__file__).parent / "data"
_CINZEL = Path(fontpkg_cinzel.ROOT) / "files" / "Cinzel[wght].ttf"
_CINZEL_BOLD = 2 << 16  # FreeType's index for the variable font's second named instance
# Names may be in any script; the first family that has every glyph draws the line.
_FAMILIES = ("NotoSans-{}.ttf", "NotoSansJP-{}.otf", "NotoSansSC-{}.otf", "NotoSansKR-{}.ttf")
_MORE_FAMILIES = ("NotoSansArabic-{}.ttf", "NotoSansHebrew-{}.ttf", "NotoSansGeorgian-{}.ttf")
_COMMON_GLYPHS = string.ascii_letters + string.digits + ".,:’()+−%·"


class Line(NamedTuple):
    surface: pygame.Surface
    baseline: int


@cache
def _outlines(path: Path, index: int = 0) -> pygame.freetype.Font:
    pygame.freetype.init(cache_size=2048)
    return pygame.freetype.Font(path, 20, font_index=index)


@lru_cache(maxsize=96)
def _shaper(path: Path, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(path, size)


@lru_cache(maxsize=8192)
def _has_glyph(font: pygame.freetype.Font, character: str) -> bool:
    return all(font.get_metrics(character))


def _covers(font: pygame.freetype.Font, text: str) -> bool:
    return all(_has_glyph(font, character) for character in text)


@cache
def body_font_path(bold: bool = False) -> Path:
    return _NOTO / _FAMILIES[0].format("Bold" if bold else "Regular")


def _file(text: str, face: Face) -> Path | None:
    """The Noto file for this text, or none if Cinzel draws it."""
    if face == "title" and _covers(_outlines(_CINZEL, _CINZEL_BOLD), text):
        return None
    if not text.isascii():
        for family in _FAMILIES + _MORE_FAMILIES:
            path = _NOTO / family.format("Regular" if face == "body" else "Bold")
            if _covers(_outlines(path), text):
                return path
    return body_font_path(face != "body")


@lru_cache(maxsize=8192)
def width(text: str, size: int, face: Face) -> int:
    if path := _file(text, face):
        return _shaper(path, size).size(text)[0]
    return _outlines(_CINZEL, _CINZEL_BOLD).get_rect(text, size=size).right


@surface_cache
def render(text: str, size: int, face: Face, colour: str) -> Line:
    if path := _file(text, face):
        font = _shaper(path, size)
        if not font.size(text)[0]:
            return Line(pygame.Surface((0, 0)), 0)
        return Line(font.render(text, True, colour), font.get_ascent())
    cinzel = _outlines(_CINZEL, _CINZEL_BOLD)
    glyphs, box = cinzel.render(text, colour, size=size)
    surface = pygame.Surface((max(0, box.right), box.height), pygame.SRCALPHA)
    surface.blit(glyphs, (box.x, 0))
    return Line(surface, box.y)


@lru_cache(maxsize=2)
def warm_up(scale: float) -> None:
    """A font's first use at each size takes longer than a frame."""
    for size in range(round(14 * scale), round(24 * scale) + 1):
        for bold in (False, True):
            _shaper(body_font_path(bold), size).render(_COMMON_GLYPHS, True, "#FFFFFF")
        _outlines(_CINZEL, _CINZEL_BOLD).get_rect(string.ascii_letters, size=size)


def warm_up_large(sizes: Iterable[float], scale: float) -> None:
    for size in sizes:
        _shaper(body_font_path(bold=True), round(size * scale)).render(
            _COMMON_GLYPHS, True, "#FFFFFF"
        )
