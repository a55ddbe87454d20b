"""Changing files on a disk that may be full, read-only, or shared with other programs."""

import errno
import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count, takewhile
from pathlib import Path
from typing import TypeVar

from game.paths import user_folder

T = TypeVar("T")

_OPEN_FILES_ARE_LOCKED = sys.platform == "win32"
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.3)  # seconds
_NUMBERS = count()
_DRAFT = re.compile(r"\.\d+-\d+\.part")


def patiently(change: Callable[[], T], path: Path) -> T:
    """An antivirus or a sync program holds a file for a moment, and Windows then denies it."""
    pauses = iter(_PAUSES)
    while True:
        try:
            return change()
        except PermissionError as error:
            if not (_OPEN_FILES_ARE_LOCKED and path.is_file() and os.access(path, os.W_OK)):
                raise
            if not (pause := next(pauses, 0)):
                raise OSError(errno.EBUSY, os.strerror(errno.EBUSY), str(path)) from error
            time.sleep(pause)


def draft_beside(path: Path) -> Path:
    return path.with_name(f".{os.getpid()}-{next(_NUMBERS)}.part")


def is_draft(name: str) -> bool:
    return bool(_DRAFT.fullmatch(name))


@contextmanager
def making(path: Path) -> Iterator[None]:
    """Makes its folder. A failure names `path`, and leaves no new folder empty."""
    missing = list(takewhile(lambda folder: not os.path.lexists(folder), path.parents))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        for folder in missing:
            with suppress(OSError):
                folder.rmdir()
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error


def delete_together(paths: Iterable[Path]) -> None:
    """All of them, or else none and `OSError`. Each is set aside first, which can be undone."""
    aside: dict[Path, Path] = {}
    try:
        for path in filter(os.path.lexists, paths):
            if path.is_dir():
                raise OSError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
            aside[path] = patiently(partial(path.replace, draft_beside(path)), path)
    except OSError:
        for path, draft in aside.items():
            patiently(partial(draft.replace, path), draft)
        raise
    for draft in aside.values():
        with suppress(OSError):
            draft.unlink()


def sweep_drafts() -> None:
    """Removes the half-written files that a crash left in the user's folder."""
    for folders in ("", "*/", "arenas/*/", "campaigns/*/", "campaigns/*/*/"):
        with suppress(OSError):
            for path in user_folder().glob(f"{folders}.*.part"):
                if is_draft(path.name):
                    path.unlink()


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    try:
        # Editors and file systems leave hidden files beside the real ones.
        shown = (path for path in folder.iterdir() if not path.name.startswith("."))
        return sorted(path for path in shown if path.suffix.lower() in suffixes)
    except OSError:
        return []
