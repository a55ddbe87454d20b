"""Universal VTT files, as Dungeondraft and other map makers export them."""

import base64
import codecs
import json
import math
from itertools import pairwise

import msgspec
from msgspec import Raw, Struct

from game.files.arenas.faults import MapError
from game.files.arenas.limits import MAP_SIDE
from game.files.battle_maps.grid import Grid, Guide, on_picture
from game.files.typed import printable
from game.text.translation import _

_MOST_GUIDE_BYTES = 8 * 2**20
_ROUNDING = 0.02  # of a square, which an exporter's arithmetic may lose


class _Point(Struct):
    x: float = 0
    y: float = 0


class _Resolution(Struct):
    map_size: _Point
    map_origin: _Point | None = None


class _Export(Struct):
    resolution: _Resolution
    image: str | None = None
    line_of_sight: Raw = Raw(b"[]")
    objects_line_of_sight: Raw = Raw(b"[]")


def read_export(content: bytes) -> tuple[bytes, Grid, tuple[Guide, ...]]:
    """Its picture's file, its grid and its walls. Raises `MapError`."""
    try:
        if not (encoding := json.detect_encoding(content)).startswith("utf-8"):
            content = content.decode(encoding).encode()
        text = content.removeprefix(codecs.BOM_UTF8)
        export = msgspec.json.decode(text, type=_Export, strict=False)
        # Some exporters write a data URL, or leave the padding off.
        picture = base64.b64decode((export.image or "").rpartition(",")[2] + "==")
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        message = _("This is not a whole Universal VTT map ({cause}). Export it again.")
        raise MapError(message.format(cause=printable(str(error))[:120])) from None
    if not picture:
        raise MapError(_("This Universal VTT map has no picture. Export it again with its image."))
    grid = _grid(export.resolution.map_size)
    walls = export.line_of_sight, export.objects_line_of_sight
    return picture, grid, tuple(each for raw in walls for each in _guides(raw, export.resolution))


def _grid(size: _Point) -> Grid:
    """A part of a square at the right or the bottom is scenery."""
    if not (1 <= size.x <= MAP_SIDE and 1 <= size.y <= MAP_SIDE):
        message = _(
            "Its map_size is {width} × {height} squares, and each must be from 1 to {limit}. "
            "Export another part of the map."
        )
        raise MapError(message.format(width=f"{size.x:g}", height=f"{size.y:g}", limit=MAP_SIDE))
    columns, rows = math.floor(size.x + _ROUNDING), math.floor(size.y + _ROUNDING)
    return Grid(columns, rows, (0, 0, min(columns / size.x, 1), min(rows / size.y, 1)))


def _guides(raw: Raw, resolution: _Resolution) -> list[Guide]:
    """They are only a help, so the map does without any that cannot be read."""
    if len(raw) > _MOST_GUIDE_BYTES:
        return []
    try:
        lines = msgspec.json.decode(raw, type=list[list[_Point]])
    except msgspec.DecodeError:
        return []
    origin, size = resolution.map_origin or _Point(), resolution.map_size
    shares = (
        [((at.x - origin.x) / size.x, (at.y - origin.y) / size.y) for at in line] for line in lines
    )
    return [part for line in shares for ends in pairwise(line) if (part := on_picture(*ends))]
