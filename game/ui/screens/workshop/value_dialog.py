"""A form over another screen, which asks before it drops a change."""

from typing import Generic, TypeVar

from pygame import FRect

from game.files.faults import FileFault
from game.files.store import failure_cause
from game.text.translation import _
from game.ui.screens.workshop.editing import Editing
from game.ui.screens.workshop.inputs import Inputs
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog, Message, Question
from game.ui.widgets.page import Action, Page

T = TypeVar("T")


class ValueDialog(Editing, Dialog, Generic[T]):
    holds_work = True

    def __init__(self, app: App, value: T) -> None:
        super().__init__(app)
        self.value = self.original = value
        self.inputs = Inputs(self)

    def confirm(self) -> None:
        raise NotImplementedError

    def saves(self, write: Action) -> bool:
        """If it fails, the player is told why, and the form stays as it is."""
        try:
            write()
        except (OSError, FileFault) as error:
            self.app.push(Message(self.app, _("Not saved"), failure_cause(error)))
            return False
        return True

    def all_inputs(self) -> list[Inputs]:
        return [self.inputs]

    def change(self, value: T) -> None:
        self.value = value

    def cancel(self, escape: bool) -> None:
        if self._may_discard(self.app.back):
            self.app.back()

    def may_close(self, anyway: Action) -> bool:
        def discard() -> None:
            self.value, self._held = self.original, None
            self.focus(None)
            self.inputs.drafts.clear()
            self.app.leave_for(anyway)

        return self._may_discard(discard)

    def _may_discard(self, discard: Action) -> bool:
        if not (unchanged := self.value == self.original and not self.is_unfinished):
            heading, body = _("Discard your changes?"), _("Everything stays as it was.")
            self.app.push(Question(self.app, heading, body, _("Discard"), discard))
        return unchanged

    def compose_buttons(self, page: Page, box: FRect) -> None:
        ok = FRect(box.right - 300, box.bottom - 62, 300, 62)
        page.button("cancel", ok.move_to(x=box.x), _("Cancel"), lambda: self.cancel(False), size=23)
        page.primary("ok", ok, _("OK"), self.confirm, why_not=self.inputs.why_not_done(page))
