"""Which of a match's events share the stage, and which have it to themselves."""

from collections.abc import Collection

from game.machine.chance import Rolled
from game.machine.prompts import Event
from game.rules.match import events
from game.rules.match.actions import CONTACT_KINDS, Action, Contact, Dash, PickUp, PlayerId

THROWS = ("pass", "self-pass", "shot", "power-shot")
_AFOOT = (*CONTACT_KINDS, "defence", "pick-up", "hazard")  # rolls with no sphere in the air
_WATCHED = (*THROWS, "guard", "intercept")
_BALL, _CARD = "ball", "card"  # the stage has one of each


def is_routine(rolled: Rolled, computers: Collection[PlayerId]) -> bool:
    """Such a roll is a small die overhead. A person's, and any about a throw, get the full card."""
    return rolled.roll.roller in computers and rolled.roll.purpose not in _WATCHED


def needs(event: Event, computers: Collection[PlayerId]) -> set[object] | None:
    """The players, squares and props that it uses. A throw and its flight are watched alone."""
    match event:
        case events.Placed(who) | events.Moved(who) | events.StoodUp(who) | events.Declared(who):
            return {who}
        case events.Pushed(who) | events.Floored(who):
            return {who}
        case events.ActionBegan(who, Dash() | Contact() | PickUp() as action):
            return {who, *_aims(action)}
        case events.ActionLost(who, action):
            return {who, *_aims(action)}
        case Rolled(roll) if roll.purpose in _AFOOT:
            return {roll.roller} if is_routine(event, computers) else {roll.roller, _CARD}
        case events.Clashed(who, rival):
            return {who, rival}
        case events.Stolen(who, rival):
            return {who, rival, _BALL}
        case events.PickedUp(who, sphere):
            return {who, sphere.at, _BALL}
        case events.Fumbled(who, sphere):
            return {who, sphere.at}
    return None


def _aims(action: Action) -> tuple[object, ...]:
    match action:
        case Contact(rival=rival):
            return (rival,)
        case PickUp(square):
            return (square,)
    return ()
