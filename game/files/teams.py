"""Team files."""

from collections.abc import Sequence
from pathlib import Path

from game.content.abilities import Ability
from game.content.definitions import Definitions
from game.content.sheets import CRESTS, FIGURES, Character, Club, Team
from game.content.validity import club_colour, name_faults
from game.files.characters import CHARACTER_KEYS, character_table, read_character
from game.files.definitions import (
    DEFINITION_KEYS,
    bundled_definitions,
    definitions_table,
    read_definitions,
)
from game.files.faults import read_each, read_together
from game.files.judging import counted, refuse
from game.files.shown import filled, read_picture_key
from game.files.typed import Fields, Value, fold, read_toml
from game.files.writing import TomlTable
from game.paths import ASSETS
from game.text.translation import _

CLUB_KEYS = ("name", "colour", "crest", "picture")


def bundled_teams() -> dict[str, Path]:
    return {path.stem: path for path in sorted((ASSETS / "teams").glob("*.toml"))}


def load_team(path: Path, known: Definitions | None = None) -> Team:
    """It may name the `known` definitions, by default the bundled ones, and have its own."""
    return read_team(read_toml(path), known or bundled_definitions())


def read_team(file: Fields, known: Definitions) -> Team:
    file.only((*CLUB_KEYS, "characters", *DEFINITION_KEYS))
    club, (sheets, own) = read_together(lambda: read_club(file), lambda: _members(file, known))
    others = tuple(thing for thing in own.things() if not isinstance(thing, Ability))
    return Team(club, sheets, tuple(own.abilities.values()), others)


def _members(file: Fields, known: Definitions) -> tuple[tuple[Character, ...], Definitions]:
    entries = read_each(lambda entry: entry.fields(CHARACTER_KEYS), counted(file, "characters"))
    check_names_differ(entries)
    own = read_definitions(file, known)
    scope, figured = known | own, zip(entries, FIGURES, strict=False)
    sheets = read_each(lambda each: read_character(each[0], Character("", each[1]), scope), figured)
    return tuple(map(scope.equip, sheets)), own


def read_club(table: Fields) -> Club:
    return Club(
        *read_together(
            lambda: table["name"].name(),
            lambda: _colour(table.get("colour", "#E8922A")),
            lambda: table.get("crest", "sun").word(CRESTS),
        ),
        picture=read_picture_key(table),
    )


def check_names_differ(entries: Sequence[Fields]) -> None:
    seen: dict[str, str] = {}
    for entry in entries:
        name = entry["name"].name()
        # Looked up, as a scenario's roster is only counted afterwards and may be vast.
        refuse(entry, name_faults(name, [seen.get(fold(name), "")]))
        seen[fold(name)] = name


def _colour(value: Value) -> str:
    message = _("Write a colour as # and six hexadecimal digits, such as “#E8922A”.")
    return club_colour(value.text()) or value.fail(message)


def club_table(club: Club) -> TomlTable:
    return {
        "name": club.name,
        "colour": club.colour,
        "crest": club.crest,
        **filled(picture=club.picture),
    }


def team_table(team: Team) -> TomlTable:
    table = club_table(team.club) | {"characters": [*map(character_table, team.characters)]}
    return table | definitions_table((*team.abilities, *team.defines))
