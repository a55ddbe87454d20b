"""Exact odds, by trying every outcome of the dice through the real rules."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from game.machine.chance import Chance, Face
from game.machine.prompts import Event
from game.machine.state import State, apply

P = TypeVar("P")
L = TypeVar("L", bound=Hashable)


class Future(NamedTuple, Generic[P, L]):
    state: State[P]
    label: L


def futures(
    state: State[P], label: L, relabel: Callable[[L, Iterable[Event]], L]
) -> dict[Future[P, L], Fraction]:
    """The chance of each state that the dice can lead to before anyone must decide.

    `relabel` folds the events on the way into a label. Futures with equal states and labels are
    merged, and one face stands for its band, which keeps the longest rule to milliseconds.
    """
    settled: dict[Future[P, L], Fraction] = defaultdict(Fraction)
    frontier = {Future(state, label): Fraction(1)}
    while frontier:
        following: dict[Future[P, L], Fraction] = defaultdict(Fraction)
        for future, chance in frontier.items():
            prompt = future.state.prompt
            if not isinstance(prompt, Chance):
                settled[future] += chance
                continue
            for band in prompt.bands():
                after, events = apply(future.state, Face(band[0]))
                share = Fraction(len(band), prompt.sides)
                following[Future(after, relabel(future.label, events))] += chance * share
        frontier = following
    return dict(settled)
