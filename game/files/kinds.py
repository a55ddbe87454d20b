"""Which kind of file a player has brought."""

import os
import re
from pathlib import Path
from typing import Literal

from game.files.definitions import DEFINITION_KEYS
from game.files.faults import FileFault
from game.files.typed import first_mark, read_start, read_toml, suggestion
from game.text.translation import _

Kind = Literal[
    "arena",
    "team",
    "abilities",
    "battlefield",
    "rules",
    "rulings",
    "scenario",
    "save",
    "encounter",
    "pack",
    "story",
    "campaign",
]

CHARTER_FILE = "campaign.toml"

_BY_SUFFIX: dict[str, Kind] = {
    ".tmx": "arena",
    ".tmj": "arena",
    ".save": "save",
    ".previous": "save",
}
VTT_SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
BATTLE_MAP_SUFFIXES = (*VTT_SUFFIXES, *_PICTURES)
_PARTS_OF_A_MAP = (".tsx", ".tsj", ".tx", ".tj", *_PICTURES)
_SAVE = re.compile(rb'[^!-~]*\{\s*"format"\s*:\s*"elemental-spheres-save"')
# In this order, because a scenario may hold abilities and rules, and a team abilities.
_BY_KEY: dict[str, Kind] = {
    "chapters": "story",
    "rivals": "encounter",
    **dict.fromkeys(("game", "players", "fighters", "turns", "script", "arena"), "scenario"),
    **dict.fromkeys(("characters", "colour", "crest"), "team"),
    **dict.fromkeys(("backdrop", "mana", "cover"), "battlefield"),
    **dict.fromkeys(DEFINITION_KEYS, "abilities"),
    "rules": "rules",
    "rulings": "rulings",
}
_CHARTER_KEYS = ("wounds", "experience", "levels", "raises", "league")


def is_pack(path: Path) -> bool:
    """Even one that has lost its suffix on the way. Raises `FileFault`."""
    return path.suffix.lower() == ".zip" or read_start(path, 4) == b"PK\x03\x04"


def is_campaign(path: Path) -> bool:
    return os.path.isfile(path / CHARTER_FILE)  # noqa: PTH113 (never raises)


def kind_of(path: Path) -> Kind:
    """Raises `FileFault`. The file may still be a broken one of its kind."""
    if is_campaign(path) or (path.name == CHARTER_FILE and (path.parent / "ledger").is_dir()):
        return "campaign"
    start = read_start(path, 1024)
    suffix = path.suffix.lower()
    if _SAVE.match(start):
        return "save"
    if is_pack(path):
        return "pack"
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix]
    if suffix in _PARTS_OF_A_MAP:
        message = _("This is a tileset, template or image. Choose the map that uses it.")
        raise FileFault(path, message)
    if suffix == ".journal":
        raise FileFault(path, _("This is the journal of a save. Choose the .save file beside it."))
    if suffix == ".json" or (suffix != ".toml" and first_mark(start) in (b"<", b"{")):
        return "arena"
    return _typed_kind(path)


def _typed_kind(path: Path) -> Kind:
    file = read_toml(path)
    for key, kind in _BY_KEY.items():
        if key in file:
            return kind
    if any(key in file for key in _CHARTER_KEYS):
        message = _("This is a campaign’s {file}, which means nothing alone. Choose its folder.")
        raise FileFault(path, message.format(file=CHARTER_FILE))
    if "format" in file:
        raise FileFault(path, _("This is part of a pack. Choose the zip file that holds it."))
    if "version" in file:
        return "story" if "title" in file else "encounter"
    others = [key for key in file.values if key != "name"]
    if "name" in file and not others:
        return "battlefield"  # the one kind that needs nothing but a name
    message = _("No key tells what kind of file this is. {mend}")
    mend = suggestion("", ("game", "characters", "abilities", "backdrop", "rules"))
    if others:
        mend = f"{file[others[0]].place}: " + _("Unknown key. {mend}").format(
            mend=suggestion(others[0], _BY_KEY)
        )
    raise FileFault(path, message.format(mend=mend))
