"""Team files."""

from collections.abc import Sequence
from pathlib import Path

from game.content.abilities import Ability
from game.content.sheets import (
    CRESTS,
    FIGURES,
    WEAPONS,
    Character,
    Club,
    Figure,
    Team,
)
from game.content.validity import RANGES, club_colour, held_faults, name_faults
from game.files.abilities import Abilities, abilities_table, bundled_abilities, read_abilities
from game.files.faults import read_each, read_together
from game.files.judging import counted, refuse
from game.files.typed import Fields, Value, fold, read_toml
from game.files.writing import TomlTable
from game.paths import ASSETS
from game.text.translation import _

CLUB_KEYS = ("name", "colour", "crest")
CHARACTER_KEYS = (
    *("name", "id", "figure", "str", "dex"),
    *("endurance", "resilience", "ap", "weapon", "damage", "knows", "innate"),
)


def bundled_teams() -> dict[str, Path]:
    return {path.stem: path for path in sorted((ASSETS / "teams").glob("*.toml"))}


def load_team(path: Path, known: Abilities | None = None) -> Team:
    """It may name the `known` abilities, by default the bundled ones, and define its own."""
    return read_team(read_toml(path), known or bundled_abilities())


def read_team(file: Fields, known: Abilities) -> Team:
    file.only((*CLUB_KEYS, "characters", "abilities"))
    club, members = read_together(lambda: read_club(file), lambda: _members(file, known))
    return Team(club, *members)


def _members(file: Fields, known: Abilities) -> tuple[tuple[Character, ...], tuple[Ability, ...]]:
    entries = read_each(lambda entry: entry.fields(CHARACTER_KEYS), counted(file, "characters"))
    check_names_differ(entries)
    own = read_abilities(file.get("abilities", {}))
    figured = zip(entries, FIGURES, strict=False)
    sheets = read_each(lambda each: read_character(*each, {**known, **own}), figured)
    return tuple(sheets), tuple(own.values())


def read_club(table: Fields) -> Club:
    return Club(
        *read_together(
            lambda: table["name"].name(),
            lambda: _colour(table.get("colour", "#E8922A")),
            lambda: table.get("crest", "sun").word(CRESTS),
        )
    )


def read_character(entry: Fields, default_figure: Figure, abilities: Abilities) -> Character:
    plain = Character("")
    return Character(
        *read_together(
            lambda: entry["name"].name(),
            lambda: entry.get("figure", default_figure).word(FIGURES),
            lambda: entry.get("str", 0).integer(*RANGES["strength"]),
            lambda: entry.get("dex", 0).integer(*RANGES["dexterity"]),
            lambda: entry.get("endurance", plain.endurance).integer(*RANGES["endurance"]),
            lambda: entry.get("resilience", plain.resilience).integer(*RANGES["resilience"]),
            lambda: entry["ap"].integer(*RANGES["ap"]) if "ap" in entry else None,
            lambda: entry.get("weapon", plain.weapon).word(WEAPONS),
            lambda: entry.get("damage", plain.damage).integer(*RANGES["damage"]),
            lambda: _held(entry, "knows", abilities),
            lambda: _held(entry, "innate", abilities),
            lambda: _id(entry["id"]) if "id" in entry else "",
        )
    )


def _id(value: Value) -> str:
    return str(value.raw) if type(value.raw) is int else value.name()


def _held(entry: Fields, key: str, known: Abilities) -> tuple[Ability, ...]:
    listed = counted(entry, key) if key in entry else []
    held = [known.get(fold(str(item.raw))) or known[item.word(list(known))] for item in listed]
    refuse(entry, held_faults(key, held))
    return tuple(dict.fromkeys(held))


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


def character_table(sheet: Character) -> TomlTable:
    """Abilities are named by id, so the reader must know them."""
    return {
        "name": sheet.name,
        **({"id": sheet.id} if sheet.id else {}),
        "figure": sheet.figure,
        "str": sheet.strength,
        "dex": sheet.dexterity,
        "endurance": sheet.endurance,
        "resilience": sheet.resilience,
        **({} if sheet.ap is None else {"ap": sheet.ap}),
        "weapon": sheet.weapon,
        "damage": sheet.damage,
        "knows": [ability.id for ability in sheet.knows],
        "innate": [ability.id for ability in sheet.innate],
    }


def club_table(club: Club) -> TomlTable:
    return {"name": club.name, "colour": club.colour, "crest": club.crest}


def team_table(team: Team) -> TomlTable:
    table = club_table(team.club) | {"characters": [*map(character_table, team.characters)]}
    own = {ability.id: ability for ability in team.abilities}
    return table | abilities_table(own) if own else table
