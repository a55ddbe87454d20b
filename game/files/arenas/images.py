"""Finds a map's images and measures them from their headers, without decoding a pixel."""

import base64
import struct
from pathlib import Path
from xml.etree.ElementTree import Element

from game.files.arenas import limits
from game.files.arenas.art import Sheet
from game.files.arenas.attributes import colour, whole
from game.files.arenas.documents import read_bytes
from game.files.arenas.faults import MapError, inside
from game.text.translation import _

_HEADER_BYTES = 1024
_JPEG_START = b"\xff\xd8"
_JPEG_FRAME_MARKERS = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def read_sheet(image: Element | None, folder: Path, warnings: list[str]) -> Sheet | None:
    if image is None or not (image.get("source") or image.findtext("data")):
        return None
    place = _('Image "{name}"').format(name=image.get("source", ""))
    with inside(place):
        declared = whole(image, "width", least=0), whole(image, "height", least=0)
        _check_size(declared)
        source, header, modified = _open(image, folder)
        format_, size = _measure(header, declared) or (None, declared)
        _check_size(size)
        if format_ is None:
            warnings.append(
                _(
                    "{place} is damaged or in a format that the game cannot read, "
                    "so plain tiles stand in for it. Save it as PNG."
                ).format(place=place)
            )
        return Sheet(source, size, format_, colour(image, "trans"), modified)


def _open(image: Element, folder: Path) -> tuple[Path | bytes, bytes, int]:
    """The image, enough of its start to measure it, and when it was last changed."""
    if not image.get("source"):
        try:
            content = base64.b64decode(image.findtext("data", ""))
        except ValueError:
            content = b""
        return content, content, 0
    path = (folder / image.attrib["source"].replace("\\", "/")).absolute()
    header = read_bytes(path, _HEADER_BYTES)
    if header.startswith(_JPEG_START):  # its size comes after metadata of any length
        header = read_bytes(path)
    return path, header, path.stat().st_mtime_ns


def _check_size(size: tuple[int, int]) -> None:
    if max(size) > limits.IMAGE_SIDE:
        raise MapError(
            _(
                "It is {width} × {height} pixels, and the limit is {limit} a side. "
                "Shrink it or split it."
            ).format(width=size[0], height=size[1], limit=limits.IMAGE_SIDE)
        )


def _measure(header: bytes, declared: tuple[int, int]) -> tuple[str, tuple[int, int]] | None:
    try:
        if header.startswith(b"\x89PNG\r\n\x1a\n") and header[12:16] == b"IHDR":
            return "png", struct.unpack_from(">II", header, 16)
        if header.startswith(b"GIF8"):
            return "gif", struct.unpack_from("<HH", header, 6)
        if header.startswith(b"BM"):
            is_old = header[14] == 12
            width, height = struct.unpack_from("<HH" if is_old else "<ii", header, 18)
            return "bmp", (abs(width), abs(height))
        if header.startswith(_JPEG_START):
            return "jpg", _jpeg_size(header)
        if header.startswith(b"RIFF") and header[8:12] == b"WEBP":
            return "webp", _webp_size(header)
    except (struct.error, IndexError):
        return None
    # A drawing has no pixels of its own: it is rendered at the size that Tiled recorded.
    return ("svg", declared) if b"<svg" in header[:_HEADER_BYTES] and all(declared) else None


def _jpeg_size(content: bytes) -> tuple[int, int]:
    position = 2
    while (marker := content[position + 1]) not in _JPEG_FRAME_MARKERS:
        is_padding = marker == 0xFF
        position += 1 if is_padding else 2 + struct.unpack_from(">H", content, position + 2)[0]
    height, width = struct.unpack_from(">HH", content, position + 5)
    return width, height


def _webp_size(header: bytes) -> tuple[int, int]:
    if header[12:16] == b"VP8X":
        width, height = (int.from_bytes(header[at : at + 3], "little") for at in (24, 27))
        return width + 1, height + 1
    if header[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", header, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", header, 26)
    return width & 0x3FFF, height & 0x3FFF
