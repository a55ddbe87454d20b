"""Which abilities, sheets and teams are valid. File readers and editors both ask here."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.content.abilities import MAX_INNATE, Ability, Aim, Effect, EffectKind
from game.content.amounts import Amount, throw_of
from game.content.field import FeatureKind
from game.content.names import fold
from game.content.sheets import MAX_FIGHTERS, MAX_TEAM_SIZE
from game.content.statuses import Changes

MAX_AMOUNT = 999
MAX_TEXT = 400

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
    "dice": (1, 20),
    "sides": (2, 100),
    "bonus": (-MAX_AMOUNT, MAX_AMOUNT),
    "status_turns": (0, 99),
    "count": (1, MAX_FIGHTERS),
    "at_most": (0, 100),
    "dc": (1, 99),
    "change": (-99, 99),
    "turns_a_round": (1, 3),
    "points": (0, 99),
    "ignites_after": (0, 99),
}
LENGTHS = {
    "effects": (1, 20),
    "knows": (0, 99),
    "innate": (0, MAX_INNATE),
    "characters": (1, MAX_TEAM_SIZE),
    "traits": (0, 20),
    "triggers": (0, 20),
    "evolves": (0, 9),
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
    NOT_AN_AMOUNT = auto()
    NO_SAVE = auto()
    COUNTER_CONDITION = auto()
    COUNTER_TRIGGER = auto()
    SPEED_IN_FIVES = auto()
    THROWS_ONLY = auto()
    LEARNED_EVOLVES = auto()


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
    if [ability.cost, ability.energy, ability.when].count(None) != 2:
        yield Fault(Flaw.NOT_ONE_PRICE)
    if ability.evolves and ability.cost:
        yield Fault(Flaw.LEARNED_EVOLVES, ("evolves",))
    yield from length_faults("effects", len(ability.effects))
    for index, effect in enumerate(ability.effects):
        numbers = (effect.kind, effect.amount), ("turns", effect.turns), ("count", effect.count)
        for key, amount in numbers:
            if amount == "X" and ability.energy != "-X":
                yield Fault(Flaw.X_UNSET, ("effects", index, key))
        if effect.on_self and effect.kind in NEVER_ON_SELF and not ability.when:
            yield Fault(Flaw.ON_SELF, ("effects", index, "on"))
        if effect.saved != "none" and not ability.save:
            yield Fault(Flaw.NO_SAVE, ("effects", index, "saved"))
        if effect.only_if and effect.kind == "counter":
            yield Fault(Flaw.COUNTER_CONDITION, ("effects", index, "if"))
    aim = needed_aim(ability.effects)
    if ability.when:
        if aim == "stack":
            yield Fault(Flaw.COUNTER_TRIGGER, ("effects",))
    elif aim == "stack" and len(ability.effects) > 1:
        yield Fault(Flaw.COUNTER_NOT_ALONE, ("effects",))
    elif (aim == "stack") != (ability.target == "stack"):
        yield Fault(Flaw.COUNTER_AIM, ("target",))
    elif aim == "stack" and ability.energy is not None:
        yield Fault(Flaw.COUNTER_INNATE, ("energy",))
    elif aim == "downed" != ability.target:
        yield Fault(Flaw.REVIVE_AIM, ("target",))


def amount_faults(amount: Amount, *words: str) -> Iterator[Fault]:
    """`words` are those that may stand for a number here, such as "X"."""
    throw = throw_of(amount)
    parts = throw._asdict() if throw else {"amount": amount}
    fits = all(
        isinstance(n, int) and RANGES[key][0] <= n <= RANGES[key][1] for key, n in parts.items()
    )
    if not fits and amount not in words:
        yield Fault(Flaw.NOT_AN_AMOUNT, name=str(amount)[:60])


def changes_faults(changes: Changes) -> Iterator[Fault]:
    if dict(changes).get("speed", 0) % 5:
        yield Fault(Flaw.SPEED_IN_FIVES, ("speed",))


def feature_faults(kind: FeatureKind) -> Iterator[Fault]:
    if kind.blocks == ("throws",):
        yield Fault(Flaw.THROWS_ONLY, ("blocks",))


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
