"""Reports what `content` finds wrong with a value at its place in the file."""

from collections.abc import Iterable

from game.content.validity import Fault, length_faults
from game.files.faults import read_each
from game.files.typed import Fields, Value
from game.text.validity import fault_text


def refuse(table: Value, faults: Iterable[Fault]) -> None:
    def report(fault: Fault) -> None:
        value = table
        for step in fault.place:
            value = value.items()[step] if isinstance(step, int) else value.fields()[step]
        value.fail(fault_text(fault))

    read_each(report, faults)


def counted(table: Fields, key: str) -> list[Value]:
    """A list's items. Too many are refused before any is read."""
    items = table[key].items()
    refuse(table, length_faults(key, len(items)))
    return items
