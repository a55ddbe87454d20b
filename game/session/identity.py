"""What tells one game from every other."""

from hashlib import blake2b

from msgspec import json

from game.content.sheets import Character
from game.machine.sides import SIDES
from game.rules.combat.position import Fight
from game.rules.match.position import Match
from game.session.session import Session


def game_id(session: Session) -> str:
    """The same however the game is saved, reloaded, undone or played on from its replay."""
    start, dice = session.moments[0].state.position, session.dice
    # Scenarios share seeds, so their starts must tell them apart. What is listed here is fixed:
    # a change would let a game that is already entered count again.
    people = [
        (each.name, each.strength, each.dexterity, each.endurance) for each in sheets_in(start)
    ]
    places: object
    if isinstance(start, Match):
        places = start.score, [(each.side, *each.at, each.holds) for each in start.players]
    else:
        places = [(each.side, each.line, each.endurance) for each in start.fighters]
    stamp = dice.seed, sorted(dice.preset.items()), start.period, people, places
    return blake2b(json.encode(stamp), digest_size=8).hexdigest()


def sheets_in(position: Match | Fight) -> list[Character]:
    return [position.sheet(who) for side in SIDES for who in position.team(side)]
