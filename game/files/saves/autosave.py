"""Saving after every answer, on a thread, at a cost that does not grow with the game."""

import errno
import os
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from game.files.disk import patiently
from game.files.faults import FileFault
from game.files.saves.format import Header, journal_of, previous_copy
from game.files.saves.headers import read_header
from game.files.saves.listing import journals
from game.files.saves.shelf import claim, drop_lock_file, new_path
from game.files.saves.writing import Change, Draft, change_of, naming, new_token
from game.files.writing import write_atomically
from game.machine.history import Moment
from game.session.session import Session

if TYPE_CHECKING:
    from filelock import FileLock

_SMALLEST_REWRITE = 200_000  # bytes of journal


class Origin(NamedTuple):
    """The autosave that a session was loaded from, as it was then."""

    path: Path
    header: Header | None

    @classmethod
    def of(cls, path: Path) -> "Origin":
        with suppress(FileFault):
            return cls(path, read_header(path))
        return cls(path, None)

    def claim(self) -> "FileLock | None":
        """None if another copy of the game is playing it, or has played it since."""
        with suppress(OSError):
            if self.header and (lock := claim(self.path)):
                if Origin.of(self.path) == self:
                    return lock
                lock.release()
        return None


class Autosave:
    def __init__(self, session: Session, origin: Origin | None = None) -> None:
        """It goes on in the file that the session came from if it may, or else in a new one."""
        self.session = session
        self.failure: OSError | None = None  # of the latest attempt
        self._lock = origin.claim() if origin else None
        self.path = origin.path if origin and self._lock else new_path("autosave")
        self._noted: list[Moment[Any]] = []
        self._worker = ThreadPoolExecutor(1, "autosave")
        self._job: Future[None] | None = None
        # The rest belongs to the worker.
        self._draft = Draft()
        self._moments: list[Moment[Any]] = []
        self._token: str | None = None  # none: the next write is a whole one
        self._left: object = None  # the files' sizes and dates after the latest write
        self._room = 0  # how much more the journal takes before the file is written afresh

    def note(self, picture: bytes = b"") -> None:
        """The session has changed."""
        moments, keep = self.session.moments, min(len(self._noted), len(self.session.moments))
        while keep and self._noted[keep - 1] is not moments[keep - 1]:
            keep -= 1
        self._noted[keep:] = moments[keep:]
        self._job = self._worker.submit(self._write, change_of(self.session, keep, picture))

    def wait(self) -> None:
        if self._job:
            self._job.result()

    def close(self) -> None:
        """Folds the journal in, so that the file is whole by itself."""
        if self._noted:
            self.wait()
            if self.failure or not self._is_as_left():
                self.note()
            else:
                self._worker.submit(self._fold_in)
        self._worker.shutdown()
        if self._lock:
            self._lock.release()
            if not os.path.lexists(self.path):
                drop_lock_file(self.path)

    def _fold_in(self) -> None:
        # The journal has it all, so a failure here loses nothing.
        with suppress(OSError):
            self._rewrite()

    def _write(self, change: Change) -> None:
        self._moments[change.keep :] = change.moments
        try:
            if not self._draft:
                change = change._replace(keep=0, moments=self._moments)
            line = self._draft.add(change)
            if self._token and len(line) <= self._room and self._is_as_left():
                self._append(journal_of(self.path, self._token), line)
            else:
                self._rewrite()
        except OSError as error:
            self._token, self.failure = None, naming(error, self.path)
        except Exception as error:
            # A half-made draft must never reach the disk.
            self._draft, self._token = Draft(), None
            self.failure = OSError(errno.EINVAL, repr(error)[:120], str(self.path))
        else:
            self._left, self.failure = self._footprint(), None

    def _footprint(self) -> object:
        found = []
        for file in (self.path, journal_of(self.path, self._token or "")):
            with suppress(OSError):
                status = file.stat()
                found.append((status.st_size, status.st_mtime_ns))
        return found

    def _is_as_left(self) -> bool:
        """A line means nothing once someone has removed or replaced what it follows."""
        return self._footprint() == self._left

    def _append(self, journal: Path, line: bytes) -> None:
        with patiently(lambda: journal.open("ab"), journal) as file:
            file.write(line)
            file.flush()
            os.fsync(file.fileno())
        self._room -= len(line)

    def _rewrite(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # A new path is ours alone, so a disk that cannot lock must not stop the saving.
        with suppress(OSError):
            self._lock = self._lock or claim(self.path)
        token = new_token()
        data = self._draft.document("", token)
        try:
            old_token, previous = read_header(self.path).journal, self.path.read_bytes()
        except FileFault:
            old_token, previous = token, data
        write_atomically(previous_copy(self.path), previous)
        write_atomically(self.path, data)
        self._token, self._room = token, max(_SMALLEST_REWRITE, len(data))
        for journal in journals(self.path):
            if journal != journal_of(self.path, old_token):
                with suppress(OSError):
                    journal.unlink()
