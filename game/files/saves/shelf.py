"""Saving by name, renaming, deleting and locking saves."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.disk import delete_together
from game.files.faults import FileFault
from game.files.saves.format import SUFFIX, previous_copy
from game.files.saves.listing import journals, last_written, saves_folder
from game.files.saves.reading import load_save
from game.files.saves.writing import new_token, write_save
from game.files.writing import slug, write_atomically
from game.session.session import Session
from game.text.translation import _

if TYPE_CHECKING:
    from filelock import FileLock


def new_path(name: str) -> Path:
    """One that no other copy of the game will pick."""
    return saves_folder() / f"{slug(name)}-{new_token()}{SUFFIX}"


def _lock_file(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")


def claim(path: Path) -> "FileLock | None":
    """The right to write to a save, or none while another copy of the game has it."""
    from filelock import FileLock, Timeout  # slow to load

    lock = FileLock(_lock_file(path), thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return None
    return lock


def save_as(name: str, session: Session, picture: bytes = b"") -> Path:
    """Always a new file, with a spare copy. Raises `OSError`."""
    path = new_path(name)
    write_save(path, session, name, picture)
    with suppress(OSError):
        write_atomically(previous_copy(path), path.read_bytes())
    return path


@contextmanager
def _claimed(path: Path) -> Iterator[None]:
    try:
        lock = claim(path)
    except OSError:
        # A full disk has no room for a lock, and deleting a save is how to make some.
        lock = None
    else:
        if lock is None:
            message = _("Another copy of the game is playing this save. Close it first.")
            raise FileFault(path, message)
    try:
        yield
    finally:
        if lock:
            lock.release()


def rename_save(path: Path, name: str) -> None:
    """Raises `OSError` or `FileFault`."""
    with _claimed(path):
        save, played = load_save(path), last_written([path, *journals(path)])
        write_save(path, save.session, name, save.header.picture)
        # Continue goes by the date, and an old game is no newer for its name.
        with suppress(OSError):
            os.utime(path, (played, played))


def delete_save(path: Path) -> None:
    """Raises `OSError` or `FileFault`."""
    with _claimed(path):
        delete_together((path, previous_copy(path), *journals(path)))
    drop_lock_file(path)


def drop_lock_file(path: Path) -> None:
    """Of a save that is not there."""
    with suppress(OSError):
        _lock_file(path).unlink()
