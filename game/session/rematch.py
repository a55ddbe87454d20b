"""The same game again, from its very start."""

from typing import Any

from game.content.definitions import Definitions
from game.content.sheets import MAX_FIGHTERS, Team
from game.machine.dice import Dice
from game.machine.sides import SIDES, Side
from game.machine.state import State
from game.rules.combat.position import Fight
from game.rules.combat.turns import from_lines, muster
from game.rules.match.position import Match
from game.rules.match.turns import new_match
from game.session.session import Session


def team_in(first: Match | Fight, side: Side) -> Team:
    """A scenario can open with the summoned, and with more dead than a side has room for."""
    members = first.team(side)
    if isinstance(first, Fight):
        members = [who for who in members if not first.fighters[who].summoned][:MAX_FIGHTERS]
    return Team(first.club(side), tuple(map(first.sheet, members)))


def rematch_of(played: Session, dice: Dice) -> Session:
    first: Match | Fight = played.moments[0].state.position
    home, away = (team_in(first, side) for side in SIDES)
    dm = played.position.dm
    state: State[Any]
    if isinstance(first, Match):
        known = Definitions.of((*first.terrain.own_kinds, *first.terrain.own_elements))
        state, events = new_match(first.arena, home, away, first.rules, dm, known)
    else:
        state, events = from_lines(muster(first.field, home, away, first.rules, first.first, dm))
    return Session(state, events, dice, played.seating, played.brawl_rules, played.arena_file)
