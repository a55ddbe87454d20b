"""The ledger's entries. It only grows: a correction is a later entry. Tags must never change."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal, NamedTuple

from msgspec import Struct

from game.campaign.boons import Boon
from game.content.sheets import Character, Club
from game.machine.sides import Game, Result, Side

Standing = Literal["ready", "captured", "dead"]
STANDINGS: tuple[Standing, ...] = ("ready", "captured", "dead")


class _Deed(Struct, frozen=True, omit_defaults=True, tag_field="entry"):
    pass


class TeamJoined(_Deed, frozen=True, tag="team"):
    """For a team that is there already, this gives it the club and adds the characters."""

    team: str
    club: Club
    characters: tuple[Character, ...] = ()


class Left(_Deed, frozen=True, tag="left"):
    character: str


class Owned(_Deed, frozen=True, tag="owner"):
    character: str
    person: str


class Edited(_Deed, frozen=True, tag="edit"):
    character: str
    before: Character
    after: Character
    original: Character | None = None  # the Workshop's sheet, if the edit was brought from there


class Ruled(_Deed, frozen=True, tag="ruling"):
    """The DM frees, captures, kills or brings back."""

    character: str
    state: Standing


class Chose(_Deed, frozen=True, tag="level"):
    character: str
    level: int
    boon: Boon


class Gift(_Deed, frozen=True, tag="gift"):
    characters: tuple[str, ...]
    boon: Boon


class Rested(_Deed, frozen=True, tag="rest"):
    team: str


class Note(_Deed, frozen=True, tag="note"):
    text: str


class Occasion(Struct, frozen=True, omit_defaults=True):
    """What a game is played for."""

    kind: Literal["open", "fixture", "final", "chapter"] = "open"
    chapter: str = ""
    title: str = ""  # of its encounter
    encounter: str = ""  # its key, if the DM prepared it


class Begun(_Deed, frozen=True, tag="begun"):
    """It changes nothing, but leads the game's save back to this campaign."""

    game_id: str
    occasion: Occasion


class Part(Struct, frozen=True, omit_defaults=True):
    """One character's line in a debrief."""

    character: str
    side: Side
    experience: int = 0
    goals: int = 0
    felled: int = 0
    state: Standing = "ready"
    wounds: int | None = None  # none: as they were, since a match neither wounds nor heals
    edit: Edited | None = None  # made to the sheet in mid-game


class Mention(Struct, frozen=True, omit_defaults=True):
    name: str
    side: Side
    character: str = ""  # a member's id, so that a new name is followed


class Highlight(Struct, frozen=True, omit_defaults=True):
    """It is kept with its game, so that the journal opens no replay."""

    kind: Literal["goals", "felled", "dead", "captured", "comeback", "roll", "brawl"]
    who: Mention = Mention("", "home")
    others: tuple[Mention, ...] = ()
    numbers: tuple[int, ...] = ()  # the goals; the worst tally; the face needed and the face rolled


class Played(_Deed, frozen=True, tag="game"):
    game_id: str  # also names its replay
    game: Game
    teams: tuple[str, str]  # ids; empty for guests
    clubs: tuple[Club, Club]
    result: Result
    score: tuple[int, int]
    occasion: Occasion = Occasion()
    parts: tuple[Part, ...] = ()
    length: int = 0  # in turns or rounds; 0 for a paper game, which has no replay
    highlights: tuple[Highlight, ...] = ()


class Decided(_Deed, frozen=True, tag="choice"):
    chapter: str
    choice: int


Deed = (
    TeamJoined
    | Left
    | Owned
    | Edited
    | Ruled
    | Chose
    | Gift
    | Rested
    | Note
    | Begun
    | Played
    | Decided
)


class Struck(_Deed, frozen=True, tag="struck"):
    number: int
    restored: bool = False


class Corrected(_Deed, frozen=True, tag="corrected"):
    number: int
    deed: Deed


Amendment = Struck | Corrected


class Entry(NamedTuple):
    number: int
    when: datetime
    deed: Deed | Amendment


class Row(NamedTuple):
    """An entry as it stands after its amendments."""

    number: int
    when: datetime
    deed: Deed
    struck: bool = False
    corrected: bool = False


def amended(entries: Iterable[Entry]) -> list[Row]:
    rows: dict[int, Row] = {}
    for number, when, deed in entries:
        if not isinstance(deed, Amendment):
            rows[number] = Row(number, when, deed)
        elif row := rows.get(deed.number):
            rows[deed.number] = (
                row._replace(struck=not deed.restored)
                if isinstance(deed, Struck)
                else row._replace(deed=deed.deed, corrected=True)
            )
    return list(rows.values())
