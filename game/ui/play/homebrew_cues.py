"""The sounds of homebrew's events in a fight."""

from game.machine.chance import Threw
from game.machine.prompts import Event
from game.rules.combat import events
from game.rules.combat.position import Fight
from game.rules.match.position import Match
from game.ui.play.cues import Cue, Cues

HOMEBREW_CUES: dict[type[Event], Cue] = {
    Threw: (0, "dice"),
    events.ApGained: (0, "air"),
    events.ManaGained: (0, "channel"),
    events.EnergyGained: (0, "channel"),
    events.ApDrained: (0, "shadow"),
    events.ManaDrained: (0, "shadow"),
    events.Afflicted: (0, "spell"),
    events.StatusGiven: (0, "spell"),
    events.StatusEnded: (0, "air"),
    events.Triggered: (0, "spell"),
    events.Summoned: (0.3, "shadow"),
}


class AllCues(Cues):
    def add(self, event: Event, position: Match | Fight) -> None:
        super().add(event, position)
        if cue := HOMEBREW_CUES.get(type(event)):
            self._waiting.append(cue)
