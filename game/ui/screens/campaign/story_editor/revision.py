"""The same editor on a campaign's own copy of its story, which says first what would change."""

from collections.abc import Iterator

from pygame import FRect

from game.campaign.state import Campaign
from game.files.campaigns.games import usual_line_up
from game.files.campaigns.retelling import held_book, with_book, writing_supplies
from game.files.campaigns.story_file import StoryBook
from game.files.campaigns.story_store import as_own
from game.text.campaign.changes import change_lines
from game.text.campaign.journal import Line
from game.text.phrases import phrase
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.screens.campaign.amending import compose_changes
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.campaign.story_editor.manuscript import Manuscript
from game.ui.screens.campaign.story_editor.story_form import StoryForm
from game.ui.screens.workshop.value_dialog import ValueDialog
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Action, Page
from game.ui.widgets.scroller import Scroller


class StoryRevision(ValueDialog[StoryBook]):
    size = (1560, 1050)

    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._began_with = keeper, held_book(keeper.folder.holdings)
        super().__init__(keeper.app, as_own(self._began_with))
        self._restock()
        self.script = Manuscript(
            self.inputs, lambda: self.value, self.change, lambda: self._supplies, self._restock
        )
        campaign = keeper.campaign
        self.script.party = usual_line_up(campaign, campaign.party, self.value.story.party)
        self.script.open(campaign.chapter.id if campaign.chapter else "")
        self._form = StoryForm(self.script, self._name_field)

    def _restock(self) -> None:
        self._supplies = writing_supplies(self._keeper.folder)

    def _name_field(self, page: Page, box: FRect) -> None:
        def retitle(title: str) -> None:
            self.script.change(title=title)

        self.inputs.name(page, "name", box, self.value.story.title, retitle, ())

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("This campaign’s story"))
        self._form.compose(page, FRect(box.x, box.y + 60, box.width, box.height - 140))
        note, at = _("Only this campaign’s copy changes."), (box.centerx, box.bottom - 31)
        page.text(note, at, 21, theme.QUIET, align="centre", room=box.width - 640)
        self.compose_buttons(page, box)

    def confirm(self) -> None:
        folder = self._keeper.folder
        if self.value == self.original:
            self.app.back()
        elif self._keeper.attempt(folder.refresh):
            campaigns = folder.campaign, folder.retold(self.value.story)
            lines = [*self._warnings(), *change_lines(*campaigns)]
            self.app.push(RevisionPreview(self.app, lines, campaigns, self._keep))

    def _warnings(self) -> Iterator[Line]:
        if self._keeper.folder.holdings.story != self._began_with.story:
            yield Line(
                "close", phrase(_("Another window has changed the story. This replaces it."))
            )
        if self._began_with.story.bundled:
            yield Line("book", phrase(_("From now on the story stays in this language.")))

    def _keep(self) -> None:
        book, supplies = self.value, self._supplies
        if self._keeper.change_holdings(lambda held: with_book(held, book, supplies)):
            self.app.back()


class RevisionPreview(Dialog):
    def __init__(
        self, app: App, lines: list[Line], campaigns: tuple[Campaign, Campaign], agree: Action
    ) -> None:
        super().__init__(app)
        self._lines, self._campaigns, self._agree = lines, campaigns, agree
        self._scroller = Scroller("changes")
        self.size = 1400, min(920, 380 + 56 * len(lines))

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("Change the campaign’s story?"))
        area = FRect(box.x, box.y + 62, box.width, box.height - 144)
        compose_changes(page, area, self._scroller, self._lines, *self._campaigns)
        self.cancel_or(page, box, _("Change it"), self._confirm)

    def _confirm(self) -> None:
        self.app.back()
        self._agree()
