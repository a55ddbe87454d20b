"""The fight's house rules. The names and defaults are those of the rules page."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class CombatRules(Struct, frozen=True, cache_hash=True):
    catch_up: bool = True
    mana_cap: Annotated[int, Meta(ge=0, le=99)] = 0
    round_limit: Annotated[int, Meta(ge=0, le=999)] = 0
    downed_stay: bool = False
    revive_on: Literal["patient", "reviver"] = "patient"
    lethal_brawls: bool = False
