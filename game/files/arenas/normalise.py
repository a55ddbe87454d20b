"""Rewrites any orthogonal Tiled map in the one form that PyTMX reads correctly.

That form is finite and has no groups, templates, image layers or players' own properties. It has
one embedded tileset, CSV tile layers cropped to what is painted, and layers of tile objects.
A layer's id is its place in the order of drawing, and in the list of what the XML leaves out.
"""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from msgspec import Struct

from game.files.arenas.attributes import flag, properties, whole
from game.files.arenas.documents import read_document
from game.files.arenas.faults import MapError, inside
from game.files.arenas.groups import Look, flatten, layer_place
from game.files.arenas.objects import ObjectReader, Placed
from game.files.arenas.palette import Entry, Palette
from game.files.arenas.tile_data import Bounds, Grid, check_cell_count, check_map_size, read_grid
from game.files.arenas.tilesets import TileIds, TilesetShelf
from game.text.translation import _


class NormalLayer(Struct, frozen=True):
    look: Look
    corner: tuple[int, int] = (0, 0)  # of a tile layer's painted part
    objects: tuple[Placed, ...] = ()


class NormalMap(Struct, frozen=True):
    root: Element
    entries: list[Entry]  # a tile's image source is an index into these
    layers: list[NormalLayer]
    title: str
    size: tuple[int, int]
    corner: tuple[int, int]  # Tiled's coordinates of the top left tile: an infinite map's vary
    tile_size: tuple[int, int]
    warnings: tuple[str, ...]


def normalise(path: Path) -> NormalMap:
    source = read_document(path, "map")
    _check_orientation(source)
    tile_size = whole(source, "tilewidth", least=1), whole(source, "tileheight", least=1)
    layers = list(flatten(source, Look()))
    bounds, grids = _read_grids(source, [layer for layer, _look in layers])

    shelf, palette = TilesetShelf(), Palette(tile_size)
    ids = TileIds(source, path.parent, shelf)
    objects = ObjectReader(path.parent, ids, shelf, palette)
    root = Element("map", renderorder=source.get("renderorder", "right-down"))
    root.append(palette.element)
    kept: list[NormalLayer] = []
    for layer, look in layers:
        with inside(layer_place(layer)):
            if layer.tag != "layer":
                read = objects.image if layer.tag == "imagelayer" else objects.tile_objects
                placed = tuple(read(layer, look))
                group = SubElement(root, "objectgroup", id=str(len(kept)))
                group.extend([Element("object", gid=str(each.gid)) for each in placed])
                kept.append(NormalLayer(look, objects=placed))
            elif grid := grids[layer]:
                _fill(SubElement(root, "layer", id=str(len(kept))), grid, ids, palette)
                kept.append(NormalLayer(look, grid.bounds[:2]))
        if look.visible and look.has_effects:
            message = _("{place} has parallax or a blend mode, and is drawn without it.")
            shelf.warnings.append(message.format(place=layer_place(layer)))

    custom = properties(source)
    title = custom.get("title", "").strip() or custom.get("name", "")
    warnings = tuple(dict.fromkeys(shelf.warnings))
    corner = bounds.left, bounds.top
    return NormalMap(root, palette.entries, kept, title, bounds.size, corner, tile_size, warnings)


def _check_orientation(source: Element) -> None:
    orientation = source.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        message = _(
            "The map is {orientation}, and an arena must be orthogonal. "
            "In Tiled, set Map > Map Properties > Orientation to Orthogonal."
        )
        raise MapError(message.format(orientation=orientation[:40]))


def _read_grids(
    source: Element, layers: list[Element]
) -> tuple[Bounds, dict[Element, Grid | None]]:
    infinite = flag(source, "infinite")
    bounds = None
    if not infinite:
        bounds = Bounds(0, 0, whole(source, "width", least=1), whole(source, "height", least=1))
        check_map_size(*bounds.size)
    check_cell_count(source)
    grids: dict[Element, Grid | None] = {}
    for layer in layers:
        if layer.tag == "layer":
            with inside(layer_place(layer)):
                grids[layer] = grid = read_grid(layer, infinite)
                bounds = grid.bounds.joined(bounds) if grid else bounds
    return bounds or Bounds(0, 0, 0, 0), grids


def _fill(layer: Element, grid: Grid, ids: TileIds, palette: Palette) -> None:
    left, top = grid.bounds[:2]
    width, height = grid.bounds.size
    renumbered: dict[int, str] = {}
    for gid in dict.fromkeys(grid.cells):
        try:
            renumbered[gid] = str(palette.renumber(gid, ids))
        except MapError:
            row, column = divmod(grid.cells.index(gid), width)
            with inside(_("tile {x}, {y}").format(x=left + column, y=top + row)):
                raise
    layer.attrib.update(width=str(width), height=str(height))
    SubElement(layer, "data", encoding="csv").text = ",".join(renumbered[gid] for gid in grid.cells)
