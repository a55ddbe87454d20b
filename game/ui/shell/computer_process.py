"""Asking a computer player from the window, without stopping the window.

The players and their process are imported on first use, for a quick start.
"""

from functools import cached_property, partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from game.ai.advice import Advice, Own
from game.machine.state import State
from game.session.seats import Level

if TYPE_CHECKING:
    from game.ai.workers import Workers


class ComputerProcess:
    def __init__(self) -> None:
        self._asked: tuple[State[Any], tuple[Level, Own]] | None = None
        self._advice: Advice | None = None

    @cached_property
    def _worker(self) -> "Workers[Any]":
        from game.ai.workers import Workers

        return Workers(1)

    def wake(self) -> None:
        """Starting the process takes a moment, best spent before the game is on screen."""
        self._asked = None
        self._worker.add(partial(resolve_name, "game.ai.players:advise"))
        self._worker.forget()

    def advice(self, state: State[Any], level: Level, seed: int, own: Own) -> Advice | None:
        """Ask again every frame, until it is there. Raises `WorkersLost`."""
        from game.ai.players import advise

        same = self._asked and self._asked[0] is state and self._asked[1] == (level, own)
        if not (same and (self._advice or self._worker)):
            self._worker.forget()
            self._worker.add(partial(advise, state, level, seed, own))
            self._asked, self._advice = (state, (level, own)), None
        if self._worker.ready():
            self._advice = self._worker.take()
        return self._advice

    def wait(self) -> None:
        self._worker.ready(None)

    def close(self) -> None:
        self._worker.close()
