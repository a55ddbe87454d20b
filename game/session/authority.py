"""Who may give which answer."""

from typing import Any

from game.machine.chance import OwnDie
from game.machine.prompts import Answer, Misfit, Refusal
from game.machine.sides import Side
from game.machine.state import Edit, State
from game.rules.combat.commands import Surrender
from game.rules.combat.ending import BrawlOver
from game.rules.combat.position import Fight
from game.rules.match.position import Match
from game.rules.rulings import SetDm
from game.session.seats import TABLE, Seat, Seating
from game.session.turn_taking import subjects


def owner_in(position: Match | Fight, seating: Seating, who: int) -> Seat:
    """The summoned are their summoner's, until they are given to somebody."""
    summoner = position.fighters[who].summoner if isinstance(position, Fight) else None
    inherited = None if summoner is None else owner_in(position, seating, summoner)
    return seating.owner(position.sheet(who), position.side(who), inherited)


def speaks_for(seat: Seat, owner: Seat) -> bool:
    return not owner.level if seat is TABLE else seat.is_same(owner)


def seat_refusal(state: State[Any], seating: Seating, seat: Seat, answer: Answer) -> Refusal | None:
    """For an answer that the rules allow."""
    position, prompt = state.position, state.prompt
    if isinstance(answer, Surrender):
        # The people may give up for a team that the computer plays, which never would.
        return None if seat is TABLE else _team_refusal(position, seating, seat, answer.side)
    if characters := subjects(state, answer):
        for who in characters:
            if why_not := character_refusal(position, seating, seat, who):
                return why_not
        return None
    if not isinstance(answer, Edit) and prompt and (teams := prompt.teams):
        return _team_refusal(position, seating, seat, teams[0])
    if seat is TABLE:
        return None
    if isinstance(prompt, OwnDie) and not isinstance(answer, Edit):
        return character_refusal(position, seating, seat, prompt.roller)
    for_anyone = isinstance(answer, SetDm) or (
        isinstance(prompt, BrawlOver) and not isinstance(answer, Edit)
    )
    return None if seat.dm or (for_anyone and not seat.level) else Refusal(Misfit.DM_ONLY)


def character_refusal(
    position: Match | Fight, seating: Seating, seat: Seat, who: int
) -> Refusal | None:
    owner = owner_in(position, seating, who)
    if speaks_for(seat, owner):
        return None
    return Refusal(Misfit.COMPUTERS if owner.level else Misfit.ANOTHER_SEATS, who)


def _team_refusal(
    position: Match | Fight, seating: Seating, seat: Seat, side: Side
) -> Refusal | None:
    for who in position.team(side):
        if speaks_for(seat, owner_in(position, seating, who)):
            return None
    return Refusal(Misfit.ANOTHER_TEAMS)
