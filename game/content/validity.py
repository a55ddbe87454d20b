"""Which abilities, sheets and teams are valid. File readers and editors both ask here."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.content.abilities import MAX_INNATE, Ability, Aim, Effect, EffectKind
from game.content.names import fold
from game.content.sheets import MAX_TEAM_SIZE

MAX_AMOUNT = 999

# The lowest and highest of each number, and of the length of each list.
RANGES = {
    "cost": (0, 99),
    "energy": (-99, 99),
    "amount": (0, MAX_AMOUNT),
    "turns": (1, 99),
    "strength": (-99, 99),
    "dexterity": (-99, 99),
    "endurance": (1, MAX_AMOUNT),
    "resilience": (0, 99),
    "ap": (0, 20),
    "damage": (0, MAX_AMOUNT),
}
LENGTHS = {
    "effects": (1, 20),
    "knows": (0, 99),
    "innate": (0, MAX_INNATE),
    "characters": (1, MAX_TEAM_SIZE),
}
NEVER_ON_SELF: tuple[EffectKind, ...] = ("counter", "revive")


class Flaw(Enum):
    TOO_FEW = auto()
    TOO_MANY = auto()
    NOT_ONE_PRICE = auto()
    X_UNSET = auto()
    ON_SELF = auto()
    COUNTER_NOT_ALONE = auto()
    COUNTER_AIM = auto()
    COUNTER_INNATE = auto()
    REVIVE_AIM = auto()
    NOT_LEARNED = auto()
    NOT_INNATE = auto()
    NO_NAME = auto()
    NAME_TAKEN = auto()


class Fault(NamedTuple):
    flaw: Flaw
    place: tuple[str | int, ...] = ()  # the keys and indexes that lead to it, as a file has them
    name: str = ""  # of what is at fault


def length_faults(key: str, length: int) -> Iterator[Fault]:
    fewest, most = LENGTHS[key]
    if not fewest <= length <= most:
        yield Fault(Flaw.TOO_FEW if length < fewest else Flaw.TOO_MANY, (key,))


def needed_aim(effects: Iterable[Effect]) -> Aim | None:
    kinds = {effect.kind for effect in effects}
    return "stack" if "counter" in kinds else "downed" if "revive" in kinds else None


def ability_faults(ability: Ability) -> Iterator[Fault]:
    if (ability.cost is None) == (ability.energy is None):
        yield Fault(Flaw.NOT_ONE_PRICE)
    yield from length_faults("effects", len(ability.effects))
    for index, effect in enumerate(ability.effects):
        for key, amount in ((effect.kind, effect.amount), ("turns", effect.turns)):
            if amount == "X" and ability.energy != "-X":
                yield Fault(Flaw.X_UNSET, ("effects", index, key))
        if effect.on_self and effect.kind in NEVER_ON_SELF:
            yield Fault(Flaw.ON_SELF, ("effects", index, "on"))
    aim = needed_aim(ability.effects)
    if aim == "stack" and len(ability.effects) > 1:
        yield Fault(Flaw.COUNTER_NOT_ALONE, ("effects",))
    elif (aim == "stack") != (ability.target == "stack"):
        yield Fault(Flaw.COUNTER_AIM, ("target",))
    elif aim == "stack" and ability.energy is not None:
        yield Fault(Flaw.COUNTER_INNATE, ("energy",))
    elif aim == "downed" != ability.target:
        yield Fault(Flaw.REVIVE_AIM, ("target",))


def held_faults(key: str, held: Sequence[Ability]) -> Iterator[Fault]:
    """Of what a sheet lists under `knows` or `innate`."""
    yield from length_faults(key, len(held))
    for index, ability in enumerate(held):
        if (ability.cost is not None) != (key == "knows"):
            flaw = Flaw.NOT_INNATE if ability.cost else Flaw.NOT_LEARNED
            yield Fault(flaw, (key, index), ability.id)


def name_faults(name: str, taken: Iterable[str]) -> Iterator[Fault]:
    if not name.strip():
        yield Fault(Flaw.NO_NAME, ("name",))
    elif fold(name) in map(fold, taken):
        yield Fault(Flaw.NAME_TAKEN, ("name",), name)


def club_colour(text: str) -> str | None:
    """As `#RRGGBB`, if it is a colour."""
    found = re.fullmatch(r"#?([0-9A-F]{6})", text.strip().upper())
    return f"#{found[1]}" if found else None
