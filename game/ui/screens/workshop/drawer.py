"""One kind of thing being edited, and the player's files that hold it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from game.content.abilities import Ability
from game.files.faults import FileFault
from game.files.typed import MAX_NAME, fold
from game.files.writing import TomlTable, free_path, slug, toml_text, write_atomically
from game.paths import user_folder
from game.text.failures import os_cause

T = TypeVar("T")


@dataclass(eq=False)
class Item(Generic[T]):
    value: T
    path: Path | None = None
    bundled: bool = False
    fresh: bool = False  # nothing refers to its file yet, so the file may follow its name
    unsaved: bool = False
    own: dict[str, Ability] = field(default_factory=dict)  # those defined in a team's file


class Drawer(Generic[T]):
    """Writing and deleting raise `OSError` or `FileFault`, and lose nothing when they do."""

    folder: str

    def __init__(self, items: Iterable[Item[T]], faults: list[FileFault]) -> None:
        self.items = sorted(items, key=lambda item: item.bundled)
        self.faults = faults

    def name(self, value: T) -> str:
        raise NotImplementedError

    def renamed(self, value: T, name: str) -> T:
        """As the player's own, under that name."""
        raise NotImplementedError

    def table(self, item: Item[T]) -> TomlTable:
        """The whole file."""
        raise NotImplementedError

    def names(self, but: Item[T] | None = None) -> list[str]:
        return [self.name(item.value) for item in self.items if item is not but]

    def add(self, value: T) -> Item[T]:
        item = Item(value, fresh=True, unsaved=True)
        self.items.insert(sum(not each.bundled for each in self.items), item)
        return item

    def change(self, item: Item[T], value: T) -> None:
        assert not item.bundled
        item.value, item.unsaved = value, True

    def save(self) -> None:
        for item in self.items:
            if item.unsaved:
                self.write(item)
                item.unsaved = False

    def write(self, item: Item[T]) -> None:
        old, name = item.path, self.name(item.value)
        path = old
        if path is None or (item.fresh and path.stem != slug(name)):
            path = free_path(user_folder() / self.folder, name, ".toml")
        write_table(path, self.table(item))
        item.path = path
        if old and old != path:
            old.unlink(missing_ok=True)

    def delete(self, item: Item[T]) -> None:
        assert not item.bundled
        if item.path:
            item.path.unlink(missing_ok=True)
        self.items.remove(item)


def write_table(path: Path, table: TomlTable) -> None:
    """Comments cannot be written back, so a file that has some is first kept as `.bak`."""
    with suppress(FileNotFoundError):
        typed, backup = path.read_bytes(), path.with_name(f"{path.name}.bak")
        if re.search(rb'(?<!")#', typed) and not backup.exists():
            write_atomically(backup, typed)
    write_atomically(path, toml_text(table).encode())


def spare_name(name: str, taken: Iterable[str]) -> str:
    """That name, or the same with the next free number."""
    used, stem = set(map(fold, taken)), re.sub(r" \d+$", "", name)[: MAX_NAME - 4].rstrip()
    names = (name if number == 1 else f"{stem} {number}" for number in count(1))
    return next(each for each in names if fold(each) not in used)


def cause(error: OSError | FileFault) -> str:
    return error.messages[0] if isinstance(error, FileFault) else os_cause(error)
