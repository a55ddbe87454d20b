"""Parts of a page that mostly look as they did in the last layout."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar, cast

from pygame import FRect

from game.text.translation import language
from game.ui.gfx.canvas import Canvas, Written, recorder
from game.ui.gfx.repaint import Stroke

R = TypeVar("R")


def draw(canvas: Canvas, drawing: Callable[..., R], box: FRect, *arguments: Hashable) -> R:
    """`drawing(canvas, box, *arguments)`, for one that depends on nothing else."""
    look = canvas.scale, language(), *canvas.palette.items()
    strokes, written, result = _recorded(drawing, look, (*box,), arguments)
    canvas.put_all(strokes)
    canvas.written += written
    return cast(R, result)


@lru_cache(maxsize=512)
def _recorded(
    drawing: Callable[..., R], look: Any, box: Any, arguments: tuple[Hashable, ...]
) -> tuple[list[Stroke], list[Written], R]:
    scale, _language, *palette = look
    strokes: list[Stroke] = []
    canvas = recorder(strokes, scale, dict(palette))
    result = drawing(canvas, FRect(box), *arguments)
    return strokes, canvas.written, result


def forget() -> None:
    """Between screens, where a player's picture may have come or gone."""
    _recorded.cache_clear()
