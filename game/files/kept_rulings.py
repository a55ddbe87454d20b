"""The rulings that a DM has kept as buttons."""

from pathlib import Path
from typing import get_args

from msgspec.structs import asdict

from game.content.sheets import Stat
from game.files.typed import Fields, Value, read_toml
from game.files.writing import TomlTable, rewrite_toml
from game.paths import user_folder
from game.rules.rulings import MAX_TEXT, Check, Edge, Ruling

_KEYS = ("text", "check", "stat", "dc", "edge", "rival_stat", "ap")


def rulings_path() -> Path:
    return user_folder() / "rulings.toml"


def load_rulings(path: Path) -> dict[str, Ruling]:
    """By the words of the action. Raises `FileFault`."""
    return _read_all(read_toml(path)) if path.exists() else {}


def _read_all(file: Fields) -> dict[str, Ruling]:
    return dict(map(_read, file.only(("rulings",)).get("rulings", []).items()))


def _read(item: Value) -> tuple[str, Ruling]:
    entry, plain = item.fields(_KEYS), Ruling()
    return entry["text"].text()[:MAX_TEXT], Ruling(
        entry.get("check", plain.check).word(get_args(Check)),
        entry.get("stat", plain.stat).word(get_args(Stat)),
        entry.get("dc", plain.dc).integer(1, 99),
        entry.get("edge", plain.edge).word(get_args(Edge)),
        None,
        entry.get("rival_stat", plain.rival_stat).word(get_args(Stat)),
        entry.get("ap", plain.ap).integer(0, 99),
    )


def keep_ruling(text: str, ruling: Ruling | None) -> None:
    """`None` forgets it. Raises `OSError`, or `FileFault` and leaves a broken file as it is."""
    kept = load_rulings(rulings_path())
    rewrite_toml(rulings_path(), _table({**kept}), _table({**kept, text: ruling}), _read_all)


def _table(kept: dict[str, Ruling | None]) -> TomlTable:
    return {
        "rulings": [
            {"text": words} | {key: value for key, value in asdict(each).items() if key in _KEYS}
            for words, each in kept.items()
            if each
        ]
    }
