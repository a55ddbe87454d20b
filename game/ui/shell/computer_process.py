"""Asking a computer player from the window, without stopping the window."""

from multiprocessing.pool import AsyncResult, Pool
from typing import Any

from game.ai.advice import Advice, Own
from game.ai.players import advise
from game.ai.workers import workers
from game.machine.state import State
from game.session.seats import Level


class ComputerProcess:
    def __init__(self) -> None:
        self._pool: Pool | None = None
        self._asked: tuple[State[Any], tuple[Level, Own], AsyncResult[Advice]] | None = None

    def wake(self) -> Pool:
        """Starting the process takes a moment, best spent before the game is on screen."""
        self._pool = self._pool or workers(1)
        return self._pool

    def advice(self, state: State[Any], level: Level, seed: int, own: Own) -> Advice | None:
        """Ask again every frame, until it is there."""
        if not (self._asked and self._asked[0] is state and self._asked[1] == (level, own)):
            thinking = self.wake().apply_async(advise, (state, level, seed, own))
            self._asked = state, (level, own), thinking
        thought = self._asked[2]
        return thought.get() if thought.ready() else None

    def wait(self) -> None:
        if self._asked:
            self._asked[2].wait()

    def close(self) -> None:
        if self._pool:
            self._pool.terminate()
        self._pool = self._asked = None
