"""Abilities, as they are typed in ability files, teams and scenarios."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from game.content.abilities import (
    AIMS,
    COLOURS,
    EFFECT_KINDS,
    LASTING_KINDS,
    LINES,
    PLAIN_KINDS,
    Ability,
    Amount,
    Cost,
    Effect,
    Mana,
)
from game.content.validity import RANGES, ability_faults
from game.files.faults import read_each
from game.files.judging import counted, refuse
from game.files.typed import Fields, Value, fold, read_toml
from game.files.writing import TomlTable
from game.paths import ASSETS
from game.text.translation import _

Abilities = Mapping[str, Ability]  # by folded id


@cache
def bundled_abilities() -> Abilities:
    files = sorted((ASSETS / "abilities").glob("*.toml"))
    found = {key: each for path in files for key, each in load_abilities(path).items()}
    return {key: replace(ability, bundled=True) for key, ability in found.items()}


def load_abilities(path: Path) -> Abilities:
    return read_ability_file(read_toml(path))


def read_ability_file(file: Fields) -> Abilities:
    return read_abilities(file.only(("abilities",))["abilities"])


def read_abilities(table: Value) -> Abilities:
    found = read_each(lambda each: read_ability(*each), table.fields().values.items())
    return {ability.id: ability for ability in found}


def read_mana(table: Fields, most: int) -> Mana:
    return tuple(read_each(lambda colour: table.get(colour, 0).integer(0, most), COLOURS))


def read_ability(key: str, value: Value) -> Ability:
    entry = value.fields(("name", "cost", "energy", "target", "reach", "effects"))
    energy = _energy(entry["energy"]) if "energy" in entry else None
    cost = None
    if "cost" in entry:
        price = entry["cost"].fields(("any", *COLOURS))
        fewest, most = RANGES["cost"]
        cost = Cost(read_mana(price, most), price.get("any", 0).integer(fewest, most))
    ability = Ability(
        key,
        entry.get("name", key.replace("-", " ").replace("_", " ").title()).name(),
        entry["target"].word(AIMS),
        tuple(read_each(_effect, counted(entry, "effects"))),
        cost,
        energy,
        entry.get("reach", False).flag(),
    )
    refuse(entry, ability_faults(ability))
    return ability


def _energy(value: Value) -> int | Literal["-X"]:
    if fold(str(value.raw)).replace(" ", "") in ("-x", "−x"):
        return "-X"
    return value.integer(*RANGES["energy"])


def _amount(value: Value, key: str) -> Amount:
    return "X" if fold(str(value.raw)) == "x" else value.integer(*RANGES[key])


def _effect(value: Value) -> Effect:
    entry = value.fields((*EFFECT_KINDS, "turns", "on"))
    kinds = [kind for kind in EFFECT_KINDS if kind in entry]
    if len(kinds) != 1:
        entry.fail(_("Name one effect in each pair of braces, such as damage = 3."))
    kind = kinds[0]
    effect = Effect(kind, on_self=entry.get("on", "target").word(("target", "self")) == "self")
    if kind in LASTING_KINDS:
        effect = replace(effect, turns=_amount(entry["turns"], "turns"))
    elif "turns" in entry:
        entry["turns"].fail(_("This effect does not last. Remove this key."))
    if kind == "move":
        return replace(effect, line=entry[kind].word(LINES))
    if kind in PLAIN_KINDS:
        entry[kind].word(("true",))
        return effect
    return replace(effect, amount=_amount(entry[kind], "amount"))


def _effect_table(effect: Effect) -> TomlTable:
    table: TomlTable = {effect.kind: effect.amount}
    if effect.kind == "move":
        table["move"] = effect.line
    elif effect.kind in PLAIN_KINDS:
        table[effect.kind] = True
    elif effect.kind in LASTING_KINDS:
        table["turns"] = effect.turns
    if effect.on_self:
        table["on"] = "self"
    return table


def ability_table(ability: Ability) -> TomlTable:
    """What goes under `[abilities.ID]`."""
    table: TomlTable = {"name": ability.name}
    if ability.cost:
        price = zip(("any", *COLOURS), (ability.cost.any, *ability.cost.coloured), strict=True)
        table["cost"] = {colour: points for colour, points in price if points}
    else:
        table["energy"] = ability.energy
    table["target"] = ability.target
    if ability.reach:
        table["reach"] = True
    return table | {"effects": [_effect_table(effect) for effect in ability.effects]}


def abilities_table(abilities: Abilities) -> TomlTable:
    return {"abilities": {key: ability_table(each) for key, each in abilities.items()}}
