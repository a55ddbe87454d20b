"""Abilities and triggers, as they are typed."""

from collections.abc import Mapping
from typing import Any, Literal, get_args

from msgspec.structs import asdict

from game.content.abilities import (
    AIMS,
    COLOURS,
    STATS,
    TRIGGER_AIMS,
    WHENS,
    Ability,
    Cost,
    Mana,
    Once,
    SavingThrow,
)
from game.content.validity import RANGES, ability_faults
from game.files.effects import Ids, effect_table, read_effect, read_id
from game.files.faults import read_each
from game.files.judging import counted, refuse
from game.files.shown import SHOWN_KEYS, filled, read_shown, shown_table
from game.files.typed import Fields, Value, fold
from game.files.writing import TomlTable
from game.text.translation import _

Abilities = Mapping[str, Ability]  # by folded id

_DEED_KEYS = ("target", "reach", "save", "effects")


def read_mana(table: Fields, most: int) -> Mana:
    return tuple(read_each(lambda colour: table.get(colour, 0).integer(0, most), COLOURS))


def read_ability(key: str, value: Value, ids: Ids) -> Ability:
    entry = value.fields((*SHOWN_KEYS, "cost", "energy", "evolves", *_DEED_KEYS))
    energy = _energy(entry["energy"]) if "energy" in entry else None
    cost = None
    if "cost" in entry:
        price = entry["cost"].fields(("any", *COLOURS))
        fewest, most = RANGES["cost"]
        cost = Cost(read_mana(price, most), price.get("any", 0).integer(fewest, most))
    shown, target = read_shown(entry, key), entry["target"].word(AIMS)
    listed = counted(entry, "evolves") if "evolves" in entry else []
    evolves = tuple(dict.fromkeys(read_each(lambda each: _evolution(each, key, ids), listed)))
    return _judged(
        entry, ids, id=key, **shown, target=target, cost=cost, energy=energy, evolves=evolves
    )


def _evolution(value: Value, of: str, ids: Ids) -> str:
    key = read_id(value, ids.abilities)
    if key == of:
        value.fail(_("An ability cannot evolve into itself. Name another."))
    if key in ids.learned:
        message = _("“{name}” has a cost. An innate ability evolves only into another innate one.")
        value.fail(message.format(name=key))
    return key


def read_trigger(value: Value, key: str, name: str, ids: Ids) -> Ability:
    """`key` and `name` are its status's."""
    entry = value.fields(("when", "once", *_DEED_KEYS))
    when, target = entry["when"].word(WHENS), entry.get("target", "self").word(TRIGGER_AIMS)
    once = entry["once"].word(get_args(Once)) if "once" in entry else None
    return _judged(entry, ids, id=key, name=name, target=target, when=when, once=once)


def _judged(entry: Fields, ids: Ids, **known: Any) -> Ability:
    effects = read_each(lambda each: read_effect(each, ids), counted(entry, "effects"))
    save = read_saving_throw(entry["save"].fields(("stat", "dc"))) if "save" in entry else None
    reach = entry.get("reach", False).flag()
    ability = Ability(effects=tuple(effects), reach=reach, save=save, **known)
    refuse(entry, ability_faults(ability))
    return ability


def read_saving_throw(entry: Fields) -> SavingThrow:
    return SavingThrow(entry["stat"].word(STATS), entry["dc"].integer(*RANGES["dc"]))


def _energy(value: Value) -> int | Literal["-X"]:
    if fold(str(value.raw)).replace(" ", "") in ("-x", "−x"):
        return "-X"
    return value.integer(*RANGES["energy"])


def ability_table(ability: Ability) -> TomlTable:
    """What goes under `[abilities.ID]`, or in a status's `triggers`."""
    table = filled(when=ability.when, once=ability.once) or shown_table(ability)
    if ability.cost:
        price = zip(("any", *COLOURS), (ability.cost.any, *ability.cost.coloured), strict=True)
        table["cost"] = {colour: points for colour, points in price if points}
    elif not ability.when:
        table["energy"] = ability.energy
    save = ability.save and asdict(ability.save)
    table |= filled(target=ability.target, reach=ability.reach, save=save)
    table["effects"] = [*map(effect_table, ability.effects)]
    return table | filled(evolves=list(ability.evolves))
