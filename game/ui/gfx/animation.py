"""Animations as scripts: generators that yield one timed beat after another."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Set
from functools import partial
from typing import NamedTuple


class Beat(NamedTuple):
    seconds: float
    show: Callable[[float], object] | None = None  # called with progress from 0 to 1


Script = Iterator[Beat]
Announce = Callable[[str, str, float], Script]  # a banner: its words, colour and seconds


class Part(NamedTuple):
    needs: Set[object]  # whatever it moves, which no other part may move meanwhile
    script: Script


_Playing = list[tuple[Part, Beat | None, float]]  # with the seconds shown of each beat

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
    return overlapping((Part(frozenset(), script) for script in scripts), still)


def overlapping(parts: Iterable[Part], still: bool = False) -> Script:
    """Each part starts as soon as the earlier ones that share a need with it are over."""
    left: _Playing = [(part, None, 0.0) for part in parts]
    while left := _moved_on(left):
        playing = [(beat, done) for _part, beat, done in left if beat]
        seconds = min(beat.seconds - done for beat, done in playing)
        yield Beat(seconds, partial(_show_all, playing, seconds, still))
        left = [(part, beat, done + seconds if beat else 0) for part, beat, done in left]


def _moved_on(parts: _Playing) -> _Playing:
    """Those that are not over, each at its present beat; one that must wait has none."""
    left: _Playing = []
    busy: set[object] = set()
    for part, beat, done in parts:
        if busy.isdisjoint(part.needs) and (beat is None or beat.seconds - done < _INSTANT):
            beat, done = next(part.script, None), 0.0
            if beat is None:
                continue
        left.append((part, beat, done))
        busy |= part.needs
    return left


def _show_all(
    playing: list[tuple[Beat, float]], seconds: float, still: bool, progress: float
) -> None:
    for beat, done in playing:
        left = beat.seconds - done - seconds * progress
        if beat.show:
            beat.show(1 if still or left < _INSTANT else 1 - left / beat.seconds)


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
