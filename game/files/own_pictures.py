"""The game's own copies of players' pictures. Each is named by a hash of its content."""

import re
from collections.abc import Mapping
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path

from msgspec import Struct
from msgspec.structs import astuple

from game.files.faults import FileFault
from game.files.pictures import TooLarge, Unreadable, read_picture
from game.files.typed import read_start
from game.files.writing import write_atomically
from game.paths import user_folder
from game.text.translation import _

LONGEST_KEPT = 1920  # pixels a side
MOST_KEPT_BYTES = 8_000_000

_NAME = re.compile(r"[0-9a-f]{20}\.webp")


def is_own_picture(word: str) -> bool:
    return bool(_NAME.fullmatch(word))


def picture_path(name: str) -> Path:
    """Where it is kept. The file may be missing."""
    return user_folder() / "pictures" / name


def pictures_in(value: object) -> set[str]:
    """The own pictures that a struct, or a collection of them, reaches."""
    if isinstance(value, str):
        return {value} if is_own_picture(value) else set()
    if isinstance(value, Struct):
        value = astuple(value)
    elif isinstance(value, Mapping):
        value = list(value.values())
    parts = value if isinstance(value, tuple | list | set | frozenset) else ()
    return {name for part in parts for name in pictures_in(part)}


def _name_of(content: bytes) -> str:
    return f"{blake2b(content, digest_size=10).hexdigest()}.webp"


def keep_picture(content: bytes) -> str:
    """Returns its name, and mends a damaged copy. Raises `OSError`."""
    path = picture_path(_name_of(content))
    if not path.is_file() or path.read_bytes() != content:
        write_atomically(path, content)
    return path.name


def check_picture(name: str, content: bytes) -> None:
    """Raises `FileFault` unless it is a picture that the game would keep under that name."""
    fault = FileFault(Path(name), _("This picture is damaged. Ask for a new copy."))
    if len(content) > MOST_KEPT_BYTES or _name_of(content) != name:
        raise fault
    try:
        read_picture(content, LONGEST_KEPT)
    except (TooLarge, Unreadable) as error:
        raise fault from error


def adopt_picture(name: str, content: bytes) -> None:
    """Keeps one that came from another computer. Raises `FileFault` or `OSError`."""
    check_picture(name, content)
    keep_picture(content)


def kept_content(name: str) -> bytes | None:
    """None if the copy is missing or damaged."""
    try:
        content = read_start(picture_path(name), MOST_KEPT_BYTES)
    except FileFault:
        return None
    return content if _name_of(content) == name else None


def is_kept(word: str) -> bool:
    """Whether it names an own picture that can be shown. It is quick enough for every frame."""
    if not is_own_picture(word):
        return False
    try:
        status = picture_path(word).stat()
    except OSError:
        return False
    return _is_sound(word, status.st_size, status.st_mtime_ns)


@lru_cache(maxsize=1024)
def _is_sound(name: str, *_stamp: int) -> bool:
    try:
        check_picture(name, kept_content(name) or b"")
    except FileFault:
        return False
    return True
