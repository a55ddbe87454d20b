"""The odds of an action in the position as it stands, from the real rule."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from game.machine.chance import Roll, Rolled
from game.machine.futures import futures
from game.machine.prompts import Event
from game.machine.state import State, start
from game.rules.match import events
from game.rules.match.actions import Action, PlayerId
from game.rules.match.declaration import declare
from game.rules.match.position import Match
from game.rules.match.resolution import Act


class Outcome(NamedTuple):
    """How an action can end: one of `SUCCESSES`, a `Landing`, intercepted, held off or fumbled."""

    kind: str
    player: PlayerId | None = None


SUCCESSES = ("goal", "caught", "reserved", "won", "picked-up", "hurl", "certain")


class Odds(NamedTuple):
    rolls: tuple[Roll, ...]  # every roll that may be made, the acting player's first
    outcomes: dict[Outcome, Fraction]

    @property
    def success(self) -> Fraction:
        chances = (chance for outcome, chance in self.outcomes.items() if outcome.kind in SUCCESSES)
        return sum(chances, Fraction())


def begin(match: Match, who: PlayerId, action: Action) -> tuple[State[Match], list[Event]]:
    """The action alone, declared and resolved at once."""
    return start(declare(match, who, action), Act(who))


def outcome_after(outcome: Outcome, happened: Iterable[Event]) -> Outcome:
    for event in happened:
        match event:
            case events.Scored():
                outcome = Outcome("goal")
            case events.Caught():
                outcome = Outcome("caught", event.player)
            case events.Intercepted():
                outcome = Outcome("intercepted", event.player)
            case events.Landed() if event.how != "sweep":
                outcome = Outcome(event.how)
            case events.Reserved():
                outcome = Outcome("reserved")
            case events.Clashed():
                outcome = Outcome("won" if event.won else "held-off", event.rival)
            case events.PickedUp():
                outcome = Outcome("picked-up")
            case events.Fumbled():
                outcome = Outcome("fumbled")
    return outcome


def odds(match: Match, who: PlayerId, action: Action) -> Odds:
    """For an action that is legal to declare."""
    rolls: dict[tuple[str, PlayerId], Roll] = {}

    def relabel(outcome: Outcome, happened: Iterable[Event]) -> Outcome:
        for event in happened:
            if isinstance(event, Rolled):
                rolls.setdefault((event.roll.purpose, event.roll.roller), event.roll)
        return outcome_after(outcome, happened)

    state, happened = begin(match, who, action)
    outcomes: dict[Outcome, Fraction] = defaultdict(Fraction)
    for future, chance in futures(state, relabel(Outcome("certain"), happened), relabel).items():
        outcomes[future.label] += chance
    return Odds(tuple(rolls.values()), dict(outcomes))
