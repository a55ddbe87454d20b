"""The bundled files and the player's own, side by side. A bad file is listed with its fault."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from game.content.definitions import Definitions
from game.content.sheets import Team
from game.files.abilities import Abilities
from game.files.battlefields import battlefield_table, read_battlefield_file
from game.files.definitions import (
    DEFINITION_KEYS,
    bundled_definitions,
    bundled_files,
    definitions_table,
    read_definitions,
    read_files,
)
from game.files.disk import files_in
from game.files.faults import FileFault
from game.files.house_rules import Preset, preset_table, read_preset
from game.files.teams import read_team, team_table
from game.files.typed import Fields, read_toml
from game.files.writing import TomlTable
from game.paths import ASSETS, user_folder
from game.rules.combat.position import Battlefield
from game.text.failures import os_cause
from game.text.translation import _

T = TypeVar("T")


class Kind(NamedTuple, Generic[T]):
    """A kind of file that can be listed and edited."""

    folder: str  # both in the assets and in the user's folder
    read: Callable[[Fields, bool], T]  # also told whether the file is bundled
    table: Callable[[T], TomlTable]
    lister: "Callable[[], Shelf[T]] | None" = None  # if its files cannot be read one by one

    def listed(self) -> "Shelf[T]":
        return self.lister() if self.lister else shelf(self.folder, self.read)


class Entry(NamedTuple, Generic[T]):
    path: Path
    bundled: bool
    value: T


class Shelf(NamedTuple, Generic[T]):
    entries: list[Entry[T]]  # the bundled ones first
    faults: list[FileFault]

    @property
    def values(self) -> list[T]:
        return [entry.value for entry in self.entries]

    @property
    def by_id(self) -> dict[str, T]:
        """By file name. A bundled name always means the bundled file."""
        return {entry.path.stem: entry.value for entry in reversed(self.entries)}


def folder_faults(*kinds: str) -> list[FileFault]:
    """The user's folder, or else those of these kinds, if they are there and cannot be listed."""

    def faults(folder: Path) -> list[FileFault]:
        try:
            os.scandir(folder).close()
        except FileNotFoundError:
            pass
        except OSError as error:
            message = _(
                "This folder cannot be read ({cause}). Check its permissions, "
                "or move the file that has its name."
            )
            return [FileFault(folder, message.format(cause=os_cause(error)))]
        return []

    root = user_folder()
    return faults(root) or [fault for kind in kinds for fault in faults(root / kind)]


def shelf(folder: str, read: Callable[[Fields, bool], T]) -> Shelf[T]:
    found: Shelf[T] = Shelf([], [])
    for bundled, root in ((True, ASSETS), (False, user_folder())):
        for path in files_in(root / folder, ".toml"):
            try:
                found.entries.append(Entry(path, bundled, read(read_toml(path), bundled)))
            except FileFault as fault:
                found.faults.append(fault)
    return found


def _marked(read: Callable[[Fields], Any]) -> Callable[[Fields, bool], Any]:
    return lambda file, bundled: replace(read(file), bundled=bundled)


def definition_files() -> Shelf[Definitions]:
    paths = (path for key in DEFINITION_KEYS for path in files_in(user_folder() / key, ".toml"))
    own, faults = read_files(paths, bundled_definitions())
    entries = [Entry(path, True, each) for path, each in bundled_files().items()]
    return Shelf(entries + [Entry(path, False, each) for path, each in own.items()], faults)


def definitions() -> Definitions:
    """Those that a player's team can name. The player's own take precedence."""
    return Definitions.of(thing for file in definition_files().values for thing in file.things())


def definition_kind(table: str) -> Kind[Mapping[str, Any]]:
    """One of the five tables, from whichever of their folders has any."""

    def read(file: Fields, _bundled: bool) -> Any:
        return getattr(read_definitions(file.only(DEFINITION_KEYS), definitions()), table)

    def listed() -> Shelf[Mapping[str, Any]]:
        files, faults = definition_files()
        entries = (Entry(path, bundled, getattr(held, table)) for path, bundled, held in files)
        return Shelf([each for each in entries if each.value], faults)

    return Kind(table, read, lambda held: {table: {}} | definitions_table(held.values()), listed)


ABILITIES: Kind[Abilities] = definition_kind("abilities")
PRESETS: Kind[Preset] = Kind(
    "rules", _marked(lambda file: read_preset(file, definitions())), preset_table
)
BATTLEFIELDS: Kind[Battlefield] = Kind(
    "battlefields", _marked(read_battlefield_file), battlefield_table
)


def team_kind() -> Kind[Team]:
    """It reads teams with the definitions that are on disk when it is made."""
    known = definitions()

    def read(file: Fields, bundled: bool) -> Team:
        team = read_team(file, bundled_definitions() if bundled else known)
        return replace(team, club=replace(team.club, bundled=bundled))

    return Kind("teams", read, team_table)


def abilities() -> Abilities:
    return definitions().abilities


def teams() -> Shelf[Team]:
    return team_kind().listed()


def battlefields() -> Shelf[Battlefield]:
    return BATTLEFIELDS.listed()
