"""The one tileset of a normalised map: each tile in use, with only what the game reads."""

import math
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.files.arenas import limits
from game.files.arenas.art import Picture, Point, Tile
from game.files.arenas.attributes import is_true, properties
from game.files.arenas.faults import MapError
from game.files.arenas.tilesets import FLIP_BITS, ID_BITS, TileIds, Tileset, class_of
from game.text.translation import _


class Entry(NamedTuple):
    """A tile before it is flipped and placed. Lengths are in pixels."""

    tile: Tile
    frame: Point = (0, 0)
    size: Point = (0, 0)
    shift: Point = (0, 0)


class Palette:
    def __init__(self, cell: tuple[int, int]) -> None:
        self.element = Element("tileset", firstgid="1", name="palette")
        self.entries: list[Entry] = []  # a tile's image source is an index into these
        self._cell = cell
        self._gids: dict[tuple[Tileset, int], int] = {}

    def renumber(self, gid: int, ids: TileIds) -> int:
        """The palette's id for a tile of the map, with the same flips."""
        if not gid & ID_BITS:
            return 0
        found = ids.find(gid)
        if found not in self._gids:
            self._gids[found] = self._add_tile(*found)
        return self._gids[found] | gid & FLIP_BITS

    def add_image(self, picture: Picture) -> int:
        return self._add(Entry(Tile(picture)))

    def _add_tile(self, tileset: Tileset, tile_id: int) -> int:
        tile = tileset.tiles.get(tile_id, Element("tile"))
        kind = class_of(tile)
        picture = tileset.picture(tile_id)
        frame = picture.area[2:] if picture and not tileset.fills_cell else self._cell
        size, shift = fit(picture, tileset, frame) if picture else (frame, (0, 0))
        custom = properties(tile)
        marker, dye, light = (is_true(custom.get(name, "")) for name in ("marker", "dye", "light"))
        picture, animation = (None, None) if marker else (picture, tileset.animation(tile))
        order = _order(custom.get("order", ""))
        drawn = Tile(picture, kind, order, dye, light, animation=animation)
        return self._add(Entry(drawn, frame, size, shift))

    def _add(self, entry: Entry) -> int:
        if len(self.entries) >= limits.KINDS_OF_TILE:
            message = _("The map uses more than the limit of {limit} different tiles. Use fewer.")
            raise MapError(message.format(limit=limits.KINDS_OF_TILE))
        index = str(len(self.entries))
        SubElement(SubElement(self.element, "tile", id=index), "image", source=index)
        self.entries.append(entry)
        return len(self.element)


def fit(picture: Picture, tileset: Tileset, frame: Point) -> tuple[Point, Point]:
    """The size at which a tile is drawn in a frame, and how far off its centre, in pixels."""
    width, height = picture.area[2:]
    across, down = frame[0] / width, frame[1] / height
    if tileset.keeps_aspect:
        across = down = min(across, down)
    return (width * across, height * down), (tileset.offset[0] * across, tileset.offset[1] * down)


def _order(text: str) -> float:
    """A tile without a number comes after those with one."""
    try:
        order = float(text)
    except ValueError:
        return math.inf
    return order if math.isfinite(order) else math.inf
