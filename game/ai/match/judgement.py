"""How likely a team is to win once a turn has resolved: what `hard` searches for."""

from math import sqrt, tanh
from typing import NamedTuple

from cachetools import LRUCache, cached

from game.ai.match.chart import chart_of
from game.ai.match.network import correction
from game.ai.match.survey import LONGEST_GAME, survey
from game.ai.match.worth import essence, turns_left, worth
from game.machine.sides import SIDES, Result, Side, other
from game.rules.match.position import Match
from game.rules.match.victory import result_on_time

# Against the network's share. `worth` errs in other places, and plays on in a decided game.
BY_WORTH = 0.25
URGE, GOAL_STEPS = 0.15, 2  # points for each step of headway, and the steps that a goal adds
SURE_LEAD = 1.0  # a lead that is fairly safe at the end, in points
SWING = 10.0  # how much the square of that grows with each turn to go
LONG_GAME = 12  # turns, beyond which the clock changes nothing for `worth`


class Stance(NamedTuple):
    side: Side
    presses: bool


def stance_of(match: Match, side: Side) -> Stance:
    """The search expects rivals to come out, and would wait for ever for those who stand still."""
    rivals = (match.players[who] for who in match.team(other(side)))
    return Stance(side, all(rival.movement == "stayed" for rival in rivals))


def spread(match: Match) -> float:
    """The points of advantage that multiply the odds of a win by e."""
    return sqrt(0.28 + 0.245 * min(LONGEST_GAME, turns_left(match)))


def settled(match: Match) -> Result | None:
    return match.result or result_on_time(match)


def prospects(match: Match, stance: Stance) -> float:
    """From −1 to 1. A team that is behind late on should gamble, and one that is ahead not."""
    side = stance.side
    if result := settled(match):
        return 0 if result == "draw" else 1 if result == side else -1
    urge = URGE * _headway(match, side) if stance.presses else 0
    lead = worth(match, side) + urge
    doubt = SURE_LEAD**2 + SWING * min(LONG_GAME, turns_left(match))
    by_worth = lead / sqrt(lead * lead + doubt)
    if not _is_familiar(match):
        return by_worth
    advantage = _advantage(match) * (1 if side == "home" else -1) + urge
    return BY_WORTH * by_worth + (1 - BY_WORTH) * tanh(advantage / spread(match) / 2)


def _is_familiar(match: Match) -> bool:
    """The network knows team play for two spheres, each of which comes back after a goal."""
    held = sum(player.holds is not None for player in match.players)
    return (
        match.rules.after_goal == "play_on"
        and held + len(match.spheres) + len(match.scorers) == 2
        and all(len(match.team(side)) > 1 for side in SIDES)
    )


@cached(LRUCache(2048), key=essence)
def _advantage(match: Match) -> float:
    """Home's, in points."""
    total: float = match.score[0] - match.score[1]
    for side, promise, numbers in survey(match):
        total += (promise + correction(numbers)) * (1 if side == "home" else -1)
    return total


def _headway(match: Match, side: Side) -> int:
    """The steps by which the team's spheres have come towards the hoop, and through it."""
    to_hoop = chart_of(match.terrain)[match.arena.half(other(side)).hoop]
    whole_way = to_hoop[match.arena.half(side).hoop]
    carried = sum(whole_way - to_hoop[p.at] for p in match.players if p.holds and p.side == side)
    return carried + (whole_way + GOAL_STEPS) * match.scorers.count(side)
