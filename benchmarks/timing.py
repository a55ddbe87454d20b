"""The benchmarks' stopwatch."""

import time
from collections.abc import Callable


def milliseconds(work: Callable[[], object]) -> float:
    """Of processor time, in every thread, so waiting for the disk is left out."""
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000
