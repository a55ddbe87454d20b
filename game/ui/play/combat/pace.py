"""A computer's minions come in numbers, so each one's turn is told briskly."""

from collections.abc import Collection

from game.machine.prompts import Event
from game.rules.combat import events
from game.rules.combat.position import Fight, FighterId
from game.ui.gfx.animation import Beat, Script

MINION_TURN = 1.4  # the most seconds of animation, however much happens
_BRISK = 0.65
_SHARE = 0.4  # of the time that is left, which one beat may take


class Pace:
    def __init__(self) -> None:
        self._left: float | None = None  # none: there is no hurry

    @property
    def hurried(self) -> bool:
        return self._left is not None

    def follow(self, event: Event, fight: Fight, computers: Collection[FighterId]) -> None:
        """`fight` is as it was just before the event."""
        if not fight.active.sheet.minion:
            self._left = None  # an undo has left that turn
        match event:
            case events.FighterTurnBegan(who):
                brisk = who in computers and fight.sheet(who).minion
                self._left = MINION_TURN if brisk else None
            case events.Stacked(item) if item.owner not in computers:
                self._left = None  # a person's own response deserves to be seen
            case events.FightEnded():
                self._left = None

    def timed(self, script: Script) -> Script:
        for beat in script:
            if self._left is None:
                yield beat
            else:
                seconds = min(beat.seconds * _BRISK, self._left * _SHARE)
                self._left -= seconds
                yield Beat(seconds, beat.show)
