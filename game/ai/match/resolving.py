"""What the declared actions are worth together, through the real rules and with exact odds."""

from collections.abc import Iterator
from math import sqrt

from game.ai.match import chances
from game.ai.match.sketches import sketch
from game.ai.match.worth import turns_left, worth
from game.machine.chance import D20, Chance, Face, Roll
from game.machine.sides import Side
from game.machine.state import State, apply, start
from game.rules.match.actions import Brawl, PlayerId
from game.rules.match.brawling import Brawling
from game.rules.match.position import Match
from game.rules.match.resolution import Act, resolution_order

WIDEST = 16  # outcomes that are followed to the next action
SURE_LEAD = 1.0  # a lead that is fairly safe at the end, in points
SWING = 3.0  # how much the square of that grows with each turn to go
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
            for share, after in self.outcomes(match, order[0]):
                following[after] = following.get(after, 0) + chance * share
        return self._settle([(chance, match) for match, chance in following.items()], order[1:])

    def outcomes(self, match: Match, who: PlayerId) -> Iterator[tuple[float, Match]]:
        """Every way in which one player's declared action can end."""
        action = match.players[who].action
        stack = [(1.0, State(match) if match.result else start(match, Act(who))[0])]
        while stack:
            chance, state = stack.pop()
            self.positions += 1
            prompt = state.prompt
            if isinstance(prompt, Roll) and prompt.contested and prompt.dc is None:
                stack += [(chance * share, after) for share, after in _contest(state, prompt)]
            elif isinstance(prompt, Chance):
                for band in prompt.bands():
                    share = len(band) / prompt.sides
                    stack.append((chance * share, apply(state, Face(band[0]))[0]))
            elif isinstance(prompt, Brawling) and isinstance(action, Brawl):
                # The fight is beyond the search, and its spilt spheres scatter in too many ways.
                yield from sketch(match, state.position, who, action)
            else:
                yield chance, state.position


def _contest(state: State[Match], attack: Roll) -> list[tuple[float, State[Match]]]:
    """A contact is won or lost, so the two extreme pairs of dice stand for all 400."""
    high, low = (apply(state, Face(face))[0] for face in (D20, 1))
    assert isinstance(high.prompt, Roll)
    won = chances.contest(attack.bonus - high.prompt.bonus)
    ends = ((won, high, 1), (1 - won, low, D20))
    return [(share, apply(rolled, Face(face))[0]) for share, rolled, face in ends if share]
