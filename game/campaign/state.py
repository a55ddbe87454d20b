"""Where a campaign stands. Only `deriving` changes one, and none is ever stored."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, NamedTuple

from game.campaign.charter import Charter
from game.campaign.league import Fixture
from game.campaign.ledger import Begun, Row, Standing
from game.campaign.story import Chapter, Story, Way
from game.content.sheets import Character, Club


class Void(Enum):
    """Why an entry has no effect."""

    NOBODY = auto()  # its character or team is not in the campaign
    NOT_EARNED = auto()
    CANNOT_TAKE = auto()  # the sheet has it already, has no room, or lacks what it evolves from
    ROSTER_FULL = auto()
    COUNTED = auto()  # the same game is in the ledger already
    NOT_SCHEDULED = auto()  # its fixture or chapter is not due; a game's experience still counts


@dataclass
class Member:
    sheet: Character
    team: str
    state: Standing = "ready"
    owner: str = ""
    experience: int = 0
    level: int = 1
    chosen: set[int] = field(default_factory=set)  # the levels whose offers are taken
    wounds: int = 0
    games: int = 0
    wins: int = 0
    goals: int = 0
    felled: int = 0

    @property
    def levels_due(self) -> list[int]:
        reached = range(2, self.level + 1) if self.state != "dead" else ()
        return [level for level in reached if level not in self.chosen]

    @property
    def endurance(self) -> int:
        """To start a fight with. Whoever went down and was spared has 1."""
        return max(1, self.sheet.endurance - self.wounds)


class Twist(NamedTuple):
    """What the story did to one of the party."""

    kind: Literal["freed", "captured", "joined"]
    character: str


@dataclass
class Campaign:
    charter: Charter
    story: Story | None
    rows: list[Row]
    clubs: dict[str, Club] = field(default_factory=dict)  # by team id; the first is the party
    members: dict[str, Member] = field(default_factory=dict)  # by character id
    names: dict[str, str] = field(default_factory=dict)  # by character id, also of those who left
    void: dict[int, Void] = field(default_factory=dict)  # by entry number
    games: dict[str, int] = field(default_factory=dict)  # the entry of each game that counts
    begun: dict[str, Begun] = field(default_factory=dict)  # by game id, until it is entered
    fixtures: list[Fixture] = field(default_factory=list)
    final: Fixture | None = None  # once it is due
    chapter: Chapter | None = None  # the next; none once the story has ended
    ways: dict[int, Way] = field(default_factory=dict)  # by the entry that took it
    twists: dict[int, list[Twist]] = field(default_factory=dict)  # by the entry that caused them

    @property
    def party(self) -> str:
        return next(iter(self.clubs), "")

    def team_name(self, team: str) -> str:
        """Its id, if its entry is damaged or struck out."""
        return self.clubs[team].name if team in self.clubs else team

    def club(self, team: str) -> Club:
        return self.clubs.get(team) or Club(team, "#808080", "sun")

    def roster(self, team: str, *states: Standing) -> list[Member]:
        members = (each for each in self.members.values() if each.team == team)
        return [each for each in members if each.state in states or not states]

    @property
    def next_fixture(self) -> Fixture | None:
        waiting = (each for each in (*self.fixtures, self.final) if each and not each.result)
        return next(waiting, None)
