"""Whose word the game is waiting for."""

from collections.abc import Sequence
from typing import Any

from game.machine.history import Moment
from game.rules.combat.ending import Judging
from game.rules.combat.stack import Responding
from game.session.authority import owner_in, speaks_for
from game.session.seats import Seat, Seating
from game.session.turn_taking import OPEN_ENDED, concerned, standing_aside
from game.session.windows import wants_window

Moments = Sequence[Moment[Any]]


def awaited(moments: Moments, seating: Seating, seat: Seat | None = None) -> list[int]:
    """Characters; with a seat, only those whom it speaks for. A window awaits both teams."""
    state = moments[-1].state
    position, prompt = state.position, state.prompt
    if isinstance(prompt, Responding):
        found = [who for who in prompt.everyone(position) if wants_window(moments, seating, who)]
    else:
        found = list(concerned(state))
    aside = standing_aside(moments) if isinstance(prompt, OPEN_ENDED) else ()
    return [
        who
        for who in found
        if who not in aside and (seat is None or speaks_for(seat, owner_in(position, seating, who)))
    ]


def seats_asked(moments: Moments, seating: Seating) -> list[Seat]:
    """Those awaited on the team that the prompt is for."""
    state = moments[-1].state
    position, teams = state.position, state.prompt.teams if state.prompt else ()
    waiting = awaited(moments, seating) if teams else ()
    return [owner_in(position, seating, who) for who in waiting if position.side(who) == teams[0]]


def computer_asked(moments: Moments, seating: Seating) -> Seat | None:
    """It goes before its human team-mates, who so decide last. It leaves judging to them."""
    if not any(seat.level for seat in seating.seats):
        return None
    seats = seats_asked(moments, seating)
    if isinstance(moments[-1].state.prompt, Judging) and not all(seat.level for seat in seats):
        return None
    return next((seat for seat in seats if seat.level), None)
