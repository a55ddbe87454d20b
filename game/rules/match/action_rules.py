"""The table of actions: how each is listed, checked and resolved, and in what order (M7)."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from game.machine.prompts import Refusal
from game.machine.state import Table
from game.rules.match import (
    brawling,
    contact,
    hurl,
    movement,
    other_action,
    passing,
    pick_up,
    shooting,
)
from game.rules.match.actions import (
    THROWS,
    Action,
    Brawl,
    Contact,
    Dash,
    Hurl,
    Other,
    Pass,
    PickUp,
    PlayerId,
    SelfPass,
    Shoot,
    Wait,
)
from game.rules.match.position import Match
from game.rules.match.reasons import Why


class ActionRule(NamedTuple):
    group: int  # lower groups resolve first
    candidates: Callable[[Match, PlayerId], Iterable[Action]]  # every legal one, and some more
    refusal: Callable[[Match, PlayerId, Any], Refusal | None]
    resolve: Callable[[Match, Table, PlayerId, Any], Match]


RULES: dict[type[Action], ActionRule] = {
    SelfPass: ActionRule(
        0, passing.self_passes, passing.self_pass_refusal, passing.resolve_self_pass
    ),
    Contact: ActionRule(1, contact.contacts, contact.contact_refusal, contact.resolve_contact),
    Pass: ActionRule(2, passing.passes, passing.pass_refusal, passing.resolve_pass),
    Shoot: ActionRule(2, shooting.shots, shooting.shot_refusal, shooting.resolve_shot),
    Hurl: ActionRule(2, hurl.hurls, hurl.hurl_refusal, hurl.resolve_hurl),
    Dash: ActionRule(3, movement.dashes, movement.dash_refusal, movement.resolve_dash),
    PickUp: ActionRule(4, pick_up.pick_ups, pick_up.pick_up_refusal, pick_up.resolve_pick_up),
    Other: ActionRule(
        5, other_action.others, other_action.other_refusal, other_action.resolve_other
    ),
    Brawl: ActionRule(5, brawling.brawls, brawling.brawl_refusal, brawling.resolve_brawl),
}


def kind_refusal(match: Match, who: PlayerId, kind: type[Action]) -> Refusal | None:
    """Why a player can take no action of this kind, whatever its target."""
    player = match.players[who]
    if kind is Wait:
        return Refusal(Why.MUST_HURL, who) if match.ignited(who) else None
    if player.prone:
        return Refusal(Why.PRONE, who)
    if player.idle_turn == match.turn:
        return Refusal(Why.FUMBLED, who)
    if player.heat and match.ignited(who) and kind is not Hurl:
        return Refusal(Why.MUST_HURL, who)
    if not player.holds and kind in THROWS:
        return Refusal(Why.SPHERE_LEFT if player.released else Why.EMPTY_HANDED, who)
    return None


def action_refusal(match: Match, who: PlayerId, action: Action) -> Refusal | None:
    """Why an action cannot be taken in the position as it stands."""
    kind = type(action)
    if (why_not := kind_refusal(match, who, kind)) or kind is Wait:
        return why_not
    return RULES[kind].refusal(match, who, action)


def loss(match: Match, who: PlayerId, action: Action) -> Refusal | None:
    """M7: why an action that was declared earlier is lost."""
    if match.players[who].released and isinstance(action, THROWS):
        return kind_refusal(match, who, type(action)) or Refusal(Why.SPHERE_LEFT, who)
    return action_refusal(match, who, action)
