"""How a map looks, as plain values. Lengths are in tiles unless they say pixels."""

import math
from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from game.rules.match.geometry import Square

Point = tuple[float, float]
Rgba = tuple[int, int, int, int]
WHITE: Rgba = (255, 255, 255, 255)


class Sheet(Struct, frozen=True, cache_hash=True):
    """An image file, or the bytes of one that is embedded in the map."""

    source: Path | bytes
    stamp: tuple[int, ...]  # makes an edited image a different key in the caches
    size: tuple[int, int]
    is_svg: bool
    transparent: Rgba | None
    is_readable: bool = True


class Picture(Struct, frozen=True, cache_hash=True):
    sheet: Sheet
    area: tuple[int, int, int, int]  # left, top, width and height in the sheet's pixels
    transposed: bool = False  # applied before the two flips
    flipped_across: bool = False
    flipped_down: bool = False


class Animation(Struct, frozen=True, cache_hash=True):
    pictures: tuple[Picture, ...]
    ends: tuple[float, ...]  # of each frame, in seconds from the start

    def frame_at(self, seconds: float) -> int:
        return bisect_right(self.ends, seconds % self.ends[-1])


class Tile(Struct, frozen=True):
    picture: Picture | None  # None for a marker, which is never drawn
    kind: str = ""  # its class, in lower case
    order: float = math.inf
    dye: bool = False
    light: bool = False
    # Left, top, width and height, from its cell's top left.
    box: tuple[float, float, float, float] = (0, 0, 1, 1)
    animation: Animation | None = None

    def picture_at(self, seconds: float) -> Picture | None:
        moving = self.animation
        return moving.pictures[moving.frame_at(seconds)] if moving else self.picture


class TileLayer(Struct, frozen=True):
    visible: bool
    tint: Rgba  # its alpha includes the layer's opacity
    offset: Point
    corner: tuple[int, int]  # the map tile of rows[0][0]
    rows: tuple[tuple[Tile | None, ...], ...]
    reach: float  # how far any tile sticks out of its cell
    leftwards: bool  # the order of drawing, which shows where large tiles overlap
    upwards: bool


class Sprite(Struct, frozen=True):
    """A tile object, or the image of an image layer."""

    tile: Tile
    centre: Point
    size: Point
    rotation: float  # degrees clockwise about the centre
    tint: Rgba
    repeats: tuple[bool, bool]  # across and down


class SpriteLayer(Struct, frozen=True):
    visible: bool
    sprites: tuple[Sprite, ...]


Layer = TileLayer | SpriteLayer


class MapArt(Struct, frozen=True):
    size: tuple[int, int]
    origin: tuple[int, int]  # the map tile of square a1
    tile_size: tuple[int, int]  # in pixels
    layers: tuple[Layer, ...]  # the visible ones, from the bottom up
    lights: tuple[Square, ...]  # in field coordinates


def find_lights(layers: Iterable[Layer], origin: tuple[int, int]) -> tuple[Square, ...]:
    places: list[Point] = []
    for layer in layers:
        if isinstance(layer, SpriteLayer):
            centres = (sprite.centre for sprite in layer.sprites if sprite.tile.light)
            places += ((x - 0.5, y - 0.5) for x, y in centres)
        else:
            left, top = layer.corner[0] + layer.offset[0], layer.corner[1] + layer.offset[1]
            for y, row in enumerate(layer.rows):
                places += ((left + x, top + y) for x, tile in enumerate(row) if tile and tile.light)
    return tuple(dict.fromkeys((round(x) - origin[0], round(y) - origin[1]) for x, y in places))
