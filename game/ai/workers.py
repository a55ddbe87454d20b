"""Processes to think in. A thread would take turns with the window, and make it stutter."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Generic, TypeVar

T = TypeVar("T")

_TRIES = 3
_MOST_ON_WINDOWS = 61


class WorkersLost(Exception):
    """The processes keep dying, or cannot be started."""


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _end_with(lifeline: Connection) -> None:
    """Nothing is ever sent. The line breaks when the parent closes it, or dies in any way."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)


def _settle_in(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is left to the parent
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)


class Workers(Generic[T]):
    """Jobs, whose results are taken in order. If a process dies, they are started again."""

    def __init__(self, count: int) -> None:
        self._count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
        self._jobs: deque[tuple[Callable[[], T], Future[T]]] = deque()
        self._pool: ProcessPoolExecutor | None = None
        self._deaths = 0  # since the last result

    def __len__(self) -> int:
        return len(self._jobs)

    def add(self, job: Callable[[], T]) -> None:
        self._jobs.append((job, self._start(job)))

    def _start(self, job: Callable[[], T]) -> Future[T]:
        try:
            if not self._pool:
                spawn = multiprocessing.get_context("spawn")
                self._lifeline = spawn.Pipe(duplex=False)
                self._pool = ProcessPoolExecutor(self._count, spawn, _settle_in, self._lifeline[:1])
            return self._pool.submit(job)
        except (BrokenExecutor, OSError) as error:
            failed: Future[T] = Future()
            failed.set_exception(BrokenExecutor(error))
            return failed

    def ready(self, timeout: float | None = 0) -> bool:
        """Whether there is a result to take. Raises `WorkersLost`, and then has no jobs."""
        while self._jobs and wait([first := self._jobs[0][1]], timeout).done:
            if not isinstance(first.exception(), BrokenExecutor):
                return True
            jobs, deaths = [job for job, _future in self._jobs], self._deaths + 1
            self.close()
            if deaths == _TRIES:
                raise WorkersLost from first.exception()
            self._deaths = deaths
            for job in jobs:
                self.add(job)
        return False

    def take(self) -> T:
        """Waits for the next result. Raises what its job raised, or `WorkersLost`."""
        while self._jobs and not self.ready(0.2):  # on Windows, Ctrl+C cannot break a wait
            pass
        self._deaths = 0
        return self._jobs.popleft()[1].result()

    def forget(self) -> None:
        """Drops the jobs, and keeps the processes."""
        self._jobs.clear()

    def close(self) -> None:
        """Ends the processes at once, even in mid-job."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            for end in self._lifeline:
                end.close()
        self._pool, self._deaths = None, 0
        self.forget()
