"""What a campaign is founded with: its numbers, and what it may offer at a level."""

from bisect import bisect_right
from typing import Literal, get_args

from msgspec import Struct

from game.machine.sides import Game

Wounds = Literal["heal", "carry"]
Number = Literal["endurance", "strength", "dexterity", "resilience", "damage"]

NUMBERS: tuple[Number, ...] = get_args(Number)
MAX_ROSTER = 20  # not counting the dead
LEAGUE_SIZES = range(2, 13)


class Earnings(Struct, frozen=True):
    playing: int = 2
    win: int = 2
    draw: int = 1
    goal: int = 1
    felling: int = 1
    most_for_deeds: int = 3  # goals and fellings together, in one game


class Levels(Struct, frozen=True):
    at: tuple[int, ...] = (5, 12, 21, 32, 45)  # the experience for level 2, 3...
    then_every: int = 15

    def level(self, experience: int) -> int:
        beyond = max(0, experience - self.at[-1]) // self.then_every
        return 1 + bisect_right(self.at, experience) + beyond

    def needed(self, level: int) -> int:
        listed = (0, *self.at)
        return listed[min(level, len(listed)) - 1] + max(0, level - len(listed)) * self.then_every


class Raises(Struct, frozen=True):
    """How much more a level offers. One that is 0 is never offered."""

    endurance: int = 4
    strength: int = 1
    dexterity: int = 1
    resilience: int = 1
    damage: int = 1


class Offered(Struct, frozen=True):
    """The ids that a level may offer. They are fixed at the founding, so that no offer rerolls."""

    abilities: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()


class League(Struct, frozen=True):
    game: Game
    teams: tuple[str, ...]  # ids
    home_and_away: bool = False
    final: bool = False
    win: int = 3
    draw: int = 1


class Charter(Struct, frozen=True):
    name: str
    seed: int
    wounds: Wounds = "heal"
    experience: Earnings = Earnings()
    levels: Levels = Levels()
    raises: Raises = Raises()
    league: League | None = None
