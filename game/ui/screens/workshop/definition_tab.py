"""The tab of one table of definitions."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.files.packs.gathering import definition_pack
from game.files.store import Item
from game.files.team_store import SharedStore
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.canvas import Point
from game.ui.screens.sharing.exporting import export
from game.ui.screens.workshop.bench import Bench
from game.ui.screens.workshop.editing import Editing
from game.ui.screens.workshop.forms import FORMS
from game.ui.screens.workshop.practice import compose_try_it
from game.ui.screens.workshop.previews import emblem
from game.ui.screens.workshop.tab import Tab, some
from game.ui.widgets.page import Action, Page


class DefinitionTab(Tab[Any]):
    store: SharedStore

    def __init__(self, scene: Editing, store: SharedStore, edited: Callable[[], None]) -> None:
        super().__init__(scene, store, edited)
        self._bench = Bench(self.inputs, lambda: self.store.teams)
        self._form = FORMS[store.table](self._bench)

    def label(self) -> tuple[str, str]:
        return self._form.label()

    def blank(self) -> Any:
        return self._form.blank()

    def emblem(self, page: Page, value: Any, centre: Point) -> None:
        emblem(page, value, centre, 38)

    def exporter(self) -> Action:
        known = self.store.teams.known
        return partial(export, self.scene.app, lambda: definition_pack(self.item.value, known()))

    def choose(self, item: Item[Any]) -> None:
        super().choose(item)
        self._form.forget()

    def farewell(self) -> str:
        if self.store.users(self.item):
            return _("The teams that use it keep a copy of their own. It is gone for the others.")
        return super().farewell()

    def needed_by(self) -> list[str]:
        return self.store.why_kept(self.item)

    def compose_form(self, page: Page, box: FRect) -> None:
        item = self.item
        users = [title(team.value.club) for team in self.store.users(item)]
        users += self.store.dependants(item)
        self._form.held = bool(users) and not item.bundled
        foot = self._form.compose(page, box, item.value, self.edit, self.name_field)
        page.heading(_("Used by"), foot.move_to(height=26))
        area = FRect(foot.x, foot.y + 30, foot.width, foot.height - 98)
        page.paragraph(some(users) or _("Nobody yet."), area, 20, theme.QUIET)
        button = FRect(foot.x, foot.bottom - 62, foot.width, 62)
        compose_try_it(page, button, self.inputs, item.value, self._bench.known())
