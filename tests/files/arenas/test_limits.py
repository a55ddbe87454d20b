"""Maps that ask for too much are refused before the memory is spent."""

import tracemalloc
from pathlib import Path

import pytest
from PIL import Image

from game.files.arenas import limits, load_arena
from tests.files.arenas.drafts import (
    draw_map,
    edit,
    layer_of,
    packed,
    playable_map,
    png,
    said,
    write_map,
)


def said_cheaply(path: Path) -> str:
    tracemalloc.start()
    try:
        message = said(path)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()
    return message


def test_the_largest_map_and_field_load(tmp_path: Path) -> None:
    def padded(rows: list[str]) -> str:
        return " ".join(row.ljust(256, ".") for row in rows + [""] * (256 - len(rows)))

    path = draw_map(tmp_path, padded(["h" * 32 + "a" * 32] * 64), padded([f"O{'.' * 62}O"]))
    assert load_arena(path).arena.size == (64, 64)


def test_a_field_too_wide(tmp_path: Path) -> None:
    assert "65 × 1 squares" in said(draw_map(tmp_path, "h" * 65))


@pytest.mark.parametrize("size", [(257, 1), (1, 10**9)])
def test_a_map_too_large(tmp_path: Path, size: tuple[int, int]) -> None:
    assert "256 × 256" in said_cheaply(write_map(tmp_path, size=size))


@pytest.mark.parametrize("same_layer", [True, False])
def test_an_infinite_map_painted_too_far_apart(tmp_path: Path, same_layer: bool) -> None:
    chunks = [f'<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>' for at in (0, 10**6)]
    contents = ["".join(chunks)] if same_layer else chunks
    layers = [layer_of(f'<data encoding="csv">{content}</data>') for content in contents]
    assert "256 × 256" in said_cheaply(write_map(tmp_path, *layers, attributes='infinite="1"'))


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_a_layer_that_inflates(tmp_path: Path, compression: str) -> None:
    text = packed(bytes(2_000_000), compression)
    bomb = layer_of(f'<data encoding="base64" compression="{compression}">{text}</data>')
    assert "damaged" in said_cheaply(playable_map(tmp_path, bomb))


def test_too_many_full_layers(tmp_path: Path) -> None:
    text = packed([1] * 256**2, "zstd")
    full = layer_of(f'<data encoding="base64" compression="zstd">{text}</data>', 256, 256)
    assert "16 layers" in said_cheaply(write_map(tmp_path, full * 17, size=(256, 256)))


def test_a_file_too_large(tmp_path: Path) -> None:
    path = playable_map(tmp_path)
    with path.open("ab") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert "16 MB" in said_cheaply(path)


def test_entities(tmp_path: Path) -> None:
    path = edit(playable_map(tmp_path), "<map ", '<!DOCTYPE map [<!ENTITY a "aaaa">]><map ')
    assert "entities" in said_cheaply(path)


@pytest.mark.parametrize("depth", [150, 20_000])
def test_deep_nesting(tmp_path: Path, depth: int) -> None:
    assert "nested" in said_cheaply(playable_map(tmp_path, "<group>" * depth + "</group>" * depth))
    path = tmp_path / "deep.tmj"
    groups = '{"type": "group", "layers": [' * depth + "]}" * depth
    path.write_text(f'{{"tilewidth": 2, "tileheight": 2, "layers": [{groups}]}}')
    assert "nested" in said(path)


def test_too_many_elements(tmp_path: Path) -> None:
    assert "50000" in said(playable_map(tmp_path, "<a/>" * limits.ELEMENTS))
    path = tmp_path / "many.tmj"
    path.write_text(f'{{"layers": [{"{}," * limits.ELEMENTS}{{}}]}}')
    assert "50000" in said_cheaply(path)


def test_an_image_declared_too_large(tmp_path: Path) -> None:
    assert "8192" in said_cheaply(edit(playable_map(tmp_path), 'width="20"', 'width="900000"'))


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *((kind, {}) for kind in ("png", "gif", "bmp", "jpeg", "webp")),
        ("webp", {"lossless": True}),
        ("webp", {"xmp": b"extended"}),
    ],
)
def test_an_image_larger_than_it_is_declared(tmp_path: Path, kind: str, options) -> None:
    path = playable_map(tmp_path)
    Image.new("RGB", (9000, 7)).save(tmp_path / "markers.png", kind, **options)
    assert "9000 × 7 pixels" in said_cheaply(path)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [10_000, 900_000])
def test_an_image_is_measured_before_it_is_decoded(tmp_path: Path, side: int) -> None:
    path = playable_map(tmp_path)
    (tmp_path / "markers.png").write_bytes(png([[(0, 0, 0)]], claims=(side, side)))
    assert "8192" in said_cheaply(path)


def tilesets(folder: Path, count: int, body: str) -> list[str]:
    for n in range(count):
        (folder / f"{n}.tsx").write_text(f"<tileset>{body}</tileset>")
    return [f'<tileset firstgid="{100 + n}" source="{n}.tsx"/>' for n in range(count)]


@pytest.mark.parametrize(
    ("limit", "value", "body", "words"),
    [
        ("LINKED_FILES", 4, "", "4 files"),
        ("FILE_BYTES", 5000, " " * 1000, "MB of maps"),
        ("ELEMENTS", 200, "<a/>" * 50, "200 layers"),
    ],
)
def test_linked_files_share_the_limits(tmp_path, monkeypatch, limit, value, body, words):
    monkeypatch.setattr(limits, limit, value)
    for _again in range(3):
        assert load_arena(playable_map(tmp_path, *tilesets(tmp_path, 1, body)))
    assert words in said(playable_map(tmp_path, *tilesets(tmp_path, 5, body)))


def test_too_many_different_tiles(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "KINDS_OF_TILE", 2)
    assert "2 different tiles" in said(playable_map(tmp_path))


def test_images_past_the_limit_of_pixels_become_plain_tiles(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MEGAPIXELS", 1)
    for name in "ab":
        Image.new("1", (800, 800)).save(tmp_path / f"{name}.png")
    layers = (f'<imagelayer><image source="{name}.png"/></imagelayer>' for name in "aab")
    [warning] = load_arena(playable_map(tmp_path, *layers)).warnings
    assert "b.png" in warning and "1 million pixels" in warning
