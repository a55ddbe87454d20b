"""Parts of a page that mostly look as they did in the last layout."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any

from pygame import FRect

from game.text.translation import language
from game.ui.gfx.canvas import Canvas, Written
from game.ui.gfx.repaint import Stroke

Draw = Callable[..., None]


def draw(canvas: Canvas, drawing: Draw, box: FRect, *arguments: Hashable) -> None:
    """`drawing(canvas, box, *arguments)`, for one that depends on nothing else."""
    look = canvas.scale, tuple(canvas.palette.items()), language()
    strokes, written = _recorded(drawing, look, tuple(box), arguments)
    for stroke in strokes:
        canvas.put(*stroke)
    canvas.written += written


@lru_cache(maxsize=64)
def _recorded(
    drawing: Draw, look: Any, box: Any, arguments: tuple[Hashable, ...]
) -> tuple[list[Stroke], list[Written]]:
    scale, palette, _language = look
    strokes: list[Stroke] = []
    canvas = Canvas(lambda surface, at: strokes.append((surface, at)), scale, dict(palette))
    drawing(canvas, FRect(box), *arguments)
    return strokes, canvas.written
