"""A story: chapters, and the ways between them."""

from msgspec import Struct

from game.campaign.boons import Boon
from game.content.sheets import Character

MAX_CHAPTERS = 60
MAX_CHOICES = 4
MAX_PASSAGE = 1000  # characters


class Reward(Struct, frozen=True, omit_defaults=True):
    boons: tuple[Boon, ...] = ()  # for each of the party who is ready
    recruits: tuple[Character, ...] = ()
    captures: bool = False  # the last of the party is taken, unless they are alone
    frees: bool = False  # every captive
    rest: bool = False


class Way(Struct, frozen=True, omit_defaults=True):
    to: str = ""  # a chapter's id; none ends the story
    text: str = ""  # a choice's label, or what is read after the game
    reward: Reward = Reward()


class Chapter(Struct, frozen=True, omit_defaults=True):
    """With `choices` it has no game. Otherwise its encounter has the chapter's id."""

    id: str
    title: str
    text: str = ""
    won: Way = Way()
    lost: Way | None = None  # also after a draw; none offers a retry
    choices: tuple[Way, ...] = ()

    @property
    def ways(self) -> tuple[Way, ...]:
        return self.choices or ((self.won, self.lost) if self.lost else (self.won,))

    def way_after(self, won: bool) -> Way:
        return self.won if won else self.lost or Way(self.id)


class Story(Struct, frozen=True, omit_defaults=True):
    title: str
    chapters: tuple[Chapter, ...]  # it starts with the first
    text: str = ""
    party: int = 4  # how many play a chapter
    reserves: tuple[Character, ...] = ()  # one joins whenever the party falls short
    bundled: bool = False  # only the game's own texts are translated

    @property
    def cast(self) -> tuple[Character, ...]:
        """Everyone who may join the party."""
        ways = (way for chapter in self.chapters for way in chapter.ways)
        recruits = (sheet for way in ways for sheet in way.reward.recruits)
        return tuple({sheet.name: sheet for sheet in (*self.reserves, *recruits)}.values())

    def chapter(self, key: str) -> Chapter | None:
        return next((each for each in self.chapters if each.id == key), None)
