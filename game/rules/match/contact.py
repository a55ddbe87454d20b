"""M14: steal, push, sweep and tackle."""

from game.machine.chance import Roll
from game.machine.prompts import Refusal
from game.machine.state import Table
from game.rules.match import bonuses, flight
from game.rules.match.actions import CONTACT_KINDS, Contact, PlayerId
from game.rules.match.events import Clashed, Dislodged, Floored, Pushed, Stolen
from game.rules.match.geometry import adjacent, direction, distance, step
from game.rules.match.position import Match
from game.rules.match.reasons import Why

PUSH_LENGTH = 2


def adjacent_rivals(match: Match, who: PlayerId) -> list[PlayerId]:
    player, found = match.players[who], []
    beside = adjacent(player.at)
    for rival, each in enumerate(match.players):
        if each.side != player.side and each.at in beside:
            found.append(rival)
    return found


def rival_refusal(match: Match, who: PlayerId, rival: PlayerId) -> Refusal | None:
    if not 0 <= rival < len(match.players):
        return Refusal(Why.NO_SUCH_PLAYER)
    if match.players[rival].side == match.players[who].side:
        return Refusal(Why.NOT_A_RIVAL, rival)
    if distance(match.players[who].at, match.players[rival].at) != 1:
        return Refusal(Why.NOT_ADJACENT, rival)
    return None


def contacts(match: Match, who: PlayerId) -> list[Contact]:
    rivals = adjacent_rivals(match, who)
    return [Contact(kind, rival) for rival in rivals for kind in CONTACT_KINDS] if rivals else []


def contact_refusal(match: Match, who: PlayerId, action: Contact) -> Refusal | None:
    if why_not := rival_refusal(match, who, action.rival):
        return why_not
    rival = match.players[action.rival]
    if action.kind in ("push", "tackle"):
        if rival.holds:
            return Refusal(Why.HANDS_FULL, action.rival)
        return Refusal(Why.PRONE, action.rival) if rival.prone else None
    if not rival.holds:
        return Refusal(Why.EMPTY_HANDED, action.rival)
    if action.kind == "steal" and match.players[who].holds:
        return Refusal(Why.HANDS_FULL, who)
    return None


def resolve_contact(match: Match, table: Table, who: PlayerId, action: Contact) -> Match:
    rival = action.rival
    modifiers = bonuses.stat(
        match, who, "str" if action.kind in ("steal", "push") else "dex", "contact"
    )
    attack = table.roll(Roll(match.turn, action.kind, who, modifiers, None, rival, contested=True))
    # Meeting the attacker's total is enough: whoever starts a contest must get strictly more.
    defence = Roll(match.turn, "defence", rival, bonuses.defence(match, rival), attack.total, who)
    won = not table.roll(defence).success
    table.tell(Clashed(who, rival, action.kind, won))
    return _EFFECTS[action.kind](match, table, who, rival) if won else match


def _steal(match: Match, table: Table, who: PlayerId, rival: PlayerId) -> Match:
    match, element = match.release(rival)
    table.tell(Stolen(who, rival, element))
    return match.give(who, element)


def _push(match: Match, table: Table, who: PlayerId, rival: PlayerId) -> Match:
    start = end = match.players[rival].at
    away = direction(match.players[who].at, start)
    for _ in range(PUSH_LENGTH):
        if not match.is_free(step(end, away), rival):
            break
        end = step(end, away)
    table.tell(Pushed(rival, start, end))
    return match.with_player(rival, at=end)


def _sweep(match: Match, table: Table, who: PlayerId, rival: PlayerId) -> Match:
    swept = match.players[rival]
    match, element = match.release(rival)
    table.tell(Dislodged(rival, element))
    if match.rules.sweep_floors:
        match = _tackle(match, table, who, rival)
    if swept.heading:
        return flight.overrun(match, table, element, swept.at, swept.heading, "sweep")
    table.then(flight.Scatter(who, element, swept.at, "sweep"))
    return match


def _tackle(match: Match, table: Table, who: PlayerId, rival: PlayerId) -> Match:
    table.tell(Floored(rival))
    return match.with_player(rival, prone=True)


_EFFECTS = {"steal": _steal, "push": _push, "sweep": _sweep, "tackle": _tackle}
