"""The shape of a save file and of its journal."""

from datetime import datetime
from pathlib import Path
from typing import Any

from msgspec import Struct

from game.content.sheets import Club
from game.machine.dice import Dice
from game.machine.sides import Game, Result
from game.rules.combat.house_rules import CombatRules
from game.session.seats import Seating

FORMAT = "elemental-spheres-save"
VERSION = 2
MAX_BYTES = 20 * 2**20
SUFFIX = ".save"

Document = dict[str, Any]


class Summary(Struct, frozen=True):
    """What a list of saves shows."""

    game: Game
    teams: tuple[Club, Club]
    score: tuple[int, int]  # in a fight, how many are standing
    turn: int  # in a fight, the round
    result: Result | None
    game_id: str = ""  # by which a campaign finds its game


class Header(Struct, frozen=True):
    """The keys that every version has, so that any save can be listed."""

    format: str
    version: int
    program: str = ""
    journal: str = ""  # names the journal that continues this copy
    name: str = ""  # empty for an autosave
    saved: datetime | None = None
    summary: Summary | None = None
    picture: bytes = b""  # a JPEG


class Setting(Struct, frozen=True):
    """What a table needs beside its history."""

    dice: Dice
    seating: Seating
    brawl_rules: CombatRules
    arena: str | None  # a bundled arena's id, or the path of a map: only for its art


def previous_copy(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def journal_of(path: Path, token: str) -> Path:
    """A save and its previous copy each have their own."""
    return path.with_name(f"{path.name.removesuffix('.previous')}.{token}.journal")
