"""What the things of a match are called, and what they do."""

from collections.abc import Iterable

from game.content.field import ORIGINALS, Element, FeatureKind
from game.content.names import fold
from game.content.sheets import Character
from game.machine.chance import Modifier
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
)
from game.rules.match.choices import Verb, verb_of
from game.rules.match.geometry import Direction, square_name
from game.rules.match.position import Feature, Match
from game.text.phrases import Phrase, Span, fill, phrase, signed
from game.text.teams import member
from game.text.titles import title
from game.text.translation import _, language, pgettext

_ORIGINALS = {thing.id: thing for thing in ORIGINALS}


def stats(sheet: Character) -> Phrase:
    return fill(
        _("STR {strength}  DEX {dexterity}"),
        strength=Span(signed(sheet.strength), "strong"),
        dexterity=Span(signed(sheet.dexterity), "strong"),
    )


def in_a_sentence(thing: Element | FeatureKind) -> str:
    """English writes the game's own names in small letters there."""
    return thing.name.lower() if thing.bundled and language() == "en" else title(thing)


def sphere(element: Element | None) -> str:
    if element is None:
        return _("the sphere")
    name = in_a_sentence(element)
    if fold(name)[:1] in "aeiouéèê":  # French drops a letter
        return pgettext("before a vowel", "the {element} sphere").format(element=name)
    return _("the {element} sphere").format(element=name)


def held_sphere(match: Match, who: PlayerId) -> str:
    """To begin a sentence with."""
    name = sphere(match.terrain.elements.get(match.players[who].holds or ""))
    return name[:1].upper() + name[1:]


def features(match: Match, listed: Iterable[Feature]) -> str:
    kinds = match.terrain.kinds
    return ", ".join(f"{title(kinds[each.kind])} {square_name(each.at)}" for each in listed)


def modifier(given: Modifier) -> str:
    plain = {"str": _("STR"), "dex": _("DEX"), "dm": _("DM")}
    if not given.name and given.source in plain:
        return plain[given.source]
    name = title(given if given.name else _ORIGINALS[given.source.removesuffix("-aura")])
    return _("{element} aura").format(element=name) if given.source.endswith("aura") else name


def compass(towards: Direction) -> str:
    return {
        "n": _("north"),
        "ne": _("north-east"),
        "e": _("east"),
        "se": _("south-east"),
        "s": _("south"),
        "sw": _("south-west"),
        "w": _("west"),
        "nw": _("north-west"),
    }[towards]


def verb(which: Verb) -> str:
    return {
        "dash": _("Dash"),
        "pass": pgettext("throw", "Pass"),
        "shoot": _("Shoot"),
        "power": _("Power shot"),
        "self-pass": _("Self-pass"),
        "steal": _("Steal"),
        "push": _("Push"),
        "sweep": _("Sweep"),
        "tackle": _("Tackle"),
        "pick-up": _("Pick up"),
        "hurl": _("Hurl"),
        "other": _("Other"),
        "brawl": _("Brawl"),
        "wait": _("Wait"),
    }[which]


def verb_help(which: Verb) -> str:
    return {
        "dash": _("Move 5 ft more, to a free square."),
        "pass": _("Throw to a team-mate up to 20 ft away, or lead them to a square beside them."),
        "shoot": _("A DEX roll at the rivals’ hoop. A guard gives disadvantage."),
        "power": _("A STR shot from under 20 ft. A guard contests it instead of hindering it."),
        "self-pass": _("Throw the sphere past an adjacent rival, and fetch it next turn."),
        "steal": _("A STR contest to take an adjacent rival’s sphere."),
        "push": _("A STR contest to push an empty-handed rival 10 ft."),
        "sweep": _("A DEX contest to knock an adjacent rival’s sphere loose."),
        "tackle": _("A DEX contest to knock an empty-handed rival prone."),
        "pick-up": _("A DEX roll to lift a loose sphere from your own or an adjacent square."),
        "hurl": _("Throw the ignited sphere as far as it will go."),
        "other": _("Anything quick that the DM allows. Say what you try."),
        "brawl": _("Start a fight with an adjacent rival. Everyone within 10 ft joins in."),
        "wait": _("Do nothing this turn."),
    }[which]


def action(match: Match, declared: Action) -> Phrase:
    match declared:
        case Dash(to):
            return fill(_("Dash to {square}"), square=square_name(to))
        case Pass(receiver, None):
            return fill(_("Pass to {player}"), player=member(match, receiver))
        case Pass(receiver, lead) if lead:
            template = _("Lead {player} to {square}")
            return fill(template, player=member(match, receiver), square=square_name(lead))
        case SelfPass(rival):
            return fill(_("Self-pass past {player}"), player=member(match, rival))
        case Contact(kind, rival):
            template = {
                "steal": _("Steal from {player}"),
                "push": _("Push {player}"),
                "sweep": _("Sweep {player}"),
                "tackle": _("Tackle {player}"),
            }[kind]
            return fill(template, player=member(match, rival))
        case Other(text) if text:
            return fill(_("Other action: {text}"), text=text)
        case Brawl(rival):
            return fill(_("Brawl with {player}"), player=member(match, rival))
        case PickUp(square):
            return fill(_("Pick up at {square}"), square=square_name(square))
        case Hurl(towards):
            return fill(_("Hurl {direction}"), direction=compass(towards))
    return phrase(verb(verb_of(declared)))
