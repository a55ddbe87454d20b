"""An open campaign: its name, its tabs and the way back."""

from pathlib import Path

from pygame import FRect

from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.recent import note_visit
from game.files.faults import FileFault
from game.files.packs.gathering import campaign_pack
from game.session.identity import game_id
from game.session.session import Session
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.canvas import columns
from game.ui.screens.backdrop import compose_backdrop
from game.ui.screens.campaign.encounters_tab import EncountersTab
from game.ui.screens.campaign.finishing import open_debrief
from game.ui.screens.campaign.home_tab import HomeTab
from game.ui.screens.campaign.journal_tab import JournalTab
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.campaign.league_tab import LeagueTab
from game.ui.screens.campaign.party_tab import PartyTab
from game.ui.screens.campaign.story_editor.revision import StoryRevision
from game.ui.screens.campaign.tab import Tab
from game.ui.screens.sharing.exporting import export
from game.ui.shell.app import App
from game.ui.shell.dialog import Message
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Page, bound

_TAB_WIDTH = 230
_LOOK_EVERY = 1.0  # seconds
_TABS: dict[str, type[Tab]] = {
    "home": HomeTab,
    "party": PartyTab,
    "league": LeagueTab,
    "encounters": EncountersTab,
    "journal": JournalTab,
}


def open_campaign(app: App, path: Path, finished: Session | None = None) -> None:
    """With the debrief of the `finished` game, unless that is in its ledger already."""
    try:
        folder = CampaignFolder(path)
    except FileFault as fault:
        app.push(Message(app, _("It cannot be opened"), str(fault)))
        return
    app.go_home()
    app.push(screen := CampaignScreen(app, folder))
    if finished and not folder.has_game(game_id(finished)):
        open_debrief(screen.keeper, finished)


class CampaignScreen(Scene):
    def __init__(self, app: App, folder: CampaignFolder) -> None:
        super().__init__(app)
        self.keeper = Keeper(app, folder)
        self.tabs = {key: kind(self.keeper) for key, kind in _TABS.items()}
        self.tab = next(iter(self.tabs), "")
        for tab in self.tabs.values():
            tab.open_tab = self._open
        self._looked_at, self._stamp = app.clock, folder.stamp()
        note_visit(folder.path, folder.charter.name)

    def update(self, seconds: float) -> None:
        """Follows what another window writes."""
        self.tabs[self.tab].update()
        if self.app.clock - self._looked_at >= _LOOK_EVERY:
            self._looked_at, stamp = self.app.clock, self.keeper.folder.stamp()
            if stamp != self._stamp:
                self._stamp = stamp
                self.keeper.attempt(self.keeper.folder.refresh)
                self.refresh()

    def close(self) -> None:
        for tab in self.tabs.values():
            tab.close()

    def _open(self, tab: str) -> None:
        self.tab = tab if tab in self.tabs else self.tab

    def compose(self, page: Page) -> None:
        box = compose_backdrop(page)
        shown = {key: tab for key, tab in self.tabs.items() if tab.is_shown}
        strip = FRect(0, 0, _TAB_WIDTH * len(shown), 64).move_to(topright=box.topright)
        name, room = self.keeper.campaign.charter.name, strip.x - box.x - 32
        page.text(name, (box.x + 8, box.y + 32), 50, theme.GOLD, "title", room=room)
        for cell, (key, tab) in zip(columns(strip, len(shown), 6), shown.items(), strict=True):
            (label, icon), click = tab.label(), bound(self._open, key)
            page.button(f"tab:{key}", cell, label, click, icon=icon, chosen=key == self.tab)
        shown[self.tab].compose(page, FRect(box.x, box.y + 78, box.width, box.height - 154))
        page.back_button(FRect(box.x, box.bottom - 62, 260, 62), self.app.back)
        send = FRect(box.x + 272, box.bottom - 62, 200, 62)
        tip = _("Make a pack: one file to send, with everything that this needs.")
        page.button("export-pack", send, _("Export"), self._export, icon="export", tip=tip)
        if self.keeper.campaign.story:
            edit = FRect(send.right + 12, box.bottom - 62, 300, 62)
            page.button("edit-story", edit, _("Edit the story"), self._edit_story, icon="pencil")

    def _export(self) -> None:
        export(self.app, lambda: campaign_pack(self.keeper.folder.path))

    def _edit_story(self) -> None:
        self.app.push(StoryRevision(self.keeper))
