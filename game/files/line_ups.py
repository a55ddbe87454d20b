"""Who plays for a side: some of a team and any creatures, named by id, in their order of play."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.content.abilities import Line
from game.content.definitions import Definitions
from game.content.names import spare_name
from game.content.sheets import MAX_FIGHTERS, MAX_TEAM_SIZE, Character, Club, Team, with_ids
from game.files import library
from game.files.faults import FileFault
from game.machine.sides import Game
from game.rules.combat.position import Battlefield
from game.text.titles import localised
from game.text.translation import _

T = TypeVar("T")

OWN = "own/"
MOST_A_SIDE: dict[Game, int] = {"match": MAX_TEAM_SIZE, "combat": MAX_FIGHTERS}


class Pick(Struct, frozen=True, omit_defaults=True):
    id: str  # of a character of the team, or of a creature
    creature: bool = False
    plays: bool = True
    line: Line | None = None  # in a fight; none: by its weapon


class LineUp(Struct, frozen=True):
    team: str = ""  # a key of `Supplies.teams`
    picks: tuple[Pick, ...] = ()
    club: Club | None = None  # of creatures who are alone

    @property
    def playing(self) -> tuple[Pick, ...]:
        return tuple(pick for pick in self.picks if pick.plays)


class Supplies(NamedTuple):
    """What the ids mean. A file goes by its name, after `OWN` if it is the user's."""

    teams: Mapping[str, Team]
    battlefields: Mapping[str, Battlefield]
    known: Definitions
    faults: Sequence[FileFault] = ()


def _by_key(shelf: library.Shelf[T]) -> dict[str, T]:
    return {("" if e.bundled else OWN) + e.path.stem: e.value for e in shelf.entries}


def library_supplies() -> Supplies:
    teams, fields = library.teams(), library.battlefields()
    return Supplies(
        {key: with_ids(team)[0] for key, team in _by_key(teams).items()},
        _by_key(fields),
        library.definitions(),
        # Definitions first, because a broken one also breaks the teams that name it.
        [*library.definition_files().faults, *teams.faults, *fields.faults],
    )


def sheet_of(pick: Pick, team: str, supplies: Supplies) -> Character:
    if pick.creature:
        return localised(supplies.known.creature(pick.id))
    return localised(next(each for each in supplies.teams[team].characters if each.id == pick.id))


def fielded(line_up: LineUp, supplies: Supplies) -> Team:
    """Those who play. Creatures alone have a club of their own."""
    sheets = tuple(sheet_of(pick, line_up.team, supplies) for pick in line_up.playing)
    if all(pick.creature for pick in line_up.playing):
        return Team(line_up.club or Club(_("Creatures"), "#C8504A", "moon"), sheets)
    return replace(supplies.teams[line_up.team], characters=sheets)


def opposed(home: Team, away: Team) -> tuple[Team, Team]:
    """As a game has them: everyone has an id, and creatures are numbered (H9)."""
    taken = [each.name for each in home.characters + away.characters if not each.creature]

    def named(sheet: Character) -> Character:
        if not sheet.creature:
            return sheet
        taken.append(spare_name(sheet.name, taken))
        return replace(sheet, name=taken[-1])

    teams = (replace(team, characters=tuple(map(named, team.characters))) for team in (home, away))
    home, away = with_ids(*teams)
    return home, away
