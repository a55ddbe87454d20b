"""Pictures as phones and art sites give them, and as typed files name them."""

import struct
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.files.bringing import keep_image, open_picture
from game.files.checking import check_file
from game.files.cropping import Crop
from game.files.faults import FileFault
from game.files.own_pictures import LONGEST_KEPT, is_kept, picture_path
from game.files.teams import load_team


def copy_of(path):
    with Image.open(picture_path(keep_image(open_picture(path)))) as copy:
        assert not copy.getexif()
        return copy.convert("RGBA")


@pytest.mark.parametrize(
    ("name", "mode", "fill", "seen"),
    [
        ("ink.jpg", "CMYK", (0, 255, 255, 0), (255, 0, 0, 255)),
        ("deep.png", "I;16", 0x8000, (128, 128, 128, 255)),
        ("glass.png", "RGBA", (0, 0, 255, 100), (0, 0, 255, 100)),
        ("grey glass.png", "LA", (60, 100), (60, 60, 60, 100)),
        ("site.webp", "RGBA", (0, 0, 255, 100), (0, 0, 255, 100)),
        ("old.GIF", "RGB", (0, 255, 0), (0, 255, 0, 255)),
    ],
)
def test_colours_come_through(tmp_path, name, mode, fill, seen):
    Image.new(mode, (32, 32), fill).save(tmp_path / name)
    assert copy_of(tmp_path / name).getpixel((16, 16)) == pytest.approx(seen, abs=6)


def test_a_phones_photograph_is_turned_upright_and_scaled(tmp_path):
    image, exif = Image.new("RGB", (2400, 120), "blue"), Image.Exif()
    image.paste("red", (0, 0, 1200, 120))
    exif[0x0112] = 6
    image.save(tmp_path / "phone.jpg", exif=exif)
    copy = copy_of(tmp_path / "phone.jpg")
    assert copy.size == (96, LONGEST_KEPT)
    assert copy.getpixel((40, 40)) == pytest.approx((255, 0, 0, 255), abs=6)


@pytest.mark.parametrize(
    ("size", "cause"),
    [
        ((20_000, 10), "limit is 16384 a side"),
        ((16_000, 16_000), "120 megapixels"),
        ((90_000, 90_000), "90000 × 90000 pixels"),
        ((50, 50), "damaged"),
    ],
)
def test_a_picture_is_refused_by_its_header_alone(tmp_path, size, cause):
    Image.new("RGB", (1, 1)).save(path := tmp_path / "vast.png")
    png = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", *size) + png[24:29]
    path.write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:44])
    with pytest.raises(FileFault, match=cause):
        open_picture(path)


def team_naming(folder, typed):
    path = folder / "team.toml"
    path.write_text(f'name = "T"\n[[characters]]\nname = "Ana"\npicture = {typed}\n')
    return path


@pytest.mark.parametrize("typed", ['"art/ana.png"', r'"art\ana.png"', r"'Art\ANA.PNG'"])
def test_a_typed_file_names_a_picture_beside_it(tmp_path, typed):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (8, 8), "red").save(tmp_path / "art" / "ana.png")
    path = team_naming(tmp_path, typed)
    assert is_kept(load_team(path).characters[0].picture)
    assert not check_file(path).warnings


def test_a_missing_picture_is_only_a_warning(tmp_path):
    path = team_naming(tmp_path, '"ana.png"')
    assert load_team(path).characters[0].picture == "ana.png"
    (warning,) = check_file(path).warnings
    assert "ana.png" in warning


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.tuples(st.integers(1, 90), st.integers(1, 90)),
    st.sampled_from([1, 2.5, 16 / 9]),
    st.floats(0, 1),
    st.tuples(st.floats(-500, 500), st.floats(-500, 500)),
)
def test_no_crop_loses_the_picture(size, aspect, zoom, by):
    crop = Crop.filling(size, aspect).zoomed(zoom).moved(*by)
    assert crop.zoom == pytest.approx(zoom, abs=1e-6)
    assert crop.cut(Image.new("RGBA", size, "red"), 512).getbbox()
