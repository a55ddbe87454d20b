"""The stories while they are written. Each is valid at every step, so it can always be saved."""

from msgspec.structs import replace

from game.campaign.plotting import recast, with_ways
from game.campaign.story import Chapter, Story
from game.files.campaigns.story_file import StoryBook, read_story, story_table
from game.files.encounters import Encounter, with_club
from game.files.library import Kind
from game.files.line_ups import LineUp, Pick, library_supplies
from game.files.store import Item, Store
from game.files.story_needs import FOLDER
from game.paths import user_folder
from game.text.campaign.names import told
from game.text.titles import title
from game.text.translation import _

FIRST_FIGHT = Encounter("", "combat", LineUp("", (Pick("goblin", creature=True),) * 3), "ruins")


def book_of(story: Story, encounters: dict[str, Encounter]) -> StoryBook:
    """With only the encounters that it needs, each named as its chapter is."""
    games = (each for each in story.chapters if not each.choices)
    return StoryBook(story, {c.id: replace(encounters[c.id], name=c.title) for c in games})


def blank_book() -> StoryBook:
    chapter = Chapter("chapter-1", _("Chapter {number}").format(number=1))
    return book_of(Story(_("New story"), (chapter,)), {chapter.id: FIRST_FIGHT})


def as_own(book: StoryBook) -> StoryBook:
    """A bundled one in the reader's language, since a player's words are never translated."""
    if not (original := book.story).bundled:
        return book
    story = with_ways(original, lambda way: replace(way, text=told(original, way.text)))
    story = recast(story, lambda sheet: replace(sheet, name=title(sheet), bundled=False))
    chapters = tuple(
        replace(each, title=told(original, each.title), text=told(original, each.text))
        for each in story.chapters
    )
    name, text = told(original, story.title), told(original, story.text)
    story = replace(story, title=name, text=text, chapters=chapters, bundled=False)
    encounters = {
        key: with_club(each, lambda club: replace(club, name=title(club), bundled=False))
        for key, each in book.encounters.items()
    }
    return book_of(story, encounters)


class StoryStore(Store[StoryBook]):
    def __init__(self) -> None:
        self.restock()
        kind: Kind[StoryBook] = Kind(
            FOLDER,
            lambda file, bundled: read_story(file, self.supplies, bundled),
            lambda book: story_table(book, self.supplies, user_folder() / FOLDER),
        )
        super().__init__(kind)

    def restock(self) -> None:
        """After something was invented for a story."""
        self.supplies = library_supplies()

    def name(self, value: StoryBook) -> str:
        return told(value.story, value.story.title)

    def renamed(self, value: StoryBook, name: str) -> StoryBook:
        book = as_own(value)
        return replace(book, story=replace(book.story, title=name))

    def write(self, item: Item[StoryBook]) -> None:
        # A typed chapter may go by its title. Writing its id keeps the links when that changes.
        for chapter in item.saved.get("chapters", ()):
            chapter.pop("id", None)
        super().write(item)
