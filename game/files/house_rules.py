"""A table of house rules, read by the types and ranges that the rules declare."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct, inspect
from msgspec.structs import asdict

from game.content.definitions import Definitions
from game.files.definitions import bundled_definitions
from game.files.effects import read_id
from game.files.faults import read_each, read_together
from game.files.typed import MAX_NAME, Fields, Value, read_toml
from game.rules.combat.house_rules import CombatRules
from game.rules.match.house_rules import MatchRules
from game.text.translation import _

R = TypeVar("R", bound=Struct)


class HouseRules(Struct, frozen=True):
    match: MatchRules = MatchRules()
    combat: CombatRules = CombatRules()


class Preset(Struct, frozen=True):
    name: str
    rules: HouseRules
    bundled: bool = False  # only the game's own names are translated


def load_house_rules(path: Path, known: Definitions | None = None) -> Preset:
    return read_preset(read_toml(path), known)


def read_preset(file: Fields, known: Definitions | None = None) -> Preset:
    name = file.only(("name", "rules")).get("name", file.path.stem[:MAX_NAME]).name()
    return Preset(name, read_house_rules(file["rules"], known))


def preset_table(preset: Preset) -> dict[str, Any]:
    return {"name": preset.name, "rules": rules_table(preset.rules)}


def read_house_rules(table: Value, known: Definitions | None = None) -> HouseRules:
    """One table that holds the keys of both games. It may list the `known`, or else the bundled."""
    fields = table.fields((*rule_types(MatchRules), *rule_types(CombatRules)))
    return HouseRules(
        *read_together(lambda: _pick(fields, MatchRules, known), lambda: _pick(fields, CombatRules))
    )


def rules_table(rules: HouseRules) -> dict[str, Any]:
    table = asdict(rules.match) | asdict(rules.combat)
    return {name: list(each) if isinstance(each, tuple) else each for name, each in table.items()}


def rule_types(kind: type[Struct]) -> dict[str, inspect.Type]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return {field.name: field.type for field in info.fields}


def read_rules(table: Value, kind: type[R]) -> R:
    return _pick(table.fields(rule_types(kind)), kind)


def _pick(fields: Fields, kind: type[R], known: Definitions | None = None) -> R:
    types = rule_types(kind)

    def read(name: str) -> tuple[str, Any]:
        if isinstance(listed := types[name], inspect.VarTupleType):
            defined = getattr(known or bundled_definitions(), name)
            return name, _ids(fields[name], defined, bool(listed.min_length))
        return name, _read(fields[name], types[name])

    return kind(**dict(read_each(read, [name for name in types if name in fields])))


def _ids(value: Value, defined: Collection[str], needed: bool) -> tuple[str, ...]:
    if isinstance(value.raw, str):  # as typed after --rule: fire,water
        value = Value(value.path, value.place, re.findall(r"[^\s,\[\]\"']+", value.raw))
    ids = tuple(dict.fromkeys(read_each(lambda item: read_id(item, defined), value.items())))
    if needed and not ids:
        value.fail(_("List at least one of these: {ids}.").format(ids=", ".join(defined)))
    return ids


def _read(value: Value, kind: inspect.Type) -> Any:
    if isinstance(kind, inspect.IntType):
        return value.integer(kind.ge or 0, kind.le or 0)
    if isinstance(kind, inspect.LiteralType):
        return value.word([str(choice) for choice in kind.values])
    return value.flag()
