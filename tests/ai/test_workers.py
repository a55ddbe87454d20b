import os
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from game.ai.workers import Workers, WorkersLost
from game.cli import main


def test_jobs_are_done_again_after_a_process_dies():
    with closing(Workers(1)) as workers:
        workers.add(os.getpid)
        first = workers.take()
        os.kill(first, 9)
        workers.add(partial(pow, 2, 5))
        workers.add(os.getpid)
        assert workers.take() == 32
        assert workers.take() != first


def test_processes_that_keep_dying_are_given_up():
    with closing(Workers(1)) as workers:
        workers.add(partial(os._exit, 1))
        with pytest.raises(WorkersLost):
            workers.take()
        assert not workers


def test_a_simulation_says_why_it_stopped(monkeypatch, capsys):
    monkeypatch.setattr("game.ai.workers.ProcessPoolExecutor.submit", lambda *job: Path("?").stat())
    assert main(["simulate", "--games", "2", "--jobs", "2"]) == 4
    assert "keeps being stopped" in capsys.readouterr().err


@pytest.mark.parametrize("ending", ["os.kill(os.getpid(), 9)", "workers.close()"])
def test_a_busy_worker_does_not_outlive_its_parent(ending):
    parent = (
        "import os, time, functools; from game.ai.workers import Workers\n"
        "workers = Workers(1); workers.add(int); workers.add(functools.partial(time.sleep, 600))\n"
        f"print(workers.take(), flush=True); {ending}"
    )
    # The worker shares the pipe, which ends only when both are gone.
    ended = subprocess.run([sys.executable, "-c", parent], capture_output=True, timeout=120)
    assert ended.stdout.strip() == b"0" and b"Traceback" not in ended.stderr
