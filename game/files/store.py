"""The things of one kind while they are edited, and the player's files that hold them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from game.files.disk import delete_together, patiently
from game.files.faults import FileFault
from game.files.library import Kind
from game.files.typed import Fields, read_toml
from game.files.writing import TomlTable, free_path, rewrite_toml, slug
from game.paths import user_folder
from game.text.failures import os_cause
from game.text.titles import title

T = TypeVar("T")


@dataclass(eq=False)
class Item(Generic[T]):
    value: T
    path: Path | None = None
    bundled: bool = False
    saved: TomlTable = field(default_factory=dict)  # the value as it was last read from its file
    unsaved: bool = False
    draft: bytes | None = None  # a new file's bytes, until someone else has a hand in it


class Store(Generic[T]):
    """One thing to a file. Saving and deleting raise `OSError` or `FileFault`, and lose nothing."""

    def __init__(self, kind: Kind[Any]) -> None:
        self.kind = kind
        entries, self.faults = kind.listed()
        self.items = [
            Item(value, path, bundled, self._table(value))
            for path, bundled, content in sorted(entries, key=lambda entry: entry.bundled)
            for value in self._values(content)
        ]

    def _values(self, content: Any) -> Iterable[T]:
        return [content]

    def _table(self, value: T) -> TomlTable:
        return self.kind.table(value)

    def _read(self, file: Fields, item: Item[T]) -> T:
        value: T = self.kind.read(file, False)
        return value

    def name(self, value: Any) -> str:
        return title(value)

    def renamed(self, value: Any, name: str) -> T:
        """As the player's own, under that name."""
        own: T = replace(value, name=name, bundled=False)
        return own

    def names(self, but: Item[T] | None = None) -> list[str]:
        return [self.name(item.value) for item in self.items if item is not but]

    def add(self, value: T) -> Item[T]:
        item = Item(value, unsaved=True)
        self.items.insert(sum(not each.bundled for each in self.items), item)
        return item

    def change(self, item: Item[T], value: T) -> None:
        assert not item.bundled
        item.value, item.unsaved = value, True

    def save(self) -> None:
        save_all(partial(self.write, item) for item in self.items if item.unsaved)

    def _is_draft(self, item: Item[T]) -> bool:
        """Nothing else can refer to its file yet, so the file may follow its name."""
        return not item.path or (item.path.exists() and item.path.read_bytes() == item.draft)

    def write(self, item: Item[T]) -> None:
        """What was typed in its file meanwhile stays there, and comes into the item."""
        path, name, is_draft = item.path, self.name(item.value), self._is_draft(item)
        if path is None or (is_draft and path.stem != slug(name)):
            path = free_path(user_folder() / self.kind.folder, name, ".toml")
            item.path = item.path and patiently(partial(item.path.replace, path), item.path)
        table = self._table(item.value)
        value = rewrite_toml(path, item.saved, table, lambda file: self._read(file, item))
        item.value, item.saved, item.path, item.unsaved = value, self._table(value), path, False
        item.draft = path.read_bytes() if is_draft else None

    def delete(self, item: Item[T]) -> None:
        assert not item.bundled
        if item.path:
            delete_together([item.path])
        self.items.remove(item)


class DefinitionStore(Store[T]):
    """Things with an id, any number to a file, as `[FOLDER.ID]` tables."""

    def _values(self, content: dict[str, T]) -> Iterable[T]:
        return content.values()

    def _table(self, value: Any) -> TomlTable:
        return self.kind.table({value.id: value})

    def _read(self, file: Fields, item: Item[Any]) -> T:
        value: T = self.kind.read(file, False).get(item.value.id, item.value)
        return value

    def known(self) -> dict[str, T]:
        """By id, as the library has them: the player's own take precedence."""
        in_order: list[Item[Any]] = sorted(self.items, key=lambda item: not item.bundled)
        return {item.value.id: item.value for item in in_order}

    def _taken_ids(self, but: Item[T] | None) -> set[str]:
        items: list[Item[Any]] = self.items
        return {item.value.id for item in items if item is not but}

    def _with_free_id(self, value: Any, item: Item[T] | None = None) -> T:
        stem, taken = slug(value.name), self._taken_ids(item)
        ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        named: T = replace(value, id=next(key for key in ids if key not in taken))
        return named

    def add(self, value: T) -> Item[T]:
        return super().add(self._with_free_id(value))

    def write(self, item: Item[T]) -> None:
        if self._is_draft(item):
            item.value = self._with_free_id(item.value, item)
        super().write(item)

    def delete(self, item: Item[T]) -> None:
        if item.path and item.path.exists():
            file, table = read_toml(item.path), self.kind.folder
            has_other_tables = any(each.raw for key, each in file.values.items() if key != table)
            if has_other_tables or self.kind.read(file, False).keys() - item.saved[table].keys():
                rewrite_toml(item.path, item.saved, self.kind.table({}), lambda file: None)
                item.path = None
        super().delete(item)


def save_all(saves: Iterable[Callable[[], None]]) -> None:
    """One that fails does not hold up the others."""
    failures: list[Exception] = []
    for save in saves:
        try:
            save()
        except (OSError, FileFault) as failure:
            failures.append(failure)
    if failures:
        raise failures[0]


def failure_cause(error: OSError | FileFault) -> str:
    if isinstance(error, FileFault):
        return f"{error.path.name}: {error.messages[0]}"
    return os_cause(error)
