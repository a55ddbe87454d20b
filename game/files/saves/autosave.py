"""Saving after every answer, on a thread, at a cost that does not grow with the game."""

import os
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import FileLock

from game.files.faults import FileFault
from game.files.saves.format import journal_of, previous_copy
from game.files.saves.reading import read_header
from game.files.saves.shelf import claim, journals, new_path
from game.files.saves.writing import Change, Draft, change_of, new_token
from game.files.writing import write_atomically
from game.machine.history import Moment
from game.sitting import Sitting

_SMALLEST_REWRITE = 200_000  # bytes of journal


class Autosave:
    def __init__(self, sitting: Sitting, path: Path | None = None) -> None:
        """`path` is the autosave that the sitting was just loaded from, to go on in."""
        self.sitting = sitting
        self.failure: OSError | None = None  # of the latest attempt
        self._lock: FileLock | None = None
        with suppress(OSError):
            self._lock = claim(path) if path else None
        self.path = path if path and self._lock else new_path("autosave")
        self._noted: list[Moment[Any]] = []
        self._worker = ThreadPoolExecutor(1, "autosave")
        self._job: Future[None] | None = None
        # The rest belongs to the worker.
        self._draft = Draft()
        self._token: str | None = None  # none: the next write is a whole one
        self._room = 0  # how much more the journal takes before the file is written afresh

    def note(self, picture: bytes = b"") -> None:
        """The sitting has changed."""
        moments, keep = self.sitting.moments, min(len(self._noted), len(self.sitting.moments))
        while keep and self._noted[keep - 1] is not moments[keep - 1]:
            keep -= 1
        self._noted[keep:] = moments[keep:]
        self._submit(self._write, change_of(self.sitting, keep, picture))

    def _submit(self, work: Any, *arguments: Any) -> None:
        if self._job and self._job.done():
            self._job.result()  # a fault in the worker must not pass unseen
        self._job = self._worker.submit(work, *arguments)

    def wait(self) -> None:
        if self._job:
            self._job.result()

    def close(self) -> None:
        """Folds the journal in, so that the file is whole by itself."""
        if self._noted:
            self._submit(self._write, None)
        self._worker.shutdown()
        if self._lock:
            self._lock.release()

    def _write(self, change: Change | None) -> None:
        line = self._draft.add(change) if change else b""
        try:
            if line and self._token and len(line) <= self._room and self.path.exists():
                self._append(journal_of(self.path, self._token), line)
            else:
                self._rewrite()
        except OSError as error:
            self._token, self.failure = None, error
        else:
            self.failure = None

    def _append(self, journal: Path, line: bytes) -> None:
        with journal.open("ab") as file:
            file.write(line)
            file.flush()
            os.fsync(file.fileno())
        self._room -= len(line)

    def _rewrite(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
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
                journal.unlink()
