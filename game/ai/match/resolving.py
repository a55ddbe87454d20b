"""What the declared actions are worth together, through the real rules and with exact odds."""

from game.ai.match.asking import exact_endings
from game.ai.match.judgement import Stance, prospects
from game.rules.match.actions import PlayerId
from game.rules.match.position import Match
from game.rules.match.resolution import resolution_order

WIDEST = 16  # outcomes that are followed to the next action
ENDING_COST = 2  # about how many positions the rules pass through for each outcome

Branches = list[tuple[float, Match]]


def after_action(branches: Branches, who: PlayerId) -> Branches:
    following: dict[Match, float] = {}
    for chance, match in branches:
        for share, after in [(1, match)] if match.result else exact_endings(match, who):
            following[after] = following.get(after, 0) + chance * share
    return [(chance, match) for match, chance in following.items()]


class Resolver:
    def __init__(self, stance: Stance) -> None:
        self.stance = stance
        self.positions = 0

    def value(self, match: Match) -> float:
        return self._settle([(1, match)], resolution_order(match))

    def _mean(self, branches: Branches) -> float:
        self.positions += len(branches)
        total = sum(chance * prospects(match, self.stance) for chance, match in branches)
        return total / sum(chance for chance, _ in branches)

    def _settle(self, branches: Branches, order: list[PlayerId]) -> float:
        if not order:
            return self._mean(branches)
        if len(branches) > WIDEST:
            # The unlikely outcomes keep their weight, and are taken to go on as the others do.
            likeliest = sorted(branches, key=lambda branch: -branch[0])[:WIDEST]
            return self._mean(branches) - self._mean(likeliest) + self._settle(likeliest, order)
        following = after_action(branches, order[0])
        self.positions += ENDING_COST * len(following)
        return self._settle(following, order[1:])
