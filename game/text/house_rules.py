"""What each house rule is called, and what it does."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.names import default_name
from game.text.translation import _, pgettext


class RuleText(NamedTuple):
    name: str
    help: str


def rule_text(rule: str) -> RuleText:
    texts = {
        "points_to_win": (_("Points to win"), _("A team wins once it has this many points.")),
        "turn_limit": (_("Turn limit"), _("After this many turns, the team that is ahead wins.")),
        "feature_interval": (
            _("Turns between field changes"),
            _("How often a new set of obstacles appears in the centre zone."),
        ),
        "after_goal": (
            _("After a goal"),
            _("Carry on from where everyone stands, or kick off again, which is slower."),
        ),
        "tiebreak": (
            _("Level scores"),
            _("Call it a draw, or play on until a turn ends with one team ahead."),
        ),
        "action_changes": (
            _("Changed actions"),
            _("Players may change their action once they have seen their rivals’."),
        ),
        "low_roll": (
            _("Low throws"),
            _(
                "A failed throw under 5 is intercepted with no roll. "
                "Read its total, or the die alone."
            ),
        ),
        "stretch_catch": (
            _("Stretch catches"),
            _("A receiver who has moved needs a DEX save to catch a sideways lead pass."),
        ),
        "shot_criticals": (
            _("Critical shots"),
            _("A shot’s natural 20 always scores, with no contest. Its natural 1 always fails."),
        ),
        "sweep_floors": (_("Sweeps knock down"), _("A swept rival also falls prone.")),
        "fumble_costs_turn": (
            _("Costly fumbles"),
            _("A failed pick-up also costs next turn’s action, a lead pass’s dash included."),
        ),
        "earth_aura": (
            _("Earth’s aura"),
            _("In your half it hinders rival throws: only while held, or loose too."),
        ),
        "brawls": (_("Brawls"), _("How many fights each team may start without a DM.")),
        "brawl_after": (
            _("Brawl after turn"),
            _("Once this turn is over, everyone on the field brawls. Then the match goes on."),
        ),
        "elements": (_("Spheres"), _("The spheres that the game draws from.")),
        "feature_kinds": (_("Features"), _("The features that a field change draws from.")),
        "catch_up": (
            _("Catch-up"),
            _("The team that plays second starts with 1 energy each and one channelling’s mana."),
        ),
        "mana_cap": (
            _("Mana cap"),
            _("Channelling cannot take a fighter’s mana, all colours together, above this."),
        ),
        "round_limit": (_("Round limit"), _("A fight still undecided after this round is a draw.")),
        "downed_stay": (
            _("The downed stay put"),
            _("They stay in the line where they fell, and are not dragged to the back."),
        ),
        "revive_on": (
            _("Revival ends with"),
            _("The patient rises at the end of their own next turn, or of the reviver’s."),
        ),
        "lethal_brawls": (
            _("Lethal brawls"),
            _("Deaths are real: the dead leave the match, and a team with nobody left loses it."),
        ),
    }
    return RuleText(*texts[rule])


def _piece_name(key: str) -> str:
    return pgettext("bundled name", default_name(key))


def value_text(rule: str, value: bool | int | str | Sequence[str]) -> str:
    if isinstance(value, bool):
        return pgettext("house rule", "On") if value else pgettext("house rule", "Off")
    if isinstance(value, int):
        if value:
            return str(value)
        is_a_turn = rule in ("feature_interval", "brawl_after")
        return _("Never") if is_a_turn else pgettext("house rule", "None")
    if not isinstance(value, str):
        return ", ".join(map(_piece_name, value)) or pgettext("house rule", "None")
    return {
        "play_on": _("Play on"),
        "kickoff": _("Kick-off"),
        "draw": pgettext("house rule", "Draw"),
        "golden_goal": _("Golden goal"),
        "total": _("Total"),
        "die": _("Die alone"),
        "held": _("Held"),
        "lying": _("Also loose"),
        "patient": _("Patient’s turn"),
        "reviver": _("Reviver’s turn"),
    }[value]
