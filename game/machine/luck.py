"""Dice that are assumed rather than thrown, for looking ahead. None of it sees the game's seed."""

from bisect import bisect
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache, partial
from hashlib import sha256
from itertools import accumulate
from math import prod
from typing import TypeVar

from game.machine.chance import D20, Die, OwnDie

T = TypeVar("T")
Luck = Callable[[OwnDie], int]  # the face that a die is taken to show


def middling(die: OwnDie) -> int:
    """Several of them add up to their mean, near enough."""
    return (die.sides + 1 + (isinstance(die, Die) and die.index % 2)) // 2


@lru_cache(maxsize=64)
def sums(dice: int, sides: int) -> dict[int, int]:
    """In how many ways the faces add up to each sum."""
    ways = [1]
    for _ in range(dice):
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [ahead - behind for ahead, behind in zip(running[sides:], running, strict=False)]
    return dict(enumerate(ways, dice))


def _part(die: Die, total: int) -> int:
    """Its face, when all the dice of its throw come as near to that sum as they can."""
    return max(1, min(die.size, (total + die.index) // die.of))


def showing(total: int, succeeds: bool) -> Luck:
    """Every throw has that sum, and every roll its best or its worst face."""
    return lambda die: _part(die, total) if isinstance(die, Die) else D20 if succeeds else 1


def _ways(die: OwnDie) -> dict[int, int]:
    """The sums of a throw, or a face from each band of a roll, with their weights."""
    if isinstance(die, Die):
        return sums(die.of, die.size)
    return {band[0]: len(band) for band in die.bands()}


class _Choosing:
    """Picks once for each roll and each whole throw, in the order in which they come."""

    def __init__(self, pick: Callable[[int, dict[int, int]], int]) -> None:
        self._pick = pick
        self.met: list[tuple[dict[int, int], int]] = []

    def __call__(self, die: OwnDie) -> int:
        if not isinstance(die, Die) or not die.index:
            ways = _ways(die)
            self.met.append((ways, self._pick(len(self.met), ways)))
        return _part(die, self.met[-1][1]) if isinstance(die, Die) else self.met[-1][1]


def _following(path: list[int], place: int, ways: dict[int, int]) -> int:
    return path[place] if place < len(path) else min(ways)


def every_way(run: Callable[[Luck], T], most: int) -> list[tuple[T, Fraction]] | None:
    """Each result with its chance; none if there are too many."""
    found = []
    paths: list[list[int]] = [[]]
    for path in paths:
        luck = _Choosing(partial(_following, path))
        result, picks = run(luck), [pick for _ways, pick in luck.met]
        for place, (ways, pick) in enumerate(luck.met[len(path) :], len(path)):
            paths += ([*picks[:place], other] for other in ways if other != pick)
        if max(len(paths), prod(len(ways) for ways, _pick in luck.met)) > most:
            return None
        chances = (Fraction(ways[pick], sum(ways.values())) for ways, pick in luck.met)
        found.append((result, prod(chances, start=Fraction(1))))
    return found


@lru_cache(maxsize=1024)
def _strata(count: int, place: int) -> list[int]:
    """A fixed shuffle, which differs from place to place."""
    return sorted(range(count), key=lambda each: sha256(f"{place} {each}".encode()).digest())


def _sampled(count: int, index: int, place: int, ways: dict[int, int]) -> int:
    running = list(accumulate(ways.values()))
    point = running[-1] * (2 * _strata(count, place)[index] + 1) // (2 * count)
    return list(ways)[bisect(running, point)]


def samples(count: int) -> Iterator[Luck]:
    """For one run each. Between them, every throw and roll goes evenly from worst to best."""
    return (_Choosing(partial(_sampled, count, index)) for index in range(count))
