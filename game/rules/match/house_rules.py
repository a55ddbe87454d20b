"""The match's house rules. The names and defaults are those of the rules page."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.field import ORIGINAL_ELEMENTS, ORIGINAL_FEATURE_KINDS

ELEMENTS = tuple(element.id for element in ORIGINAL_ELEMENTS)
FEATURE_KINDS = tuple(kind.id for kind in ORIGINAL_FEATURE_KINDS)


class MatchRules(Struct, frozen=True, cache_hash=True):
    points_to_win: Annotated[int, Meta(ge=1, le=99)] = 12
    turn_limit: Annotated[int, Meta(ge=1, le=999)] = 30
    feature_interval: Annotated[int, Meta(ge=0, le=99)] = 5
    after_goal: Literal["play_on", "kickoff"] = "play_on"
    tiebreak: Literal["draw", "golden_goal"] = "draw"
    action_changes: bool = True
    low_roll: Literal["total", "die"] = "total"
    stretch_catch: bool = True
    shot_criticals: bool = False
    sweep_floors: bool = False
    fumble_costs_turn: bool = False
    earth_aura: Literal["held", "lying"] = "held"
    brawls: Annotated[int, Meta(ge=0, le=9)] = 0
    brawl_after: Annotated[int, Meta(ge=0, le=999)] = 0
    # The ids that the game draws from. Each rule is named after its table of definitions.
    elements: Annotated[tuple[str, ...], Meta(min_length=1)] = ELEMENTS
    feature_kinds: tuple[str, ...] = FEATURE_KINDS
