"""The same game again, from its very start."""

from game.combat.position import Fight
from game.combat.turns import from_lines, muster
from game.machine.dice import Dice
from game.match.position import Match
from game.match.turns import new_match
from game.sheets import SIDES, Team
from game.sitting import Sitting


def rematch_of(played: Sitting, dice: Dice) -> Sitting:
    first: Match | Fight = played.moments[0].state.position
    home, away = (
        Team(first.club(side), tuple(map(first.sheet, first.team(side)))) for side in SIDES
    )
    dm = played.position.dm
    if isinstance(first, Match):
        sitting = Sitting(*new_match(first.arena, home, away, first.rules, dm), dice)
    else:
        sitting = Sitting(
            *from_lines(muster(first.field, home, away, first.rules, first.first, dm)), dice
        )
    sitting.seats, sitting.arena_file = dict(played.seats), played.arena_file
    sitting.brawl_rules = played.brawl_rules
    return sitting
