"""The one tileset of a normalised map: each tile in use, with only what the game reads."""

import math
from xml.etree.ElementTree import Element, SubElement

from game.files.arenas.art import Picture, Point
from game.files.arenas.attributes import add_properties, is_true, properties
from game.files.arenas.tilesets import FLIP_BITS, ID_BITS, TileIds, Tileset


class Palette:
    def __init__(self, cell: tuple[int, int]) -> None:
        self.element = Element("tileset", firstgid="1", name="palette")
        self.pictures: list[Picture] = []  # a tile's image source is an index into these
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
        return self._add(picture, "", {}, (0.0, 0.0), (0.0, 0.0), (0.0, 0.0))

    def _add_tile(self, tileset: Tileset, tile_id: int) -> int:
        tile = tileset.tiles.get(tile_id, Element("tile"))
        kind = (tile.get("type") or tile.get("class", "")).strip().lower()
        picture = tileset.picture(tile_id)
        frame = picture.area[2:] if picture and not tileset.fills_cell else self._cell
        size, shift = fit(picture, tileset, frame) if picture else (frame, (0, 0))
        return self._add(picture, kind, properties(tile), frame, size, shift)

    def _add(
        self,
        picture: Picture | None,
        kind: str,
        custom: dict[str, str],
        frame: Point,
        size: Point,
        shift: Point,
    ) -> int:
        tile = SubElement(self.element, "tile", id=str(len(self.element)), type=kind)
        add_properties(
            tile,
            order=_order(custom.get("order", "")),
            dye=is_true(custom.get("dye", "")),
            light=is_true(custom.get("light", "")),
            frame_width=frame[0],
            frame_height=frame[1],
            drawn_width=size[0],
            drawn_height=size[1],
            shift_x=shift[0],
            shift_y=shift[1],
        )
        if picture and not is_true(custom.get("marker", "")):
            SubElement(tile, "image", source=str(len(self.pictures)))
            self.pictures.append(picture)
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
