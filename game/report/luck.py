"""Each team's successes, against the exact odds that it faced."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from game.machine.chance import D20, Roll, Rolled
from game.machine.prompts import Event, PromptKey
from game.machine.sides import SIDES, Side
from game.rules.combat.events import FighterTurnBegan
from game.rules.match.events import ActionBegan
from game.rules.rulings import Attempted

_FACES = range(1, D20 + 1)


class Luck(NamedTuple):
    rolls: int
    successes: int
    expected: Fraction

    @property
    def surplus(self) -> Fraction:
        return self.successes - self.expected


class _Trial(NamedTuple):
    roller: int
    success: bool
    chance: Fraction


def luck(events: Iterable[Event], side_of: Callable[[int], Side]) -> dict[Side, Luck]:
    trials = _trials(events)
    if not trials:
        return {}
    teams = {side: [each for each in trials if side_of(each.roller) == side] for side in SIDES}
    return {
        side: Luck(
            len(own),
            sum(each.success for each in own),
            sum((each.chance for each in own), Fraction()),
        )
        for side, own in teams.items()
    }


def _trials(events: Iterable[Event]) -> list[_Trial]:
    """A guarded power shot is two: reaching its DC, and then the contest with the guard."""
    # Keyed, because an edit in the middle of an action can have a roll told again.
    trials: dict[tuple[int, PromptKey], list[_Trial]] = {}
    action = 0
    challenge: Roll | None = None
    for event in events:
        if isinstance(event, ActionBegan | Attempted | FighterTurnBegan):
            action, challenge = action + 1, None
        if not isinstance(event, Rolled):
            continue
        roll = event.roll
        if challenge and roll.against == challenge.roller and not roll.contested:
            wins = _contest_chance(challenge, roll)
            trials[action, roll.key] = [
                _Trial(challenge.roller, not event.success, wins),
                _Trial(roll.roller, event.success, 1 - wins),
            ]
        elif roll.dc is not None:
            trials[action, roll.key] = [_Trial(roll.roller, event.success, _chance(roll))]
        challenge = roll if roll.contested and event.success else None
    return [trial for group in trials.values() for trial in group]


@cache
def _ways(advantage: bool, disadvantage: bool) -> dict[int, int]:
    """Of the 400 throws of two dice, how many make each face count."""
    if advantage:
        return {face: 2 * face - 1 for face in _FACES}
    return {face: 2 * (D20 - face) + 1 if disadvantage else D20 for face in _FACES}


def _chance(roll: Roll) -> Fraction:
    ways = _ways(roll.advantage, roll.disadvantage)
    return Fraction(sum(ways[face] for face in _FACES if roll.succeeds(face)), D20**2)


def _contest_chance(challenge: Roll, reply: Roll) -> Fraction:
    """The challenger's, before either die, knowing only that it came to a contest."""
    own = _ways(challenge.advantage, challenge.disadvantage)
    rival = _ways(reply.advantage, reply.disadvantage)
    faces = [
        face
        for face in _FACES
        if challenge.succeeds(face) and not (challenge.twenty_succeeds and face == D20)
    ]
    wins = sum(
        own[face] * rival[answer]
        for face in faces
        for answer in _FACES
        if face + challenge.bonus > answer + reply.bonus
    )
    return Fraction(wins, sum(own[face] for face in faces) * D20**2)
