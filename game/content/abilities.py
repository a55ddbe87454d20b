"""Abilities as data: a price, a target and a short list of effects."""

from typing import Literal, get_args

from msgspec import Struct

Colour = Literal["white", "blue", "black", "red", "green"]
Line = Literal["front", "back"]
Aim = Literal[
    "self", "ally", "rival", "downed", "allies", "rivals", "rival_front", "rival_back", "stack"
]
EffectKind = Literal[
    "damage",
    "heal",
    "shield",
    "burn",
    "regen",
    "move",
    "counter",
    "revive",
    "strengthen",
    "weaken",
    "drain_ap",
    "drain_mana",
    "cover",
    "cleanse",
]
Tier = Literal["power", "utility", "ultimate"]
Amount = int | Literal["X"]
Mana = tuple[int, ...]  # points of each colour, in the order of `COLOURS`

COLOURS: tuple[Colour, ...] = get_args(Colour)
LINES: tuple[Line, ...] = get_args(Line)
AIMS: tuple[Aim, ...] = get_args(Aim)
EFFECT_KINDS: tuple[EffectKind, ...] = get_args(EffectKind)
NAMED_AIMS: tuple[Aim, ...] = ("ally", "rival", "downed")  # the player picks the target
LASTING_KINDS: tuple[EffectKind, ...] = ("burn", "regen", "strengthen", "weaken")
PLAIN_KINDS: tuple[EffectKind, ...] = ("counter", "revive", "cleanse")  # these take no number
NO_MANA: Mana = (0,) * len(COLOURS)
MAX_INNATE = 3
_ULTIMATE_COSTS = 3


class Effect(Struct, frozen=True, omit_defaults=True):
    kind: EffectKind
    amount: Amount = 0
    turns: Amount = 0
    line: Line | None = None  # for `move`
    on_self: bool = False  # it lands on the ability's owner instead of its target


class Cost(Struct, frozen=True):
    coloured: Mana = NO_MANA
    any: int = 0

    @property
    def total(self) -> int:
        return sum(self.coloured) + self.any


class Ability(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """Learned if it has a `cost`, innate if it has an `energy`."""

    id: str
    name: str
    target: Aim
    effects: tuple[Effect, ...]
    cost: Cost | None = None
    energy: int | Literal["-X"] | None = None
    reach: bool = False
    bundled: bool = False  # only the game's own names are translated

    @property
    def colour(self) -> Colour | None:
        """The colour that it needs most of."""
        needs = self.cost.coloured if self.cost else NO_MANA
        return COLOURS[needs.index(max(needs))] if any(needs) else None

    @property
    def tier(self) -> Tier:
        if self.energy == "-X" or (self.energy or 0) <= -_ULTIMATE_COSTS:
            return "ultimate"
        return "power" if (self.energy or 0) > 0 else "utility"


def worth(amount: Amount, x: int) -> int:
    return x if amount == "X" else amount
