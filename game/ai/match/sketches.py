"""Rough pictures of how an action may end: two or three outcomes where the rules have dozens."""

from msgspec.structs import replace

from game.ai.match import chances
from game.ai.match.chart import chart_of
from game.rules.match import bonuses, flight
from game.rules.match.actions import (
    Action,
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
from game.rules.match.brawling import drawn_in
from game.rules.match.contact import PUSH_LENGTH
from game.rules.match.geometry import Square, around, direction, step
from game.rules.match.hurl import hurl_target
from game.rules.match.passing import PASS_DC, SELF_PASS_DC, pass_target, self_pass_target
from game.rules.match.pick_up import best_loose_sphere
from game.rules.match.position import Match, Reservation, Sphere
from game.rules.match.shooting import target_hoop

INTERCEPTED = 0.7  # of the failed throws that have a rival in their line

Sketch = list[tuple[float, Match]]  # whatever chance is left over, nothing happens


def sketch(match: Match, view: Match, who: PlayerId, action: Action) -> Sketch:
    """The odds are those of `match`, and the outcomes are drawn on `view`, a little later."""
    player = match.players[who]
    if isinstance(action, Dash):
        return [(1, stepped(view, who, action.to))]
    if isinstance(action, Contact):
        chance = chances.contact(match, player, action.kind, match.players[action.rival])
        return [(chance, _contacted(match, view, who, action))]
    if isinstance(action, PickUp):
        sphere = best_loose_sphere(view, action.square)
        if sphere is None:
            return []
        chance = chances.pick_up(match, player)
        return [(chance, view.without_sphere(sphere).give(who, sphere.element))]
    if isinstance(action, Brawl):
        chance = chances.brawl(match, who, action)
        brawlers = drawn_in(match, who, action)
        return [
            (chance, _brawled(view, who, brawlers)),
            (1 - chance, _brawled(view, action.rival, brawlers)),
        ]
    if isinstance(action, Pass | Shoot | SelfPass | Hurl) and view.players[who].holds:
        return _thrown(match, view, who, action)
    return []


def stepped(match: Match, who: PlayerId, to: Square) -> Match:
    match = match.with_player(who, at=to)
    for sphere in match.spheres:
        waits = sphere.at == to and sphere.reserved and sphere.reserved.thrower == who
        if waits and not match.players[who].holds:
            return match.without_sphere(sphere).give(who, sphere.element)
    return match


def _thrown(
    match: Match, view: Match, who: PlayerId, action: Pass | Shoot | SelfPass | Hurl
) -> Sketch:
    player = match.players[who]
    view, element = view.release(who)
    if isinstance(action, Hurl):
        return [(1, view.with_sphere(Sphere(element, hurl_target(match, who, action))))]
    if isinstance(action, Shoot):
        target, chance = target_hoop(match, who), chances.shot(match, who, action.power)
        home, away = view.score
        points = match.element(element).points
        score = (home + points, away) if player.side == "home" else (home, away + points)
        done = replace(view, score=score, scorers=(*view.scorers, player.side))
        landing = _beside(match, target)
    elif isinstance(action, SelfPass):
        target = landing = self_pass_target(match, who, action)
        chance = chances.throw(match, who, target, SELF_PASS_DC)
        done = view.with_sphere(Sphere(element, target, Reservation(who, player.at, match.turn)))
    else:
        target = landing = pass_target(match, action)
        chance = chances.throw(match, who, target, PASS_DC)
        if action.lead or match.players[action.receiver].action is None:
            runs_to = action.lead or _onwards(match, action.receiver)
            view = view.with_player(action.receiver, at=runs_to)
        done = view.give(action.receiver, element)
    outcomes, missed = [(chance, done)], 1 - chance
    if missed:
        for rival in flight.rivals_in_line(match, who, target):
            if not view.players[rival].holds:
                outcomes.append((missed * INTERCEPTED, view.give(rival, element)))
                missed *= 1 - INTERCEPTED
                break
        outcomes.append((missed, view.with_sphere(Sphere(element, landing))))
    return outcomes


def _onwards(match: Match, who: PlayerId) -> Square:
    """Passes resolve before dashes, so a receiver can still run on."""
    at, taken = match.players[who].at, match.taken(who)
    if bonuses.forbidder(match, match.players[who], "dash"):
        return at
    to_hoop = chart_of(match.terrain)[target_hoop(match, who)]
    free = [near for near in around(at) if near in match.terrain.open and near not in taken]
    return min([at, *free], key=to_hoop.__getitem__)


def _beside(match: Match, square: Square) -> Square:
    """One square that stands for a scatter."""
    return next((near for near in around(square) if near in match.terrain.open), square)


def _contacted(match: Match, view: Match, who: PlayerId, action: Contact) -> Match:
    rival = match.players[action.rival]
    if action.kind == "tackle":
        return view.with_player(action.rival, prone=True, at=rival.at)
    if action.kind == "push":
        end, away = rival.at, direction(match.players[who].at, rival.at)
        for _ in range(PUSH_LENGTH):
            if match.is_free(step(end, away), action.rival):
                end = step(end, away)
        return view.with_player(action.rival, at=end)
    if not view.players[action.rival].holds:
        return view
    view, element = view.release(action.rival)
    if action.kind == "steal":
        return view.give(who, element)
    if match.rules.sweep_floors:
        view = view.with_player(action.rival, prone=True, at=rival.at)
    if rival.heading:
        landing = flight.flight_end(match, rival.at, rival.heading, flight.OVERRUN)
    else:
        landing = _beside(match, rival.at)
    return view.with_sphere(Sphere(element, landing))


def _brawled(view: Match, winner: PlayerId, brawlers: tuple[PlayerId, ...]) -> Match:
    for who in brawlers:
        if view.side(who) != view.side(winner):
            view = view.with_player(who, prone=True)
            if view.players[who].holds:
                view, element = view.release(who)
                if view.players[winner].holds:
                    view = view.with_sphere(Sphere(element, view.players[who].at))
                else:
                    view = view.give(winner, element)
    return view
