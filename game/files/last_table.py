"""What set-up showed when a game was last started, so that the next one is a click away."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.sheets import MAX_TEAM_SIZE
from game.files.house_rules import HouseRules
from game.files.line_ups import LineUp
from game.files.writing import write_atomically
from game.machine.sides import Side
from game.paths import user_folder
from game.rules.match.position import Feature
from game.session.seats import Seating

_MAX_BYTES = 2**20


class LastTable(Struct, frozen=True):
    version: int = 1
    home: LineUp = LineUp("ember-court")
    away: LineUp = LineUp("tidewardens")
    size: Annotated[int, Meta(ge=1, le=MAX_TEAM_SIZE)] = 3  # for a line-up with no picks
    seating: Seating = Seating()
    dm: bool = False
    rules: HouseRules = HouseRules()
    arena: str = ""  # a bundled one's id, or a path
    battlefield: str = ""  # a key of `Supplies.battlefields`
    first: Side = "home"
    features: tuple[Feature, ...] = ()


def _path() -> Path:
    return user_folder() / "last-table.json"


def last_table() -> LastTable:
    """It is only a convenience, so a file that cannot be read means the usual table."""
    try:
        with _path().open("rb") as file:
            return msgspec.json.decode(file.read(_MAX_BYTES), type=LastTable)
    except (OSError, ValueError, msgspec.DecodeError):
        return LastTable()


def remember_table(table: LastTable) -> None:
    # The autosave tells the player of a folder that cannot be written.
    with suppress(OSError, UnicodeError):
        if table != last_table():
            write_atomically(_path(), msgspec.json.format(msgspec.json.encode(table)))


def remember_seats(before: Seating, after: Seating) -> None:
    """A change in mid-game, if that game was seated as the last table."""
    if (table := last_table()).seating == replace(before, minions=()):
        remember_table(replace(table, seating=replace(after, minions=())))
