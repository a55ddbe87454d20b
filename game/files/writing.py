"""Writing the player's files: whole or not at all, and as the TOML that people type."""

import os
import re
import threading
import tomllib
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from game.content.abilities import COLOURS, LASTING_KINDS, PLAIN_KINDS, Ability, Effect
from game.content.sheets import Character, Club
from game.files.typed import MAX_BYTES, Fields, decode_text, read_start, read_toml

TomlTable = dict[str, Any]

_LONGEST_SLUG = 40
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def write_atomically(path: Path, data: bytes) -> None:
    """Raises `OSError`, and then leaves whatever was at `path` as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}-{threading.get_ident()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def toml_text(table: TomlTable, typed: str = "", before: TomlTable | None = None) -> str:
    """`table` as TOML. Given `typed` text, only what differs from `before` is changed in it."""
    from game.files.toml_merge import merged  # tomlkit takes 40 ms to import

    return merged(typed, before or {}, table)


def rewrite_toml(
    path: Path,
    before: TomlTable,
    after: TomlTable,
    check: Callable[[Fields], object] = lambda file: None,
) -> None:
    """Makes the change from `before` to `after` in the file as it is on disk at this moment.

    Raises `OSError`, or `FileFault` if it is not TOML or `check` refuses the result. The file is
    then as it was.
    """
    raw = b""
    if path.exists():
        read_toml(path)
        raw = read_start(path, MAX_BYTES)
    text = toml_text(after, decode_text(raw), before) if raw else toml_text(after)
    check(Fields(path, "", tomllib.loads(text)))
    write_atomically(path, text.replace("\n", "\r\n" if b"\r\n" in raw else "\n").encode())


def slug(name: str) -> str:
    """Only letters, digits and hyphens, and never empty."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold())
    text = "-".join(words)[:_LONGEST_SLUG].strip("-") or "untitled"
    return f"{text}-1" if _WINDOWS_DEVICES.fullmatch(text) else text


def free_path(folder: Path, name: str, suffix: str) -> Path:
    """An unused path in `folder` for anything a player may type. `suffix` includes its dot."""
    taken: set[str] = set()
    with suppress(OSError):
        taken = {path.name.casefold() for path in folder.iterdir()}
    stem = slug(name)
    names = (f"{stem}{suffix}" if n == 1 else f"{stem}-{n}{suffix}" for n in count(1))
    return folder / next(each for each in names if each.casefold() not in taken)


def _effect_table(effect: Effect) -> TomlTable:
    table: TomlTable = {effect.kind: effect.amount}
    if effect.kind == "move":
        table["move"] = effect.line
    elif effect.kind in PLAIN_KINDS:
        table[effect.kind] = True
    elif effect.kind in LASTING_KINDS:
        table["turns"] = effect.turns
    if effect.on_self:
        table["on"] = "self"
    return table


def ability_table(ability: Ability) -> TomlTable:
    """What goes under `[abilities.ID]`."""
    table: TomlTable = {"name": ability.name}
    if ability.cost:
        price = zip(("any", *COLOURS), (ability.cost.any, *ability.cost.coloured), strict=True)
        table["cost"] = {colour: points for colour, points in price if points}
    else:
        table["energy"] = ability.energy
    table["target"] = ability.target
    if ability.reach:
        table["reach"] = True
    return table | {"effects": [_effect_table(effect) for effect in ability.effects]}


def character_table(sheet: Character) -> TomlTable:
    """Abilities are named by id, so the reader must know them."""
    return {
        "name": sheet.name,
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
