"""H1: the five tables of definitions, in one file or over whole folders."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content.definitions import TABLES, Definition, Definitions
from game.content.field import ORIGINAL_ELEMENTS, ORIGINAL_FEATURE_KINDS
from game.content.sheets import Character
from game.files.abilities import Abilities, ability_table, read_ability
from game.files.characters import creature_table, read_creature
from game.files.effects import Ids
from game.files.faults import FileFault, read_each
from game.files.statuses import (
    element_table,
    feature_kind_table,
    read_element,
    read_feature_kind,
    read_status,
    status_table,
)
from game.files.typed import Fields, Value, fold, read_toml
from game.files.writing import TomlTable
from game.paths import ASSETS

DEFINITION_KEYS = tuple(TABLES.values())  # and the names of their folders, which are all read alike

_WRITERS: dict[str, Callable[[Any], TomlTable]] = {
    "abilities": ability_table,
    "statuses": status_table,
    "creatures": creature_table,
    "feature_kinds": feature_kind_table,
    "elements": element_table,
}


def _entries(file: Fields, *tables: str) -> list[tuple[str, str, Value]]:
    return [(t, *each) for t in tables for each in file.get(t, {}).fields().values.items()]


def _ids(files: Iterable[Fields], known: Definitions) -> Ids:
    found = {"statuses": dict.fromkeys(known.statuses), "creatures": dict.fromkeys(known.creatures)}
    costs = {key: ability.cost is not None for key, ability in known.abilities.items()}
    for file in files:
        for table, key, _value in _entries(file, *found):
            found[table][key] = None
        for _table, key, value in _entries(file, "abilities"):
            costs[key] = isinstance(value.raw, dict) and "cost" in map(fold, value.raw)
    return Ids(**found, abilities=costs, learned={key for key in costs if costs[key]})


def _all_but_creatures(file: Fields, ids: Ids) -> list[Definition]:
    def read(entry: tuple[str, str, Value]) -> Definition:
        table, key, value = entry
        if table in ("abilities", "statuses"):
            return (read_ability if table == "abilities" else read_status)(key, value, ids)
        return (read_element if table == "elements" else read_feature_kind)(key, value)

    return read_each(read, _entries(file, "abilities", "statuses", "feature_kinds", "elements"))


def _creatures(file: Fields, known: Definitions) -> list[Character]:
    return read_each(lambda each: read_creature(*each[1:], known), _entries(file, "creatures"))


def read_definitions(file: Fields, known: Definitions) -> Definitions:
    """The file's own, which may name each other and the `known`. Its other keys are left alone."""
    own = Definitions.of(_all_but_creatures(file, _ids([file], known)))
    return own | Definitions.of(_creatures(file, known | own))


def read_files(
    paths: Iterable[Path], known: Definitions
) -> tuple[dict[Path, Definitions], list[FileFault]]:
    """They may name each other's, so one with a fault takes out those that lean on it."""
    faults: list[FileFault] = []

    def each_of(sources: Mapping[Path, Any], read: Callable[[Any], Any]) -> dict[Path, Any]:
        found = {}
        for path, source in sources.items():
            try:
                found[path] = read(source)
            except FileFault as fault:
                faults.append(fault)
        return found

    def opened(path: Path) -> Fields:
        _entries(file := read_toml(path).only(DEFINITION_KEYS), *DEFINITION_KEYS)
        return file

    def attempt(files: dict[Path, Fields]) -> dict[Path, Definitions]:
        ids = _ids(files.values(), known)
        plain = each_of(files, lambda file: _all_but_creatures(file, ids))
        scope = known | Definitions.of(thing for things in plain.values() for thing in things)
        beasts = each_of({path: files[path] for path in plain}, lambda f: _creatures(f, scope))
        return {path: Definitions.of(plain[path] + beasts[path]) for path in beasts}

    files = each_of({path: path for path in paths}, opened)
    while len(found := attempt(files)) < len(files):
        files = {path: files[path] for path in found}
    return found, faults


def _marked(thing: Any) -> Any:
    parts = (part for part in ("triggers", "knows", "innate", "traits") if hasattr(thing, part))
    held = {part: tuple(map(_marked, getattr(thing, part))) for part in parts}
    return replace(thing, bundled=True, **held)


_ORIGINALS = Definitions.of((*ORIGINAL_FEATURE_KINDS, *ORIGINAL_ELEMENTS))


@cache
def bundled_files() -> dict[Path, Definitions]:
    paths = (path for key in DEFINITION_KEYS for path in sorted((ASSETS / key).glob("*.toml")))
    found, faults = read_files(paths, _ORIGINALS)
    if faults:
        raise faults[0]
    return {ASSETS: _ORIGINALS} | {
        path: Definitions.of(map(_marked, each.things())) for path, each in found.items()
    }


@cache
def bundled_definitions() -> Definitions:
    return Definitions.of(thing for each in bundled_files().values() for thing in each.things())


def bundled_abilities() -> Abilities:
    return bundled_definitions().abilities


def load_definitions(path: Path, known: Definitions | None = None) -> Definitions:
    return read_definitions(read_toml(path).only(DEFINITION_KEYS), known or bundled_definitions())


def definitions_table(things: Iterable[Definition]) -> TomlTable:
    tables: TomlTable = {}
    for thing in things:
        table = TABLES[type(thing)]
        tables.setdefault(table, {})[thing.id] = _WRITERS[table](thing)
    return tables
