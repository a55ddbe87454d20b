"""Abilities as data: a price, a target and a short list of effects."""

from typing import Literal, get_args

from msgspec import Struct

from game.content.amounts import Amount as Amount
from game.content.amounts import typical

Colour = Literal["white", "blue", "black", "red", "green"]
Line = Literal["front", "back"]
Stat = Literal["str", "dex"]
Aim = Literal[
    "self",
    "ally",
    "rival",
    "downed",
    "allies",
    "rivals",
    "rival_front",
    "rival_back",
    "stack",
    "other",
]
When = Literal[
    "fight_starts",
    "upkeep",
    "end",
    "hits",
    "hurt",
    "bloodied",
    "falls",
    "ally_falls",
    "rival_falls",
    "casts",
]
Once = Literal["turn", "fight"]
Saved = Literal["none", "half", "full"]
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
    "status",
    "remove",
    "gain_ap",
    "gain_mana",
    "gain_energy",
    "summon",
    "by_dm",
]
Tier = Literal["power", "utility", "ultimate"]
Mana = tuple[int, ...]  # points of each colour, in the order of `COLOURS`

COLOURS: tuple[Colour, ...] = get_args(Colour)
LINES: tuple[Line, ...] = get_args(Line)
STATS: tuple[Stat, ...] = get_args(Stat)
WHENS: tuple[When, ...] = get_args(When)  # in the order in which they fire
AIMS: tuple[Aim, ...] = tuple(aim for aim in get_args(Aim) if aim != "other")
TRIGGER_AIMS: tuple[Aim, ...] = ("self", "other", "allies", "rivals", "rival_front", "rival_back")
EFFECT_KINDS: tuple[EffectKind, ...] = get_args(EffectKind)
NAMED_AIMS: tuple[Aim, ...] = ("ally", "rival", "downed")  # the player picks the target
LASTING_KINDS: tuple[EffectKind, ...] = ("burn", "regen", "strengthen", "weaken")
PLAIN_KINDS: tuple[EffectKind, ...] = ("counter", "revive", "cleanse", "by_dm")  # no number
NAMING_KINDS: tuple[EffectKind, ...] = ("status", "remove", "summon")  # these take an id
OWNER_KINDS: tuple[EffectKind, ...] = ("cover", "summon")  # always on the owner, and once
NO_MANA: Mana = (0,) * len(COLOURS)
MAX_INNATE = 3
_ULTIMATE_COSTS = 3


class Condition(Struct, frozen=True, omit_defaults=True):
    """H4."""

    has: str = ""
    lacks: str = ""
    line: Line | None = None
    at_most: int | None = None  # per cent of their endurance


class SavingThrow(Struct, frozen=True):
    """H3."""

    stat: Stat
    dc: int


class Effect(Struct, frozen=True, omit_defaults=True):
    kind: EffectKind
    amount: Amount = 0
    turns: Amount | None = 0  # none: a status that does not run out
    line: Line | None = None  # for `move`
    on_self: bool = False  # it lands on the ability's owner instead of its target
    names: str = ""  # the id of a status or a creature
    colour: Colour | None = None  # for `gain_mana`
    count: Amount = 1  # for `summon`
    saved: Saved = "none"
    only_if: Condition | None = None


class Cost(Struct, frozen=True, cache_hash=True):
    coloured: Mana = NO_MANA
    any: int = 0

    @property
    def total(self) -> int:
        return sum(self.coloured) + self.any


class Ability(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """Learned if it has a `cost`, innate if it has an `energy`, a trigger (H8) if a `when`."""

    id: str
    name: str
    target: Aim
    effects: tuple[Effect, ...]
    cost: Cost | None = None
    energy: int | Literal["-X"] | None = None
    reach: bool = False
    bundled: bool = False  # only the game's own names are translated
    save: SavingThrow | None = None
    when: When | None = None
    once: Once | None = None
    text: str = ""
    picture: str = ""
    evolves: tuple[str, ...] = ()  # the ids of what an innate ability may become in a campaign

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
    return x if amount == "X" else typical(amount)
