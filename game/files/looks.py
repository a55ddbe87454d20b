"""A sheet's `look`, as it is typed. The parts that exist are the drawings in assets/art."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec.structs import asdict, replace

from game.content.looks import BUILDS, Look
from game.content.validity import club_colour
from game.files.faults import read_each
from game.files.typed import Value
from game.files.writing import TomlTable
from game.paths import ASSETS
from game.text.translation import _

COLOUR_KEYS = ("skin", "hair_colour", "accent_colour")
_KEYS = tuple(key for key in Look.__struct_fields__ if key != "token")
_FOLDERS = {"accents": "parts/accent", "beast": "beasts"}


@cache
def choices(key: str) -> Sequence[str]:
    folder = ASSETS / "art" / _FOLDERS.get(key, f"parts/{key}")
    return BUILDS if key == "build" else sorted(path.stem for path in folder.glob("*.svg"))


def read_colour(value: Value) -> str:
    message = _("Write a colour as # and six hexadecimal digits, such as “#E8922A”.")
    return club_colour(value.text()) or value.fail(message)


def read_look(table: Value, base: Look) -> Look:
    def read(entry: tuple[str, Value]) -> tuple[str, Any]:
        key, value = entry
        if key == "accents":
            return key, tuple(dict.fromkeys(item.word(choices(key)) for item in value.items()))
        return key, read_colour(value) if key in COLOUR_KEYS else value.word(choices(key))

    return replace(base, **dict(read_each(read, table.fields(_KEYS).values.items())))


def look_table(look: Look, base: Look) -> TomlTable:
    """Only what differs from the sheet's `figure`."""
    changed = {key: each for key, each in asdict(look).items() if each != getattr(base, key)}
    return changed | {"accents": [*look.accents]} if "accents" in changed else changed
