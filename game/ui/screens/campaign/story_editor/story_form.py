"""A whole story: its contents, the page that is open, its map and its flaws."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.campaign.plot import Flaw, flaws
from game.campaign.plotting import exchanged
from game.campaign.story import MAX_CHAPTERS, MAX_PASSAGE, Chapter
from game.content.sheets import MAX_TEAM_SIZE
from game.files.campaigns.story_file import tidy_passage
from game.text.campaign.plot import flaw_text
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.screens.campaign.story_editor.cast_list import CastList
from game.ui.screens.campaign.story_editor.chapter_form import compose_chapter
from game.ui.screens.campaign.story_editor.manuscript import Manuscript
from game.ui.screens.campaign.story_editor.plot_map import PlotMap, chapter_icon
from game.ui.screens.workshop.inputs import captioned
from game.ui.shell.dialog import Question
from game.ui.widgets.page import Control, Page, bound
from game.ui.widgets.scroller import Scroller

_CONTENTS, _MAP, _GAP = 310, 320, 22


class StoryForm:
    def __init__(self, script: Manuscript, name_field: Callable[[Page, FRect], None]) -> None:
        self._script, self._name_field = script, name_field
        self._contents, self._flaws = Scroller("chapters"), Scroller("flaws")
        self._map = PlotMap()
        self._reserves = CastList("reserves", script, lambda: script.story.reserves)
        self._shown: object = None

    def compose(self, page: Page, box: FRect) -> None:
        script = self._script
        found = flaws(script.story)
        flawed = {flaw.chapter.id for flaw in found}
        self._compose_contents(page, box.move_to(width=_CONTENTS), flawed)
        middle = box.move_to(x=box.x + _CONTENTS + _GAP, w=box.w - _CONTENTS - _MAP - 2 * _GAP)
        if chapter := script.chapter:
            compose_chapter(page, middle, script, chapter)
        else:
            self._compose_title_page(page, middle)
        foot = 180 if len(found) > 1 else 87
        right = FRect(box.right - _MAP, box.y, _MAP, box.height - foot - 10)
        self._map.compose(page, right, script.book(), script.opened, flawed, script.open)
        self._compose_flaws(page, right.move_to(y=right.bottom + 10, height=foot), found)

    def _compose_title_page(self, page: Page, box: FRect) -> None:
        script, story = self._script, self._script.story

        def rewrite(text: str) -> None:
            script.change(text=text)

        self._name_field(page, captioned(page, box.move_to(height=78), _("Story’s title")))
        area, hint = FRect(box.x, box.y + 104, box.width, 200), _("What the story is about")
        script.inputs.passage(
            page, "story-text", area, story.text, rewrite, tidy_passage, hint, MAX_PASSAGE
        )
        row = captioned(
            page, FRect(box.x, box.y + 320, box.width, 82), _("How many play a chapter")
        )
        sizes = [(size, str(size)) for size in range(1, MAX_TEAM_SIZE + 1)]
        page.options("party", row, sizes, story.party, lambda size: script.change(party=size), 24)
        cast = FRect(box.x, box.y + 426, box.width, box.height - 486)
        self._reserves.compose(page, cast, _("Reserves"), lambda new: script.change(reserves=new))
        note = _("One joins whenever the party falls short, so that no death ends the story.")
        top = cast.bottom + 6 if story.reserves else cast.y + 56
        page.paragraph(note, FRect(box.x, top, box.width, 54), 19, theme.QUIET)

    def _compose_contents(self, page: Page, box: FRect, flawed: set[str]) -> None:
        script, book = self._script, self._script.book()
        chapters, opened = book.story.chapters, script.chapter
        index = chapters.index(opened) if opened else -1
        if self._shown != (script.opened, index):
            self._shown = script.opened, index
            self._contents.reveal(max(index, 0))
        cover, click = box.move_to(height=54), bound(script.open, "")
        page.button("title-page", cover, _("Title page"), click, icon="book", chosen=not opened)
        area = FRect(box.x, box.y + 64, box.width, box.height - 202)
        for (number, chapter), row in self._contents.rows(
            page, area, [*enumerate(chapters, 1)], 52
        ):
            click, label = bound(script.open, chapter.id), f"{number}. {chapter.title}"
            hovered = page.add(Control(f"chapter:{chapter.id}", row, click))
            chosen = number == index + 1
            page.plate(row, shapes.CHOSEN if chosen else shapes.HOVER if hovered else shapes.ROW)
            ink = theme.BAD if chapter.id in flawed else theme.BRASS
            page.icon(chapter_icon(book, chapter), (row.x + 26, row.centery), 28, ink)
            page.text(label, (row.x + 50, row.centery), 20, face="bold", room=row.width - 58)
        self._compose_tools(page, FRect(box.x, box.bottom - 130, box.width, 46), opened, index)
        full = _("A story has {most} chapters at most.").format(most=MAX_CHAPTERS)
        why_not = full if len(chapters) >= MAX_CHAPTERS else None
        game, choice = columns(FRect(box.x, box.bottom - 76, box.width, 76), 2)
        for key, cell, label, icon in (
            ("add-game", game, _("Add a game"), "attack"),
            ("add-choice", choice, _("Add a choice"), "help"),
        ):
            add = bound(script.add, cell is choice)
            page.button(key, cell, label, add, icon=icon, why_not=why_not, stacked=True)

    def _compose_tools(self, page: Page, box: FRect, chapter: Chapter | None, index: int) -> None:
        if not chapter:
            return
        script, count = self._script, len(self._script.story.chapters)
        earlier, later, delete = columns(box, 3)
        for key, cell, label, place, why_not in (
            ("earlier", earlier, _("Earlier"), index - 1, _("It is the first chapter.")),
            ("later", later, _("Later"), index, _("It is the last chapter.")),
        ):
            refusal = None if 0 <= place < count - 1 else why_not
            page.button(key, cell, label, bound(self._exchange, place), why_not=refusal, size=18)
        heading = _("Delete {name}?").format(name=chapter.title)
        body = _("Whatever led to it will lead to the chapter after it.")
        agree = partial(script.delete, chapter)
        page.button(
            "delete-chapter",
            delete,
            "",
            lambda: script.app.push(Question(script.app, heading, body, _("Delete"), agree)),
            icon="trash",
            tip=_("Delete this chapter"),
            why_not=None if count > 1 else _("A story needs at least one chapter."),
        )

    def _exchange(self, index: int) -> None:
        self._script.put(exchanged(self._script.story, index))

    def _compose_flaws(self, page: Page, box: FRect, found: list[Flaw]) -> None:
        if not found:
            page.icon("check", (box.x + 18, box.y + 24), 28, theme.GOOD)
            words = _("Every chapter can be reached, and leads to an ending.")
            page.paragraph(words, box.move_to(x=box.x + 42, y=box.y + 10, w=box.w - 42, h=76), 19)
        for flaw, row in self._flaws.rows(page, box, found, 87):
            click = bound(self._script.open, flaw.chapter.id)
            hovered = page.add(Control(f"flaw:{flaw.kind}:{flaw.chapter.id}", row, click))
            page.plate(row, shapes.HOVER if hovered else shapes.DIMMED._replace(edge=theme.BAD))
            page.paragraph(flaw_text(flaw), row.inflate(-24, -12), 18, theme.BAD)
