"""What every definition has for show alone: a name, a text and a picture."""

from contextlib import suppress
from typing import Any

from game.content.names import default_name
from game.content.validity import MAX_TEXT
from game.files.faults import FileFault
from game.files.typed import Fields, Value, printable
from game.files.typed_pictures import copy_of, is_path
from game.files.writing import TomlTable
from game.text.translation import _

SHOWN_KEYS = ("name", "text", "picture")


def read_shown(entry: Fields, key: str) -> dict[str, Any]:
    notes = {"text": read_note(entry.get("text", "")), "picture": read_picture_key(entry)}
    return {"name": entry.get("name", default_name(key)).name(), **notes}


def read_note(value: Value) -> str:
    if len(note := " ".join(printable(value.text()).split())) > MAX_TEXT:
        value.fail(_("Write {most} characters at most.").format(most=MAX_TEXT))
    return note


def read_picture_key(entry: Fields) -> str:
    """A path that leads to no picture stays as it is, and the game draws its own."""
    value = entry.get("picture", "")
    word = read_note(value)
    with suppress(FileFault):
        return copy_of(value.path, value.text().strip()) if is_path(word) else word
    return word


def shown_table(thing: Any) -> TomlTable:
    return filled(**{key: getattr(thing, key) for key in SHOWN_KEYS})


def filled(**values: Any) -> TomlTable:
    """Without the keys that are empty or false."""
    return {key: value for key, value in values.items() if value}
