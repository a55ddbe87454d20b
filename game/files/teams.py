"""Team files."""

import re
from collections.abc import Sequence
from pathlib import Path

from game.files.typed import Fields, Value, fold, read_toml
from game.paths import ASSETS
from game.sheets import CRESTS, FIGURES, MAX_TEAM_SIZE, Character, Club, Figure, Team
from game.text.translation import _

MAX_MODIFIER = 99
CHARACTER_KEYS = ("name", "figure", "str", "dex")


def bundled_teams() -> dict[str, Path]:
    return {path.stem: path for path in sorted((ASSETS / "teams").glob("*.toml"))}


def load_team(path: Path) -> Team:
    file = read_toml(path).only(("name", "colour", "crest", "characters"))
    listed = file["characters"].items()
    if not 1 <= len(listed) <= MAX_TEAM_SIZE:
        file["characters"].fail(_("A team has 1 to 6 characters. Add or remove some."))
    entries = [entry.fields(CHARACTER_KEYS) for entry in listed]
    check_names_differ(entries)
    club = Club(
        file["name"].name(),
        _colour(file.get("colour", "#E8922A")),
        file.get("crest", "sun").word(CRESTS),
    )
    return Team(club, tuple(map(read_character, entries, FIGURES)))


def read_character(entry: Fields, default_figure: Figure) -> Character:
    return Character(
        entry["name"].name(),
        entry.get("figure", default_figure).word(FIGURES),
        entry.get("str", 0).integer(-MAX_MODIFIER, MAX_MODIFIER),
        entry.get("dex", 0).integer(-MAX_MODIFIER, MAX_MODIFIER),
    )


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
