"""The tab of battlefields."""

from collections.abc import Callable

from pygame import FRect

from game.content.definitions import Definitions
from game.files import library
from game.files.store import Store
from game.rules.combat.position import Battlefield
from game.text.translation import _
from game.ui.gfx.art import backdrop_name
from game.ui.gfx.canvas import Point, centred
from game.ui.screens.workshop.battlefield_form import compose_battlefield, paint_backdrop
from game.ui.screens.workshop.editing import Editing
from game.ui.screens.workshop.practice import compose_try_it
from game.ui.screens.workshop.tab import Tab
from game.ui.widgets.page import Page


class BattlefieldTab(Tab[Battlefield]):
    def __init__(self, scene: Editing, edited: Callable[[], None]) -> None:
        super().__init__(scene, Store(library.BATTLEFIELDS), edited)

    def label(self) -> tuple[str, str]:
        return _("Battlefields"), "map"

    def blank(self) -> Battlefield:
        return Battlefield(_("New battlefield"))

    def emblem(self, page: Page, value: Battlefield, centre: Point) -> None:
        paint_backdrop(page, backdrop_name(value), centred((52, 44), centre))

    def compose_form(self, page: Page, box: FRect) -> None:
        field = self.item.value
        compose_battlefield(page, self.scene.app, box, field, self.edit, self.name_field)
        button = FRect(box.right - 350, box.bottom - 62, 350, 62)
        compose_try_it(page, button, self.inputs, field, Definitions())
