"""A table of house rules, read by the types and ranges that the rules declare."""

from typing import Any, TypeVar

from msgspec import Struct, inspect

from game.files.typed import Value

R = TypeVar("R", bound=Struct)


def rule_types(kind: type[Struct]) -> dict[str, inspect.Type]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return {field.name: field.type for field in info.fields}


def read_rules(table: Value, kind: type[R]) -> R:
    types = rule_types(kind)
    fields = table.fields(types)
    return kind(**{name: _read(fields[name], types[name]) for name in types if name in fields})


def _read(value: Value, kind: inspect.Type) -> Any:
    if isinstance(kind, inspect.IntType):
        return value.integer(kind.ge or 0, kind.le or 0)
    if isinstance(kind, inspect.LiteralType):
        return value.word([str(choice) for choice in kind.values])
    return value.flag()
