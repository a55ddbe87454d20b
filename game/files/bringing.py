"""A picture on its way in: from a file or the clipboard, to the game's own scaled copy."""

import io
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from game.files.faults import FileFault
from game.files.own_pictures import LONGEST_KEPT, keep_picture
from game.files.pictures import WEBP_PIXELS, TooLarge, Unreadable, read_picture
from game.files.typed import read_start
from game.text.translation import _

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp")
_OTHER_SUFFIXES = (".heic", ".heif", ".avif", ".tif", ".tiff", ".svg", ".psd")
_MEGABYTES, _LONGEST_SIDE, _MOST_PIXELS = 100, 16_384, 120_000_000
_WORKING_SIDE = 3000  # enough to crop a face out of a photograph


def looks_like_picture(path: Path) -> bool:
    """By its name, and whether or not the game can read that sort."""
    return path.suffix.lower() in SUFFIXES + _OTHER_SUFFIXES


def open_picture(path: Path, side: int = _WORKING_SIDE, most_pixels: int = _MOST_PIXELS) -> "Image":
    """Upright, in RGBA and no longer than `side`. Raises `FileFault`."""
    content = read_start(path, _MEGABYTES * 1_000_000 + 1)
    if len(content) > _MEGABYTES * 1_000_000:
        message = _("The file is larger than the limit of {limit} MB. Make it smaller.")
        raise FileFault(path, message.format(limit=_MEGABYTES))
    try:
        image = read_picture(content, _LONGEST_SIDE, most_pixels=most_pixels, enough=side)
    except TooLarge as error:
        raise FileFault(path, str(error)) from error
    except Unreadable as error:
        raise FileFault(path, _why_unreadable(error)) from error
    image.thumbnail((side, side))
    return _in_screen_colours(image)


def _why_unreadable(error: Unreadable) -> str:
    if error.size is None:
        return _("This is not a PNG, JPEG, WebP or GIF picture. Save it as one of those.")
    if error.size[0] * error.size[1] > WEBP_PIXELS:
        message = _(
            "This picture is damaged, or is over the limit of {limit} megapixels "
            "({webp} for WebP). Save a smaller copy."
        )
        return message.format(limit=_MOST_PIXELS // 10**6, webp=WEBP_PIXELS // 10**6)
    return _("This picture is damaged. Ask for a new copy.")


def _in_screen_colours(image: "Image") -> "Image":
    """Phones save in wider colours than a screen's, which look washed out if taken as they are."""
    from PIL import ImageCms

    if not (profile := image.info.pop("icc_profile", None)):
        return image
    try:
        screen = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, io.BytesIO(profile), screen) or image
    except ImageCms.PyCMSError:  # it is damaged, or is for grey or ink
        return image


def keep_image(image: "Image") -> str:
    """Returns the name of the game's copy, which has no EXIF. Raises `OSError`."""
    image, written = image.copy(), io.BytesIO()
    image.thumbnail((LONGEST_KEPT, LONGEST_KEPT))
    image.info.clear()
    image.save(written, "WEBP", quality=90, method=2)
    return keep_picture(written.getvalue())


def path_in(text: str) -> Path:
    """A path as people copy one: in quotes, from the home folder, or as a `file:` address."""
    text = next(iter(text.strip().splitlines()), "").strip("\"'")
    if text.startswith("file://"):
        text = unquote(text.removeprefix("file://"))
        text = text[1:] if text[2:3] == ":" else text  # such as /C:/Users
    return Path.home() / text[2:] if text[:2] in ("~", "~/") else Path(text)


def pasted(text: str) -> "Image | Path | None":
    """The clipboard's picture, or the file that it names. `text` is its text."""
    from PIL import ImageGrab

    if (path := path_in(text)).is_absolute() and looks_like_picture(path):
        return path  # a Mac would give the file's icon as the picture
    try:
        found = ImageGrab.grabclipboard()
        if found is None or isinstance(found, list):
            return Path(found[0]) if found else None
        found.thumbnail((_WORKING_SIDE, _WORKING_SIDE))
        return found.convert("RGBA")
    except Exception:  # no clipboard program, or any of the ways in which a decoder fails
        return None
