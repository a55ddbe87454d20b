"""Finds a map's images, and says which of them cannot be drawn."""

import base64
import math
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from game.files.arenas import limits
from game.files.arenas.allowance import used
from game.files.arenas.art import Sheet
from game.files.arenas.attributes import colour, whole
from game.files.arenas.documents import count_file, is_built_in, linked, open_file
from game.files.arenas.faults import MapError, inside
from game.files.pictures import TooLarge, Unreadable, check_size, read_picture
from game.paths import MAPS
from game.text.translation import _

if TYPE_CHECKING:
    from PIL.Image import Image


def read_sheet(image: Element | None, folder: Path, warnings: list[str]) -> Sheet | None:
    if image is None or not (image.get("source") or image.findtext("data")):
        return None
    name = image.get("source", "")
    if is_built_in(name):
        return None
    place = _('Image "{name}"').format(name=name)
    with inside(place):
        size = whole(image, "width", least=0), whole(image, "height", least=0)
        is_svg = name.lower().endswith(".svg") or image.get("format") == "svg"
        try:
            check_size(size, limits.IMAGE_SIDE)
            sheet = _counted(Sheet(*_locate(image, folder), size, is_svg, colour(image, "trans")))
        except TooLarge as error:
            raise MapError(*error.args) from None
    if not sheet.is_readable and _cost(sheet) > _room():
        message = _(
            "{place} takes the map’s images past the limit of {limit} million pixels, "
            "so plain tiles stand in for it. Shrink it."
        )
        warnings.append(message.format(place=place, limit=limits.MEGAPIXELS))
    elif not sheet.is_readable:
        message = _(
            "{place} is damaged or in a format that the game cannot read, "
            "so plain tiles stand in for it. Save it as PNG."
        )
        warnings.append(message.format(place=place))
    return sheet


def _room() -> int:
    return limits.MEGAPIXELS * 10**6 - used().pixels


def _cost(sheet: Sheet) -> int:
    return sheet.size[0] * sheet.size[1]


def _counted(declared: Sheet) -> Sheet:
    so_far = used()
    if declared not in so_far.sheets:
        so_far.image_bytes += declared.stamp[-1] if declared.stamp else 0
        count_file()
        so_far.sheets[declared] = sheet = _measured(declared, room := _room())
        if _cost(sheet) <= room:  # even a damaged one took its time
            so_far.pixels += _cost(sheet)
    return so_far.sheets[declared]


def decode(sheet: Sheet, most_pixels: float = math.inf) -> "Image":
    """Raises `OSError`, `TooLarge` or `Unreadable`."""
    content = sheet.source if isinstance(sheet.source, bytes) else sheet.source.read_bytes()
    return read_picture(
        content, limits.IMAGE_SIDE, sheet.size if sheet.is_svg else None, most_pixels
    )


def _locate(image: Element, folder: Path) -> tuple[Path | bytes, tuple[int, ...]]:
    if name := image.get("source"):
        path = linked(folder, name).absolute()
        with open_file(path):
            status = path.stat()
        return path, (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
    with suppress(ValueError):
        return base64.b64decode(image.findtext("data", "")), ()
    return b"", ()


@lru_cache(maxsize=256)
def _measured(declared: Sheet, most_pixels: int) -> Sheet:
    """Only decoding all of an image shows that it is whole."""
    if isinstance(declared.source, Path) and declared.source.parent == MAPS:
        return declared  # the game's own, which would take longer to decode than the map to read
    try:
        return replace(declared, size=decode(declared, most_pixels).size)
    except OSError:
        return replace(declared, is_readable=False)
    except Unreadable as error:
        return replace(declared, size=error.size or declared.size, is_readable=False)
