"""The motive that best describes an answer."""

from game.ai.match.chart import chart_of
from game.ai.match.motives import Motive
from game.ai.match.tactics import best_shot
from game.ai.match.worth import SHOOTING_RANGE, turns_left
from game.machine.sides import other
from game.rules.match.actions import (
    Brawl,
    Contact,
    Dash,
    Hurl,
    Pass,
    PickUp,
    PlayerId,
    SelfPass,
    Shoot,
)
from game.rules.match.declaration import Declare
from game.rules.match.geometry import Square, distance
from game.rules.match.movement import Move
from game.rules.match.position import Match
from game.rules.match.shooting import target_hoop

GOOD_SHOT = 0.4


def motive_of(match: Match, answer: Move | Declare) -> Motive:
    who = answer.player
    if isinstance(answer, Move):
        return _going(match, who, answer.to, can_shoot=True)
    match answer.action:
        case Dash(to):
            return _going(match, who, to, can_shoot=False)
        case Shoot():
            return Motive.SCORE if turns_left(match) else Motive.BEAT_CLOCK
        case Pass() if (left := match.turns_to_ignite(who)) is not None and left <= 2:
            return Motive.COOL
        case Pass(lead=lead):
            return Motive.LEAD if lead else Motive.PASS
        case SelfPass():
            return Motive.SLIP_PAST
        case Hurl():
            return Motive.HURL
        case PickUp():
            return Motive.FETCH
        case Brawl():
            return Motive.BRAWL
        case Contact("steal" | "sweep"):
            return Motive.WIN_SPHERE
        case Contact(rival=rival):
            marked = match.standing_beside(match.players[rival].at, match.side(who))
            holds = any(match.players[each].holds for each in marked)
            return Motive.CLEAR if holds else Motive.HINDER
    return Motive.HOLD


def _going(match: Match, who: PlayerId, to: Square, can_shoot: bool) -> Motive:
    player, chart = match.players[who], chart_of(match.terrain)
    kind = match.terrain.kind_at.get(to)
    aided = kind is not None and sum(amount for _key, amount in kind.standing) > 0
    if player.holds:
        shot = can_shoot and best_shot(match.with_player(who, at=to), who)
        if shot and shot[0] >= GOOD_SHOT:
            return Motive.FIND_SHOT
        if aided or to == player.at:
            return Motive.USE_AID if aided else Motive.HOLD
        to_hoop = chart[target_hoop(match, who)]
        return Motive.ADVANCE if to_hoop[to] < to_hoop[player.at] else Motive.EVADE
    carriers = [each for each in match.players if each.holds]
    rivals, hoop = (
        [p.at for p in carriers if p.side == other(player.side)],
        match.arena.half(player.side).hoop,
    )
    if any(distance(to, at) == 1 for at in rivals):
        return Motive.MARK
    if distance(to, hoop) == 1 and any(distance(at, hoop) <= 2 * SHOOTING_RANGE for at in rivals):
        return Motive.GUARD
    aims = [(sphere.at, Motive.FETCH) for sphere in match.spheres]
    aims += [(p.at, Motive.SUPPORT if p.side == player.side else Motive.CHASE) for p in carriers]
    steps, before = chart[to], chart[player.at]
    neared = [aim for aim in aims if steps[aim[0]] < before[aim[0]] or steps[aim[0]] <= 1]
    if neared:
        return min(neared, key=lambda aim: steps[aim[0]])[1]
    return Motive.SUPPORT if len(carriers) > len(rivals) else Motive.HOLD
