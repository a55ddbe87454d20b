"""Which response windows a person is asked in. The rest are let go for them."""

from collections.abc import Sequence
from typing import Any, Literal

from game.machine.history import Moment
from game.machine.prompts import Answer
from game.machine.sides import Side
from game.machine.state import Edit
from game.rules.combat import events, stakes
from game.rules.combat.commands import LetGo
from game.rules.combat.foresight import is_turning_point
from game.rules.combat.position import Fight
from game.session.authority import owner_in
from game.session.seats import Seating
from game.session.turn_taking import StandAside


class HoldOpen(Answer, frozen=True, tag="hold-open"):
    """The top item's owner wants to be asked about it. The rules never see this."""


def has_just_stacked(moments: Sequence[Moment[Any]]) -> bool:
    """Whether the last answer's item still waits."""
    told = moments[-1].events
    return bool(told) and isinstance(told[-1], events.Stacked)


def wants_window(moments: Sequence[Moment[Any]], seating: Seating, who: int) -> bool:
    fight: Fight = moments[-1].state.position
    seat, side = owner_in(fight, seating, who), fight.side(who)
    if seat.level or (not fight.stack and is_turning_point(fight)):
        return True
    if side in fight.skipping:
        is_own = bool(fight.stack) and fight.side(fight.stack[-1].owner) == side
        return is_own and _is_just_held(moments)
    if not fight.stack:
        return fight.phase in seat.stops
    if "stack" in seat.stops or isinstance(moments[-1].answer, Edit):
        return True  # no edit closes a window under the DM's hand
    item = fight.stack[-1]
    owner = owner_in(fight, seating, item.owner)
    if fight.side(item.owner) == side:
        # A team-mate in another seat did not choose it.
        past = _past_of_top(moments) if seat.is_same(owner) else "open"
        matters = (
            past == "open"
            or stakes.may_fell(fight, side)
            or (past == "answer let go" and _cannot_be_left(fight, seating, side))
        )
    elif item.ability is None and fight.sheet(item.owner).minion:
        matters = stakes.can_be_affected(fight, side)
    else:
        matters = _cannot_be_left(fight, seating, side)
    return matters or stakes.is_last_chance(fight, side)


def _cannot_be_left(fight: Fight, seating: Seating, side: Side) -> bool:
    """Whether casting just after the top item is not as good as responding to it."""
    # A DM may want a word, and the computer will not wait.
    if fight.dm or owner_in(fight, seating, fight.turn.active).level:
        return True
    return not stakes.can_wait(fight, side)


def _is_just_held(moments: Sequence[Moment[Any]]) -> bool:
    """Whether nothing has happened since the top item was held."""
    last = next((m for m in reversed(moments) if m.events or isinstance(m.answer, HoldOpen)), None)
    return last is not None and isinstance(last.answer, HoldOpen)


def _past_of_top(moments: Sequence[Moment[Any]]) -> Literal["unanswered", "answer let go", "open"]:
    """It is open if it was held, or a rival answered it and its team has not been asked since.

    It goes by events, since a loaded game has not all its earlier states.
    """
    fight: Fight = moments[-1].state.position
    side = fight.side(fight.stack[-1].owner)
    above = 0  # items that lay on it at that time
    answered = asked = False
    for moment in reversed(moments):
        if isinstance(moment.answer, HoldOpen) and not above:
            return "open"
        for event in reversed(moment.events):
            if isinstance(event, events.Resolved | events.Fizzled | events.Countered):
                above += 1
            elif isinstance(event, events.Stacked):
                if not above:
                    return "answer let go" if answered else "unanswered"
                if fight.side(event.item.owner) != side:
                    if not asked:
                        return "open"
                    answered = True
                above -= 1
        asked |= moment.source == "decision" and isinstance(moment.answer, LetGo | StandAside)
    return "open"
