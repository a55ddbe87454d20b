"""Reads tilesets: which tiles exist, and where each one's picture is."""

import math
from bisect import bisect_right
from itertools import accumulate
from pathlib import Path
from xml.etree.ElementTree import Element

from game.files.arenas import limits
from game.files.arenas.art import Animation, Picture, Sheet
from game.files.arenas.attributes import whole
from game.files.arenas.documents import is_built_in, linked, read_document
from game.files.arenas.faults import MapError, inside
from game.files.arenas.images import read_sheet
from game.text.translation import _

DIAGONAL_BIT = 0x2000_0000
FLIP_BITS = 0xE000_0000
# The one remaining bit is a hexagonal rotation, which Tiled ignores on a square grid.
ID_BITS = 0x0FFF_FFFF


class Tileset:
    def __init__(self, element: Element, folder: Path, warnings: list[str]) -> None:
        self.tiles = {whole(tile, "id", least=0): tile for tile in element.iterfind("tile")}
        self.fills_cell = element.get("tilerendersize") == "grid"
        self.keeps_aspect = element.get("fillmode") == "preserve-aspect-fit"
        anchor = element.get("objectalignment", "").replace("unspecified", "") or "bottomleft"
        # From an object's x and y to its centre, as shares of its size.
        self.inwards = (
            (("left" in anchor) - ("right" in anchor)) / 2,
            (("top" in anchor) - ("bottom" in anchor)) / 2,
        )
        offset = element.find("tileoffset")
        self.offset = (0, 0) if offset is None else (whole(offset, "x"), whole(offset, "y"))
        self._sheet = read_sheet(element.find("image"), folder, warnings)
        self._own_pictures = {
            tile_id: _own_picture(tile, sheet)
            for tile_id, tile in self.tiles.items()
            if (sheet := read_sheet(tile.find("image"), folder, warnings))
        }
        self._lefts = self._tops = range(0)
        if self._sheet:
            self._width = whole(element, "tilewidth", least=1)
            self._height = whole(element, "tileheight", least=1)
            margin, spacing = (whole(element, name, least=0) for name in ("margin", "spacing"))
            # As in Tiled, the image's real size counts, and spare pixels at its edge are no tile.
            across, down = self._sheet.size
            self._lefts = range(margin, across - self._width + 1, self._width + spacing)
            self._tops = range(margin, down - self._height + 1, self._height + spacing)

    def __contains__(self, tile_id: int) -> bool:
        if self._sheet:
            return 0 <= tile_id < len(self._lefts) * len(self._tops)
        return tile_id in self.tiles

    def picture(self, tile_id: int) -> Picture | None:
        """For an animated tile, its first frame."""
        frame = self.tiles[tile_id].find("animation/frame") if tile_id in self.tiles else None
        if frame is not None and whole(frame, "tileid") in self:
            tile_id = whole(frame, "tileid")
        return self._still(tile_id)

    def animation(self, tile: Element) -> Animation | None:
        """As in Tiled, it stops for good at a frame with no duration."""
        frames = [
            (picture, max(whole(frame, "duration"), 0) / 1000 or math.inf)
            for frame in tile.iterfind("animation/frame")
            if whole(frame, "tileid") in self and (picture := self._still(whole(frame, "tileid")))
        ]
        if len(frames) < 2:
            return None
        pictures, durations = zip(*frames, strict=True)
        return Animation(pictures, tuple(accumulate(durations)))

    def _still(self, tile_id: int) -> Picture | None:
        if not self._sheet:
            return self._own_pictures.get(tile_id)
        row, column = divmod(tile_id, len(self._lefts))
        area = self._lefts[column], self._tops[row], self._width, self._height
        return Picture(self._sheet, area)


def class_of(tile: Element) -> str:
    return (tile.get("type") or tile.get("class", "")).strip().lower()


def _own_picture(tile: Element, sheet: Sheet) -> Picture:
    left, top = (min(whole(tile, name, least=0), limits.IMAGE_SIDE) for name in ("x", "y"))
    width = min(whole(tile, "width", least=0) or sheet.size[0], sheet.size[0])
    height = min(whole(tile, "height", least=0) or sheet.size[1], sheet.size[1])
    return Picture(sheet, (left, top, max(width, 1), max(height, 1)))


class TilesetShelf:
    """Reads each tileset file once, however many templates name it."""

    def __init__(self) -> None:
        self.warnings: list[str] = []
        self._files: dict[Path, Tileset] = {}

    def read(self, element: Element, folder: Path) -> Tileset:
        source = element.get("source")
        with inside(_('Tileset "{name}"').format(name=source or element.get("name", ""))):
            if not source:
                return Tileset(element, folder, self.warnings)
            if is_built_in(source):
                return Tileset(Element("tileset"), folder, self.warnings)
            path = linked(folder, source)
            if path not in self._files:
                document = read_document(path, "tileset")
                self._files[path] = Tileset(document, path.parent, self.warnings)
            return self._files[path]


class TileIds:
    """The global tile ids of one map or template."""

    def __init__(self, root: Element, folder: Path, shelf: TilesetShelf) -> None:
        self._tilesets: dict[int, Tileset] = {}
        faults: list[str] = []
        for element in root.iterfind("tileset"):
            try:
                self._tilesets[whole(element, "firstgid", 1, least=1)] = shelf.read(element, folder)
            except MapError as error:
                faults += error.args
        if faults:
            raise MapError(*dict.fromkeys(faults))
        self._firsts = sorted(self._tilesets)

    def described(self) -> list[tuple[int, Element]]:
        """The tiles that their tilesets say something of, by global id."""
        return [
            (first + tile_id, tile)
            for first, tileset in self._tilesets.items()
            for tile_id, tile in tileset.tiles.items()
            if tile_id in tileset
        ]

    def find(self, gid: int) -> tuple[Tileset, int]:
        gid &= ID_BITS
        if position := bisect_right(self._firsts, gid):
            first = self._firsts[position - 1]
            if gid - first in self._tilesets[first]:
                return self._tilesets[first], gid - first
        message = _(
            "The tile id {id} is unknown: no tileset has it. "
            "Erase that tile, or put its tileset back."
        )
        raise MapError(message.format(id=gid))
