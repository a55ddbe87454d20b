"""An ability's effects, as they are typed."""

from collections.abc import Collection
from typing import Any, NamedTuple, get_args

from msgspec import to_builtins

from game.content.abilities import (
    COLOURS,
    EFFECT_KINDS,
    LASTING_KINDS,
    LINES,
    NAMING_KINDS,
    PLAIN_KINDS,
    Condition,
    Effect,
    Saved,
)
from game.content.amounts import Amount, throw_of
from game.content.validity import RANGES, amount_faults
from game.files.judging import refuse
from game.files.typed import Fields, Value, fold
from game.files.writing import TomlTable
from game.text.translation import _

_OWN_KEYS = {"colour": ("gain_mana",), "count": ("summon",), "turns": (*LASTING_KINDS, "status")}


class Ids(NamedTuple):
    """Those that a definition may name. They can name each other, so the ids are known first."""

    statuses: Collection[str] = ()
    creatures: Collection[str] = ()
    abilities: Collection[str] = ()  # for `evolves`
    learned: Collection[str] = ()  # those of them that have a cost


def read_id(value: Value, known: Collection[str]) -> str:
    key = fold(str(value.raw))
    return key if key in known else value.word(list(known))


def read_amount(value: Value, *words: str) -> Amount:
    """A number, dice, or one of the `words`."""
    typed = fold(str(value.raw))
    if word := next((word for word in words if fold(word) == typed), None):
        return word
    if not (isinstance(value.raw, str) and any(map(str.isalpha, typed))):
        return value.integer(*RANGES["amount"])
    refuse(value, amount_faults(typed))
    return str(throw_of(typed))


def _number(value: Value, key: str) -> Amount:
    return "X" if fold(str(value.raw)) == "x" else value.integer(*RANGES[key])


def _condition(value: Value, ids: Ids) -> Condition | None:
    entry = value.fields(Condition.__struct_fields__)
    has, lacks = (
        read_id(entry[key], ids.statuses) if key in entry else "" for key in ("has", "lacks")
    )
    line = entry["line"].word(LINES) if "line" in entry else None
    at_most = entry["at_most"].integer(*RANGES["at_most"]) if "at_most" in entry else None
    return Condition(has, lacks, line, at_most) if entry.values else None


def read_effect(value: Value, ids: Ids) -> Effect:
    entry = value.fields((*EFFECT_KINDS, *_OWN_KEYS, "on", "saved", "if"))
    kinds = [kind for kind in EFFECT_KINDS if kind in entry]
    if len(kinds) != 1:
        entry.fail(_("Name one effect in each pair of braces, such as damage = 3."))
    kind = kinds[0]
    for key, owners in _OWN_KEYS.items():
        if key in entry and kind not in owners:
            lasts = _("This effect does not last. Remove this key.")
            entry[key].fail(
                lasts if key == "turns" else _("This effect has no such key. Remove it.")
            )
    return Effect(
        kind,
        on_self=entry.get("on", "target").word(("target", "self")) == "self",
        saved=entry.get("saved", "none").word(get_args(Saved)),
        only_if=_condition(entry.get("if", {}), ids),
        **_particulars(entry, kind, ids),
    )


def _particulars(entry: Fields, kind: str, ids: Ids) -> dict[str, Any]:
    value = entry[kind]
    match kind:
        case "move":
            return {"line": value.word(LINES)}
        case "status":
            turns = _number(entry["turns"], "status_turns") if "turns" in entry else None
            return {"names": read_id(value, ids.statuses), "turns": turns}
        case "remove":
            return {"names": read_id(value, ids.statuses)}
        case "summon":
            count = _number(entry.get("count", 1), "count")
            return {"names": read_id(value, ids.creatures), "count": count}
        case _ if kind in PLAIN_KINDS:
            value.word(("true",))
            return {}
    found: dict[str, Any] = {"amount": read_amount(value, "X", "dealt")}
    if kind in LASTING_KINDS:
        found["turns"] = _number(entry["turns"], "turns")
    if kind == "gain_mana":
        found["colour"] = entry["colour"].word(COLOURS)
    return found


def effect_table(effect: Effect) -> TomlTable:
    kind = effect.kind
    table: TomlTable = {kind: effect.line if kind == "move" else effect.amount}
    if kind in (*PLAIN_KINDS, *NAMING_KINDS):
        table[kind] = effect.names or True
    for key, owners in _OWN_KEYS.items():
        if kind in owners and getattr(effect, key) is not None:
            table[key] = getattr(effect, key)
    if effect.on_self:
        table["on"] = "self"
    if effect.saved != "none":
        table["saved"] = effect.saved
    return table | {"if": to_builtins(effect.only_if)} if effect.only_if else table
