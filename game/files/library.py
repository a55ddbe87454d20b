"""The bundled files and the player's own, side by side. A bad file is listed with its fault."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from game.content.sheets import Team
from game.files.abilities import Abilities, bundled_abilities, load_abilities
from game.files.battlefields import load_battlefield
from game.files.faults import FileFault
from game.files.house_rules import Preset, load_house_rules
from game.files.teams import load_team
from game.paths import ASSETS, user_folder
from game.rules.combat.position import Battlefield
from game.text.failures import os_cause
from game.text.translation import _

T = TypeVar("T")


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


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    try:
        # Editors and file systems leave hidden files beside the real ones.
        shown = (path for path in folder.iterdir() if not path.name.startswith("."))
        return sorted(path for path in shown if path.suffix.lower() in suffixes)
    except OSError:
        return []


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


def shelf(kind: str, load: Callable[[Path, bool], T]) -> Shelf[T]:
    """`kind` names a folder, both in the assets and in the user's folder."""
    found: Shelf[T] = Shelf([], [])
    for bundled, root in ((True, ASSETS), (False, user_folder())):
        for path in files_in(root / kind, ".toml"):
            try:
                found.entries.append(Entry(path, bundled, load(path, bundled)))
            except FileFault as fault:
                found.faults.append(fault)
    return found


def ability_files() -> Shelf[Abilities]:
    def load(path: Path, bundled: bool) -> Abilities:
        found = load_abilities(path)
        return {key: bundled_abilities()[key] for key in found} if bundled else found

    return shelf("abilities", load)


def abilities() -> Abilities:
    """Those that a player's team can name. The player's own take precedence."""
    return {key: each for file in ability_files().values for key, each in file.items()}


def teams() -> Shelf[Team]:
    known = abilities()

    def load(path: Path, bundled: bool) -> Team:
        team = load_team(path, bundled_abilities() if bundled else known)
        return replace(team, club=replace(team.club, bundled=bundled))

    return shelf("teams", load)


def battlefields() -> Shelf[Battlefield]:
    return shelf("battlefields", lambda path, own: replace(load_battlefield(path), bundled=own))


def presets() -> Shelf[Preset]:
    return shelf("rules", lambda path, bundled: replace(load_house_rules(path), bundled=bundled))
