"""The same game again, from its very start."""

from typing import Any

from game.content.definitions import Definitions
from game.content.sheets import Team
from game.machine.dice import Dice
from game.machine.sides import SIDES
from game.machine.state import State
from game.rules.combat.position import Fight
from game.rules.combat.turns import from_lines, muster
from game.rules.match.position import Match
from game.rules.match.turns import new_match
from game.session.session import Session


def rematch_of(played: Session, dice: Dice) -> Session:
    first: Match | Fight = played.moments[0].state.position
    home, away = (
        Team(first.club(side), tuple(map(first.sheet, first.team(side)))) for side in SIDES
    )
    dm = played.position.dm
    state: State[Any]
    if isinstance(first, Match):
        known = Definitions.of((*first.terrain.own_kinds, *first.terrain.own_elements))
        state, events = new_match(first.arena, home, away, first.rules, dm, known)
    else:
        state, events = from_lines(muster(first.field, home, away, first.rules, first.first, dm))
    return Session(state, events, dice, played.seating, played.brawl_rules, played.arena_file)
