"""A team's options at a prompt, best first, by rule of thumb alone."""

from random import Random
from typing import NamedTuple, TypeVar

from game.ai.advice import Own, is_own
from game.ai.match.chart import FAR, chart_of
from game.ai.match.footwork import rate_moves
from game.ai.match.tactics import Rated, rate_actions, ventures
from game.machine.sides import Side
from game.rules.match.action_rules import RULES
from game.rules.match.actions import Action, Dash, Pass, PlayerId, Wait
from game.rules.match.declaration import Changing, Declare, Declaring
from game.rules.match.movement import Move, Moving
from game.rules.match.position import Match

T = TypeVar("T")


class Temper(NamedTuple):
    slip: float  # the most that a rating is out by, in points
    wary: bool  # whether it thinks of what the rivals will do


EXACT = Temper(0, wary=True)


def _ranked(rated: list[tuple[float, T]], slip: float, rng: Random | None) -> list[tuple[float, T]]:
    if rng:
        rated = [(value + slip * rng.random(), option) for value, option in rated]
    return sorted(rated, key=lambda each: -each[0])


def _first(match: Match, pending: list[PlayerId], own: Own) -> PlayerId:
    """Holders decide first, then whoever is nearest a sphere, and the rest fit in."""
    chart = chart_of(match.terrain)
    spheres = [p.at for p in match.players if p.holds] + [s.at for s in match.spheres]

    def remoteness(who: PlayerId) -> int:
        steps = chart[match.players[who].at]
        return min((steps[at] for at in spheres), default=FAR)

    return min((who for who in pending if is_own(who, own)), key=remoteness)


def moves(
    match: Match, side: Side, temper: Temper = EXACT, rng: Random | None = None, own: Own = None
) -> list[tuple[float, Move]]:
    who = _first(match, Moving(side).pending(match), own)
    rated = _ranked(rate_moves(match, who, temper.wary), temper.slip, rng)
    return [(value, Move(who, to)) for value, to in rated]


def declarations(
    match: Match, side: Side, temper: Temper = EXACT, rng: Random | None = None, own: Own = None
) -> list[tuple[float, Declare]]:
    who = _first(match, Declaring(side).pending(match), own)
    rated = _ranked(_for_own(rate_actions(match, who, temper.wary), own), temper.slip, rng)
    return [(value, Declare(who, action)) for value, action in rated]


def changes(
    match: Match, side: Side, own: Own = None, all_round: bool = True
) -> list[tuple[float, Declare]]:
    """Each with what it gains over the action that stands. `all_round` adds mere runners."""
    found = []
    for who in Changing(side).pending(match):
        standing = match.players[who].action
        if _is_led(match, who) or not is_own(who, own):
            continue
        if not (all_round or any(ventures(match, who))):
            continue
        rated = rate_actions(match, who)
        kept = next((value for value, action in rated if action == standing), None)
        for value, action in _for_own(rated, own):
            if action != standing and (not match.dm or _is_sooner(action, standing)):
                found.append((value - (kept or 0), Declare(who, action)))
    return _ranked(found, 0, None)


def _for_own(rated: Rated, own: Own) -> Rated:
    """A lead pass declares its receiver's dash, which is not ours to do for another seat."""
    if own is None:
        return rated
    return [
        (value, action)
        for value, action in rated
        if not (isinstance(action, Pass) and action.lead) or action.receiver in own
    ]


def _is_led(match: Match, who: PlayerId) -> bool:
    dash = match.players[who].action
    return isinstance(dash, Dash) and any(p.action == Pass(who, dash.to) for p in match.players)


def _is_sooner(action: Action, standing: Action | None) -> bool:
    """With a DM changes can alternate for ever, but not if each resolves sooner than the last."""
    if isinstance(action, Wait) or (isinstance(action, Pass) and action.lead):
        return False
    if standing is None or isinstance(standing, Wait):
        return True
    return RULES[type(action)].group < RULES[type(standing)].group
