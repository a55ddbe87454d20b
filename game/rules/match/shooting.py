"""M11 and M19: the shot, the power shot and the goal."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.machine.chance import D20, Roll, Rolled
from game.machine.prompts import Refusal
from game.machine.sides import other
from game.machine.state import Table
from game.rules.match import bonuses, flight
from game.rules.match.actions import PlayerId, Shoot
from game.rules.match.events import Scored
from game.rules.match.geometry import FEET_PER_SQUARE, Square, distance
from game.rules.match.position import ElementId, Match
from game.rules.match.reasons import Why
from game.rules.match.victory import finish

DC_STEP = 5
POWER_LIMIT = 4  # a power shot comes from fewer squares than this


def target_hoop(match: Match, who: PlayerId) -> Square:
    return match.arena.half(other(match.players[who].side)).hoop


def guards(match: Match, who: PlayerId) -> list[PlayerId]:
    return match.standing_beside(target_hoop(match, who), other(match.players[who].side))


def shots(match: Match, who: PlayerId) -> Iterator[Shoot]:
    return iter((Shoot(), Shoot(power=True)))


def shot_refusal(match: Match, who: PlayerId, shot: Shoot) -> Refusal | None:
    if why_not := bonuses.forbidden(match, who, "shoot"):
        return why_not
    shooter, hoop = match.players[who], target_hoop(match, who)
    if shooter.at not in match.arena.half(other(shooter.side)).squares:
        return Refusal(Why.RIVAL_HALF_ONLY, who)
    if markers := match.standing_beside(shooter.at, other(shooter.side)):
        return Refusal(Why.MARKED, markers[0])
    if shot.power and distance(shooter.at, hoop) >= POWER_LIMIT:
        return Refusal(Why.POWER_RANGE, number=POWER_LIMIT * FEET_PER_SQUARE)
    return flight.line_refusal(match, shooter.at, hoop)


def resolve_shot(match: Match, table: Table, who: PlayerId, shot: Shoot) -> Match:
    hoop = target_hoop(match, who)
    if distance(match.players[who].at, hoop) == 1 and not guards(match, who):
        match, element = flight.throw(match, table, who, hoop)
        return _score(match, table, who, element)
    rolled = table.roll(_shot_roll(match, who, shot))
    match, element = flight.throw(match, table, who, hoop)
    if rolled.success and not _guard_stops(match, table, rolled):
        return _score(match, table, who, element)
    table.then(flight.FailedThrow(who, element, hoop, "shot", flight.is_low(match, rolled)))
    return match


def _shot_roll(match: Match, who: PlayerId, shot: Shoot) -> Roll:
    shooter, hoop = match.players[who], target_hoop(match, who)
    modifiers = bonuses.stat(match, who, "str" if shot.power else "dex", "shot")
    modifiers += bonuses.throw(match, who, hoop, "shot")
    steps = max(1, distance(shooter.at, hoop) - 1) + len(flight.rivals_in_line(match, who, hoop))
    guarded = bool(guards(match, who))
    return Roll(
        match.turn,
        "power-shot" if shot.power else "shot",
        who,
        modifiers,
        DC_STEP * steps,
        disadvantage=guarded and not shot.power,
        contested=guarded and shot.power,
        twenty_succeeds=match.rules.shot_criticals,
        one_fails=match.rules.shot_criticals,
        cuts=(flight.low_roll_cut(match, modifiers),),
    )


def _guard_stops(match: Match, table: Table, shot: Rolled) -> bool:
    if not shot.roll.contested or (shot.roll.twenty_succeeds and shot.natural == D20):
        return False
    shooter = shot.roll.roller
    guard = max(guards(match, shooter), key=lambda who: bonuses.strength(match, match.players[who]))
    modifiers = bonuses.stat(match, guard, "str")
    return table.roll(Roll(match.turn, "guard", guard, modifiers, shot.total, shooter)).success


def _score(match: Match, table: Table, who: PlayerId, element: ElementId) -> Match:
    side = match.players[who].side
    (home, away), points = match.score, match.element(element).points
    score = (home + points, away) if side == "home" else (home, away + points)
    table.tell(Scored(who, side, element, score))
    match = replace(match, score=score, scorers=(*match.scorers, side))
    return finish(match, table, side) if match.points(side) >= match.rules.points_to_win else match
