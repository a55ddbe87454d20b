"""Normalises tile objects and image layers alike, to objects placed by their centres."""

import cmath
import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.files.arenas.art import Picture, Point
from game.files.arenas.attributes import flag, number, whole
from game.files.arenas.documents import linked, read_document
from game.files.arenas.faults import MapError, inside
from game.files.arenas.groups import Look, layer_place
from game.files.arenas.images import read_sheet
from game.files.arenas.palette import Palette, fit
from game.files.arenas.tilesets import DIAGONAL_BIT, ID_BITS, TileIds, TilesetShelf
from game.text.translation import _


class Placed(NamedTuple):
    """Lengths are in pixels, before the offset of `look`."""

    gid: int
    centre: Point
    size: Point
    rotation: float
    look: Look
    repeats: tuple[bool, bool] = (False, False)


class ObjectReader:
    def __init__(self, folder: Path, ids: TileIds, shelf: TilesetShelf, palette: Palette) -> None:
        self._folder, self._ids, self._shelf, self._palette = folder, ids, shelf, palette
        self._templates: dict[str, tuple[Element, TileIds] | None] = {}

    def image(self, layer: Element, look: Look) -> Iterator[Placed]:
        sheet = read_sheet(layer.find("image"), self._folder, self._shelf.warnings)
        if sheet and all(sheet.size):
            gid = self._palette.add_image(Picture(sheet, (0, 0, *sheet.size)))
            # Before layers had offsets, an image was placed by x and y.
            x, y = (0, 0) if "offsetx" in layer.attrib else (number(layer, "x"), number(layer, "y"))
            centre = x + sheet.size[0] / 2, y + sheet.size[1] / 2
            repeats = flag(layer, "repeatx"), flag(layer, "repeaty")
            yield Placed(gid, centre, sheet.size, 0, look, repeats)

    def tile_objects(self, layer: Element, look: Look) -> Iterator[Placed]:
        objects = layer.findall("object")
        if layer.get("draworder") != "index":
            objects.sort(key=lambda entry: number(entry, "y"))
        has_shapes = False
        for instance in objects:
            entry, ids = self._with_template(instance)
            own_look = look.within(entry)
            if not whole(entry, "gid", least=0) & ID_BITS:
                has_shapes |= own_look.visible
            elif (normal := self._place(entry, ids, own_look)) is not None and own_look.visible:
                yield normal
        if has_shapes:
            message = _(
                "{place} has text or shapes, which the game does not draw. "
                "Use tiles or images for what should be seen."
            )
            self._shelf.warnings.append(message.format(place=layer_place(layer)))

    def _place(self, entry: Element, ids: TileIds, look: Look) -> Placed | None:
        gid = whole(entry, "gid")
        tileset, tile_id = ids.find(gid)
        picture = tileset.picture(tile_id)
        if picture is None:
            return None
        width = number(entry, "width") or picture.area[2]
        height = number(entry, "height") or picture.area[3]
        size, shift = fit(picture, tileset, (width, height))
        to_centre = complex(tileset.inwards[0] * width, tileset.inwards[1] * height)
        to_centre += complex(*shift)
        if gid & DIAGONAL_BIT:  # it lies on its side, with the same bottom left corner
            size = size[1], size[0]
            to_centre += complex(1, 1) * (height - width) / 2
        rotation = number(entry, "rotation") % 360
        to_centre *= cmath.rect(1, math.radians(rotation))
        centre = number(entry, "x") + to_centre.real, number(entry, "y") + to_centre.imag
        return Placed(self._palette.renumber(gid, ids), centre, size, rotation, look)

    def _with_template(self, instance: Element) -> tuple[Element, TileIds]:
        source = instance.get("template", "")
        if source and source not in self._templates:
            self._templates[source] = self._read_template(source)
        template = self._templates.get(source)
        if template is None:
            return Element("object", visible="0") if source else instance, self._ids
        defaults, template_ids = template
        merged = Element("object", {**defaults.attrib, **instance.attrib})
        return merged, self._ids if "gid" in instance.attrib else template_ids

    def _read_template(self, source: str) -> tuple[Element, TileIds] | None:
        path = linked(self._folder, source)
        try:
            with inside(_('Template "{name}"').format(name=source)):
                root = read_document(path, "template")
                ids = TileIds(root, path.parent, self._shelf)
        except MapError as error:
            # Objects carry no rules, so the arena can be played without them.
            self._shelf.warnings += error.args
            return None
        defaults = root.find("object")
        return None if defaults is None else (defaults, ids)
