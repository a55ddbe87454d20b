"""Players' pictures are drawn as a viewer shows them, or the map says that they are not."""

import io
from xml.etree import ElementTree

import pygame
import pytest
from PIL import Image

from game.files.arenas import load_arena
from game.files.checking import check_file
from game.files.pictures import read_picture
from game.paths import MAPS
from game.ui.gfx.map_painter import paint_map
from tests.files.arenas.drafts import playable_map

RUST, BLUE, GROUND = (200, 60, 20), (0, 0, 255), (0, 90, 0)
SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" width="4mm" height="4mm">
<rect width="100%" height="100%" fill="#c83c14"/></svg>"""


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def map_with(folder, content, name="picture"):
    (folder / name).write_bytes(content)
    image = f'<image source="{name}" width="8" height="8"/>'
    return playable_map(folder, f"<imagelayer>{image}</imagelayer>")


def painted(path):
    target = pygame.Surface((32, 32), depth=32)
    target.fill(GROUND)
    arena = load_arena(path)
    assert not arena.warnings
    paint_map(target, arena.art, (0, 0), 2)
    return target


def plain(mode, colour):
    return Image.new(mode, (8, 8), colour)


PICTURES = {
    "CMYK": (saved(plain("CMYK", (55, 195, 235, 0)), "jpeg"), RUST),
    "palette": (saved(plain("P", RUST), "png"), RUST),
    "clear palette": (saved(plain("P", RUST), "gif", transparency=0), GROUND),
    "16-bit": (saved(plain("I;16", 0x8080), "png"), (128, 128, 128)),
    "clear 16-bit": (saved(plain("I;16", 0x8080), "png", transparency=0x8080), GROUND),
    "clear colour": (saved(plain("RGB", RUST), "png", transparency=RUST), GROUND),
    "half-clear grey": (saved(plain("LA", (200, 128)), "png"), (100, 145, 100)),
    "WebP": (saved(plain("RGB", RUST), "webp", lossless=True), RUST),
    "BMP": (saved(plain("RGB", RUST), "bmp"), RUST),
    "drawing.svg": (SVG, RUST),
    "marked.svg": (b"\xef\xbb\xbf" + SVG, RUST),
}


@pytest.mark.parametrize("name", PICTURES)
def test_colours(tmp_path, name):
    content, colour = PICTURES[name]
    drawn = painted(map_with(tmp_path, content, name))
    assert drawn.get_at((6, 6))[:3] == pytest.approx(colour, abs=2)


def test_a_drawing_opens_no_other_file(tmp_path):
    plain("RGB", BLUE).save(tmp_path / "other.png")
    link = f'<image href="{tmp_path / "other.png"}" width="16" height="16"/></svg>'
    drawn = painted(map_with(tmp_path, SVG.replace(b"</svg>", link.encode()), "links.svg"))
    assert drawn.get_at((6, 6))[:3] == RUST


@pytest.mark.parametrize("name", ["art", "markers"])
def test_a_bundled_tileset_declares_its_true_size(name):
    declared = ElementTree.parse(MAPS / f"{name}.tsx").find("image").attrib
    image = read_picture((MAPS / declared["source"]).read_bytes(), 8192)
    assert image.size == (int(declared["width"]), int(declared["height"]))


def test_a_photo_is_turned_upright(tmp_path):
    photo, exif = Image.new("RGB", (32, 16), RUST), Image.Exif()
    photo.paste(BLUE, (16, 0, 32, 16))
    exif[0x0112] = 6  # a quarter turn clockwise
    drawn = painted(map_with(tmp_path, saved(photo, "jpeg", exif=exif, quality=95)))
    for at, colour in (((8, 4), RUST), ((8, 28), BLUE), ((24, 4), GROUND)):
        assert drawn.get_at(at)[:3] == pytest.approx(colour, abs=4)


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "bmp", "webp", "tiff", "svg"])
def test_half_a_picture_is_reported(tmp_path, kind):
    whole = SVG if kind == "svg" else saved(Image.radial_gradient("L"), kind)
    [warning] = check_file(map_with(tmp_path, whole[: len(whole) // 2], f"cut.{kind}")).warnings
    assert f'"cut.{kind}" is damaged' in warning
