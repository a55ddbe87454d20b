"""Decodes a tile layer's cells, in every encoding, never inflating more than the layer holds."""

import base64
import sys
import zlib
from array import array
from typing import NamedTuple
from xml.etree.ElementTree import Element

import zstandard

from game.files.arenas import limits
from game.files.arenas.attributes import bad_value, whole
from game.files.arenas.faults import MapError
from game.text.translation import _

_BYTES_PER_CELL = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class Bounds(NamedTuple):
    """In tiles. `right` and `bottom` are just outside."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    def joined(self, other: "Bounds | None") -> "Bounds":
        """Raises MapError if the two together are too large for a map."""
        other = other or self
        both = Bounds(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))
        check_map_size(*both.size)
        return both


class Grid(NamedTuple):
    """The painted part of a layer, as global tile ids in reading order."""

    bounds: Bounds
    cells: "array[int]"


def check_map_size(width: int, height: int) -> None:
    if max(width, height) > limits.MAP_SIDE:
        message = _(
            "The map spans {width} × {height} tiles, and the limit is {limit} × {limit}. "
            "Resize it, or erase stray tiles far from the field."
        )
        raise MapError(message.format(width=width, height=height, limit=limits.MAP_SIDE))


def check_cell_count(root: Element) -> None:
    blocks = (block for layer in root.iter("layer") for block in _chunks(layer) or [layer])
    cells = sum(
        max(limits.NARROWEST_ROW, abs(whole(block, "width"))) * abs(whole(block, "height"))
        for block in blocks
    )
    if cells > limits.FULL_LAYERS * limits.MAP_SIDE**2:
        message = _(
            "The layers hold more tiles than the limit, which is {layers} layers of "
            "{side} × {side}. Resize the map, or merge some layers."
        )
        raise MapError(message.format(layers=limits.FULL_LAYERS, side=limits.MAP_SIDE))


def read_grid(layer: Element, infinite: bool) -> Grid | None:
    """None if nothing is painted on the layer."""
    data = layer.find("data")
    if data is None:
        raise _damaged()
    blocks = [(chunk, chunk.text or "") for chunk in _chunks(layer)]
    if not blocks and (data.text or not infinite):
        blocks = [(layer, data.text or "")]
    bounds = None
    runs: list[tuple[int, int, array[int]]] = []
    for block, text in blocks:
        left, top = whole(block, "x"), whole(block, "y")
        width, height = whole(block, "width", least=1), whole(block, "height", least=1)
        if block is layer or max(width, height) > limits.CHUNK_SIDE:
            check_map_size(width, height)
        cells = _decode(text, data, width * height)
        for row in range(height):
            start, run = _trimmed(cells[row * width : (row + 1) * width])
            if run:
                x, y = left + start, top + row
                bounds = Bounds(x, y, x + len(run), y + 1).joined(bounds)
                runs.append((x, y, run))
    if bounds is None:
        return None
    width, height = bounds.size
    grid = Grid(bounds, array("I", [0]) * (width * height))
    for x, y, run in runs:
        start = (y - bounds.top) * width + x - bounds.left
        grid.cells[start : start + len(run)] = run
    return grid


def _chunks(layer: Element) -> list[Element]:
    return layer.findall("data/chunk")


def _trimmed(row: "array[int]") -> "tuple[int, array[int]]":
    """The row without the empty cells at its ends, and where that starts."""
    packed = row.tobytes()
    start = (len(packed) - len(packed.lstrip(b"\0"))) // _BYTES_PER_CELL
    end = -(-len(packed.rstrip(b"\0")) // _BYTES_PER_CELL)
    return start, row[start:end]


def _decode(text: str, data: Element, count: int) -> "array[int]":
    encoding = data.get("encoding") or "csv"
    if encoding not in ("csv", "base64"):
        raise bad_value(data, "encoding")
    try:
        if encoding == "csv":
            cells = array("I", map(int, text.strip().removesuffix(",").split(",", count)))
        else:
            # One byte more than is due shows that there is too much.
            cells = array("I", _inflate(base64.b64decode(text), data, count * _BYTES_PER_CELL + 1))
            if sys.byteorder == "big":
                cells.byteswap()
    except (ValueError, OverflowError, zlib.error, zstandard.ZstdError):
        raise _damaged() from None
    if len(cells) != count:
        raise _damaged()
    return cells


def _inflate(packed: bytes, data: Element, most: int) -> bytes:
    match data.get("compression", ""):
        case "":
            return packed
        case "zlib" | "gzip":
            inflater = zlib.decompressobj(_ZLIB_OR_GZIP)
            inflated = inflater.decompress(packed, most)
            if not inflater.eof:
                raise _damaged()
            return inflated
        case "zstd":
            return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    raise bad_value(data, "compression")


def _damaged() -> MapError:
    return MapError(
        _(
            "The tile data is damaged: it is incomplete, or does not fit the layer’s size. "
            "Save the map again from Tiled, or go back to an earlier copy."
        )
    )
