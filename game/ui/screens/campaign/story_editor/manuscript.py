"""The story that the forms are changing, and which of its chapters is open."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.campaign import plotting
from game.campaign.story import Chapter, Story, Way
from game.files.campaigns.story_file import StoryBook
from game.files.campaigns.story_store import FIRST_FIGHT, book_of
from game.files.encounters import Encounter
from game.files.line_ups import LineUp, Supplies
from game.text.translation import _
from game.ui.screens.workshop.inputs import Inputs


class Manuscript:
    def __init__(
        self,
        inputs: Inputs,
        book: Callable[[], StoryBook],
        keep: Callable[[StoryBook], object],
        supplies: Callable[[], Supplies],
        restock: Callable[[], object],
    ) -> None:
        """`restock` is called after a screen on which something may have been invented."""
        self.inputs, self.app = inputs, inputs.scene.app
        self.book, self._keep, self.supplies, self.restock = book, keep, supplies, restock
        self.party: LineUp | None = None  # a campaign's, to try an encounter against
        self.opened = ""  # a chapter's id; none for the title page

    @property
    def story(self) -> Story:
        return self.book().story

    @property
    def chapter(self) -> Chapter | None:
        return self.story.chapter(self.opened)

    def open(self, key: str) -> None:
        self.inputs.drafts.clear()
        self.opened = key

    def put(self, story: Story, encounters: dict[str, Encounter] | None = None) -> None:
        book = self.book()
        if (new := book_of(story, book.encounters | (encounters or {}))) != book:
            self._keep(new)

    def change(self, **changes: Any) -> None:
        self.put(replace(self.story, **changes))

    def change_chapter(self, **changes: Any) -> None:
        if chapter := self.chapter:
            self.put(plotting.with_chapter(self.story, replace(chapter, **changes)))

    def change_way(self, place: int, **changes: Any) -> None:
        if chapter := self.chapter:
            way = replace(chapter.ways[place], **changes)
            self.put(plotting.with_chapter(self.story, plotting.with_way(chapter, place, way)))

    def set_encounter(self, encounter: Encounter) -> None:
        self.restock()
        self.put(self.story, {self.opened: encounter})

    def add(self, is_choice: bool) -> None:
        story = self.story
        title = _("Chapter {number}").format(number=len(story.chapters) + 1)
        choices = (blank_choice(1), blank_choice(2)) if is_choice else ()
        new = Chapter(plotting.free_id(story), title, choices=choices)
        after = self.chapter or story.chapters[-1]
        self.put(plotting.inserted(story, after, new), {new.id: FIRST_FIGHT})
        self.open(new.id)
        self.inputs.scene.focus("chapter-title")

    def delete(self, chapter: Chapter) -> None:
        index = self.story.chapters.index(chapter)
        self.put(plotting.without(self.story, chapter))
        self.open(self.story.chapters[max(0, index - 1)].id)


def blank_choice(number: int) -> Way:
    return Way(text=_("Choice {number}").format(number=number))
