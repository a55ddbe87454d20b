"""The files that a map was read from, so that a change to any of them can be noticed."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

_recording: ContextVar["Sources | None"] = ContextVar("sources", default=None)


class Sources:
    def __init__(self) -> None:
        self._stamps: dict[Path, object] = {}

    @contextmanager
    def recording(self) -> Iterator[None]:
        token = _recording.set(self)
        try:
            yield
        finally:
            _recording.reset(token)

    def add(self, path: Path) -> None:
        self._stamps.setdefault(path, _stamp(path))

    def changed(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in self._stamps.items())


def note_source(path: Path) -> None:
    """Called before reading, so that a missing file, or a save during the read, counts too."""
    if sources := _recording.get():
        sources.add(path)


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size
