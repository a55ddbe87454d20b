"""Small Tiled maps for tests, drawn as text."""

import base64
import gzip
import struct
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

import pytest
import zstandard

from game.files.arenas import load_arena
from game.files.faults import FileFault
from game.rules.match.geometry import square_name

SAMPLES = Path(__file__).parent / "samples"
FLIP_ACROSS, FLIP_DOWN, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29

# The symbols of a drawing, in the order of their ids. 1 and 2 are start tiles with that order.
SYMBOLS = "hacn#Os*12"
_CLASSES = ["home", "away", "centre", "neutral", "wall", "hoop", "spawn", *["start"] * 3]
HALVES = "hhhnaaa hhhnaaa hhhnaaa"
HOOPS = "....... O.....O ......."
_PACKERS: dict[str, Callable[[bytes], bytes]] = {
    "": bytes,
    "zlib": zlib.compress,
    "gzip": gzip.compress,
    "zstd": zstandard.compress,
}


def png(rows: Sequence[Sequence[tuple[int, ...]]], claims: tuple[int, int] | None = None) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = struct.pack(">IIBBBBB", *(claims or (len(rows[0]), len(rows))), 8, 6, 0, 0, 0)
    pixels = b"".join(b"\0" + b"".join(bytes((*at, 255)[:4]) for at in row) for row in rows)
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(pixels), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))


def custom(**values: object) -> str:
    entries = (f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{''.join(entries)}</properties>"


def markers() -> str:
    tiles = (
        f'<tile id="{index}" type="{kind}">{custom(marker="true", order=SYMBOLS[index])}</tile>'
        for index, kind in enumerate(_CLASSES)
    )
    return (
        '<tileset firstgid="1" name="markers" tilewidth="2" tileheight="2">'
        f'<image source="markers.png" width="20" height="2"/>{"".join(tiles)}</tileset>'
    )


def gids(drawing: str) -> list[int]:
    return [SYMBOLS.find(symbol) + 1 for symbol in drawing.replace(" ", "")]


def packed(cells: Sequence[int], compression: str) -> str:
    content = struct.pack(f"<{len(cells)}I", *cells)
    return base64.b64encode(_PACKERS[compression](content)).decode()


def csv(cells: Sequence[int]) -> str:
    return f'<data encoding="csv">{",".join(map(str, cells))}</data>'


def layer_of(data: str, width: int = 7, height: int = 3, attributes: str = "") -> str:
    return f'<layer name="Paint" width="{width}" height="{height}" {attributes}>{data}</layer>'


def layer(drawing: str) -> str:
    """Spaces separate the rows."""
    rows = drawing.split()
    return layer_of(csv(gids(drawing)), len(rows[0]), len(rows))


def write_map(
    folder: Path, *parts: str, size: tuple[int, int] = (7, 3), attributes: str = ""
) -> Path:
    """A map of 2-pixel tiles. `parts` follow the marker tileset."""
    (folder / "markers.png").write_bytes(png([[(255, 0, 255)] * 20] * 2))
    path = folder / "draft.tmx"
    path.write_text(
        f'<map orientation="orthogonal" width="{size[0]}" height="{size[1]}" '
        f'tilewidth="2" tileheight="2" {attributes}>{markers()}{"".join(parts)}</map>',
        encoding="utf-8",
    )
    return path


def draw_map(folder: Path, *drawings: str) -> Path:
    rows = drawings[0].split()
    return write_map(folder, *map(layer, drawings), size=(len(rows[0]), len(rows)))


def playable_map(folder: Path, *parts: str, attributes: str = "") -> Path:
    return write_map(folder, *parts, layer(HALVES), layer(HOOPS), attributes=attributes)


def edit(path: Path, old: str, new: str) -> Path:
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    return path


def refusal(path: Path) -> FileFault:
    with pytest.raises(FileFault) as caught:
        load_arena(path)
    assert caught.value.path == path
    return caught.value


def said(path: Path) -> str:
    """Without the path, which holds the test's name and so its words."""
    return "\n".join(refusal(path).messages)


def names(squares: Sequence[tuple[int, int]]) -> str:
    return " ".join(map(square_name, squares))
