"""Statuses, feature kinds and elements, as they are typed. All three change numbers."""

from collections.abc import Sequence
from typing import TypeVar, get_args

from msgspec.structs import asdict

from game.content.abilities import COLOURS
from game.content.field import Blocked, Element, FeatureKind, Hazard, Mishap
from game.content.statuses import (
    FIGHT_CHANGES,
    FORBIDDEN,
    MATCH_CHANGES,
    MATCH_FORBIDDEN,
    THROW_CHANGES,
    Changes,
    Status,
)
from game.content.validity import RANGES, changes_faults, feature_faults
from game.files.abilities import ability_table, read_saving_throw, read_trigger
from game.files.effects import Ids
from game.files.faults import read_each
from game.files.judging import counted, refuse
from game.files.shown import SHOWN_KEYS, filled, read_shown, shown_table
from game.files.typed import Fields, Value
from game.files.writing import TomlTable

W = TypeVar("W", bound=str)


def _changes(entry: Fields, key: str, allowed: Sequence[str]) -> Changes:
    table = entry.get(key, {}).fields(allowed)
    amounts = read_each(lambda name: table.get(name, 0).integer(*RANGES["change"]), allowed)
    changes = tuple(each for each in zip(allowed, amounts, strict=True) if each[1])
    refuse(table, changes_faults(changes))
    return changes


def _words(entry: Fields, key: str, allowed: Sequence[W]) -> tuple[W, ...]:
    given = read_each(lambda item: item.word(allowed), entry.get(key, []).items())
    return tuple(word for word in allowed if word in given)


def read_status(key: str, value: Value, ids: Ids) -> Status:
    entry = value.fields((*SHOWN_KEYS, "changes", "forbids", "taunts", "ailment", "triggers"))
    shown, listed = (
        read_shown(entry, key),
        counted(entry, "triggers") if "triggers" in entry else [],
    )
    return Status(
        key,
        changes=_changes(entry, "changes", [*dict.fromkeys(FIGHT_CHANGES + MATCH_CHANGES)]),
        forbids=_words(entry, "forbids", FORBIDDEN),
        taunts=entry.get("taunts", False).flag(),
        ailment=entry.get("ailment", False).flag(),
        triggers=tuple(read_each(lambda each: read_trigger(each, key, shown["name"], ids), listed)),
        **shown,
    )


def status_table(status: Status) -> TomlTable:
    return shown_table(status) | filled(
        changes=dict(status.changes),
        forbids=[*status.forbids],
        taunts=status.taunts,
        ailment=status.ailment,
        triggers=[*map(ability_table, status.triggers)],
    )


def _hazard(value: Value) -> Hazard:
    entry = value.fields(Hazard.__struct_fields__)
    save = read_saving_throw(entry)
    return Hazard(save.stat, save.dc, entry["fail"].word(get_args(Mishap)))


def read_feature_kind(key: str, value: Value) -> FeatureKind:
    entry = value.fields((*SHOWN_KEYS, "blocks", "standing", "forbids", "crossing", "hazard"))
    kind = FeatureKind(
        key,
        blocks=_words(entry, "blocks", get_args(Blocked)),
        standing=_changes(entry, "standing", MATCH_CHANGES),
        forbids=_words(entry, "forbids", MATCH_FORBIDDEN),
        crossing=_changes(entry, "crossing", THROW_CHANGES),
        hazard=_hazard(entry["hazard"]) if "hazard" in entry else None,
        **read_shown(entry, key),
    )
    refuse(entry, feature_faults(kind))
    return kind


def feature_kind_table(kind: FeatureKind) -> TomlTable:
    return shown_table(kind) | filled(
        blocks=[*kind.blocks],
        standing=dict(kind.standing),
        forbids=[*kind.forbids],
        crossing=dict(kind.crossing),
        hazard=kind.hazard and asdict(kind.hazard),
    )


def read_element(key: str, value: Value) -> Element:
    entry = value.fields(
        (*SHOWN_KEYS, "points", "holder", "ignites_after", "interception", "aura", "mana")
    )
    ignites = "ignites_after"
    return Element(
        key,
        points=entry["points"].integer(*RANGES["points"]),
        holder=_changes(entry, "holder", MATCH_CHANGES),
        ignites_after=entry[ignites].integer(*RANGES[ignites]) if ignites in entry else None,
        interception=entry.get("interception", 0).integer(*RANGES["change"]),
        aura=_changes(entry, "aura", THROW_CHANGES),
        mana=entry["mana"].word(COLOURS) if "mana" in entry else None,
        **read_shown(entry, key),
    )


def element_table(element: Element) -> TomlTable:
    table = shown_table(element) | {"points": element.points}
    if element.ignites_after is not None:
        table["ignites_after"] = element.ignites_after
    return table | filled(
        holder=dict(element.holder),
        interception=element.interception,
        aura=dict(element.aura),
        mana=element.mana,
    )
