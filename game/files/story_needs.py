"""What the player's stories name, so that the Workshop does not delete it from under them."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from game.files.disk import files_in
from game.files.faults import FileFault
from game.files.typed import fold, read_toml
from game.paths import user_folder

FOLDER = "stories"

_TABLES = {
    "creature": "creatures",
    **dict.fromkeys(("learn", "knows", "innate"), "abilities"),
    "traits": "statuses",
    **dict.fromkeys(("kind", "feature_kinds"), "feature_kinds"),
    "elements": "elements",
    "team": "teams",
    "battlefield": "battlefields",
    **dict.fromkeys(("character", "id"), "characters"),
}


def stories_naming(table: str, key: str) -> list[str]:
    """Their titles. A team or battlefield goes by its key in `Supplies`."""
    titles = []
    for path in files_in(user_folder() / FOLDER, ".toml"):
        with suppress(OSError, FileFault):
            status = path.stat()
            title, needs = _needs(path, status.st_mtime_ns, status.st_size)
            titles += [title] * ((table, fold(key)) in needs)
    return titles


@lru_cache(maxsize=256)
def _needs(path: Path, *_version: int) -> tuple[str, frozenset[tuple[str, str]]]:
    file = read_toml(path)
    raw = {key: value.raw for key, value in file.values.items()}
    return file.get("title", path.stem).name(), frozenset(_named(raw, ""))


def _named(raw: object, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(raw, dict):
        for inner, value in raw.items():
            yield from _named(value, fold(inner))
    elif isinstance(raw, list):
        for value in raw:
            yield from _named(value, key)
    elif isinstance(raw, str) and key in _TABLES:
        yield _TABLES[key], fold(raw)
