"""Battlefield files."""

from pathlib import Path

from game.content.abilities import COLOURS, Colour
from game.content.validity import MAX_AMOUNT
from game.files.faults import read_each, read_together
from game.files.shown import filled, read_picture_key
from game.files.typed import Fields, Value, read_toml
from game.files.writing import TomlTable
from game.machine.sides import SIDES
from game.rules.combat.position import BACKDROPS, Battlefield

BATTLEFIELD_KEYS = ("backdrop", "picture", "mana", "cover")


def load_battlefield(path: Path) -> Battlefield:
    return read_battlefield_file(read_toml(path))


def read_battlefield_file(file: Fields) -> Battlefield:
    return read_battlefield(file, file.only(("name", *BATTLEFIELD_KEYS))["name"].name())


def read_battlefield(file: Fields, name: str) -> Battlefield:
    return Battlefield(
        name,
        *read_together(
            lambda: file.get("backdrop", "ruins").word(BACKDROPS),
            lambda: _offered(file.get("mana", list(COLOURS))),
            lambda: _cover(file.get("cover", {}).fields(SIDES)),
        ),
        picture=read_picture_key(file),
    )


def battlefield_table(field: Battlefield) -> TomlTable:
    cover = dict(zip(SIDES, field.cover, strict=True))
    shown = {"name": field.name, "backdrop": field.backdrop, **filled(picture=field.picture)}
    return shown | {"mana": [*field.mana], "cover": cover}


def _offered(listed: Value) -> tuple[Colour, ...]:
    offered = read_each(lambda each: each.word(COLOURS), listed.items())
    return tuple(colour for colour in COLOURS if colour in offered)


def _cover(table: Fields) -> tuple[int, int]:
    home, away = read_each(lambda side: table.get(side, 0).integer(0, MAX_AMOUNT), SIDES)
    return home, away
