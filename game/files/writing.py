"""Writing the player's files: whole or not at all, and as the TOML that people type."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from game.files.disk import draft_beside, making, patiently
from game.files.faults import FileFault
from game.files.typed import MAX_BYTES, Fields, decode_text, read_start, read_toml
from game.paths import user_folder
from game.text.translation import _

TomlTable = dict[str, Any]
T = TypeVar("T")

_LONGEST_SLUG = 40
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def write_atomically(path: Path, data: bytes) -> None:
    """Raises `OSError`, and then leaves whatever was at `path` as it was."""
    with making(path):
        try:
            _write_by_draft(path, data)
        except FileNotFoundError:  # another copy of the game has just started, and swept the draft
            _write_by_draft(path, data)


def _write_by_draft(path: Path, data: bytes) -> None:
    draft = draft_beside(path)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path), path if path.exists() else draft)
    finally:
        with suppress(OSError):
            draft.unlink()


def toml_text(table: TomlTable, typed: str = "", before: TomlTable | None = None) -> str:
    """`table` as TOML. Given `typed` text, only what differs from `before` is changed in it."""
    from game.files.toml_merge import merged

    return merged(typed, before or {}, table)


def rewrite_toml(
    path: Path,
    before: TomlTable,
    after: TomlTable,
    read: Callable[[Fields], T],
) -> T:
    """Makes the change from `before` to `after` in the file as it is on disk at this moment.

    Returns what `read` makes of the result. Raises `OSError`, or `FileFault` if the file is not
    TOML or `read` refuses it, and the file is then as it was.
    """
    content, value = rewritten_toml(path, before, after, read)
    write_atomically(path, content)
    return value


def rewritten_toml(
    path: Path, before: TomlTable, after: TomlTable, read: Callable[[Fields], T]
) -> tuple[bytes, T]:
    """What `rewrite_toml` would write and return."""
    raw = b""
    if path.exists():
        read_toml(path)
        raw = read_start(path, MAX_BYTES)
    try:
        text = toml_text(after, decode_text(raw), before) if raw else toml_text(after)
        value = read(Fields(path, "", tomllib.loads(text)))
    except ValueError as error:
        message = _("This change cannot be fitted into the file. Make it in a text editor.")
        raise FileFault(path, message) from error
    return text.replace("\n", "\r\n" if b"\r\n" in raw else "\n").encode(), value


def slug(name: str) -> str:
    """Only letters, digits and hyphens, and never empty."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold())
    text = "-".join(words)[:_LONGEST_SLUG].strip("-") or "untitled"
    return f"{text}-1" if _WINDOWS_DEVICES.fullmatch(text) else text


def free_path(folder: Path, name: str, suffix: str) -> Path:
    """An unused path in `folder` for anything a player may type. `suffix` includes its dot."""
    taken: set[str] = set()
    with suppress(OSError):
        taken = {path.name.casefold() for path in folder.iterdir()}
    stem = slug(name)
    names = (f"{stem}{suffix}" if n == 1 else f"{stem}-{n}{suffix}" for n in count(1))
    return folder / next(each for each in names if each.casefold() not in taken)


def export(folder: str, name: str, suffix: str, text: str) -> Path:
    """Writes a new file in that folder of the player's, and says where. Raises `OSError`."""
    path = free_path(user_folder() / folder, name, suffix)
    write_atomically(path, text.encode(errors="replace"))
    return path
