"""The Workshop: teams, definitions, battlefields and house rules, saved as they are edited."""

from typing import Any

from pygame import FRect

from game.files import library
from game.files.store import Store
from game.files.team_store import TeamStore
from game.text.translation import _
from game.ui.gfx.canvas import columns
from game.ui.screens.workshop.autosaving import Autosaving
from game.ui.screens.workshop.battlefield_tab import BattlefieldTab
from game.ui.screens.workshop.definition_tab import DefinitionTab
from game.ui.screens.workshop.forms import FORMS
from game.ui.screens.workshop.preset_tab import PresetTab
from game.ui.screens.workshop.tab import Tab
from game.ui.screens.workshop.team_tab import TeamTab
from game.ui.shell.app import App
from game.ui.shell.routes import Menu
from game.ui.widgets.page import Page, bound


class Workshop(Autosaving):
    folders = ("teams", *FORMS, "battlefields", "rules", "stories")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        teams = TeamStore()
        self.tabs = {
            "teams": TeamTab(self, teams, self._edited),
            **{key: DefinitionTab(self, each, self._edited) for key, each in teams.shared.items()},
            "battlefields": BattlefieldTab(self, self._edited),
            "rules": PresetTab(self, teams.presets, self._edited),
        }
        self.tab = self.tabs["teams"]

    def reread(self) -> None:
        teams = TeamStore()
        self.tabs["teams"].reread(teams)
        for table, store in teams.shared.items():
            self.tabs[table].reread(store)
        self.tabs["battlefields"].reread(Store(library.BATTLEFIELDS))
        self.tabs["rules"].reread(teams.presets)

    def heading(self) -> str:
        return _("Workshop")

    def _open(self, tab: Tab[Any]) -> None:
        self.tab = tab

    def compose_strip(self, page: Page, strip: FRect) -> None:
        *cells, arenas, stories = columns(strip, len(self.tabs) + 2, 6)
        maps = bound(self.app.go, Menu.MAPS)
        page.button("arenas", arenas, _("Arenas"), maps, icon="flag", stacked=True)
        write = bound(self.app.go, Menu.STORIES)
        page.button("stories", stories, _("Stories"), write, icon="log", stacked=True)
        for cell, (key, tab) in zip(cells, self.tabs.items(), strict=True):
            label, icon = tab.label()
            click, chosen = bound(self._open, tab), tab is self.tab
            page.button(f"tab:{key}", cell, label, click, icon=icon, chosen=chosen, stacked=True)
