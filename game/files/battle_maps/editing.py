"""Changes the rules in a Tiled map, and leaves all else in it as Tiled saved it."""

from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from msgspec.structs import replace

from game.files.arenas.allowance import one_map
from game.files.arenas.art import MapArt, TileLayer
from game.files.arenas.attributes import flag, is_true, number, properties, whole
from game.files.arenas.documents import read_document
from game.files.arenas.faults import MapError, OverLimit
from game.files.arenas.marks import CLASSES
from game.files.arenas.normalise import normalise
from game.files.arenas.tile_data import read_grid
from game.files.arenas.tiled import read_layers
from game.files.arenas.tilesets import TileIds, TilesetShelf, class_of
from game.files.battle_maps.grid import Guide, on_picture
from game.files.battle_maps.plan import BLANK, Plan
from game.files.faults import FileFault
from game.files.typed import printable
from game.files.writing import write_atomically
from game.rules.match.geometry import Square
from game.text.translation import _

GUIDES_LAYER = "Guides: line of sight"
_LAYERS = {
    **dict.fromkeys(("home", "away", "neutral"), "Rules: halves"),
    "centre": "Rules: centre zone",
    "wall": "Rules: walls",
    **dict.fromkeys(("hoop", "spawn"), "Rules: hoops and spawns"),
    "start": "Rules: starts",
}


class TiledMap:
    """Raises `FileFault` if it cannot be painted on."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            with one_map():
                self._root = root = read_document(path, "map")
                if flag(root, "infinite") or path.suffix.lower() != ".tmx":
                    raise MapError(_("Only a .tmx map that is not infinite can be painted here."))
                self._ids = TileIds(root, path.parent, TilesetShelf())
            with one_map():
                self._normal = normalise(path)
            self._cells = {layer: _cells(layer) for layer in root.iter("layer")}
        except (MapError, OverLimit) as error:
            raise FileFault(path, *map(printable, error.args)) from None
        self.size = self._normal.size
        self.title = " ".join(printable(self._normal.title or path.stem).split())[:40]

    def scenery(self) -> MapArt:
        """Without the walls, which the painter may take away."""
        layers = [layer for layer in read_layers(self._normal) if layer.visible]
        for index, layer in enumerate(layers):
            if isinstance(layer, TileLayer):
                rows = ((t if t and t.kind != "wall" else None for t in row) for row in layer.rows)
                layers[index] = replace(layer, rows=tuple(map(tuple, rows)))
        return MapArt(self.size, (0, 0), self._normal.tile_size, tuple(layers), ())

    def guides(self) -> tuple[Guide, ...]:
        found: list[Guide] = []
        (columns, rows), (across, down) = self.size, self._normal.tile_size
        for line in self._root.iterfind(f"objectgroup[@name='{GUIDES_LAYER}']/object[polyline]"):
            with suppress(ValueError, MapError):
                left, top = number(line, "x"), number(line, "y")
                points = next(line.iter("polyline")).get("points", "").split()
                found += pairwise(
                    ((left + float(x)) / across / columns, (top + float(y)) / down / rows)
                    for x, y in (point.split(",") for point in points)
                )
        return tuple(part for ends in found if (part := on_picture(*ends)))

    def plan(self) -> Plan:
        found: dict[str, set[Square]] = {kind: set() for kind in BLANK}
        for cells in self._cells.values():
            for square, gid in cells.items():
                if kind := self._class_of(gid):
                    found[kind].add(square)
        return {kind: frozenset(squares) for kind, squares in found.items()}

    def save(self, title: str, plan: Plan) -> None:
        """Raises `FileFault` or `OSError`."""
        before = self.plan()
        new = {kind: plan[kind] - before[kind] for kind in _LAYERS}
        gids = {kind: self._tile_of(kind) for kind, squares in new.items() if squares}
        for layer, cells in self._cells.items():
            self._cells[layer] = {
                square: gid
                for square, gid in cells.items()
                if not (kind := self._class_of(gid)) or square in plan[kind]
            }
        for kind, gid in gids.items():
            self._layer_for(kind, new[kind]).update(dict.fromkeys(new[kind], gid))
        for layer, cells in self._cells.items():
            _write_cells(layer, cells, self.size)
        if title != self.title:
            self._rename(title)
        write_xml(self.path, self._root)

    def _class_of(self, gid: int) -> str | None:
        tileset, tile_id = self._ids.find(gid)
        return CLASSES.get(class_of(tileset.tiles[tile_id])) if tile_id in tileset.tiles else None

    def _tile_of(self, kind: str) -> int:
        """A wall should be seen, and the other rules should not."""
        tiles = [
            (is_true(properties(tile).get("marker", "")) == (kind == "wall"), gid)
            for gid, tile in self._ids.described()
            if CLASSES.get(class_of(tile)) == kind
        ]
        if not tiles:
            message = _("The map has no {kind} tile. In Tiled, add the tileset markers.tsx to it.")
            raise FileFault(self.path, message.format(kind=kind))
        return min(tiles)[1]

    def _layer_for(self, kind: str, squares: frozenset[Square]) -> dict[Square, int]:
        for layer, cells in self._cells.items():
            if layer.get("name") == _LAYERS[kind] and squares.isdisjoint(cells):
                return cells
        free_id = whole(self._root, "nextlayerid", 1)
        self._root.set("nextlayerid", str(free_id + 1))
        layer = SubElement(self._root, "layer", id=str(free_id), name=_LAYERS[kind])
        return self._cells.setdefault(layer, {})

    def _rename(self, title: str) -> None:
        if (custom := self._root.find("properties")) is None:
            self._root.insert(0, custom := Element("properties"))
        for each in custom.findall("property[@name='title']"):
            custom.remove(each)
        SubElement(custom, "property", name="title", value=title)


def write_xml(path: Path, root: Element) -> None:
    indent(root, " ")
    write_atomically(path, tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")


def _cells(layer: Element) -> dict[Square, int]:
    if not (grid := read_grid(layer, False)):
        return {}
    (left, top), width = grid.bounds[:2], grid.bounds.size[0]
    return {(left + n % width, top + n // width): gid for n, gid in enumerate(grid.cells) if gid}


def _write_cells(layer: Element, cells: dict[Square, int], size: tuple[int, int]) -> None:
    width, height = size
    layer.attrib.update(width=str(width), height=str(height))
    for data in layer.findall("data"):
        layer.remove(data)
    rows = (",".join(str(cells.get((x, y), 0)) for x in range(width)) for y in range(height))
    SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
