"""Rewrites Tiled's JSON files (.tmj, .tsj, .tj) as the XML that Tiled would have saved.

`Element.extend` is given lists, because it turns an error raised in a generator into TypeError.
"""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.files.arenas.faults import MapError
from game.text.translation import _

Record = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer"}
_IMAGE_KEYS = {
    "image": "source",
    "imagewidth": "width",
    "imageheight": "height",
    "transparentcolor": "trans",
}
_CSV_BATCH = 4096


def element_from_json(record: Record, expected: str) -> Element:
    kind = str(record.get("type", expected))
    if kind == "tileset":
        return _tileset(record)
    root = _element(kind, record)
    root.extend([_tileset(entry) for entry in _records(record, "tilesets")])
    root.extend([_layer(entry) for entry in _records(record, "layers")])
    if isinstance(record.get("tileset"), dict):
        root.append(_tileset(record["tileset"]))
    if isinstance(record.get("object"), dict):
        root.append(_element("object", record["object"]))
    return root


def _tileset(record: Record) -> Element:
    tileset = _element("tileset", record)
    if isinstance(record.get("tileoffset"), dict):
        tileset.append(_element("tileoffset", record["tileoffset"]))
    for entry in _tile_records(record):
        tile = _element("tile", entry)
        frames = _records(entry, "animation")
        SubElement(tile, "animation").extend([_element("frame", frame) for frame in frames])
        tileset.append(tile)
    return tileset


def _tile_records(tileset: Record) -> list[Record]:
    tiles, extras = tileset.get("tiles", {}), tileset.get("tileproperties", {})
    if not (isinstance(tiles, dict) and isinstance(extras, dict)):
        return _records(tileset, "tiles")
    # Before Tiled 1.2, tiles and their properties were two tables keyed by id.
    return [
        {**tile, "id": key, "properties": extras.get(key, {})}
        for key in {**tiles, **extras}
        if isinstance(tile := tiles.get(key, {}), dict)
    ]


def _layer(record: Record) -> Element:
    kind = str(record.get("type"))
    layer = _element(_LAYER_TAGS.get(kind, kind), record)
    layer.extend([_layer(entry) for entry in _records(record, "layers")])
    layer.extend([_element("object", entry) for entry in _records(record, "objects")])
    if kind == "tilelayer":
        form = {key: layer.get(key, "") for key in ("encoding", "compression")}
        data = SubElement(layer, "data", form)
        data.text = _cells(record)
        for entry in _records(record, "chunks"):
            chunk = _element("chunk", entry)
            chunk.text = _cells(entry)
            data.append(chunk)
    return layer


def _cells(record: Record) -> str:
    cells = record.get("data", "")
    if not isinstance(cells, list):
        return str(cells)
    # In batches, so that millions of cells never become millions of strings at once.
    starts = range(0, len(cells), _CSV_BATCH)
    return ",".join(",".join(map(str, cells[start : start + _CSV_BATCH])) for start in starts)


def _element(tag: str, record: Record) -> Element:
    values = {
        key: str(value) for key, value in record.items() if isinstance(value, str | int | float)
    }
    element = Element(tag, values)
    if "image" in values:
        image = {name: values[key] for key, name in _IMAGE_KEYS.items() if key in values}
        SubElement(element, "image", image)
    if record.get("properties"):
        entries = _property_records(record)
        SubElement(element, "properties").extend([_element("property", entry) for entry in entries])
    return element


def _property_records(record: Record) -> list[Record]:
    if isinstance(record["properties"], dict):  # before Tiled 1.2
        return [{"name": name, "value": value} for name, value in record["properties"].items()]
    return _records(record, "properties")


def _records(record: Record, key: str) -> list[Record]:
    entries = record.get(key, [])
    if isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries):
        return entries
    raise MapError(
        _('The list "{key}" is damaged. Save the file again from Tiled.').format(key=key)
    )
