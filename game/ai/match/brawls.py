"""The odds of a brawl, from each brawler's prowess: a whole fight is beyond a match's search."""

from collections.abc import Sequence

from game.ai.combat.prowess import prowess
from game.machine.sides import Side
from game.rules.match.actions import PlayerId
from game.rules.match.position import Match

SUREST = 0.95


def brawl_chance(match: Match, brawlers: Sequence[PlayerId], side: Side) -> float:
    """A side's might is what it can deal times what it can take."""

    def might(ours: bool) -> float:
        team = [prowess(match.sheet(who)) for who in brawlers if (match.side(who) == side) == ours]
        return 1 + sum(each.harm for each in team) * sum(each.stamina for each in team)

    return min(SUREST, might(True) / (might(True) + might(False)))
