"""A table of house rules, read by the types and ranges that the rules declare."""

from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct, inspect
from msgspec.structs import asdict

from game.files.faults import read_each, read_together
from game.files.typed import MAX_NAME, Fields, Value, read_toml
from game.rules.combat.house_rules import CombatRules
from game.rules.match.house_rules import MatchRules

R = TypeVar("R", bound=Struct)


class HouseRules(Struct, frozen=True):
    match: MatchRules = MatchRules()
    combat: CombatRules = CombatRules()


class Preset(Struct, frozen=True):
    name: str
    rules: HouseRules
    bundled: bool = False  # only the game's own names are translated


def load_house_rules(path: Path) -> Preset:
    return read_preset(read_toml(path))


def read_preset(file: Fields) -> Preset:
    name = file.only(("name", "rules")).get("name", file.path.stem[:MAX_NAME]).name()
    return Preset(name, read_house_rules(file["rules"]))


def preset_table(preset: Preset) -> dict[str, Any]:
    return {"name": preset.name, "rules": rules_table(preset.rules)}


def read_house_rules(table: Value) -> HouseRules:
    """One table that holds the keys of both games."""
    fields = table.fields((*rule_types(MatchRules), *rule_types(CombatRules)))
    return HouseRules(
        *read_together(lambda: _pick(fields, MatchRules), lambda: _pick(fields, CombatRules))
    )


def rules_table(rules: HouseRules) -> dict[str, Any]:
    return asdict(rules.match) | asdict(rules.combat)


def rule_types(kind: type[Struct]) -> dict[str, inspect.Type]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return {field.name: field.type for field in info.fields}


def read_rules(table: Value, kind: type[R]) -> R:
    return _pick(table.fields(rule_types(kind)), kind)


def _pick(fields: Fields, kind: type[R]) -> R:
    types = rule_types(kind)
    given = [name for name in types if name in fields]
    return kind(**dict(read_each(lambda name: (name, _read(fields[name], types[name])), given)))


def _read(value: Value, kind: inspect.Type) -> Any:
    if isinstance(kind, inspect.IntType):
        return value.integer(kind.ge or 0, kind.le or 0)
    if isinstance(kind, inspect.LiteralType):
        return value.word([str(choice) for choice in kind.values])
    return value.flag()
