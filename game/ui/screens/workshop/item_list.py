"""The list down the left of an editor: the player's own, the bundled, and the broken."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import FRect

from game.files.faults import FileFault
from game.files.store import Item, Store, failure_cause
from game.text.phrases import plain
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import Point
from game.ui.shell.dialog import Message, Question
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Action, Control, Page, bound
from game.ui.widgets.search import Search

T = TypeVar("T")


class ItemList(Generic[T]):
    def __init__(
        self, scene: Scene, store: Store[T], emblem: Callable[[Page, T, Point], object]
    ) -> None:
        self._scene, self.store, self._emblem = scene, store, emblem
        self._search = Search("list")

    def reveal(self, item: Item[T]) -> None:
        self._search.find("")
        self._search.reveal(len(self.store.faults) + self.store.items.index(item))

    def compose(
        self, page: Page, box: FRect, chosen: Item[T] | None, choose: Callable[[Item[T]], object]
    ) -> None:
        listed: list[tuple[FileFault | Item[T], str, bool]] = [
            *((fault, fault.path.name, True) for fault in self.store.faults),
            *((item, self.store.name(item.value), not item.bundled) for item in self.store.items),
        ]
        for each, row in self._search.over(page, box, listed, 64):
            icon = (row.x + 36, row.centery)
            if isinstance(each, FileFault):
                name, note, ink = each.path.name, each.messages[0], theme.BAD
                page.add(Control(f"broken:{name}", row, bound(self._explain, each), note))
                page.plate(row, shapes.DIMMED._replace(edge=theme.BAD))
                page.icon("help", icon, 36, ink)
            else:
                name = self.store.name(each.value)
                note, ink = (
                    (_("Bundled"), theme.QUIET) if each.bundled else (_("Yours"), theme.GOOD)
                )
                key = f"item:{self.store.items.index(each)}"
                hovered = page.add(Control(key, row, bound(choose, each)))
                skin = shapes.CHOSEN if each is chosen else shapes.HOVER if hovered else shapes.ROW
                page.plate(row, skin)
                self._emblem(page, each.value, icon)
            page.text(name, (row.x + 70, row.y + 22), 21, face="title", room=row.width - 80)
            # A long fault is cut short at a readable size; its tip has all of it.
            line, *more = page.wrap(note, 17, row.width - 100)
            shown = plain(line) + ("…" if more else "")
            page.text(shown, (row.x + 70, row.y + 46), 17, ink, room=row.width - 80)

    def ask_to_delete(self, item: Item[T], warning: str, then: Action = lambda: None) -> None:
        def delete() -> None:
            try:
                self.store.delete(item)
            except (OSError, FileFault) as error:
                app.push(Message(app, _("It could not be deleted"), failure_cause(error)))
            then()

        app, name = self._scene.app, self.store.name(item.value)
        heading = _("Delete {name}?").format(name=name)
        app.push(Question(app, heading, warning, _("Delete"), delete))

    def _explain(self, fault: FileFault) -> None:
        lines = (*fault.messages[:3], _("Mend it in a text editor:"), str(fault.path))
        app = self._scene.app
        app.push(Message(app, _("This file cannot be used"), "\n".join(lines)))
