"""Writes a battle map as a new Tiled map, in a folder of its own."""

import io
import shutil
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, parse

from PIL import Image, ImageDraw

from game.files.battle_maps.editing import GUIDES_LAYER, TiledMap, write_xml
from game.files.battle_maps.grid import Grid, Guide
from game.files.battle_maps.plan import Plan
from game.files.battle_maps.reading import BattleMap
from game.files.battle_maps.scaling import KEPT_SIDE
from game.files.disk import making
from game.files.writing import free_path, write_atomically
from game.paths import MAPS

_PICTURE = "picture.jpg"
_SMALLEST_TILE, _MARKER = 64, 192  # pixels; a smaller tile would be enlarged as pixel art
_MOST_GUIDES = 10_000  # well within the limit on a map's objects
_MARGIN = 4  # squares of the picture that are kept round the grid, as scenery


def write_arena(parent: Path, title: str, source: BattleMap, grid: Grid, plan: Plan) -> Path:
    """Replaces nothing. Raises `OSError`, and then leaves nothing behind."""
    folder, picture = free_path(parent, title, ""), source.picture
    path = folder / f"{folder.name}.tmx"
    own_tile = round(picture.width * (grid.frame[2] - grid.frame[0]) / grid.columns)
    tile = min(max(own_tile, _SMALLEST_TILE), _MARKER, KEPT_SIDE // max(grid.size))
    with making(folder):
        folder.mkdir()
        try:
            fitted, offset = _fitted(picture, grid, tile)
            _write_image(folder / _PICTURE, fitted, format="JPEG", quality=88)
            _write_markers(folder, tile)
            root = _bare_map(title, grid, tile, fitted.size, offset)
            _add_guides(root, source.guides[:_MOST_GUIDES], grid, tile)
            write_xml(path, root)
            TiledMap(path).save(title, plan)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
    return path


def _fitted(picture: Image.Image, grid: Grid, tile: int) -> tuple[Image.Image, list[int]]:
    """Scaled so that a square is a tile, with the offset of its top left corner."""
    spans = []
    for axis, (count, pixels) in enumerate(zip(grid.size, picture.size, strict=True)):
        start, end = grid.frame[axis] * pixels, grid.frame[axis + 2] * pixels
        scale = count * tile / (end - start)
        before, after = (min(int(room * scale), _MARGIN * tile) for room in (start, pixels - end))
        low, high = max(start - before / scale, 0), min(end + after / scale, pixels)
        spans.append((low, high, before + count * tile + after, -before))
    (left, right, width, x), (top, bottom, height, y) = spans
    box = left, top, right, bottom
    return picture.resize((width, height), Image.Resampling.BICUBIC, box), [x, y]


def _bare_map(
    title: str, grid: Grid, tile: int, size: tuple[int, int], offset: list[int]
) -> Element:
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
    _set(root, width=grid.columns, height=grid.rows, tilewidth=tile, tileheight=tile)
    _set(root, infinite=0, nextlayerid=2, nextobjectid=1)
    SubElement(SubElement(root, "properties"), "property", name="title", value=title)
    SubElement(root, "tileset", firstgid="1", source="markers.tsx")
    layer = SubElement(root, "imagelayer", id="1", name="Picture")
    _set(layer, offsetx=offset[0], offsety=offset[1])
    _set(SubElement(layer, "image", source=_PICTURE), width=size[0], height=size[1])
    return root


def _add_guides(root: Element, guides: tuple[Guide, ...], grid: Grid, tile: int) -> None:
    """On a hidden layer, for the next time that it is painted, here or in Tiled."""
    if not guides:
        return
    left, top, right, bottom = grid.frame
    across, down = grid.columns * tile / (right - left), grid.rows * tile / (bottom - top)
    layer = SubElement(root, "objectgroup", id="2", name=GUIDES_LAYER, visible="0")
    for number, guide in enumerate(guides, 1):
        points = " ".join(f"{(x - left) * across:.1f},{(y - top) * down:.1f}" for x, y in guide)
        line = SubElement(layer, "object", id=str(number), x="0", y="0")
        SubElement(line, "polyline", points=points)
    _set(root, nextlayerid=3, nextobjectid=len(guides) + 1)


def _write_markers(folder: Path, tile: int) -> None:
    """At the map's own scale, with a wall that shows in play in the sheet's spare last place."""
    tileset = parse(MAPS / "markers.tsx").getroot()
    with Image.open(MAPS / "markers.png") as image:
        sheet = image.convert("RGBA")
    sheet.paste(_hatching(), (sheet.width - _MARKER, sheet.height - _MARKER))
    sheet = sheet.resize((sheet.width // _MARKER * tile, sheet.height // _MARKER * tile))
    _set(tileset, tilewidth=tile, tileheight=tile)
    _set(next(tileset.iter("image")), width=sheet.width, height=sheet.height)
    SubElement(tileset, "tile", id=str(int(tileset.attrib["tilecount"]) - 1), type="wall")
    _write_image(folder / "markers.png", sheet, format="PNG")
    write_xml(folder / "markers.tsx", tileset)


def _hatching() -> Image.Image:
    wall = Image.new("RGBA", (_MARKER, _MARKER), "#0A061290")
    pen = ImageDraw.Draw(wall)
    for x in range(-_MARKER, 2 * _MARKER, _MARKER // 4):
        pen.line((x - 8, _MARKER + 8, x + _MARKER + 8, -8), "#0A0612D8", 10)
    return wall


def _write_image(path: Path, image: Image.Image, format: str, **options: int) -> None:
    image.save(content := io.BytesIO(), format, **options)
    write_atomically(path, content.getvalue())


def _set(element: Element, **numbers: int) -> None:
    element.attrib.update({name: str(number) for name, number in numbers.items()})
