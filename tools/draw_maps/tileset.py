"""Renders tiles to a sheet and describes it in a .tsx file."""

import io
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import pygame
import resvg_py

from .svg import DEFS, SQUARE
from .tile import Tile

PIXELS = 192
# A font that comes with our dependencies, so that every machine draws the same labels.
FONT = files("pygame_gui") / "data" / "NotoSans-Bold.ttf"


@dataclass(frozen=True)
class Tileset:
    name: str
    columns: int
    tiles: list[Tile]

    @property
    def rows(self) -> int:
        return -(-len(self.tiles) // self.columns)

    @property
    def slots(self) -> int:
        """Tiled counts the empty end of the last row too."""
        return self.rows * self.columns


def write_tileset(tileset: Tileset, folder: Path) -> None:
    sheet = pygame.Surface((tileset.columns * PIXELS, tileset.rows * PIXELS), pygame.SRCALPHA)
    root = Element("tileset", version="1.8", name=tileset.name)
    root.attrib |= {
        "tilewidth": str(PIXELS),
        "tileheight": str(PIXELS),
        "tilecount": str(tileset.slots),
        "columns": str(tileset.columns),
    }
    image = f"{tileset.name}.png"
    SubElement(root, "image", source=image, width=str(sheet.width), height=str(sheet.height))
    for index, tile in enumerate(tileset.tiles):
        row, column = divmod(index, tileset.columns)
        sheet.blit(_render(tile), (column * PIXELS, row * PIXELS))
        if tile.kind or tile.flags:
            root.append(_describe(index, tile))
    pygame.image.save(sheet, folder / image)
    write_xml(root, folder / f"{tileset.name}.tsx")


def write_xml(root: Element, path: Path) -> None:
    indent(root, " ")
    text = f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
    path.write_text(text, encoding="utf-8", newline="\n")


def _render(tile: Tile) -> pygame.Surface:
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SQUARE} {SQUARE}"'
        f' width="{PIXELS}" height="{PIXELS}">'
        f"{DEFS.replace('SEED', str(tile.grain))}{tile.drawing}</svg>"
    )
    png = resvg_py.svg_to_bytes(document, skip_system_fonts=True, font_files=[str(FONT)])
    return pygame.image.load(io.BytesIO(png))


def _describe(index: int, tile: Tile) -> Element:
    element = Element("tile", id=str(index))
    if tile.kind:
        element.set("type", tile.kind)
    if tile.flags:
        properties = SubElement(element, "properties")
        for flag in tile.flags:
            SubElement(properties, "property", name=flag, type="bool", value="true")
        if tile.order is not None:
            SubElement(properties, "property", name="order", type="int", value=str(tile.order))
    return element
