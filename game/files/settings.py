"""The player's settings. A wrong value falls back on its default, and the rest still count."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, get_args

from msgspec import Struct
from msgspec.structs import asdict

from game.files.faults import FileFault
from game.files.typed import Value, read_toml
from game.files.writing import rewrite_toml
from game.paths import user_folder
from game.text.translation import LANGUAGES

Speed = Literal["slow", "normal", "fast", "instant"]

VERSION = 1
SPEEDS: dict[Speed, float] = {"slow": 0.6, "normal": 1, "fast": 2, "instant": 1000}


class Settings(Struct, frozen=True):
    language: str = "system"
    volume: int = 70
    muted: bool = False
    speed: Speed = "normal"
    reduced_motion: bool = False
    interface_size: int = 100  # per cent; over 100, each screen grows as far as it can
    full_screen: bool = False
    welcomed: bool = False
    lessons_done: tuple[str, ...] = ()


_READERS: dict[str, Callable[[Value], Any]] = {
    "language": lambda value: value.word(("system", *LANGUAGES)),
    "volume": lambda value: value.integer(0, 100),
    "speed": lambda value: value.word(get_args(Speed)),
    "interface_size": lambda value: value.integer(50, 150),
    "lessons_done": lambda value: tuple(item.text() for item in value.items()),
}


def settings_path() -> Path:
    return user_folder() / "settings.toml"


def load_settings() -> Settings:
    found = {}
    with suppress(FileFault):
        file = read_toml(settings_path())
        for name in Settings.__struct_fields__:
            with suppress(FileFault):
                found[name] = _READERS.get(name, Value.flag)(file[name])
    return Settings(**found)


def save_settings(settings: Settings, before: Settings | None = None) -> None:
    """Only what differs from `before` is written, so whatever was typed in the file stays.

    Raises `OSError`, or `FileFault` and leaves a broken file as it is.
    """
    old, new = (
        {"version": VERSION} | asdict(each) for each in (before or load_settings(), settings)
    )
    rewrite_toml(settings_path(), old, new, Value.fields)
