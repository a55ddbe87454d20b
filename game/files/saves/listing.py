"""Finding and listing the saves in the user's folder."""

import glob
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.files.disk import files_in
from game.files.faults import FileFault
from game.files.saves.format import SUFFIX, Header
from game.files.saves.headers import read_header
from game.paths import user_folder


class Listed(NamedTuple):
    path: Path
    found: Header | FileFault
    saved: datetime


def saves_folder() -> Path:
    return user_folder() / "saves"


def journals(path: Path) -> list[Path]:
    return list(path.parent.glob(f"{glob.escape(path.name)}.*.journal"))


def last_written(paths: Iterable[Path]) -> float:
    latest = 0.0
    for path in paths:
        with suppress(OSError):
            latest = max(latest, path.stat().st_mtime)
    return latest


def newest_first() -> list[Path]:
    # One look at the folder: a search for each save's journals would grow with the square.
    parts = {path.name: [path] for path in files_in(saves_folder(), SUFFIX)}
    for journal in files_in(saves_folder(), ".journal"):
        parts.get(journal.name.rsplit(".", 2)[0], []).append(journal)
    return [files[0] for files in sorted(parts.values(), key=last_written, reverse=True)]


def describe(path: Path) -> Listed:
    found: Header | FileFault
    try:
        found = read_header(path)
    except FileFault as fault:
        found = fault
    return Listed(path, found, datetime.fromtimestamp(last_written([path, *journals(path)])))
