"""The DM adds to what the field can hold, and keeps features through its changes."""

from typing import Any

from msgspec.structs import replace

from game.content.field import Element, FeatureKind
from game.machine.prompts import NOT_NOW, Refusal
from game.machine.state import State, Table
from game.rules.match.features import features_refusal
from game.rules.match.geometry import Square
from game.rules.match.position import Feature, Match
from game.rules.match.proposal import Proposing
from game.rules.match.reasons import Why
from game.rules.rulings import DmEdit


def _listing(ids: tuple[str, ...], key: str, drawn: bool) -> tuple[str, ...]:
    return (*ids, key) if drawn and key not in ids else ids


class DefineFeature(DmEdit, frozen=True, tag="dm-define-feature"):
    """It replaces any kind with its id, on the field too."""

    kind: FeatureKind
    drawn: bool = False  # field changes may bring it

    def misfit(self, match: Match) -> Refusal | None:
        if not self.kind.blocks or self.kind.id not in match.terrain.feature_at.values():
            return None
        return features_refusal(self._defined(match), match.terrain.features)

    def run(self, match: Match, table: Table) -> Match:
        return self._defined(match)

    def _defined(self, match: Match) -> Match:
        listed = _listing(match.rules.feature_kinds, self.kind.id, self.drawn)
        rules = replace(match.rules, feature_kinds=listed)
        return replace(match, terrain=match.terrain.knowing([self.kind]), rules=rules)


class DefineElement(DmEdit, frozen=True, tag="dm-define-element"):
    """It replaces any element with its id, in the players' hands too."""

    element: Element
    drawn: bool = False  # goals and kick-offs may bring it

    def run(self, match: Match, table: Table) -> Match:
        for who, player in enumerate(match.players):
            if player.holds == self.element.id and self.element.ignites_after is None:
                match = match.with_player(who, heat=0)
        listed = _listing(match.rules.elements, self.element.id, self.drawn)
        rules = replace(match.rules, elements=listed)
        return replace(match, terrain=match.terrain.knowing([self.element]), rules=rules)


def with_pin(features: tuple[Feature, ...], at: Square, pinned: bool) -> tuple[Feature, ...]:
    return tuple(replace(each, pinned=pinned) if each.at == at else each for each in features)


class Pin(DmEdit, frozen=True, tag="dm-pin"):
    """A feature on the field. One of a proposed set is pinned by a `Repaint`, with `with_pin`."""

    at: Square
    pinned: bool = True

    def refusal(self, state: State[Any]) -> Refusal | None:
        return NOT_NOW if isinstance(state.prompt, Proposing) else super().refusal(state)

    def misfit(self, match: Match) -> Refusal | None:
        there = self.at in match.terrain.feature_at
        return None if there else Refusal(Why.NO_FEATURE_THERE, None, self.at)

    def run(self, match: Match, table: Table) -> Match:
        features = with_pin(match.terrain.features, self.at, self.pinned)
        return replace(match, terrain=match.terrain.with_features(features))
