"""The stories, bundled and the player's own, saved as they are written."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.files.campaigns.story_file import StoryBook
from game.files.campaigns.story_store import StoryStore, as_own, blank_book
from game.files.packs.gathering import story_pack
from game.files.store import Item
from game.files.story_needs import FOLDER
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.canvas import Point
from game.ui.screens.campaign.story_editor.manuscript import Manuscript
from game.ui.screens.campaign.story_editor.story_form import StoryForm
from game.ui.screens.sharing.exporting import export
from game.ui.screens.workshop.autosaving import Autosaving
from game.ui.screens.workshop.editing import Editing
from game.ui.screens.workshop.tab import Tab
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.widgets.page import Action, Page, bound


class StoryTab(Tab[StoryBook]):
    store: StoryStore

    def __init__(self, scene: Editing, edited: Callable[[], None]) -> None:
        super().__init__(scene, StoryStore(), edited)
        self.script = Manuscript(
            self.inputs,
            lambda: as_own(self.item.value),
            self.edit,
            lambda: self.store.supplies,
            lambda: self.store.restock(),
        )
        self._form = StoryForm(self.script, self.name_field)

    def blank(self) -> StoryBook:
        return blank_book()

    def emblem(self, page: Page, value: StoryBook, centre: Point) -> None:
        page.icon("book" if value.story.bundled else "pencil", centre, 38, theme.BRASS)

    def exporter(self) -> Action:
        store = self.store
        return partial(export, self.scene.app, lambda: story_pack(self.item.value, store.supplies))

    def farewell(self) -> str:
        return _("This cannot be undone. Campaigns that play it keep their own copy.")

    def choose(self, item: Item[StoryBook]) -> None:
        super().choose(item)
        self.script.open("")

    def compose_form(self, page: Page, box: FRect) -> None:
        self._form.compose(page, box)


class StoryEditor(Autosaving):
    folders = (FOLDER,)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = self.stories = StoryTab(self, self._edited)
        self.tabs = {FOLDER: self.tab}

    def reread(self) -> None:
        self.tab.reread(StoryStore())

    def heading(self) -> str:
        return _("Stories")

    def compose_strip(self, page: Page, strip: FRect) -> None:
        name = self.stories.script.story.title
        page.text(name, (strip.x + 26, strip.centery), 34, face="title", room=strip.width - 360)
        play, click = (
            strip.move_to(x=strip.right - 300, width=300),
            bound(self.app.leave_for, self._play),
        )
        tip = _("Start a campaign that plays this story.")
        why_not = self._failure and _("Not saved: {cause}").format(cause=self._failure)
        page.button(
            "play",
            play,
            _("Play it"),
            click,
            icon="play",
            tip=tip,
            why_not=why_not,
            chosen=True,
            size=26,
        )

    def _play(self) -> None:
        if path := self.tab.item.path:
            self.app.go(routes.StartStory(path))
