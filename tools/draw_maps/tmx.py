"""Writes an arena as a Tiled map."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from .arena import ART_LAYERS, RULE_LAYERS, Arena
from .tile import Tile
from .tileset import PIXELS, Tileset, write_xml


def write_map(arena: Arena, tilesets: Sequence[Tileset], path: Path) -> None:
    names = sorted(arena.layers, key=(ART_LAYERS + RULE_LAYERS).index)
    size = {"width": str(len(arena.xs)), "height": str(len(arena.ys))}
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
    root.attrib |= size | {
        "tilewidth": str(PIXELS),
        "tileheight": str(PIXELS),
        "infinite": "0",
        "nextlayerid": str(len(names) + 1),
        "nextobjectid": "1",
    }
    SubElement(SubElement(root, "properties"), "property", name="title", value=arena.title)
    ids: dict[Tile, int] = {}
    first = 1
    for tileset in tilesets:
        SubElement(root, "tileset", firstgid=str(first), source=f"{tileset.name}.tsx")
        ids |= {tile: number for number, tile in enumerate(tileset.tiles, first)}
        first += tileset.slots
    for number, name in enumerate(names, 1):
        layer = SubElement(root, "layer", {"id": str(number), "name": name} | size)
        if name in RULE_LAYERS and not arena.show_rules:
            layer.set("visible", "0")
        cells = {square: ids[tile] | flips for square, (tile, flips) in arena.layers[name].items()}
        rows = (",".join(str(cells.get((x, y), 0)) for x in arena.xs) for y in arena.ys)
        SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    write_xml(root, path)
