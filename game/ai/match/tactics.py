"""Rating one player's actions by rule of thumb, in the light of what the others have declared."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf

from game.ai.match.asking import Endings, best_ending, endings, stepped, success
from game.ai.match.brawls import brawl_chance
from game.ai.match.chart import chart_of
from game.ai.match.worth import worth
from game.machine.sides import Side
from game.rules.match.action_rules import RULES, kind_refusal, loss
from game.rules.match.actions import (
    Action,
    Brawl,
    Contact,
    Dash,
    Other,
    Pass,
    PickUp,
    PlayerId,
    SelfPass,
    Shoot,
    Wait,
)
from game.rules.match.brawling import drawn_in
from game.rules.match.contact import adjacent_rivals
from game.rules.match.declaration import declaration_refusal, legal_actions, unable_refusal
from game.rules.match.movement import legal_dashes
from game.rules.match.pick_up import pick_ups
from game.rules.match.position import Match
from game.rules.match.shooting import shots, target_hoop

LEADS = 2  # squares tried for each receiver
PER_STEP = 0.92  # what is left of a lead for each step that it is farther from the hoop
CLEAR_BRAWL = 0.75  # the odds at which a brawl is worth a thought
DUPLICATE = 0.75  # what is left of a gain that a team-mate is after as well
EFFORT = 0.002  # so that nobody rolls or runs for nothing
JOSTLE = 0.08  # the least that a push or a tackle must gain, in points

_VENTURES = [kind for kind in RULES if kind not in (Dash, SelfPass, Other)]

Rated = list[tuple[float, Action]]


def rate_actions(match: Match, who: PlayerId, wary: bool = True) -> Rated:
    """Legal actions worth a thought, each with its gain in points. There is always one."""
    player = match.players[who]
    view = _foreseen(match, who) if wary else match
    now = worth(view, player.side)
    actions = _ideas(match, who)
    if player.action and player.action not in actions and is_legal(match, who, player.action):
        actions.append(player.action)
    unclaimed = _unclaimed(match, who) if wary else 1
    survival, danger = _threat(match, who, now) if wary else (1, 0)
    rated: Rated = []
    for action in actions:
        if isinstance(action, Wait):
            rated.append((0, action))
            continue
        if isinstance(action, Dash):
            value = worth(stepped(view, who, action.to), player.side) - now
            value *= unclaimed
        else:
            to_beat = -inf if isinstance(action, SelfPass) else 0  # it may be the lesser evil
            value = gain(match, now, who, action, to_beat, foresee=wary)
        if wary and isinstance(action, Contact):
            value += spoils(match, who, action)
        if wary and _is_duplicate(match, who, action):
            value *= DUPLICATE
        if not _forestalls(match, player.side, type(action), Contact):
            value *= survival
        elif not isinstance(action, Contact):
            value += danger  # the sphere is gone before anyone can take it
        rated.append((value - effort(match, action), action))
    return rated


def effort(match: Match, action: Action) -> float:
    return JOSTLE if is_jostle(match, action) else EFFORT


def is_jostle(match: Match, action: Action) -> bool:
    return isinstance(action, Contact) and not match.players[action.rival].holds


def is_legal(match: Match, who: PlayerId, action: Action) -> bool:
    return declaration_refusal(match, who, action) is None


def gain(
    match: Match,
    now: float,
    who: PlayerId,
    action: Action,
    to_beat: float = 0,
    foresee: bool = False,
) -> float:
    """What an action adds to `now`. Its worse endings are skipped once it cannot beat `to_beat`."""
    total, side = 0.0, match.side(who)
    for chance, after in _eventful(match, who, action):
        total += chance * (worth(_foreseen(after, who) if foresee else after, side) - now)
        if total <= to_beat:
            break
    return total


def _eventful(match: Match, who: PlayerId, action: Action) -> Endings:
    """The endings in which something happens. A receiver who has yet to declare runs on."""
    if isinstance(action, Contact | PickUp):
        yield best_ending(match, who, action)
        return
    for chance, after in endings(match, who, action):
        if isinstance(action, Pass) and not action.lead:
            receiver = after.players[action.receiver]
            if receiver.holds and receiver.action is None:
                after = run_on(after, action.receiver)
        yield chance, after


def ventures(match: Match, who: PlayerId) -> Iterator[Action]:
    """The legal actions that are worth moving for, so no dashes, leads or self-passes."""
    for kind in _VENTURES:
        if kind_refusal(match, who, kind) or (kind is Brawl and not match.rules.brawls):
            continue
        for action in RULES[kind].candidates(match, who):
            leads = isinstance(action, Pass) and action.lead
            if not leads and is_legal(match, who, action) and _is_sane(match, who, action):
                yield action


def _is_sane(match: Match, who: PlayerId, action: Action) -> bool:
    if isinstance(action, Brawl):
        if not match.players[action.rival].holds:
            return False
        return brawl_chance(match, drawn_in(match, who, action), match.side(who)) >= CLEAR_BRAWL
    if isinstance(action, Shoot):
        shot = best_shot(match, who)
        return shot is not None and shot[1] == action
    return True


def _ideas(match: Match, who: PlayerId) -> list[Action]:
    """Whatever the rules allow, without the hopeless shots, brawls and leads."""
    ideas: list[Action] = []
    leads: dict[PlayerId, list[Pass]] = {}
    for action in legal_actions(match, who):
        if not (isinstance(action, Pass) and action.lead):
            ideas += [action] if _is_sane(match, who, action) else []
        elif isinstance(match.players[action.receiver].action, Wait | Dash | None):
            leads.setdefault(action.receiver, []).append(action)
    to_hoop = chart_of(match.terrain)[target_hoop(match, who)]

    def promise(lead: Pass) -> float:
        chance, after = best_ending(match, who, lead)
        receiver = after.players[lead.receiver]
        return chance * PER_STEP ** to_hoop[receiver.at] if receiver.holds else 0

    for to_one in leads.values():
        ideas += sorted(to_one, key=promise, reverse=True)[:LEADS]
    return ideas


@lru_cache(maxsize=64)
def best_shot(match: Match, who: PlayerId) -> tuple[float, Shoot] | None:
    legal = [shot for shot in shots(match, who) if is_legal(match, who, shot)]
    rated = [(success(match, who, shot), shot) for shot in legal]
    return max((each for each in rated if each[0]), key=lambda each: each[0], default=None)


def _foreseen(match: Match, who: PlayerId) -> Match:
    """The position once any pass to this player has arrived, and the others have dashed."""
    for each, player in enumerate(match.players):
        action = player.action
        if each == who:
            continue
        if isinstance(action, Dash):
            if not loss(match, each, action):
                match = stepped(match, each, action.to)
        elif isinstance(action, Pass) and action.receiver == who and not loss(match, each, action):
            match = best_ending(match, each, action)[1]
    return match


def run_on(match: Match, who: PlayerId) -> Match:
    """The dash of a carrier who thinks only of the hoop."""
    if unable_refusal(match, who) or match.ignited(who):
        return match
    to_hoop = chart_of(match.terrain)[target_hoop(match, who)]
    squares = [match.players[who].at, *(dash.to for dash in legal_dashes(match, who))]
    return stepped(match, who, min(squares, key=to_hoop.__getitem__))


def intention(match: Match, who: PlayerId) -> Action | None:
    """What a player has declared, or else the obvious thing for them to do."""
    player = match.players[who]
    if player.action or unable_refusal(match, who):
        return player.action
    for rival in adjacent_rivals(match, who):
        if match.players[rival].holds:
            return Contact("sweep" if player.holds else "steal", rival)
    return None if player.holds else next(iter(pick_ups(match, who)), None)


def _forestalls(match: Match, side: Side, ours: type[Action], theirs: type[Action]) -> bool:
    """Whether this team's action resolves before its rivals'."""
    return (RULES[ours].group, side != match.order[0]) < (RULES[theirs].group, True)


def _unclaimed(match: Match, who: PlayerId) -> float:
    """The chance that no rival beside this player picks up the sphere they would dash for."""
    chance = 1.0
    for rival in () if match.players[who].holds else adjacent_rivals(match, who):
        action = match.players[rival].action
        if isinstance(action, PickUp) and is_legal(match, rival, action):
            chance *= 1 - success(match, rival, action)
    return chance


def _threat(match: Match, who: PlayerId, now: float) -> tuple[float, float]:
    """The chance that no rival's contact succeeds, and the points that it stands to cost."""
    player, survival, danger = match.players[who], 1.0, 0.0
    for rival in adjacent_rivals(match, who):
        action = intention(match, rival)
        if isinstance(action, Contact) and action.rival == who and is_legal(match, rival, action):
            chance, after = best_ending(match, rival, action)
            if after.players[who] != player:
                danger += survival * chance * (now - worth(_foreseen(after, who), player.side))
                survival *= 1 - chance
    return survival, danger


def spoils(match: Match, who: PlayerId, contact: Contact) -> float:
    """What a contact gains by costing its victim their action."""
    victim = contact.rival
    action = intention(match, victim)
    if action is None or isinstance(action, Wait | Dash) or not is_legal(match, victim, action):
        return 0
    if not _forestalls(match, match.side(who), Contact, type(action)):
        return 0
    chance, after = best_ending(match, who, contact)
    if not loss(after, victim, action):
        return 0
    return chance * _stake(match, victim, action)


@lru_cache(maxsize=32)
def _stake(match: Match, who: PlayerId, action: Action) -> float:
    return max(0, gain(match, worth(match, match.side(who)), who, action))


def _is_duplicate(match: Match, who: PlayerId, action: Action) -> bool:
    side = match.players[who].side
    for each, mate in enumerate(match.players):
        if each != who and mate.side == side and (theirs := mate.action):
            if isinstance(action, Contact) and isinstance(theirs, Contact):
                if action.rival == theirs.rival:
                    return True
            elif action == theirs and isinstance(action, Dash | PickUp):
                return True
    return False
