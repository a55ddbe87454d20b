"""Which sounds go with an event, and how far into its animation each comes."""

from game.machine.chance import Rolled
from game.machine.prompts import Event
from game.rules.combat import events as fight
from game.rules.combat.position import Fight
from game.rules.match import events as match
from game.rules.match.position import Match
from game.ui.gfx import field_art
from game.ui.shell.sound import Speaker

_MOST_AT_ONCE = 3

Cue = tuple[float, str]

ELEMENT_OF = {"white": "air", "blue": "water", "black": "shadow", "red": "fire", "green": "earth"}
CUES: dict[type[Event], tuple[Cue, ...]] = {
    Rolled: ((0, "dice"),),
    match.Placed: ((0, "step"),),
    match.StoodUp: ((0, "step"),),
    match.SphereAppeared: ((0.4, "bounce"),),
    match.Caught: ((0.35, "catch"),),
    match.PickedUp: ((0.25, "catch"),),
    match.Recovered: ((0.25, "catch"),),
    match.Stolen: ((0.3, "catch"),),
    match.Intercepted: ((0.3, "catch"), (0.3, "crowd")),
    match.Landed: ((0.5, "bounce"),),
    match.Reserved: ((0.5, "bounce"),),
    match.Fumbled: ((0, "bounce"),),
    match.Clashed: ((0.28, "hit"),),
    match.Floored: ((0.34, "fall"),),
    match.Ignited: ((0, "fire"),),
    match.FieldChanged: ((0.9, "rumble"),),
    match.Scored: ((0.5, "goal"), (0.5, "crowd")),
    match.ActionLost: ((0, "fizzle"),),
    match.BrawlBrokeOut: ((0, "hit"), (0, "crowd")),
    match.MatchEnded: ((0, "victory"), (0, "crowd")),
    fight.ChangedLine: ((0, "step"),),
    fight.Channelled: ((0, "channel"),),
    fight.Fizzled: ((0, "fizzle"),),
    fight.Countered: ((0, "fizzle"),),
    fight.Healed: ((0, "heal"),),
    fight.Cleansed: ((0, "heal"),),
    fight.Rose: ((0, "heal"),),
    fight.RevivalBegan: ((0, "channel"),),
    fight.RevivalFailed: ((0, "fizzle"),),
    fight.Shielded: ((0, "shield"),),
    fight.CoverRaised: ((0, "earth"),),
    fight.WentDown: ((0.3, "fall"),),
    fight.Died: ((0, "toll"),),
    fight.FightEnded: ((0, "victory"),),
}


def cues(event: Event, position: Match | Fight) -> tuple[Cue, ...]:
    match event:
        case match.Moved(path=path):
            return tuple((0.2 * step, "step") for step in range(len(path) - 1))
        case match.Thrown(element=element) if isinstance(position, Match):
            return ((0.1, field_art.sound(position.element(element))),)
        case fight.Stacked(item) if item.ability:
            return ((0, "spell"),)
        case fight.Resolved(item):
            colour = item.ability.colour if item.ability else None
            return ((0, ELEMENT_OF[colour] if colour else "swing"),)
        case fight.Damaged(lost=lost, cause=cause):
            return ((0, "fire" if cause == "burn" else "hit" if lost else "shield"),)
    return CUES.get(type(event), ())


class Cues:
    """The sounds that are about to be due."""

    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._waiting: list[Cue] = []

    def add(self, event: Event, position: Match | Fight) -> None:
        self._waiting += cues(event, position)

    def clear(self) -> None:
        self._waiting = []

    def update(self, seconds: float) -> None:
        # At the Instant speed a whole turn comes due together, and only its end is heard.
        for name in [name for delay, name in self._waiting if delay <= seconds][-_MOST_AT_ONCE:]:
            self._speaker.play(name)
        self._waiting = [
            (delay - seconds, name) for delay, name in self._waiting if delay > seconds
        ]
