"""What the Workshop's tabs share: a list, and making, copying and deleting what is in it."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from pygame import FRect

from game.content.names import spare_name
from game.files.line_ups import OWN
from game.files.store import Item, Store
from game.files.story_needs import stories_naming
from game.text.translation import _
from game.ui.gfx import shapes
from game.ui.gfx.canvas import Point, columns
from game.ui.screens.workshop.editing import Editing
from game.ui.screens.workshop.inputs import Inputs
from game.ui.screens.workshop.item_list import ItemList
from game.ui.widgets.page import Action, Page, bound

T = TypeVar("T")

LIST_WIDTH = 390
_MOST_NAMED = 5


def some(names: list[str]) -> str:
    return ", ".join(names[:_MOST_NAMED] + ["…"] * (len(names) > _MOST_NAMED))


def first_take_out(needing: list[str]) -> str | None:
    return _("First take it out of: {names}").format(names=some(needing)) if needing else None


def _place(item: Item[Any]) -> object:
    return item.path, getattr(item.value, "id", None)


class Tab(Generic[T]):
    def __init__(self, scene: Editing, store: Store[T], edited: Callable[[], None]) -> None:
        self.scene, self.store, self._edited = scene, store, edited
        self.inputs = Inputs(scene)
        self.item = store.items[0]
        self._list = ItemList(scene, store, self.emblem)
        self._missed: object = None  # what was chosen until its file broke or went

    # What each tab fills in.

    def label(self) -> tuple[str, str]:
        """Its name and icon."""
        raise NotImplementedError

    def blank(self) -> T:
        raise NotImplementedError

    def emblem(self, page: Page, value: T, centre: Point) -> None:
        raise NotImplementedError

    def compose_form(self, page: Page, box: FRect) -> None:
        raise NotImplementedError

    def farewell(self) -> str:
        """What deleting the chosen one means."""
        return _("This cannot be undone.")

    def why_kept(self) -> str | None:
        if self.item.bundled:
            return _("What comes with the game cannot be deleted.")
        return first_take_out(self.needed_by())

    def needed_by(self) -> list[str]:
        """The names of what its deletion would break."""
        path = self.item.path
        return stories_naming(self.store.kind.folder, OWN + path.stem) if path else []

    def exporter(self) -> Action | None:
        """What makes a pack of the chosen one, if there can be one."""
        return None

    # The machinery.

    def choose(self, item: Item[T]) -> None:
        self.item, self._missed = item, None
        self.inputs.drafts.clear()

    def reread(self, store: Store[Any]) -> None:
        """Go on with the files as they are, and the same thing chosen."""
        wanted = self._missed or _place(self.item)
        found = next((item for item in store.items if _place(item) == wanted), None)
        self.store = self._list.store = store
        self.item, self._missed = found or store.items[0], None if found else wanted
        self.inputs.drafts.clear()

    def unless_lost(self, go: Action, only: str | None = None) -> None:
        """`go` drops the wrong values of the form, or `only` that one."""
        wrong = self.inputs.wrong()
        self.scene.ask_to_drop(go) if (only in wrong if only else wrong) else go()

    def _turn_to(self, item: Item[T]) -> None:
        if item is not self.item:
            self.unless_lost(bound(self.choose, item))

    def edit(self, value: T) -> None:
        if value == self.item.value:
            return
        self._missed = None
        if self.item.bundled:
            self.item = self._add(value)
        else:
            self.store.change(self.item, value)
            self._edited()

    def name_field(self, page: Page, box: FRect) -> None:
        def rename(name: str) -> None:
            self.edit(self.store.renamed(self.item.value, name))

        name = self.store.name(self.item.value)
        self.inputs.name(page, "name", box, name, rename, self.store.names(but=self.item))

    def _add(self, value: T) -> Item[T]:
        name = spare_name(self.store.name(value), self.store.names())
        item = self.store.add(self.store.renamed(value, name))
        self._list.reveal(item)
        self._edited()
        return item

    def _create(self, value: T) -> None:
        def create() -> None:
            self.choose(self._add(value))
            self.scene.focus("name")

        self.unless_lost(create)

    def _ask_to_delete(self) -> None:
        above = self.store.items[max(0, self.store.items.index(self.item) - 1)]

        def move_on() -> None:
            if self.item not in self.store.items:
                self.choose(self.store.items[0] if above is self.item else above)
            self._edited()

        self._list.ask_to_delete(self.item, self.farewell(), move_on)

    def compose(self, page: Page, box: FRect) -> None:
        left = box.move_to(width=LIST_WIDTH)
        page.plate(left, shapes.WINDOW)
        self._compose_list(page, left.inflate(-36, -36))
        right = FRect(left.right + 16, box.y, box.width - LIST_WIDTH - 16, box.height)
        page.plate(right, shapes.WINDOW)
        self.compose_form(page, right.inflate(-52, -44))

    def _compose_list(self, page: Page, box: FRect) -> None:
        self._list.compose(page, box.move_to(height=box.height - 84), self.item, self._turn_to)
        new, copy, delete = columns(FRect(box.x, box.bottom - 76, box.width, 76), 3)
        for key, cell, label, icon, click, why_not in (
            ("new", new, _("New"), "plus", lambda: self._create(self.blank()), None),
            ("copy", copy, _("Copy"), "copy", lambda: self._create(self.item.value), None),
            ("delete", delete, _("Delete"), "trash", self._ask_to_delete, self.why_kept()),
        ):
            page.button(key, cell, label, click, icon=icon, why_not=why_not, stacked=True)
