"""The painting and the cast behind the title menu: one picture, kept on disk for a quick launch."""

from functools import lru_cache
from pathlib import Path

import pygame

from game.content.sheets import Figure
from game.machine.sides import Side
from game.paths import ASSETS
from game.ui.gfx import art, art_store, theme
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.surface_cache import on_release
from game.ui.screens import cast
from game.ui.screens.backdrop import PAINTING

_CAST: tuple[tuple[Figure, Side, float, float], ...] = (
    ("archer", "home", -810, 700),
    ("guardian", "home", -560, 740),
    ("striker", "home", -690, 985),
    ("healer", "away", 820, 700),
    ("brute", "away", 570, 740),
    ("mage", "away", 700, 985),
)
# An upgrade that changes any of these has the picture drawn again.
_SOURCES = (
    (ASSETS, ("backdrops/*.jpg", "teams/*.toml", "art/figures/*.svg", "art/parts/**/*.svg")),
    (Path(__file__).parents[1], ("screens/*.py", "gfx/*.py", "gfx/figures/*.py")),
)


@lru_cache(maxsize=1)
def title_picture(size: tuple[int, int], scale: float) -> pygame.Surface:
    files = (file for folder, kinds in _SOURCES for kind in kinds for file in folder.glob(kind))
    changed = max(file.stat().st_mtime_ns for file in files)
    return art_store.recall(f"title {size} {scale} {changed}", lambda: _paint(size, scale))


on_release(title_picture.cache_clear)


def _paint(size: tuple[int, int], scale: float) -> pygame.Surface:
    picture = art.backdrop(PAINTING, size).copy()
    canvas = Canvas(picture.blit, scale, theme.STYLES)
    x, top = size[0] / scale / 2, size[1] / scale / 2 - 540
    for figure, side, across, down in _CAST:
        at, large = (x + across, top + down), 1.0 + (down - 700) / 900
        canvas.glow((at[0], at[1] + 22), (300 * large, 130 * large), "#0A0612", 0.8)
        cast.stand_member(canvas, figure, side, at, large * 0.9, large * 1.1)
    canvas.glow((x, top + 230), (1700, 420), theme.NIGHT, 0.7)
    return picture
