"""What the things of a match are called, and what they do."""

from game.content.sheets import Character
from game.rules.match.actions import (
    Action,
    Brawl,
    Contact,
    Dash,
    Hurl,
    Other,
    Pass,
    PickUp,
    SelfPass,
)
from game.rules.match.choices import Verb, verb_of
from game.rules.match.geometry import Direction, square_name
from game.rules.match.position import Element, FeatureKind, Match
from game.text.phrases import Phrase, Span, fill, phrase, signed
from game.text.teams import member
from game.text.translation import _, pgettext


def stats(sheet: Character) -> Phrase:
    return fill(
        _("STR {strength}  DEX {dexterity}"),
        strength=Span(signed(sheet.strength), "strong"),
        dexterity=Span(signed(sheet.dexterity), "strong"),
    )


def element(which: Element) -> str:
    return {"fire": _("Fire"), "water": _("Water"), "earth": _("Earth"), "air": _("Air")}[which]


def sphere(which: Element) -> str:
    return {
        "fire": _("the fire sphere"),
        "water": _("the water sphere"),
        "earth": _("the earth sphere"),
        "air": _("the air sphere"),
    }[which]


def element_powers(which: Element) -> str:
    return {
        "fire": _("Speed 10 ft and +5 on shots. It ignites if one player keeps it over 3 turns."),
        "water": _("+5 DEX against steals and sweeps. Rivals have −5 to intercept its passes."),
        "earth": _(
            "+5 STR against steals and sweeps. Held in your own half, it gives the rivals −5 on "
            "every pass and shot."
        ),
        "air": _("+5 on every DEX roll, and speed +5 ft."),
    }[which]


def feature(kind: FeatureKind) -> str:
    return {
        "pillar": _("Pillar"),
        "hedge": _("Hedge"),
        "mud": _("Mud"),
        "gale": _("Gale"),
        "spring": _("Spring"),
        "focus": _("Focus"),
    }[kind]


def feature_effect(kind: FeatureKind) -> str:
    return {
        "pillar": _("Blocks steps and throws, like a wall."),
        "hedge": _("Blocks steps. Throws pass over it."),
        "mud": _("A player standing in it cannot dash."),
        "gale": _("−5 on a pass or shot whose line crosses it."),
        "spring": _("Speed +5 ft for a movement that starts on it."),
        "focus": _("+5 on passes and shots made from it."),
    }[kind]


def modifier(source: str) -> str:
    return {
        "str": _("STR"),
        "dex": _("DEX"),
        "fire": element("fire"),
        "water": element("water"),
        "earth": element("earth"),
        "air": element("air"),
        "focus": feature("focus"),
        "gale": feature("gale"),
        "dm": _("DM"),
        "earth-aura": _("Earth aura"),
    }[source]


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
