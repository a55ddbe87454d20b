"""A guess at how a brawl ends, because a whole fight is beyond a match's search."""

from game.content.amounts import typical
from game.rules.match.actions import Brawl, PlayerId
from game.rules.match.brawling import drawn_in
from game.rules.match.position import Match, Sphere

SUREST = 0.95


def brawl_chance(match: Match, who: PlayerId, action: Brawl) -> float:
    """A side's might is what it can deal times what it can take."""
    brawlers = [match.players[each] for each in drawn_in(match, who, action)]

    def might(ours: bool) -> int:
        sheets = [p.sheet for p in brawlers if (p.side == match.side(who)) == ours]
        return 1 + sum(typical(s.damage) * s.action_points for s in sheets) * sum(
            s.endurance for s in sheets
        )

    return min(SUREST, might(True) / (might(True) + might(False)))


def brawl_endings(match: Match, who: PlayerId, action: Brawl) -> list[tuple[float, Match]]:
    chance, brawlers = brawl_chance(match, who, action), drawn_in(match, who, action)
    return [
        (chance, _won(match, who, brawlers)),
        (1 - chance, _won(match, action.rival, brawlers)),
    ]


def _won(match: Match, winner: PlayerId, brawlers: tuple[PlayerId, ...]) -> Match:
    for who in brawlers:
        if match.side(who) != match.side(winner):
            match = match.with_player(who, prone=True)
            if match.players[who].holds:
                match = robbed(match, who, winner)
    return match


def robbed(match: Match, loser: PlayerId, winner: PlayerId) -> Match:
    """The sphere goes to the winner, or lies where it was if their hands are full."""
    match, element = match.release(loser)
    if match.players[winner].holds:
        return match.with_sphere(Sphere(element, match.players[loser].at))
    return match.give(winner, element)
