"""What a click or a drag on the field means while the DM holds a tool."""

from typing import Literal

from game.machine.prompts import Answer
from game.machine.state import State
from game.rules.match import edits
from game.rules.match.features import painted
from game.rules.match.geometry import Square
from game.rules.match.house_rules import ELEMENTS, FEATURE_KINDS
from game.rules.match.position import ElementId, Feature, FeatureId, Match
from game.rules.match.proposal import Proposing, Repaint

Tool = FeatureId | ElementId | Literal["move", "pass", "erase"]


class Brush:
    def __init__(self) -> None:
        self.tool: Tool | None = None
        self.mirror = True
        self.carried: Square | None = None  # where the thing being moved is
        self.stroke: set[Square] = set()  # painted since the button went down

    def hold(self, tool: Tool | None) -> None:
        self.tool, self.carried = None if tool == self.tool else tool, None

    def tool_for(self, state: State[Match]) -> Tool | None:
        return self.tool or ("move" if isinstance(state.prompt, Proposing) else None)

    def can_lift(self, state: State[Match], square: Square) -> bool:
        match, tool = state.position, self.tool_for(state)
        if tool == "pass":
            return edits.sphere_on(match, square) is not None
        piece = match.player_at(square) is not None or edits.sphere_on(match, square)
        return tool == "move" and bool(piece or _kind_on(state, square))

    def answer(self, state: State[Match], square: Square) -> Answer | None:
        tool, match = self.tool_for(state), state.position
        if self.carried:
            return self._move(state, self.carried, square) if square != self.carried else None
        for kind in FEATURE_KINDS:
            if tool == kind:
                return with_features(
                    state, painted(match, features(state), square, kind, self.mirror)
                )
        for element in ELEMENTS:
            if tool == element:
                return edits.AddSphere(element, square)
        if tool == "erase" and _kind_on(state, square):
            return with_features(state, painted(match, features(state), square, None, self.mirror))
        return (
            edits.RemoveSphere(square)
            if tool == "erase" and edits.sphere_on(match, square)
            else None
        )

    def _move(self, state: State[Match], start: Square, end: Square) -> Answer:
        match, kind = state.position, _kind_on(state, start)
        who, ghost = match.player_at(start), isinstance(state.prompt, Proposing) and kind
        if self.tool != "pass" and who is not None and not ghost:
            return edits.MovePlayer(who, end)
        if self.tool == "pass" or (edits.sphere_on(match, start) and not ghost):
            return edits.MoveSphere(start, end)
        lifted = painted(match, features(state), start, None, self.mirror)
        return with_features(state, painted(match, lifted, end, kind, self.mirror))


def features(state: State[Match]) -> tuple[Feature, ...]:
    """The proposed set if there is one, and otherwise those on the field."""
    return (
        state.prompt if isinstance(state.prompt, Proposing) else state.position.terrain
    ).features


def with_features(state: State[Match], new: tuple[Feature, ...]) -> Answer:
    return Repaint(new) if isinstance(state.prompt, Proposing) else edits.SetFeatures(new)


def _kind_on(state: State[Match], square: Square) -> FeatureId | None:
    return next((feature.kind for feature in features(state) if feature.at == square), None)
