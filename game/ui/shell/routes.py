"""Where a scene can ask to go. Only `ui/navigation.py` knows which scene each one means."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from game.content.definitions import Definition, Definitions
from game.content.sheets import Character

if TYPE_CHECKING:
    from game.files.encounters import Encounter
    from game.files.team_store import TeamStore
    from game.session.session import Session


class Menu(Enum):
    CAMPAIGNS = auto()
    FIGHT_SETUP = auto()
    LESSONS = auto()
    MAPS = auto()
    PACKS = auto()
    SAVES = auto()
    SETTINGS = auto()
    SHORTCUTS = auto()
    STORIES = auto()
    WELCOME = auto()
    WORKSHOP = auto()


class MatchSetup(Struct, frozen=True):
    arena: Path | None = None


class PaintArena(Struct, frozen=True):
    path: Path  # a battle map, or a Tiled map to paint again


class Prepare(Struct, frozen=True):
    encounter: "Encounter"


class Play(Struct, frozen=True):
    session: "Session"
    first: int = 0  # the moment from which it is animated
    autosave: Path | None = None  # its own, if it came from one


class Watch(Struct, frozen=True):
    session: "Session"


class Result(Struct, frozen=True):
    session: "Session"


class Rulebook(Struct, frozen=True):
    rule: str | None = None
    session: "Session | None" = None  # whose house rules it shows


class Learn(Struct, frozen=True):
    lesson: str  # its id


class OpenFile(Struct, frozen=True):
    path: Path
    watch: bool = False


class OpenCampaign(Struct, frozen=True):
    path: Path


class ToCampaign(Struct, frozen=True):
    session: "Session"  # a finished game


class StartStory(Struct, frozen=True):
    path: Path


class EditSheet(Struct, frozen=True):
    sheet: Character
    colour: str
    accept: Callable[[Character], object]
    taken_names: Sequence[str] = ()


class DesignFigure(Struct, frozen=True):
    """`accept` gets the sheet with its new look, if that has changed."""

    sheet: Character
    colour: str
    accept: Callable[[Character], object]


class Invent(Struct, frozen=True):
    """The editor of one definition, which is saved in the player's folder and then accepted."""

    table: str  # such as "feature_kinds"
    accept: Callable[[Any], object]
    start: Definition | None = None  # or else a blank one
    stores: "TeamStore | None" = None  # if some are open already
    keep: Callable[[Any], Any] | None = None  # saves a change to `start`, in place of a new one
    local: Definitions = Definitions()  # what it may name besides the library's


Route = (
    Menu
    | MatchSetup
    | PaintArena
    | Prepare
    | Play
    | Watch
    | Result
    | Rulebook
    | Learn
    | OpenFile
    | EditSheet
    | DesignFigure
    | OpenCampaign
    | ToCampaign
    | StartStory
    | Invent
)
