"""Which rule of the rulebook explains each event, roll, modifier, outcome and house rule."""

from game.machine.chance import Rolled, Threw
from game.machine.prompts import Event
from game.machine.state import Edited
from game.rules.combat import events as fight
from game.rules.combat.position import Fight, Item
from game.rules.match import actions
from game.rules.match import events as sport
from game.rules.match.actions import Action
from game.rules.match.position import Match
from game.rules.rulings import Attempted, Ruled

HOUSE_RULES = {
    "points_to_win": "M20",
    "turn_limit": "M20",
    "feature_interval": "M3",
    "after_goal": "M19",
    "tiebreak": "M20",
    "action_changes": "M6",
    "low_roll": "M12",
    "stretch_catch": "M10",
    "shot_criticals": "M11",
    "sweep_floors": "M14",
    "fumble_costs_turn": "M15",
    "earth_aura": "M17",
    "brawls": "C17",
    "brawl_after": "C17",
    "elements": "M17",
    "feature_kinds": "M18",
    "catch_up": "C5",
    "mana_cap": "C9",
    "round_limit": "C15",
    "downed_stay": "C13",
    "revive_on": "C14",
    "lethal_brawls": "C17",
}

ROLLS = {
    "pass": "M9",
    "stretch": "M10",
    **dict.fromkeys(("shot", "power-shot", "guard"), "M11"),
    "intercept": "M12",
    "self-pass": "M13",
    **dict.fromkeys((*actions.CONTACT_KINDS, "defence"), "M14"),
    "pick-up": "M15",
    "hazard": "H11",
    **dict.fromkeys(("other", "resist"), "M16"),
    "save": "H3",
}

MODIFIERS = {
    **dict.fromkeys(("str", "dex"), "words"),
    **dict.fromkeys(("fire", "water", "earth", "air", "earth-aura"), "M17"),
    **dict.fromkeys(("focus", "gale"), "M18"),
    "trait": "H10",
    "feature": "H11",
    **dict.fromkeys(("element", "aura"), "H12"),
    "dm": "match-dm",
}

ACTIONS: dict[type[Action], str] = {
    actions.Wait: "M5",
    actions.Dash: "M8",
    actions.Pass: "M9",
    actions.Shoot: "M11",
    actions.SelfPass: "M13",
    actions.Contact: "M14",
    actions.PickUp: "M15",
    actions.Other: "M16",
    actions.Hurl: "M17",
    actions.Brawl: "C17",
}

LANDINGS: dict[sport.Landing, str] = {
    "scatter": "words",
    "overshoot": "M9",
    "bounce": "M10",
    "unclaimed": "M10",
    "hurl": "M17",
    "sweep": "M14",
}

_EVENTS_BY_RULE: dict[str, tuple[type[Event], ...]] = {
    "turn": (sport.TurnBegan,),
    "M2": (sport.KickOffBegan, sport.Placed, sport.SphereAppeared),
    "M3": (sport.FieldChanged,),
    "M4": (sport.Moved, sport.StoodUp),
    "M5": (sport.Declared,),
    "M6": (sport.ChangeRefused,),
    "M7": (sport.ResolutionBegan, sport.ActionBegan, sport.ActionLost),
    "M9": (sport.Thrown, sport.Caught, sport.Landed),
    "M12": (sport.Intercepted,),
    "M13": (sport.Reserved, sport.Recovered, sport.ReservationEnded),
    "M14": (sport.Clashed, sport.Stolen, sport.Dislodged, sport.Pushed, sport.Floored),
    "M15": (sport.PickedUp, sport.Fumbled),
    "M16": (Attempted, Ruled),
    "M17": (sport.Ignited,),
    "M19": (sport.Scored,),
    "M20": (sport.MatchEnded,),
    "words": (Rolled,),
    "match-dm": (Edited,),
    "C5": (fight.RoundBegan, fight.CaughtUp),
    "C6": (fight.FighterTurnBegan, fight.PhaseBegan),
    "C7": (fight.ChangedLine,),
    "C9": (fight.Channelled,),
    "C12": (fight.Stacked, fight.Resolved, fight.Fizzled),
    "effects": (
        *(fight.Damaged, fight.Healed, fight.Shielded, fight.ShieldFaded, fight.Afflicted),
        *(fight.Countered, fight.Cleansed, fight.ApDrained, fight.ManaDrained, fight.CoverRaised),
    ),
    "C13": (fight.WentDown, fight.Lingered, fight.Died),
    "C14": (fight.RevivalBegan, fight.RevivalFailed, fight.Rose),
    "C15": (fight.FightEnded,),
    "C16": (fight.FateSealed,),
    "C17": (sport.BrawlBrokeOut, sport.LeftMatch),
    "H2": (Threw,),
    "H5": (fight.ApGained, fight.ManaGained, fight.EnergyGained),
    "H6": (fight.StatusGiven, fight.StatusEnded),
    "H8": (fight.Triggered,),
    "H9": (fight.Summoned,),
}
EVENTS = {kind: rule for rule, kinds in _EVENTS_BY_RULE.items() for kind in kinds}


def action_rule(action: Action) -> str:
    return "M10" if isinstance(action, actions.Pass) and action.lead else ACTIONS[type(action)]


def outcome_rule(kind: str, action: Action) -> str:
    """For a row of an odds card. Most ways for an action to end are told in its own rule."""
    if kind in ("scatter", "overshoot", "caught") and isinstance(action, actions.Pass):
        return action_rule(action) if kind == "caught" else "M9"
    return {"goal": "M19", "intercepted": "M12", "overshoot": "M9"}.get(kind, action_rule(action))


def event_rule(position: Match | Fight, event: Event) -> str:
    match event:
        case Rolled(roll):
            return ROLLS[roll.purpose]
        case Edited() | Attempted() | Ruled() if isinstance(position, Fight):
            return "combat-dm"
        case sport.Declared(_, action, change):
            return "M6" if change else action_rule(action)
        case sport.Moved(dash=True):
            return "M8"
        case sport.Landed(how=how):
            return LANDINGS[how]
        case sport.SphereAppeared() if isinstance(position, Match) and _after_a_goal(position):
            return "M19"
        case fight.Stacked(item, response=False):
            return _item_rule(item)
        case fight.Damaged(cause="attack"):
            return "C8"
        case fight.Died(how="minion"):
            return "H9"
        case fight.Died() if isinstance(position, Fight) and position.brawl:
            return "C17"
    return EVENTS[type(event)]


def _after_a_goal(match: Match) -> bool:
    return match.rules.after_goal == "play_on" and any(match.score)


def _item_rule(item: Item) -> str:
    if item.ability is None:
        return "C8"
    return "C10" if item.ability.cost else "C11"
