"""Makes a change in TOML text, and leaves the rest as it was typed."""

import re
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.items import AoT, InlineTable, Table

from game.files.typed import fold

_NAMING_KEYS = ("name", "text")  # what tells a table from the others in its list
_SET_BY_PLACE = ("figure",)  # left out, these mean something else once their table has moved
_DROPPED = "\0"  # marks a header to strike out; no TOML can hold it


def merged(text: str, before: dict[str, Any], after: dict[str, Any]) -> str:
    # tomlkit would put a new header straight after a last line that has no end.
    end = "" if not text or text.endswith("\n") else "\n"
    document = tomlkit.parse(text + end)
    _merge_table(document, before, after)
    return re.sub(f"{_DROPPED}.*\n*", "", document.as_string()).removesuffix(end)


def _merge_table(table: Any, before: dict[str, Any], after: dict[str, Any]) -> None:
    spelt = {fold(key): key for key in table}
    changed = {key: new for key, new in after.items() if key not in before or before[key] != new}
    for key, typed_key in (
        (key, spelt[fold(key)]) for key in before | changed if fold(key) in spelt
    ):
        if key in changed:
            _merge(table, typed_key, before.get(key), changed.pop(key))
        elif key not in after:
            _remove(table, typed_key)
    for key, new in changed.items():
        _add(table, key, new)


def _merge(parent: Any, key: str | int, old: Any, new: Any) -> None:
    typed = parent[key]
    if isinstance(typed, dict) and isinstance(new, dict):
        old = old or {}
        in_pieces = not isinstance(typed, InlineTable | Table)
        is_dotted = in_pieces or (isinstance(typed, Table) and typed.is_super_table())
        if is_dotted and not new and {*map(fold, typed)} <= old.keys():
            del parent[key]  # dotted keys cannot spell an empty table
            _add(parent, str(key), new)
        elif in_pieces:  # tomlkit's view of such a table lasts for one change
            for name in new | old:
                was, now = ({name: each[name]} if name in each else {} for each in (old, new))
                _merge_table(parent[key], was, now)
        else:
            _merge_table(typed, old, new)
    elif isinstance(typed, list) and isinstance(new, list | tuple):
        _merge_list(typed, old or [], new)
    else:
        parent[key] = _inline(new)


def _merge_list(typed: Any, before: Any, after: Any) -> None:
    was = _pairs(after, before)
    places, labels = _pairs(before, typed), [*map(_label, before)]
    # A text editor may have put named tables in another order.
    for place, name in enumerate(map(_name, typed)):
        if name and labels.count(name) == 1:
            places = {index: at for index, at in places.items() if at != place}
            places[labels.index(name)] = place
    added, last = [], -1
    for index, new in enumerate(after):
        old = was.get(index)
        if old in places:
            last = places[old]
            if new != before[old]:
                _merge(typed, last, before[old], new)
            if index != old and isinstance(new, dict):
                for key in {*_SET_BY_PLACE} & {*new} - {*map(fold, typed[last])}:
                    _add(typed[last], key, new[key])
        elif old is None or new != before[old]:
            at_end = all(later not in was for later in range(index + 1, len(after)))
            added.append((len(typed) if at_end else last + 1, index, new))
    gone = [(at, len(after), None) for old, at in places.items() if old not in was.values()]
    for at, _order, new in sorted([*added, *gone], key=lambda step: step[:2], reverse=True):
        if new is None:
            _remove(typed, at)
        else:
            typed.insert(at, _headed(new) if isinstance(typed, AoT) else _inline(new))


def _name(value: Any) -> str | None:
    named = value.items() if isinstance(value, dict) else ()
    return next((str(each) for key, each in named if fold(key) in _NAMING_KEYS), None)


def _label(value: Any) -> str:
    if isinstance(value, dict):
        return _name(value) or str(sorted((fold(k), _label(v)) for k, v in value.items()))
    return fold(str(value))


def _pairs(these: Any, those: Any) -> dict[int, int]:
    """Where each item of one list is in the other, even if it has changed."""
    matcher = SequenceMatcher(None, [*map(_label, these)], [*map(_label, those)], autojunk=False)
    return {
        this: that
        for _tag, start, end, other_start, other_end in matcher.get_opcodes()
        for this, that in zip(range(start, end), range(other_start, other_end), strict=False)
    }


def _add(table: Any, key: str, value: Any) -> None:
    at_top = isinstance(table, tomlkit.TOMLDocument)
    if at_top and isinstance(value, dict):
        table[key] = _headed(value)
    elif at_top and isinstance(value, list) and value and all(isinstance(v, dict) for v in value):
        table[key] = AoT([_headed(each) for each in value])
    elif isinstance(table, Table) and isinstance(value, dict) and _holds_definitions(table):
        table[key] = _headed(value)
    elif at_top or (isinstance(table, Table) and not table.is_super_table()):
        # tomlkit would append it below the comment that introduces the next table.
        body = table.body if at_top else table.value.body
        plain = [item for name, item in body if name and not isinstance(item, Table | AoT)]
        if plain:
            trivia = plain[-1].trivia
            trivia.trail = trivia.trail.rstrip("\n") + "\n" + tomlkit.dumps({key: _inline(value)})
        else:
            table[key] = _inline(value)
    else:
        table[key] = _inline(value)


def _holds_definitions(table: Table) -> bool:
    return bool(table) and not any(
        isinstance(each, InlineTable) or not isinstance(each, dict) for each in table.values()
    )


def _remove(parent: Any, key: str | int) -> None:
    """tomlkit counts the comments above a header as the previous table's, and they must stay."""
    item = parent[key]
    if isinstance(item, AoT):
        for index in range(len(item)):
            _remove(item, index)
    elif isinstance(item, Table):
        has_header = not item.is_super_table()
        for inner in list(item):
            _remove(item, inner)
        if has_header:
            item.trivia.indent = _DROPPED
        elif not item:
            del parent[key]
    else:
        del parent[key]


def _headed(values: dict[str, Any]) -> Table:
    """Under a `[header]`. A table of nothing but tables gives each a header of its own."""
    nested = bool(values) and all(isinstance(each, dict) for each in values.values())
    table = tomlkit.table(nested)
    table.update({key: (_headed if nested else _inline)(each) for key, each in values.items()})
    return table


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(each) for key, each in value.items()})
        return table
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    return value
