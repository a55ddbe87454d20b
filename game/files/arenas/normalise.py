"""Rewrites any orthogonal Tiled map in the one form that PyTMX reads correctly.

That form is finite and has no groups, templates, image layers or players' own properties. It has
one embedded tileset, CSV tile layers cropped to what is painted, and layers of tile objects.
Layer ids give the order of drawing.
"""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from msgspec import Struct

from game.files.arenas.attributes import add_properties, flag, properties, whole
from game.files.arenas.documents import read_document
from game.files.arenas.faults import MapError, inside
from game.files.arenas.groups import Look, flatten, layer_place
from game.files.arenas.objects import ObjectReader
from game.files.arenas.palette import Entry, Palette
from game.files.arenas.tile_data import Bounds, Grid, check_cell_count, check_map_size, read_grid
from game.files.arenas.tilesets import TileIds, TilesetShelf
from game.text.translation import _


class NormalMap(Struct, frozen=True):
    root: Element
    entries: list[Entry]  # a tile's image source is an index into these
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
    for layer, look in layers:
        with inside(layer_place(layer)):
            if layer.tag != "layer":
                read = objects.image if layer.tag == "imagelayer" else objects.tile_objects
                # A list, because Element.extend turns a generator's errors into TypeError.
                _add_layer(root, "objectgroup", look).extend(list(read(layer, look)))
            elif grid := grids[layer]:
                _fill(_add_layer(root, "layer", look), look, grid, ids, palette)
        if look.visible and look.has_effects:
            message = _("{place} has parallax or a blend mode, and is drawn without it.")
            shelf.warnings.append(message.format(place=layer_place(layer)))

    custom = properties(source)
    title = custom.get("title", "").strip() or custom.get("name", "")
    unique_warnings = tuple(dict.fromkeys(shelf.warnings))
    corner = bounds.left, bounds.top
    return NormalMap(root, palette.entries, title, bounds.size, corner, tile_size, unique_warnings)


def _check_orientation(source: Element) -> None:
    orientation = source.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        raise MapError(
            _(
                "The map is {orientation}, and an arena must be orthogonal. "
                "In Tiled, set Map > Map Properties > Orientation to Orthogonal."
            ).format(orientation=orientation[:40])
        )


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


def _add_layer(root: Element, tag: str, look: Look) -> Element:
    return SubElement(root, tag, id=str(len(root)), visible=str(look.visible))


def _fill(layer: Element, look: Look, grid: Grid, ids: TileIds, palette: Palette) -> None:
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
    shift_x, shift_y = look.offset
    add_properties(
        layer, left=left, top=top, shift_x=shift_x, shift_y=shift_y, tint=look.packed_tint
    )
    SubElement(layer, "data", encoding="csv").text = ",".join(renumbered[gid] for gid in grid.cells)
