"""Processes to think in. A thread would take turns with the window, and make it stutter."""

import multiprocessing
import os
import signal
from multiprocessing.pool import Pool


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)


def workers(count: int) -> Pool:
    """Ctrl+C is left to the parent, which ends them."""
    return multiprocessing.get_context("spawn").Pool(count, _settle_in)
