"""The pictures that players bring, as a viewer shows them.

Pillow is imported on first use, because the title menu needs none of it.
"""

import io
import math
import re
import warnings
from typing import TYPE_CHECKING

import resvg_py

from game.text.translation import _

if TYPE_CHECKING:
    from PIL.Image import Image

Size = tuple[int, int]

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
WEBP_PIXELS = 27_000_000  # its decoder holds four copies of them

# What is wrong with a picture is said in the player's language instead.
warnings.filterwarnings("ignore", module=r"PIL\.")


class TooLarge(Exception):
    """Its message is translated."""


class Unreadable(Exception):
    """`size` is what the picture's header says, if that much could be read."""

    def __init__(self, size: Size | None) -> None:
        self.size = size


def check_size(size: Size, longest_side: int) -> None:
    if max(size) > longest_side:
        message = _(
            "It is {width} × {height} pixels, and the limit is {limit} a side. "
            "Shrink it or split it."
        )
        raise TooLarge(message.format(width=size[0], height=size[1], limit=longest_side))


def _check_area(size: Size, most_pixels: float) -> None:
    if size[0] * size[1] > most_pixels:
        raise Unreadable(size)


def open_header(content: bytes) -> "Image":
    """No pixel is decoded yet, so check its size. Pillow's own limit is lower than ours."""
    from PIL import Image

    usual, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None
    try:
        return Image.open(io.BytesIO(content), formats=_FORMATS)
    finally:
        Image.MAX_IMAGE_PIXELS = usual


def read_picture(
    content: bytes,
    longest_side: int,
    svg_size: Size | None = None,
    most_pixels: float = math.inf,
    enough: int = 0,
) -> "Image":
    """Upright and in RGBA. Raises `Unreadable`, or `TooLarge` before a pixel is decoded.

    A picture of more than `most_pixels` is `Unreadable`, also before a pixel is decoded.
    An SVG drawing has no pixels of its own, so it comes with the size to draw it at.
    A JPEG may come smaller, and far sooner, if so many pixels a side are `enough`.
    """
    from PIL import ImageOps

    size = svg_size
    try:
        if svg_size:
            _check_area(svg_size, most_pixels)
            content = _drawn(content, svg_size)
        image = open_header(content)
        size = image.size
        check_size(size, longest_side)
        if enough:
            image.draft(None, (enough // 2, enough // 2))
            size = image.size
        _check_area(size, min(most_pixels, WEBP_PIXELS) if image.format == "WEBP" else most_pixels)
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode == "I;16":  # converting would clip its greys, not scale them
            image = image.point(lambda grey: grey / 256).convert("L")
            if "transparency" in image.info:
                image.info["transparency"] //= 256
        return image if image.mode == "RGBA" else image.convert("RGBA")
    except TooLarge:
        raise
    except Exception as error:  # each of Pillow's decoders fails in ways of its own
        raise Unreadable(size) from error


def _drawn(svg: bytes, size: Size) -> bytes:
    # The renderer would open any file that a drawing links to, whatever its size.
    text = re.sub(r"""(href\s*=\s*["'])(?!#|data:)""", r"\1#", svg.decode(errors="replace"))
    width, height = size
    png = resvg_py.svg_to_bytes(text, width=width, height=height, dpi=96, skip_system_fonts=True)
    return bytes(png)
