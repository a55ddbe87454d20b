"""Lines of text as surfaces, in pixels."""

import re
import string
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

import fontpkg_cinzel
import pygame
import pygame.freetype

from game.ui.gfx import scripts, system_fonts
from game.ui.gfx.surface_cache import surface_cache

Face = Literal["body", "bold", "title"]

_GUI = find_spec("pygame_gui")  # for its fonts, with no wait for importing it
assert _GUI and _GUI.origin
_NOTO = Path(_GUI.origin).parent / "data"
_CINZEL = Path(fontpkg_cinzel.ROOT) / "files" / "Cinzel[wght].ttf"
_CINZEL_BOLD = 2 << 16  # FreeType's index for the variable font's second named instance
# Names may be in any script; the first family that has a letter draws it.
_FAMILIES = ("NotoSans-{}.ttf", "NotoSansJP-{}.otf", "NotoSansSC-{}.otf", "NotoSansKR-{}.ttf")
_MORE_FAMILIES = ("NotoSansArabic-{}.ttf", "NotoSansHebrew-{}.ttf", "NotoSansGeorgian-{}.ttf")
_COMMON_GLYPHS = string.ascii_letters + string.digits + ".,:’()+−%·"
# Latin, Greek, Cyrillic and visible punctuation, which need no ordering and no joining.
_SIMPLE = re.compile(r"[ -~\xa0-\xac\xae-\u02ff\u0370-\u052f\u2010-\u2027\u202f-\u205e\u2212]*")
_LATIN = re.compile(r"[ -~\xa0-\u017f\u2010-\u2026\u202f\u2212]*")  # the body fonts have all of it
_LARGE_SIZES = (26, 21 * 1.25, 23 * 1.25, 40)  # of rising words, dice and odds
_EMOJI_HEIGHT = 1.15  # of the size of the text


class _Piece(NamedTuple):
    text: str
    path: Path
    script: str
    leftwards: bool


class Line(NamedTuple):
    surface: pygame.Surface
    baseline: int


@cache
def _outlines(path: Path, index: int = 0) -> pygame.freetype.Font:
    pygame.freetype.init(cache_size=2048)
    return pygame.freetype.Font(path, 20, font_index=index)


@lru_cache(maxsize=96)
def _shaper(path: Path, size: int, script: str = "", leftwards: bool = False) -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(path, size)
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL if leftwards else pygame.DIRECTION_LTR)
    return font


@lru_cache(maxsize=8192)
def _has_glyph(font: pygame.freetype.Font, character: str) -> bool:
    return all(font.get_metrics(character))


def _covers(font: pygame.freetype.Font, text: str) -> bool:
    return all(_has_glyph(font, character) for character in text)


@cache
def body_font_path(bold: bool = False) -> Path:
    return _NOTO / _FAMILIES[0].format("Bold" if bold else "Regular")


def _is_cinzel(text: str, face: Face) -> bool:
    return face == "title" and _covers(_outlines(_CINZEL, _CINZEL_BOLD), text)


def _is_simple(text: str, face: Face) -> bool:
    if not _SIMPLE.fullmatch(text):
        return False
    return bool(_LATIN.fullmatch(text)) or _covers(_outlines(body_font_path(face != "body")), text)


def _ours(text: str, face: Face) -> Path | None:
    weight = "Regular" if face == "body" else "Bold"
    paths = (_NOTO / family.format(weight) for family in _FAMILIES + _MORE_FAMILIES)
    return next((path for path in paths if _covers(_outlines(path), text)), None)


def _files(letters: tuple[str, ...], script: str, face: Face) -> list[Path]:
    """One font for a whole word if it can be, so that its letters match and join."""
    needs = [scripts.needs_glyphs(letter) for letter in letters]
    if script != "Latn" and (whole := _ours("".join(needs), face)):
        return [whole] * len(letters)
    ours = {each: _ours(each, face) for each in needs}
    theirs = system_fonts.having(each for each in ours if not ours[each])
    return [ours[each] or theirs[each] or body_font_path(face != "body") for each in needs]


@lru_cache(maxsize=2048)
def _pieces(text: str, face: Face) -> tuple[_Piece, ...]:
    """From left to right."""
    pieces: list[_Piece] = []
    for letters, script, leftwards in scripts.runs(text):
        paired = zip(letters, _files(letters, script, face), strict=True)
        run = [
            _Piece("".join(letter for letter, _path in same), path, script, leftwards)
            for path, same in groupby(paired, lambda pair: pair[1])
        ]
        pieces += reversed(run) if leftwards else run
    return tuple(pieces)


def _font_for(piece: _Piece, size: int) -> tuple[pygame.font.Font, float]:
    """With how much to scale what it draws: some emoji fonts hold pictures of a fixed size."""
    font = _shaper(piece.path, size, piece.script, piece.leftwards)
    return font, 1 if _outlines(piece.path).scalable else size * _EMOJI_HEIGHT / font.get_height()


def _advance(piece: _Piece, size: int) -> int:
    font, scale = _font_for(piece, size)
    return round(font.size(piece.text)[0] * scale)


def _shaped(font: pygame.font.Font, text: str, colour: str, scale: float = 1) -> Line:
    if not font.size(text)[0]:  # SDL_ttf would raise
        return Line(pygame.Surface((0, 0)), 0)
    surface = font.render(text, True, colour)
    if scale != 1:
        surface = pygame.transform.smoothscale_by(surface, scale)
    return Line(surface, round(font.get_ascent() * scale))


def _mixed(text: str, size: int, face: Face, colour: str) -> Line:
    parts, x = [], 0
    for piece in _pieces(text, face):
        font, scale = _font_for(piece, size)
        parts.append((x, _shaped(font, piece.text, colour, scale)))
        x += _advance(piece, size)
    above = max((line.baseline for _x, line in parts), default=0)
    below = max((line.surface.height - line.baseline for _x, line in parts), default=0)
    surface = pygame.Surface((x, above + below), pygame.SRCALPHA)
    surface.blits([(line.surface, (left, above - line.baseline)) for left, line in parts])
    return Line(surface, above)


@lru_cache(maxsize=8192)
def width(text: str, size: int, face: Face) -> int:
    if not _is_simple(text, face):
        return sum(_advance(piece, size) for piece in _pieces(text, face))
    if _is_cinzel(text, face):
        return _outlines(_CINZEL, _CINZEL_BOLD).get_rect(text, size=size).right
    return _shaper(body_font_path(face != "body"), size).size(text)[0]


@surface_cache
def render(text: str, size: int, face: Face, colour: str) -> Line:
    if not _is_simple(text, face):
        return _mixed(text, size, face, colour)
    if not _is_cinzel(text, face):
        return _shaped(_shaper(body_font_path(face != "body"), size), text, colour)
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
    warm_up_large(_LARGE_SIZES, scale)


def warm_up_large(sizes: Iterable[float], scale: float) -> None:
    for size in sizes:
        _shaper(body_font_path(bold=True), round(size * scale)).render(
            _COMMON_GLYPHS, True, "#FFFFFF"
        )
