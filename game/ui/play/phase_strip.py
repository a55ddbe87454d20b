"""The row of chevrons that shows where a turn has got to."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.gfx import remembered, theme
from game.ui.gfx.canvas import Canvas, columns
from game.ui.gfx.shapes import Skin

_PAST = Skin("#171A25", "#12141C", theme.EDGE, 1.2, 14, "chevron")
_NOW = Skin("#FFE49A", "#D39A35", "#FFF3C8", 1.2, 14, "chevron")
_AHEAD = Skin("#353B50", "#282D3E", theme.EDGE, 1.2, 14, "chevron")


def draw_phase_strip(canvas: Canvas, box: FRect, labels: Sequence[str], current: int) -> None:
    remembered.draw(canvas, _chevrons, box, tuple(labels), current)


def _chevrons(canvas: Canvas, box: FRect, labels: Sequence[str], current: int) -> None:
    for index, (cell, label) in enumerate(zip(columns(box, len(labels), -10), labels, strict=True)):
        past, now = index < current, index == current
        canvas.plate(cell, _NOW if now else _PAST if past else _AHEAD)
        colour = "#2A1A10" if now else theme.QUIET
        ticked = past and canvas.measure(label, 16) <= cell.width - 58
        at = (cell.centerx + (12 if ticked else 2), cell.centery)
        room = cell.width - (58 if ticked else 34)
        placed = canvas.text(label, at, 19, colour, "bold" if now else "body", "centre", room)
        if ticked:
            canvas.icon("check", (placed.x - 13, cell.centery), 19, theme.GOOD)
