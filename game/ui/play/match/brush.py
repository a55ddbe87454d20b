"""What a click or a drag on the field means while the DM holds a tool."""

from typing import Literal

from msgspec.structs import replace

from game.content.field import Element, FeatureKind
from game.machine.prompts import Answer
from game.machine.state import State
from game.rules.match import edits
from game.rules.match.features import painted
from game.rules.match.field_edits import DefineElement, DefineFeature, Pin, with_pin
from game.rules.match.geometry import Square
from game.rules.match.position import Feature, FeatureId, Match
from game.rules.match.proposal import Proposing, Repaint
from game.ui.gfx.field_art import Piece

Tool = Piece | Literal["move", "pass", "erase", "pin"]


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

    def informed(self, state: State[Match]) -> State[Match]:
        """As it will be once the game has been told of the kind on the brush."""
        return knowing(state, self.tool) if isinstance(self.tool, Piece) else state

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
        if isinstance(tool, FeatureKind):
            new = painted(match, features(state), square, tool.id, self.mirror)
            return with_features(state, new)
        if isinstance(tool, Element):
            return edits.AddSphere(tool.id, square)
        if tool == "pin":
            return self._pin(state, square)
        if tool == "erase" and _kind_on(state, square):
            return with_features(state, painted(match, features(state), square, None, self.mirror))
        return (
            edits.RemoveSphere(square)
            if tool == "erase" and edits.sphere_on(match, square)
            else None
        )

    def _pin(self, state: State[Match], square: Square) -> Answer | None:
        listed = features(state)
        if (clicked := next((each for each in listed if each.at == square), None)) is None:
            return None
        if isinstance(state.prompt, Proposing):
            return Repaint(with_pin(listed, square, not clicked.pinned))
        return Pin(square, not clicked.pinned)

    def _move(self, state: State[Match], start: Square, end: Square) -> Answer:
        match, kind = state.position, _kind_on(state, start)
        who, ghost = match.player_at(start), isinstance(state.prompt, Proposing) and kind
        if self.tool != "pass" and who is not None and not ghost:
            return edits.MovePlayer(who, end)
        if self.tool == "pass" or (edits.sphere_on(match, start) and not ghost):
            return edits.MoveSphere(start, end)
        lifted = painted(match, features(state), start, None, self.mirror)
        moved = painted(match, lifted, end, kind, self.mirror)
        pinned = any(each.pinned for each in features(state) if each.at == start)
        kept = (each if each in lifted else replace(each, pinned=pinned) for each in moved)
        return with_features(state, tuple(kept))


def knowing(state: State[Match], piece: Piece) -> State[Match]:
    match = state.position
    return replace(state, position=replace(match, terrain=match.terrain.knowing([piece])))


def introduction(match: Match, piece: Piece) -> Answer | None:
    """The edit that tells the game of this kind, unless it knows it."""
    if isinstance(piece, Element):
        return None if match.terrain.elements.get(piece.id) == piece else DefineElement(piece)
    return None if match.terrain.kinds.get(piece.id) == piece else DefineFeature(piece)


def features(state: State[Match]) -> tuple[Feature, ...]:
    """The proposed set if there is one, and otherwise those on the field."""
    return (
        state.prompt if isinstance(state.prompt, Proposing) else state.position.terrain
    ).features


def with_features(state: State[Match], new: tuple[Feature, ...]) -> Answer:
    return Repaint(new) if isinstance(state.prompt, Proposing) else edits.SetFeatures(new)


def _kind_on(state: State[Match], square: Square) -> FeatureId | None:
    return next((feature.kind for feature in features(state) if feature.at == square), None)
