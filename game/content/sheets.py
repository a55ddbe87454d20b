"""Characters and teams, which both games read."""

from collections.abc import Collection
from hashlib import blake2b
from itertools import count
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from game.content.abilities import Ability
from game.content.abilities import Stat as Stat
from game.content.amounts import Amount
from game.content.field import Element, FeatureKind
from game.content.looks import FIGURE_LOOKS, Look
from game.content.statuses import Status

Figure = Literal["guardian", "archer", "striker", "brute", "mage", "healer"]
Crest = Literal["sun", "trident", "leaf", "moon"]
Weapon = Literal["melee", "ranged"]

FIGURES: tuple[Figure, ...] = get_args(Figure)
CRESTS: tuple[Crest, ...] = get_args(Crest)
WEAPONS: tuple[Weapon, ...] = get_args(Weapon)
MAX_TEAM_SIZE = 6
MAX_FIGHTERS = 8  # a side, not counting the dead
MAX_NAME = 40


class Character(Struct, frozen=True, cache_hash=True):
    name: str
    figure: Figure = "striker"
    strength: int = 0
    dexterity: int = 0
    endurance: int = 20
    resilience: int = 2
    ap: int | None = None  # none: set by DEX (C1)
    weapon: Weapon = "melee"
    damage: Amount = 4
    knows: tuple[Ability, ...] = ()
    innate: tuple[Ability, ...] = ()
    id: str = ""  # outlasts any rename; see `with_id`
    traits: tuple[Status, ...] = ()
    minion: bool = False
    turns_a_round: int = 1
    creature: str = ""  # the id of the creature that it is one of
    text: str = ""
    picture: str = ""
    bundled: bool = False  # a creature whose name is the game's own
    # Everything that its cards and traits name, however indirectly: see `Definitions.equip`.
    statuses_used: tuple[Status, ...] = ()
    creatures_used: tuple["Character", ...] = ()
    own_look: Look | None = None
    token: bool = False  # its picture stands on the field, in place of its figure

    @property
    def drawn_look(self) -> Look:
        look = self.own_look or FIGURE_LOOKS[self.figure]
        return replace(look, token="") if look.token else look

    @property
    def look(self) -> Look:
        """As it stands on the field."""
        return replace(self.drawn_look, token=self.picture) if self.token else self.drawn_look

    @property
    def action_points(self) -> int:
        if self.ap is not None:
            return self.ap
        return 2 if self.dexterity < 0 else 4 if self.dexterity >= 4 else 3


class Club(Struct, frozen=True, cache_hash=True):
    """What a team looks like, whoever plays for it."""

    name: str
    colour: str
    crest: Crest
    bundled: bool = False  # only the game's own names are translated
    picture: str = ""  # shown in place of the crest


class Team(Struct, frozen=True, omit_defaults=True):
    club: Club
    characters: tuple[Character, ...]
    abilities: tuple[Ability, ...] = ()  # those that its own file defines
    defines: tuple[Status | Character | FeatureKind | Element, ...] = ()  # likewise


def with_id(sheet: Character, club: Club, taken: Collection[str] = ()) -> Character:
    """A sheet with no id gets one from its name and team, and one that is taken gets a number."""
    names = f"{club.name}\n{sheet.name}".encode(errors="replace")
    found = base = sheet.id or blake2b(names, digest_size=6).hexdigest()
    numbers = count(2)
    while found in taken:
        found = f"{base}-{next(numbers)}"
    return sheet if found == sheet.id else replace(sheet, id=found)


def with_ids(*teams: Team) -> tuple[Team, ...]:
    """The teams as a game has them: everyone has an id, and no two the same."""
    taken: set[str] = set()

    def member(sheet: Character, club: Club) -> Character:
        sheet = with_id(sheet, club, taken)
        taken.add(sheet.id)
        return sheet

    return tuple(
        replace(team, characters=tuple(member(sheet, team.club) for sheet in team.characters))
        for team in teams
    )
