"""A second press that was meant for whatever the first one found there."""

import math

from game.ui.gfx.canvas import Point
from game.ui.shell.stackable import Stackable
from game.ui.widgets.page import Control

_DOUBLE = 0.4  # seconds
_IN_STRIDE = 2.0  # within this, a press may be one too many of a run
_SAME_PLACE = 8


class Repeats:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._when = -math.inf
        self._where: Point = (0, 0)
        self._meant: object = None
        self._turn: object = None
        self._kind: type | None = None

    def is_stray(self, scene: Stackable, control: Control | None, at: Point, now: float) -> bool:
        """Whether to ignore this press, because its meaning has changed since the last."""
        steady = control and (control.repeats or control.for_onlookers)
        key, about = (control.key, control.about) if control else (None, None)
        meant = scene, key, None if steady else (about, scene.phase())
        turn, kind = scene.turn(), type(about)
        since = now - self._when if math.dist(at, self._where) < _SAME_PLACE else math.inf
        if since < _DOUBLE and meant != self._meant:
            return True
        overshot = since < _IN_STRIDE and turn != self._turn and kind is not self._kind
        warned = bool(overshot and control and scene.warns_of(control))
        self._when, self._where, self._turn, self._kind = now, at, turn, kind
        self._meant = None if warned else meant
        return warned
