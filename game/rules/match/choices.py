"""A player's actions sorted into the kinds that a menu offers, each with a reason if it is out."""

from typing import Literal, NamedTuple, get_args

from game.machine.prompts import Refusal
from game.rules.match.action_rules import RULES, kind_refusal
from game.rules.match.actions import (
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
from game.rules.match.declaration import declaration_refusal
from game.rules.match.geometry import Square
from game.rules.match.hurl import hurl_target
from game.rules.match.passing import pass_target
from game.rules.match.position import Match
from game.rules.match.reasons import Why
from game.rules.match.shooting import target_hoop

Verb = Literal[
    "dash",
    "pass",
    "shoot",
    "power",
    "self-pass",
    "steal",
    "push",
    "sweep",
    "tackle",
    "pick-up",
    "hurl",
    "other",
    "brawl",
    "wait",
]
VERBS: tuple[Verb, ...] = get_args(Verb)

_KINDS: dict[Verb, tuple[type[Action], Why]] = {
    "dash": (Dash, Why.NO_FREE_SQUARE),
    "pass": (Pass, Why.NO_TEAM_MATE),
    "shoot": (Shoot, Why.EMPTY_HANDED),
    "power": (Shoot, Why.EMPTY_HANDED),
    "self-pass": (SelfPass, Why.NO_RIVAL_ADJACENT),
    "steal": (Contact, Why.NO_RIVAL_ADJACENT),
    "push": (Contact, Why.NO_RIVAL_ADJACENT),
    "sweep": (Contact, Why.NO_RIVAL_ADJACENT),
    "tackle": (Contact, Why.NO_RIVAL_ADJACENT),
    "pick-up": (PickUp, Why.NO_SPHERE_IN_REACH),
    "hurl": (Hurl, Why.NOT_IGNITED),
    "other": (Other, Why.NO_DM),
    "brawl": (Brawl, Why.NO_RIVAL_ADJACENT),
    "wait": (Wait, Why.MUST_HURL),
}


class Choice(NamedTuple):
    legal: list[Action]
    refused: dict[Action, Refusal]  # near misses, such as a team-mate out of range
    why_not: Refusal | None  # set when nothing of this kind is legal


def verb_of(action: Action) -> Verb:
    if isinstance(action, Contact):
        return action.kind
    if isinstance(action, Shoot):
        return "power" if action.power else "shoot"
    return next(verb for verb, (kind, _) in _KINDS.items() if isinstance(action, kind))


def choice(match: Match, who: PlayerId, verb: Verb) -> Choice:
    kind, nothing_there = _KINDS[verb]
    if why_not := kind_refusal(match, who, kind):
        return Choice([], {}, why_not)
    blank: dict[type, list[Action]] = {Wait: [Wait()], Other: [Other("")]}
    candidates = blank.get(kind) or RULES[kind].candidates(match, who)
    verdicts = {
        action: declaration_refusal(match, who, action)
        for action in candidates
        if verb_of(action) == verb
    }
    legal = [action for action, refusal in verdicts.items() if refusal is None]
    refused = {action: refusal for action, refusal in verdicts.items() if refusal}
    if legal:
        return Choice(legal, refused, None)
    first = next(iter(refused.values()), None)
    if first is None or (kind is Dash and first.reason is not Why.CANNOT_DASH):
        first = Refusal(nothing_there, who)
    return Choice([], refused, first)


def aim(match: Match, who: PlayerId, action: Action) -> Square:
    """The square that an action points at."""
    match action:
        case Dash():
            return action.to
        case Pass():
            return pass_target(match, action)
        case Shoot():
            return target_hoop(match, who)
        case SelfPass() | Contact() | Brawl():
            return match.players[action.rival].at
        case PickUp():
            return action.square
        case Hurl():
            return hurl_target(match, who, action)
        case Wait() | Other():
            return match.players[who].at


def offered(match: Match) -> list[Verb]:
    """The kinds that this table plays with at all."""
    left_out = ["other"] * (not match.dm) + ["brawl"] * (not match.rules.brawls)
    return [verb for verb in VERBS if verb not in left_out]
