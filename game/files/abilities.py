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
from game.files.faults import read_each
from game.files.typed import Fields, Value, fold, read_toml
from game.paths import ASSETS
from game.text.translation import _

Abilities = Mapping[str, Ability]  # by folded id

MAX_AMOUNT = 999
MAX_TURNS = 99
MAX_PRICE = 99
MAX_EFFECTS = 20


@cache
def bundled_abilities() -> Abilities:
    files = sorted((ASSETS / "abilities").glob("*.toml"))
    found = {key: each for path in files for key, each in load_abilities(path).items()}
    return {key: replace(ability, bundled=True) for key, ability in found.items()}


def load_abilities(path: Path) -> Abilities:
    return read_abilities(read_toml(path).only(("abilities",))["abilities"])


def read_abilities(table: Value) -> Abilities:
    found = read_each(lambda each: read_ability(*each), table.fields().values.items())
    return {ability.id: ability for ability in found}


def read_mana(table: Fields, most: int) -> Mana:
    return tuple(read_each(lambda colour: table.get(colour, 0).integer(0, most), COLOURS))


def read_ability(key: str, value: Value) -> Ability:
    entry = value.fields(("name", "cost", "energy", "target", "reach", "effects"))
    if ("cost" in entry) == ("energy" in entry):
        entry.fail(_("Give it either a cost (learned) or an energy (innate), and not both."))
    energy = _energy(entry["energy"]) if "energy" in entry else None
    cost = None
    if "cost" in entry:
        price = entry["cost"].fields(("any", *COLOURS))
        cost = Cost(read_mana(price, MAX_PRICE), price.get("any", 0).integer(0, MAX_PRICE))
    listed = entry["effects"].items()
    if not 1 <= len(listed) <= MAX_EFFECTS:
        entry["effects"].fail(_("List 1 to {most} effects.").format(most=MAX_EFFECTS))
    ability = Ability(
        key,
        entry.get("name", key.replace("-", " ").replace("_", " ").title()).name(),
        entry["target"].word(AIMS),
        tuple(read_each(lambda each: _effect(each, energy == "-X"), listed)),
        cost,
        energy,
        entry.get("reach", False).flag(),
    )
    _check_fit(entry, ability)
    return ability


def _check_fit(entry: Fields, ability: Ability) -> None:
    kinds = [effect.kind for effect in ability.effects]
    if "counter" in kinds and len(kinds) > 1:
        entry["effects"].fail(_("A counter is an ability’s only effect. Remove the others."))
    if ("counter" in kinds) != (ability.target == "stack"):
        entry["target"].fail(_("A counter, and nothing else, has the target “stack”."))
    if "counter" in kinds and ability.cost is None:
        entry["energy"].fail(_("An innate ability is never a response. Give a counter a cost."))
    if "revive" in kinds and ability.target != "downed":
        entry["target"].fail(_("An ability that revives needs the target “downed”."))


def _energy(value: Value) -> int | Literal["-X"]:
    if fold(str(value.raw)).replace(" ", "") in ("-x", "−x"):
        return "-X"
    return value.integer(-MAX_PRICE, MAX_PRICE)


def _amount(value: Value, has_x: bool, lowest: int, highest: int) -> Amount:
    if fold(str(value.raw)) != "x":
        return value.integer(lowest, highest)
    if not has_x:
        value.fail(_("Only an ability whose energy is “-X” can use X. Write a number."))
    return "X"


def _effect(value: Value, has_x: bool) -> Effect:
    entry = value.fields((*EFFECT_KINDS, "turns", "on"))
    kinds = [kind for kind in EFFECT_KINDS if kind in entry]
    if len(kinds) != 1:
        entry.fail(_("Name one effect in each pair of braces, such as damage = 3."))
    kind = kinds[0]
    effect = Effect(kind, on_self=entry.get("on", "target").word(("target", "self")) == "self")
    if effect.on_self and kind in ("counter", "revive"):
        entry["on"].fail(_("This effect cannot land on its owner. Remove this key."))
    if kind in LASTING_KINDS:
        effect = replace(effect, turns=_amount(entry["turns"], has_x, 1, MAX_TURNS))
    elif "turns" in entry:
        entry["turns"].fail(_("This effect does not last. Remove this key."))
    if kind == "move":
        return replace(effect, line=entry[kind].word(LINES))
    if kind in PLAIN_KINDS:
        entry[kind].word(("true",))
        return effect
    return replace(effect, amount=_amount(entry[kind], has_x, 0, MAX_AMOUNT))
