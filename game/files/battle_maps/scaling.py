"""Decodes a battle map's picture, which may be far larger than the game can keep."""

import math

from PIL import Image, ImageOps

from game.files.arenas.faults import MapError
from game.files.pictures import TooLarge, check_size, open_header
from game.text.translation import _

LONGEST_SIDE = 16_384
KEPT_SIDE = 4096
_STRIP = 128  # rows of the smaller picture that are made at a time
_BEHIND = "#120E1A"


def scaled_picture(content: bytes) -> Image.Image:
    """Upright, opaque and at most `KEPT_SIDE` a side. Raises `MapError`."""
    try:
        with open_header(content) as image:
            check_size(image.size, LONGEST_SIDE)
            small = _reduced(image, math.ceil(max(image.size) / KEPT_SIDE))
            small.info["exif"] = image.getexif().tobytes()
        ImageOps.exif_transpose(small, in_place=True)
    except TooLarge as error:
        raise MapError(*error.args) from None
    except MemoryError:
        raise MapError(_("There is too little memory for this picture. Shrink it.")) from None
    except Exception as error:  # each of Pillow's decoders fails in ways of its own
        message = _("The picture is damaged, or is not a PNG, JPEG, WebP, GIF or BMP.")
        raise MapError(message) from error
    return small


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """Strip by strip, because a second copy at full size could take a gigabyte."""
    width, height = image.size
    small = Image.new("RGB", (math.ceil(width / factor), math.ceil(height / factor)), _BEHIND)
    for top in range(0, small.height, _STRIP):
        strip = image.crop((0, top * factor, width, min((top + _STRIP) * factor, height)))
        if strip.mode == "I;16":  # converting would clip its greys, not scale them
            strip = strip.point(lambda grey: grey / 256).convert("L")
        is_clear = strip.has_transparency_data
        strip = strip.convert("RGBA" if is_clear else "RGB").reduce(factor)
        small.paste(strip, (0, top), strip if is_clear else None)
    return small
