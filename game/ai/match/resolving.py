"""What the declared actions are worth together, through the real rules and with exact odds."""

from math import sqrt

from game.ai.match.asking import exact_endings
from game.ai.match.worth import turns_left, worth
from game.machine.sides import Side
from game.rules.match.actions import PlayerId
from game.rules.match.position import Match
from game.rules.match.resolution import resolution_order

WIDEST = 16  # outcomes that are followed to the next action
ENDING_COST = 2  # about how many positions the rules pass through for each outcome
SURE_LEAD = 1.0  # a lead that is fairly safe at the end, in points
SWING = 10.0  # how much the square of that grows with each turn to go
LONG_GAME = 12  # turns, beyond which the clock changes nothing

Branches = list[tuple[float, Match]]


def prospects(match: Match, side: Side) -> float:
    """From −1 to 1. A team that is behind late on should gamble, and one that is ahead not."""
    if match.result:
        return 0 if match.result == "draw" else 1 if match.result == side else -1
    lead = worth(match, side)
    return lead / sqrt(lead * lead + SURE_LEAD**2 + SWING * min(LONG_GAME, turns_left(match)))


class Resolver:
    def __init__(self, side: Side) -> None:
        self.side = side
        self.positions = 0

    def value(self, match: Match) -> float:
        return self._settle([(1, match)], resolution_order(match))

    def _mean(self, branches: Branches) -> float:
        self.positions += len(branches)
        total = sum(chance * prospects(match, self.side) for chance, match in branches)
        return total / sum(chance for chance, _ in branches)

    def _settle(self, branches: Branches, order: list[PlayerId]) -> float:
        if not order:
            return self._mean(branches)
        if len(branches) > WIDEST:
            # The unlikely outcomes keep their weight, and are taken to go on as the others do.
            likeliest = sorted(branches, key=lambda branch: -branch[0])[:WIDEST]
            return self._mean(branches) - self._mean(likeliest) + self._settle(likeliest, order)
        following: dict[Match, float] = {}
        for chance, match in branches:
            for share, after in [(1, match)] if match.result else exact_endings(match, order[0]):
                self.positions += ENDING_COST
                following[after] = following.get(after, 0) + chance * share
        return self._settle([(chance, match) for match, chance in following.items()], order[1:])
