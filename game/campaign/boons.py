"""What a level, a reward or a gift adds to a character, and what an edit changes."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.campaign.charter import Number
from game.content.abilities import Ability
from game.content.amounts import Amount, throw_of
from game.content.definitions import Definitions, carrying_also
from game.content.sheets import Character
from game.content.statuses import Status
from game.content.validity import LENGTHS, RANGES

_LISTS = ("knows", "innate", "traits")
_NOT_EDITED = ("id", "statuses_used", "creatures_used")


class _Boon(Struct, frozen=True, omit_defaults=True, tag_field="boon"):
    pass


class Raise(_Boon, frozen=True, tag="raise"):
    number: Number
    by: int


class Learn(_Boon, frozen=True, tag="learn"):
    ability: Ability
    carrier: Character  # carries what the ability names, so the boon needs nothing else
    evolved_from: Ability | None = None


class Trait(_Boon, frozen=True, tag="trait"):
    trait: Status
    carrier: Character


class Experience(_Boon, frozen=True, tag="experience"):
    points: int


Boon = Raise | Learn | Trait | Experience


def learning(ability: Ability, known: Definitions, evolved_from: Ability | None = None) -> Learn:
    carrier = known.equip(Character("", knows=(ability,)))
    return Learn(ability, replace(carrier, knows=()), evolved_from)


def gaining(trait: Status, known: Definitions) -> Trait:
    return Trait(trait, replace(known.equip(Character("", traits=(trait,))), traits=()))


def improved(sheet: Character, boon: Boon) -> Character | None:
    """None if this sheet cannot take it."""
    match boon:
        case Raise(number, by):
            raised = _raised(getattr(sheet, number), by, *RANGES[number])
            return None if raised is None else replace(sheet, **{number: raised})
        case Learn(ability, carrier, old):
            key = "knows" if ability.cost else "innate"
            return _holding(carrying_also(sheet, carrier), key, ability, old.id if old else "")
        case Trait(trait, carrier):
            return _holding(carrying_also(sheet, carrier), "traits", trait, "")
    return sheet


def _raised(amount: Amount, by: int, lowest: int, highest: int) -> Amount | None:
    if isinstance(amount, int):
        return amount + by if lowest <= amount + by <= highest else None
    throw = throw_of(amount)
    if throw is None or abs(throw.bonus + by) > highest:
        return None
    return str(throw._replace(bonus=throw.bonus + by))


def _holding(sheet: Character, key: str, new: Ability | Status, old: str) -> Character | None:
    held = getattr(sheet, key)
    ids = [each.id for each in held]
    if new.id in ids or (old not in ids if old else len(held) >= LENGTHS[key][1]):
        return None
    place = ids.index(old) if old else len(held)
    return replace(sheet, **{key: (*held[:place], new, *held[place + 1 :])})


def differences(before: Character, after: Character) -> list[str]:
    keys = (key for key in Character.__struct_fields__ if key not in _NOT_EDITED)
    return [key for key in keys if getattr(before, key) != getattr(after, key)]


def edited(sheet: Character, before: Character, after: Character) -> Character:
    """Only what the edit changed, so that it still fits once an earlier entry is corrected."""
    changes: dict[str, Any] = {}
    for key in differences(before, after):
        now, old, new = (getattr(each, key) for each in (sheet, before, after))
        changes[key] = _merged(now, old, new)[: LENGTHS[key][1]] if key in _LISTS else new
    carried = carrying_also(after, sheet)
    return replace(
        sheet, **changes, statuses_used=carried.statuses_used, creatures_used=carried.creatures_used
    )


def _merged(now: Sequence[Any], old: Sequence[Any], new: Sequence[Any]) -> tuple[Any, ...]:
    held, listed = {each.id: each for each in now}, {each.id for each in (*old, *new)}
    wanted = (held.get(each.id) if each in old else each for each in new)
    return (*filter(None, wanted), *(each for each in now if each.id not in listed))
