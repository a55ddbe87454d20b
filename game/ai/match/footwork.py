"""Rating one player's movements by the best action that each would allow."""

from game.ai.match.asking import endings, stepped
from game.ai.match.form import form_of
from game.ai.match.tactics import (
    best_shot,
    effort,
    gain,
    intention,
    is_jostle,
    is_legal,
    run_on,
    spoils,
    ventures,
)
from game.ai.match.worth import worth
from game.rules.match.actions import Contact, Pass, PlayerId, Shoot
from game.rules.match.declaration import unable_refusal
from game.rules.match.geometry import Square, distance
from game.rules.match.movement import legal_dashes, paths, speed
from game.rules.match.position import Match, Sphere

ELUSIVE = 0.25  # what is left of a contact with a rival who can still step away
RUN_UPS = 2  # the best squares, from which every dash is tried
FOOTHOLD = 0.05  # the weight of the square itself, in case the action comes to nothing


def rate_moves(match: Match, who: PlayerId, wary: bool = True) -> list[tuple[float, Square]]:
    player = match.players[who]
    standing: dict[Square, float] = {}

    def worth_at(square: Square) -> float:
        if square not in standing:
            standing[square] = worth(stepped(match, who, square), player.side)
        return standing[square]

    shooters = _shooters(match, who) if wary else []
    passers = _passers(match, who)
    can_act = not unable_refusal(match, who)
    rated = []
    squares = sorted(paths(match, who), key=worth_at, reverse=True)
    for rank, square in enumerate(squares):
        there, now = stepped(match, who, square), worth_at(square)
        markers = _markers(there, who) if wary and there.players[who].holds else []
        best = now
        if can_act:
            if not match.ignited(who):
                for dash in legal_dashes(there, who):
                    if rank < RUN_UPS or dash.to in standing:
                        best = max(best, worth_at(dash.to))
            best = now + _best_venture(there, now, who, bool(markers), wary, best - now)
        for passer, forgone in passers:
            if is_legal(there, passer, Pass(who)):
                served = gain(there, now, passer, Pass(who), best - now + forgone)
                best = max(best, now + served - forgone)
        for marker in markers:
            best = _after_challenge(there, who, marker, best)
        for shooter, scored, missed in shooters:
            if shot := best_shot(there, shooter):
                best -= max(0, shot[0] * scored + (1 - shot[0]) * missed)
        rated.append((best + FOOTHOLD * now, square))
    return rated


def _best_venture(
    there: Match, now: float, who: PlayerId, marked: bool, wary: bool, best: float
) -> float:
    for action in ventures(there, who):
        if marked and isinstance(action, Shoot):
            continue
        if isinstance(action, Contact) and _is_idle(there, action):
            continue
        value = gain(there, now, who, action, best)
        if wary and isinstance(action, Contact):
            value += spoils(there, who, action)
            if _will_move(there, action.rival):
                value *= ELUSIVE
        best = max(best, value - effort(there, action))
    return best


def _is_idle(match: Match, contact: Contact) -> bool:
    """Nobody walks over to push or tackle, unless to stop something."""
    rival = contact.rival
    return is_jostle(match, contact) and (_will_move(match, rival) or not intention(match, rival))


def _passers(match: Match, who: PlayerId) -> list[tuple[PlayerId, float]]:
    """The team's carriers who have moved, each with what they would gain by not passing."""
    side, found = match.side(who), []
    for each, mate in enumerate(match.players):
        if mate.holds and mate.side == side and each != who and not _will_move(match, each):
            now = worth(match, side)
            alone = worth(run_on(match, each), side) - now
            if shot := best_shot(match, each):
                alone = max(alone, gain(match, now, each, shot[1]))
            found.append((each, max(0, alone)))
    return found


def _will_move(match: Match, who: PlayerId) -> bool:
    return match.players[who].movement == "no" and not match.players[who].prone


def _markers(match: Match, who: PlayerId) -> list[PlayerId]:
    """The rivals who will be next to this player, if they want to be."""
    player = match.players[who]
    return [
        each
        for each, rival in enumerate(match.players)
        if rival.side != player.side
        and distance(player.at, rival.at) <= 1 + (_will_move(match, each) and speed(match, each))
    ]


def _after_challenge(match: Match, who: PlayerId, marker: PlayerId, unharmed: float) -> float:
    player = match.players[who]
    assert player.holds
    element, kind = match.element(player.holds), match.terrain.kind_at.get(player.at)
    chance = form_of(match.rules, player.sheet, element, kind).loss_to(match.sheet(marker))
    return unharmed - chance * max(0, unharmed - worth(_robbed(match, who, marker), player.side))


def _robbed(match: Match, loser: PlayerId, winner: PlayerId) -> Match:
    """Roughly the position after a challenge from a rival who has yet to come near."""
    match, element = match.release(loser)
    if match.players[winner].holds:
        return match.with_sphere(Sphere(element, match.players[loser].at))
    return match.give(winner, element)


def _shooters(match: Match, who: PlayerId) -> list[tuple[PlayerId, float, float]]:
    """Rivals who could shoot but for this player, with what a goal and a miss would gain them."""
    found = []
    for each, rival in enumerate(match.players):
        if rival.holds and rival.side != match.side(who) and not _will_move(match, each):
            absent = match.with_player(who, prone=True)
            if shot := best_shot(absent, each):
                now, ends = worth(absent, rival.side), list(endings(absent, each, shot[1]))
                scored, missed = (worth(ends[end][1], rival.side) - now for end in (0, -1))
                found.append((each, scored, missed))
    return found
