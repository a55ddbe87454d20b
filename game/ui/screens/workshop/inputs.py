"""Fields for values that can be typed wrongly. Wrong text stays in view, with the reason."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pygame import FRect

from game.files.faults import FileFault
from game.files.typed import MAX_NAME, Value, fold
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.canvas import Words
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Control, Page, bound

T = TypeVar("T")


class _Draft(NamedTuple):
    text: str
    before: Any  # the value that stands while the text is wrong
    fault: str | None


class Inputs:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._drafts: dict[str, _Draft] = {}

    @property
    def fault(self) -> str | None:
        return next((draft.fault for draft in self._drafts.values() if draft.fault), None)

    @property
    def why_not_done(self) -> str | None:
        return _("First mend the value marked in red.") if self.fault else None

    def wrong(self, key: str) -> bool:
        return key in self._drafts and self._drafts[key].fault is not None

    def clear(self) -> None:
        self._drafts.clear()

    def _draft(self, key: str) -> _Draft | None:
        if key in self._drafts and not self._drafts[key].fault and self.scene.focused != key:
            del self._drafts[key]
        return self._drafts.get(key)

    def forget(self, key: str) -> None:
        self._drafts.pop(key, None)

    def typed(
        self,
        page: Page,
        key: str,
        box: FRect,
        value: T,
        change: Callable[[T], object],
        read: Callable[[str], T],
        limit: int = MAX_NAME,
    ) -> None:
        """`read` raises `ValueError` with what to tell the player."""
        draft = self._draft(key) or _Draft(str(value), value, None)

        def edit(text: str) -> None:
            try:
                new, fault = read(text), None
            except ValueError as error:
                new, fault = draft.before, str(error)
            self._drafts[key] = _Draft(text, draft.before, fault)
            if new != value:
                change(new)

        page.field(key, box, draft.text, edit, limit=limit, fault=draft.fault)

    def name(
        self,
        page: Page,
        key: str,
        box: FRect,
        value: str,
        change: Callable[[str], object],
        taken: Iterable[str] = (),
    ) -> None:
        def read(text: str) -> str:
            if not (name := " ".join(text.split())):
                raise ValueError(_("Type a name."))
            if fold(name) != fold(value) and fold(name) in map(fold, taken):
                raise ValueError(_("That name is taken."))
            return name

        self.typed(page, key, box, value, change, read)

    def number(
        self,
        page: Page,
        key: str,
        box: FRect,
        value: int,
        change: Callable[[int], object],
        lowest: int,
        highest: int,
        label: Words | None = None,
    ) -> None:
        """A stepper, whose number can be clicked and typed."""
        span = _("From {lowest} to {highest}.").format(lowest=lowest, highest=highest)

        def read(text: str) -> int:
            try:
                return Value(Path(), "", text).integer(lowest, highest)
            except FileFault:
                raise ValueError(span) from None

        if self._draft(key) or self.scene.focused == key:
            self.typed(page, key, box, value, change, read, limit=6)
        else:
            page.number(key, box, value, change, lowest, highest, label=label)
            middle = box.inflate(-2 * min(box.height, box.width * 0.29), 0)
            page.add(Control(key, middle, bound(self.scene.focus, key)))


def captioned(page: Page, box: FRect, caption: str, tip: str | None = None) -> FRect:
    """Writes the caption at the top of `box`, and returns what is left for the control."""
    placed = page.text(caption, (box.x + 2, box.y + 12), 19, theme.BRASS, "title", room=box.width)
    if tip:
        page.add(Control(f"help:{caption}", placed.inflate(8, 10), tip=tip))
    return FRect(box.x, box.y + 28, box.width, box.height - 28)
