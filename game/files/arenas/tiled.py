"""Hands a normalised map to PyTMX and turns what comes back into our own values."""

import importlib
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec.structs import replace

from game.files.arenas.art import Layer, Picture, Sprite, SpriteLayer, Tile, TileLayer
from game.files.arenas.normalise import NormalMap
from game.files.arenas.objects import Placed
from game.files.arenas.palette import Entry


@cache
def _pytmx() -> Any:
    """PyTMX imports pygame if it can, which is slow and prints a banner on standard output."""
    hidden = [name for name in ("pygame", "pytmx.util_pygame") if name not in sys.modules]
    modules: dict[str, Any] = sys.modules
    modules.update(dict.fromkeys(hidden))  # None makes importing a name fail
    try:
        return importlib.import_module("pytmx")
    finally:
        for name in hidden:
            del modules[name]


def read_layers(normal: NormalMap) -> list[Layer]:
    def image_loader(source: str, _transparent: None) -> Callable[[], Entry]:
        return lambda: normal.entries[int(source)]

    tiled = _pytmx().TiledMap(image_loader=image_loader, invert_y=False)
    tiled.filename = ""
    tiled.parse_xml(normal.root)
    tiles = {
        gid: _tile(tiled.images[gid], flips, normal)
        for variants in tiled.gidmap.values()
        for gid, flips in variants
    }
    layers: list[Layer] = []
    for layer in sorted(tiled.layers, key=lambda layer: layer.id):
        if isinstance(layer, _pytmx().TiledTileLayer):
            layers.append(_tile_layer(layer, tiles, tiled.renderorder, normal))
        else:
            kept = normal.layers[layer.id]
            pairs = zip(layer, kept.objects, strict=True)
            sprites = tuple(_sprite(tiles[entry.gid], placed, normal) for entry, placed in pairs)
            layers.append(SpriteLayer(kept.look.visible, sprites))
    return layers


def _tile(entry: Entry, flips: Any, normal: NormalMap) -> Tile:
    tile, (frame_width, frame_height), (width, height), shift = entry
    if flips.flipped_diagonally:
        frame_width, frame_height, width, height = frame_height, frame_width, height, width
    picture, animation = tile.picture and _flipped(tile.picture, flips), tile.animation
    if animation:
        pictures = tuple(_flipped(each, flips) for each in animation.pictures)
        animation = replace(animation, pictures=pictures)
    # A tile's frame stands on the bottom left corner of its cell.
    across, down = normal.tile_size
    left = (frame_width - width) / 2 + shift[0]
    top = down - (frame_height + height) / 2 + shift[1]
    box = left / across, top / down, width / across, height / down
    return replace(tile, picture=picture, box=box, animation=animation)


def _flipped(picture: Picture, flips: Any) -> Picture:
    return replace(
        picture,
        transposed=bool(flips.flipped_diagonally),
        flipped_across=bool(flips.flipped_horizontally),
        flipped_down=bool(flips.flipped_vertically),
    )


def _tile_layer(layer: Any, tiles: dict[int, Tile], order: str, normal: NormalMap) -> TileLayer:
    across, down = normal.tile_size
    look, (left, top) = normal.layers[layer.id].look, normal.layers[layer.id].corner
    boxes = (tiles[gid].box for gid in set().union(*layer.data) if gid)
    overhangs = (max(-x, -y, x + width - 1, y + height - 1, 0) for x, y, width, height in boxes)
    return TileLayer(
        visible=look.visible,
        tint=look.rgba,
        offset=(look.offset[0] / across, look.offset[1] / down),
        corner=(left - normal.corner[0], top - normal.corner[1]),
        rows=tuple(tuple(map(tiles.get, row)) for row in layer.data),
        reach=max(overhangs, default=0),
        leftwards=order.startswith("left"),
        upwards=order.endswith("up"),
    )


def _sprite(tile: Tile, placed: Placed, normal: NormalMap) -> Sprite:
    _gid, (x, y), (width, height), rotation, look, repeats = placed
    (across, down), (left, top) = normal.tile_size, normal.corner
    centre = (x + look.offset[0]) / across - left, (y + look.offset[1]) / down - top
    return Sprite(tile, centre, (width / across, height / down), rotation, look.rgba, repeats)
