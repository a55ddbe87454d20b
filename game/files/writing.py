"""Writing the player's files: whole or not at all, and as the TOML that people type."""

import os
import re
import threading
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from game.content.abilities import COLOURS, LASTING_KINDS, PLAIN_KINDS, Ability, Effect
from game.content.sheets import Character, Club

Table = dict[str, Any]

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


def _effect_table(effect: Effect) -> Table:
    table: Table = {effect.kind: effect.amount}
    if effect.kind == "move":
        table["move"] = effect.line
    elif effect.kind in PLAIN_KINDS:
        table[effect.kind] = True
    elif effect.kind in LASTING_KINDS:
        table["turns"] = effect.turns
    if effect.on_self:
        table["on"] = "self"
    return table


def ability_table(ability: Ability) -> Table:
    """What goes under `[abilities.ID]`."""
    table: Table = {"name": ability.name}
    if ability.cost:
        price = zip(("any", *COLOURS), (ability.cost.any, *ability.cost.coloured), strict=True)
        table["cost"] = {colour: points for colour, points in price if points}
    else:
        table["energy"] = ability.energy
    table["target"] = ability.target
    if ability.reach:
        table["reach"] = True
    return table | {"effects": [_effect_table(effect) for effect in ability.effects]}


def character_table(sheet: Character) -> Table:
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


def club_table(club: Club) -> Table:
    return {"name": club.name, "colour": club.colour, "crest": club.crest}
