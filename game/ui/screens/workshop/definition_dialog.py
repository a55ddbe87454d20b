"""One definition, made or changed over whatever is showing."""

from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.content.names import spare_name
from game.files.team_store import TeamStore
from game.text.titles import title
from game.ui.screens.workshop.bench import Bench
from game.ui.screens.workshop.forms import FORMS
from game.ui.screens.workshop.value_dialog import ValueDialog
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.widgets.page import Page


class DefinitionDialog(ValueDialog[Any]):
    size = (1482, 1036)

    def __init__(self, app: App, route: routes.Invent) -> None:
        super().__init__(app, None)
        stores = route.stores or TeamStore()
        self._route, self._store = route, stores.shared[route.table]
        self._form = FORMS[route.table](Bench(self.inputs, lambda: stores, lambda: route.local))
        self._form.held = route.start is not None
        start = route.start or self._form.blank()
        self._taken = [
            name for name in self._store.names() if not route.keep or name != title(start)
        ]
        name = title(start) if route.keep else spare_name(title(start), self._taken)
        self.value = self.original = self._store.renamed(start, name)
        self._heading = title(start)
        if not route.keep:
            self.focus("name")

    def confirm(self) -> None:
        def write() -> None:
            self.value = (self._route.keep or self._store.keep)(self.value)

        if self.saves(write):
            self.app.back()
            self._route.accept(self.value)

    def _name_field(self, page: Page, box: FRect) -> None:
        def rename(name: str) -> None:
            self.change(replace(self.value, name=name))

        self.inputs.name(page, "name", box, self.value.name, rename, self._taken)

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, self._heading)
        form = FRect(box.x, box.y + 54, box.width, 838)
        self._form.compose(page, form, self.value, self.change, self._name_field)
        self.compose_buttons(page, box)
