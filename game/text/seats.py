"""Seats in words."""

from collections.abc import Iterable

from game.content.sheets import Club
from game.machine.sides import Side
from game.session.seats import Seat
from game.session.session import Session
from game.text import teams
from game.text.phrases import Span
from game.text.translation import _

_LONGEST_LIST = 30  # letters of names that leave the prompt line room for its sentence


def seat_name(seat: Seat, clubs: tuple[Club, Club], side: Side) -> Span:
    """A team's own seat goes by the team's name."""
    if seat.team:
        return teams.team(clubs, side)
    return Span(_("DM") if seat.dm else seat.name, side)


def addressed(session: Session, characters: Iterable[int], side: Side) -> Span:
    """Whoever plays these characters of one team, or else the team."""
    position = session.position
    seats = (session.owner(who) for who in characters if position.side(who) == side)
    names = dict.fromkeys(seat_name(seat, position.clubs, side).text for seat in seats)
    listed = ", ".join(names)
    fits = len(names) == 1 or 0 < len(listed) <= _LONGEST_LIST
    return Span(listed, side) if fits else teams.team(position.clubs, side)
