"""The sheets of characters and creatures, as they are typed."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from game.content.abilities import Ability
from game.content.definitions import Definitions
from game.content.looks import FIGURE_LOOKS
from game.content.sheets import FIGURES, WEAPONS, Character
from game.content.validity import RANGES, held_faults
from game.files.effects import read_amount, read_id
from game.files.faults import read_each
from game.files.judging import counted, refuse
from game.files.looks import look_table, read_look
from game.files.shown import SHOWN_KEYS, filled, read_note, read_picture_key, read_shown
from game.files.typed import Fields, Value
from game.files.writing import TomlTable

T = TypeVar("T")

_NUMBERS = {"str": "strength", "dex": "dexterity"} | {
    key: key for key in ("endurance", "resilience", "ap", "turns_a_round")
}
_HELD_KEYS = ("knows", "innate", "traits")
_SHEET_KEYS = ("figure", "look", *_NUMBERS, "weapon", "damage", *_HELD_KEYS, "minion", "token")
CHARACTER_KEYS = (*SHOWN_KEYS, "id", *_SHEET_KEYS)


def read_character(entry: Fields, base: Character, known: Definitions) -> Character:
    """The entry's keys override `base`. Without a name there, the entry needs one."""
    readers: dict[str, Callable[[Value], Any]] = {
        "name": Value.name,
        "id": lambda value: str(value.raw) if type(value.raw) is int else value.name(),
        "figure": lambda value: value.word(FIGURES),
        "weapon": lambda value: value.word(WEAPONS),
        "damage": read_amount,
        "minion": Value.flag,
        "token": Value.flag,
        "picture": lambda _value: read_picture_key(entry),
        "knows": lambda _value: _abilities(entry, "knows", known),
        "innate": lambda _value: _abilities(entry, "innate", known),
        "traits": lambda _value: tuple(dict.fromkeys(_listed(entry, "traits", known.statuses))),
    }

    def read(key: str) -> tuple[str, Any]:
        if field := _NUMBERS.get(key):
            return field, entry[key].integer(*RANGES[field])
        if key == "look":
            figure = readers["figure"](entry["figure"]) if "figure" in entry else base.figure
            look = read_look(entry[key], FIGURE_LOOKS[figure])
            return "own_look", None if look == FIGURE_LOOKS[figure] else look
        return key, readers[key](entry[key]) if key in readers else read_note(entry[key])

    given = [key for key in CHARACTER_KEYS if key in entry or (key == "name" and not base.name)]
    values = dict(read_each(read, given))
    if "figure" in values:
        values.setdefault("own_look", None)
    return replace(base, **values, bundled=base.bundled and "name" not in values)


def read_creature(key: str, value: Value, known: Definitions) -> Character:
    entry = value.fields((*SHOWN_KEYS, *_SHEET_KEYS))
    return read_character(entry, Character(id=key, creature=key, **read_shown(entry, key)), known)


def _listed(entry: Fields, key: str, known: Mapping[str, T]) -> list[T]:
    return [known[read_id(item, known)] for item in counted(entry, key)]


def _abilities(entry: Fields, key: str, known: Definitions) -> tuple[Ability, ...]:
    held = _listed(entry, key, known.abilities)
    refuse(entry, held_faults(key, held))
    return tuple(dict.fromkeys(held))


def character_table(sheet: Character) -> TomlTable:
    """Abilities and traits are named by id, so the reader must know them."""
    return {
        "name": sheet.name,
        **filled(id=sheet.id, text=sheet.text, picture=sheet.picture, token=sheet.token),
        "figure": sheet.figure,
        **filled(look=look_table(sheet.drawn_look, FIGURE_LOOKS[sheet.figure])),
        "str": sheet.strength,
        "dex": sheet.dexterity,
        "endurance": sheet.endurance,
        "resilience": sheet.resilience,
        **({} if sheet.ap is None else {"ap": sheet.ap}),
        "weapon": sheet.weapon,
        "damage": sheet.damage,
        "knows": [ability.id for ability in sheet.knows],
        "innate": [ability.id for ability in sheet.innate],
        **filled(traits=[trait.id for trait in sheet.traits], minion=sheet.minion),
        **({} if sheet.turns_a_round == 1 else {"turns_a_round": sheet.turns_a_round}),
    }


def creature_table(creature: Character) -> TomlTable:
    return character_table(replace(creature, id=""))
