"""M15: picking up a loose sphere."""

from game.machine.chance import Roll
from game.machine.prompts import Refusal
from game.machine.state import Table
from game.rules.match import bonuses
from game.rules.match.actions import PickUp, PlayerId
from game.rules.match.events import Fumbled, PickedUp
from game.rules.match.geometry import Square, adjacent, distance
from game.rules.match.position import Match, Sphere
from game.rules.match.reasons import Why

PICK_UP_DC = 10


def best_loose_sphere(match: Match, square: Square) -> Sphere | None:
    loose = [sphere for sphere in match.spheres if sphere.at == square and not sphere.reserved]
    return max(loose, key=lambda sphere: match.element(sphere.element).points, default=None)


def pick_ups(match: Match, who: PlayerId) -> list[PickUp]:
    at = match.players[who].at
    found, beside = [], adjacent(at)
    for sphere in match.spheres:
        if (sphere.at == at or sphere.at in beside) and PickUp(sphere.at) not in found:
            found.append(PickUp(sphere.at))
    return found


def pick_up_refusal(match: Match, who: PlayerId, action: PickUp) -> Refusal | None:
    if match.players[who].holds:
        return Refusal(Why.HANDS_FULL, who)
    if best_loose_sphere(match, action.square) is None:
        for sphere in match.spheres:
            if sphere.at == action.square and sphere.reserved:
                return Refusal(Why.RESERVED, sphere.reserved.thrower, action.square)
        return Refusal(Why.NO_LOOSE_SPHERE, None, action.square)
    if distance(match.players[who].at, action.square) > 1:
        return Refusal(Why.SQUARE_NOT_ADJACENT, who, action.square)
    return None


def resolve_pick_up(match: Match, table: Table, who: PlayerId, action: PickUp) -> Match:
    sphere = best_loose_sphere(match, action.square)
    assert sphere is not None
    modifiers = bonuses.stat(match, who, "dex", "pickup")
    if table.roll(Roll(match.turn, "pick-up", who, modifiers, PICK_UP_DC)).success:
        table.tell(PickedUp(who, sphere))
        return match.without_sphere(sphere).give(who, sphere.element)
    costs_turn = match.rules.fumble_costs_turn
    table.tell(Fumbled(who, sphere, costs_turn))
    return match.with_player(who, idle_turn=match.turn + 1) if costs_turn else match
