"""What the Workshop's tabs share: a list, and making, copying and deleting what is in it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import FRect

from game.files.faults import FileFault
from game.files.typed import fold
from game.text.translation import _
from game.ui.gfx import shapes
from game.ui.gfx.canvas import Point, columns
from game.ui.screens.workshop.drawer import Drawer, Item, cause, spare_name
from game.ui.screens.workshop.inputs import Inputs
from game.ui.screens.workshop.rack import Rack
from game.ui.shell.dialog import Message, Question
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Page

T = TypeVar("T")

LIST_WIDTH = 390
_WORTH_SEARCHING = 10


class Tab(Generic[T]):
    def __init__(self, scene: Scene, drawer: Drawer[T], edited: Callable[[], None]) -> None:
        self.scene, self.drawer, self._edited = scene, drawer, edited
        self.inputs = Inputs(scene)
        self.item = drawer.items[0]
        self._rack = Rack(scene, drawer, self.emblem)
        self._search = ""

    # What each tab fills in.

    def blank(self) -> T:
        raise NotImplementedError

    def emblem(self, page: Page, value: T, centre: Point) -> None:
        raise NotImplementedError

    def compose_form(self, page: Page, box: FRect) -> None:
        raise NotImplementedError

    def farewell(self) -> str:
        """What deleting the chosen one means."""
        return _("This cannot be undone.")

    # The machinery.

    def choose(self, item: Item[T]) -> None:
        self.item = item
        self.inputs.clear()

    def edit(self, value: T) -> None:
        if value == self.item.value:
            return
        if self.item.bundled:
            self.item = self._add(value, self.item)
        else:
            self.drawer.change(self.item, value)
            self._edited()

    def name_field(self, page: Page, box: FRect) -> None:
        def rename(name: str) -> None:
            self.edit(self.drawer.renamed(self.item.value, name))

        name = self.drawer.name(self.item.value)
        self.inputs.name(page, "name", box, name, rename, self.drawer.names(but=self.item))

    def _add(self, value: T, original: Item[T] | None) -> Item[T]:
        name = spare_name(self.drawer.name(value), self.drawer.names())
        item = self.drawer.add(self.drawer.renamed(value, name))
        item.own = dict(original.own) if original else {}
        self._search = ""
        self._rack.reveal(item)
        self._edited()
        return item

    def _create(self, original: Item[T] | None) -> None:
        self.choose(self._add(original.value if original else self.blank(), original))
        self.scene.focus("name")

    def _ask_to_delete(self) -> None:
        app = self.scene.app
        heading = _("Delete {name}?").format(name=self.drawer.name(self.item.value))
        app.push(Question(app, heading, self.farewell(), _("Delete"), self._delete))

    def _delete(self) -> None:
        app, index = self.scene.app, self.drawer.items.index(self.item)
        try:
            self.drawer.delete(self.item)
        except (OSError, FileFault) as error:
            app.push(Message(app, _("It could not be deleted"), cause(error)))
        else:
            self.choose(self.drawer.items[max(0, index - 1)])
        self._edited()

    def _find(self, text: str) -> None:
        self._search = text

    def compose(self, page: Page, box: FRect) -> None:
        left = box.move_to(width=LIST_WIDTH)
        page.plate(left, shapes.WINDOW)
        self._compose_list(page, left.inflate(-36, -36))
        right = FRect(left.right + 16, box.y, box.width - LIST_WIDTH - 16, box.height)
        page.plate(right, shapes.WINDOW)
        self.compose_form(page, right.inflate(-52, -44))

    def _compose_list(self, page: Page, box: FRect) -> None:
        rows, items = box.move_to(height=box.height - 84), self.drawer.items
        if len(items) > _WORTH_SEARCHING:
            page.field("search", box.move_to(height=46), self._search, self._find, hint=_("Search"))
            rows = FRect(rows.x, rows.y + 54, rows.width, rows.height - 54)
            items = [i for i in items if fold(self._search) in fold(self.drawer.name(i.value))]
        self._rack.compose(page, rows, items, self.item, self.choose)
        new, copy, delete = columns(FRect(box.x, box.bottom - 76, box.width, 76), 3)
        kept = _("What comes with the game cannot be deleted.") if self.item.bundled else None
        for key, cell, label, icon, click, why_not in (
            ("new", new, _("New"), "plus", lambda: self._create(None), None),
            ("copy", copy, _("Copy"), "copy", lambda: self._create(self.item), None),
            ("delete", delete, _("Delete"), "trash", self._ask_to_delete, kept),
        ):
            page.button(key, cell, label, click, icon=icon, why_not=why_not, stacked=True)
