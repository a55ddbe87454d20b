"""Team files."""

import re
from collections.abc import Sequence
from pathlib import Path

from game.content.abilities import MAX_INNATE, Ability
from game.content.sheets import (
    CRESTS,
    FIGURES,
    MAX_TEAM_SIZE,
    WEAPONS,
    Character,
    Club,
    Figure,
    Team,
)
from game.files.abilities import MAX_AMOUNT, Abilities, bundled_abilities, read_abilities
from game.files.faults import read_each, read_together
from game.files.typed import Fields, Value, fold, read_toml
from game.paths import ASSETS
from game.text.translation import _

MAX_MODIFIER = 99
MAX_AP = 20
MAX_LEARNED = 99
CLUB_KEYS = ("name", "colour", "crest")
CHARACTER_KEYS = (
    *("name", "figure", "str", "dex"),
    *("endurance", "resilience", "ap", "weapon", "damage", "knows", "innate"),
)


def bundled_teams() -> dict[str, Path]:
    return {path.stem: path for path in sorted((ASSETS / "teams").glob("*.toml"))}


def load_team(path: Path, known: Abilities | None = None) -> Team:
    """It may name the `known` abilities, by default the bundled ones, and define its own."""
    file = read_toml(path).only((*CLUB_KEYS, "characters", "abilities"))
    return Team(*read_together(lambda: read_club(file), lambda: _characters(file, known)))


def _characters(file: Fields, known: Abilities | None) -> tuple[Character, ...]:
    listed = file["characters"].items()
    if not 1 <= len(listed) <= MAX_TEAM_SIZE:
        file["characters"].fail(_("A team has 1 to 6 characters. Add or remove some."))
    entries = read_each(lambda entry: entry.fields(CHARACTER_KEYS), listed)
    check_names_differ(entries)
    abilities = {**(known or bundled_abilities()), **read_abilities(file.get("abilities", {}))}
    figured = zip(entries, FIGURES, strict=False)
    return tuple(read_each(lambda each: read_character(*each, abilities), figured))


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
            lambda: entry.get("str", 0).integer(-MAX_MODIFIER, MAX_MODIFIER),
            lambda: entry.get("dex", 0).integer(-MAX_MODIFIER, MAX_MODIFIER),
            lambda: entry.get("endurance", plain.endurance).integer(1, MAX_AMOUNT),
            lambda: entry.get("resilience", plain.resilience).integer(0, MAX_MODIFIER),
            lambda: entry["ap"].integer(0, MAX_AP) if "ap" in entry else None,
            lambda: entry.get("weapon", plain.weapon).word(WEAPONS),
            lambda: entry.get("damage", plain.damage).integer(0, MAX_AMOUNT),
            lambda: _abilities(entry.get("knows", []), abilities, learned=True),
            lambda: _abilities(entry.get("innate", []), abilities, learned=False),
        )
    )


def _abilities(listed: Value, known: Abilities, learned: bool) -> tuple[Ability, ...]:
    found: dict[str, Ability] = {}
    most = MAX_LEARNED if learned else MAX_INNATE
    if len(listed.items()) > most:
        listed.fail(_("List {most} abilities at most.").format(most=most))
    for item in listed.items():
        ability = known.get(fold(str(item.raw))) or known[item.word(list(known))]
        if learned and ability.cost is None:
            item.fail(_("“{name}” is innate. List it under innate.").format(name=ability.id))
        if not learned and ability.cost:
            item.fail(_("“{name}” is learned. List it under knows.").format(name=ability.id))
        found[ability.id] = ability
    return tuple(found.values())


def check_names_differ(entries: Sequence[Fields]) -> None:
    seen = set()
    for entry in entries:
        name = entry["name"].name()
        if fold(name) in seen:
            entry["name"].fail(_("“{name}” is used twice. Rename one.").format(name=name))
        seen.add(fold(name))


def _colour(value: Value) -> str:
    found = re.fullmatch(r"#?([0-9A-F]{6})", value.text().strip().upper())
    if not found:
        value.fail(_("Write a colour as # and six hexadecimal digits, such as “#E8922A”."))
    return f"#{found[1]}"
