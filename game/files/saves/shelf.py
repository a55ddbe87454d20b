"""The saves in the user's folder."""

import glob
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from game.files.faults import FileFault
from game.files.library import files_in
from game.files.saves.format import SUFFIX, Header, previous_copy
from game.files.saves.reading import load_save, read_header
from game.files.saves.writing import new_token, write_save
from game.files.writing import slug, write_atomically
from game.paths import user_folder
from game.sitting import Sitting
from game.text.translation import _


class Listed(NamedTuple):
    path: Path
    found: Header | FileFault
    saved: datetime


def saves_folder() -> Path:
    return user_folder() / "saves"


def new_path(name: str) -> Path:
    """One that no other copy of the game will pick."""
    return saves_folder() / f"{slug(name)}-{new_token()}{SUFFIX}"


def journals(path: Path) -> list[Path]:
    return list(path.parent.glob(f"{glob.escape(path.name)}.*.journal"))


def claim(path: Path) -> FileLock | None:
    """The right to write to a save, or none while another copy of the game has it."""
    lock = FileLock(path.with_name(f".{path.name}.lock"), thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return None
    return lock


def _last_written(path: Path) -> float:
    with suppress(OSError):
        return max(each.stat().st_mtime for each in (path, *journals(path)))
    return 0


def newest_first() -> list[Path]:
    return sorted(files_in(saves_folder(), SUFFIX), key=_last_written, reverse=True)


def describe(path: Path) -> Listed:
    found: Header | FileFault
    try:
        found = read_header(path)
    except FileFault as fault:
        found = fault
    return Listed(path, found, datetime.fromtimestamp(_last_written(path)))


def save_as(name: str, sitting: Sitting, picture: bytes = b"") -> Path:
    """Always a new file, with a spare copy. Raises `OSError`."""
    path = new_path(name)
    write_save(path, sitting, name, picture)
    with suppress(OSError):
        write_atomically(previous_copy(path), path.read_bytes())
    return path


def _claimed(path: Path) -> FileLock:
    if lock := claim(path):
        return lock
    raise FileFault(path, _("Another copy of the game is playing this save. Close it first."))


def rename_save(path: Path, name: str) -> None:
    """Raises `OSError` or `FileFault`."""
    lock = _claimed(path)
    try:
        save = load_save(path)
        write_save(path, save.sitting, name, save.header.picture)
    finally:
        lock.release()


def delete_save(path: Path) -> None:
    """Raises `OSError` or `FileFault`."""
    lock = _claimed(path)
    try:
        for each in (path, previous_copy(path), *journals(path)):
            each.unlink(missing_ok=True)
    finally:
        lock.release()
    with suppress(OSError):
        Path(lock.lock_file).unlink()
