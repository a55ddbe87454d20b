"""Animations as scripts: generators that yield one timed beat after another."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple


class Beat(NamedTuple):
    seconds: float
    show: Callable[[float], object] | None = None  # called with progress from 0 to 1


Script = Iterator[Beat]
Announce = Callable[[str, str, float], Script]  # a banner: its words, colour and seconds
_Playing = list[tuple[Script, Beat, float]]  # with the seconds shown of each beat

_INSTANT = 1e-9


class Animator:
    def __init__(self) -> None:
        self._scripts: deque[Script] = deque()
        self._beat: Beat | None = None
        self._elapsed = 0.0
        self.still = False  # each beat shows only its end, for reduced motion

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def play(self, script: Script) -> None:
        self._scripts.append(script)

    def advance(self, seconds: float) -> None:
        while self._scripts:
            if self._beat is None:
                self._beat, self._elapsed = next(self._scripts[0], None), 0.0
                if self._beat is None:
                    self._scripts.popleft()
                    continue
            left = self._beat.seconds - self._elapsed
            self._elapsed += min(seconds, left)
            if self._beat.show:
                self._beat.show(
                    1 if self.still or seconds >= left else self._elapsed / self._beat.seconds
                )
            if seconds < left:
                return
            seconds -= left
            self._beat = None

    def finish(self) -> None:
        self.advance(math.inf)


def together(*scripts: Script, still: bool = False) -> Script:
    """All at once, for as long as the longest. If `still`, each beat shows only its end."""
    playing = [(script, beat, 0.0) for script in scripts if (beat := next(script, None))]
    while playing:
        seconds = min(beat.seconds - done for _script, beat, done in playing)

        def show(progress: float, now: _Playing = playing, seconds: float = seconds) -> None:
            for _script, beat, done in now:
                left = beat.seconds - done - seconds * progress
                if beat.show:
                    beat.show(1 if still or left < _INSTANT else 1 - left / beat.seconds)

        yield Beat(seconds, show)
        before, playing = playing, []
        for script, beat, done in before:
            if beat.seconds - done - seconds >= _INSTANT:
                playing.append((script, beat, done + seconds))
            elif following := next(script, None):
                playing.append((script, following, 0.0))


def after(seconds: float, script: Script) -> Script:
    yield Beat(seconds)
    yield from script


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def arch(progress: float) -> float:
    """From 0 up to 1 and back."""
    return 4 * progress * (1 - progress)
