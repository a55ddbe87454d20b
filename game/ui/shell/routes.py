"""Where a scene can ask to go. Only `ui/navigation.py` knows which scene each one means."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

from game.content.sheets import Character
from game.files.encounters import Encounter
from game.session.session import Session


class Menu(Enum):
    FIGHT_SETUP = auto()
    LESSONS = auto()
    SAVES = auto()
    SETTINGS = auto()
    SHORTCUTS = auto()
    WELCOME = auto()
    WORKSHOP = auto()


class MatchSetup(Struct, frozen=True):
    arena: Path | None = None


class Prepare(Struct, frozen=True):
    encounter: Encounter


class Play(Struct, frozen=True):
    session: Session
    first: int = 0  # the moment from which it is animated
    autosave: Path | None = None  # its own, if it came from one


class Watch(Struct, frozen=True):
    session: Session


class Result(Struct, frozen=True):
    session: Session


class Rulebook(Struct, frozen=True):
    rule: str | None = None
    session: Session | None = None  # whose house rules it shows


class OpenFile(Struct, frozen=True):
    path: Path
    watch: bool = False


class EditSheet(Struct, frozen=True):
    sheet: Character
    colour: str
    accept: Callable[[Character], object]
    taken_names: Sequence[str] = ()


Route = Menu | MatchSetup | Prepare | Play | Watch | Result | Rulebook | OpenFile | EditSheet
