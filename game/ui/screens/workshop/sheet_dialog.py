"""A character's sheet, opened over a running game."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.content.sheets import Character
from game.files import library
from game.text.translation import _
from game.ui.screens.workshop.editing import Editing
from game.ui.screens.workshop.inputs import Inputs
from game.ui.screens.workshop.sheet_form import SheetForm
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog, Question
from game.ui.widgets.page import Action, Page


class SheetDialog(Editing, Dialog):
    size = (1480, 850)
    holds_work = True

    def __init__(
        self,
        app: App,
        sheet: Character,
        colour: str,
        accept: Callable[[Character], object],
        taken_names: Sequence[str] = (),
    ) -> None:
        super().__init__(app)
        self.sheet = self._original = sheet
        self._colour, self._accept = colour, accept
        self._taken = [name for name in taken_names if name != sheet.name]
        held = {each.id: each for each in (*sheet.knows, *sheet.innate)}
        self._known = {**library.abilities(), **held}
        self._inputs = Inputs(self)
        self._form = SheetForm(self._inputs)

    def all_inputs(self) -> list[Inputs]:
        return [self._inputs]

    def _change(self, sheet: Character) -> None:
        self.sheet = sheet

    def _confirm(self) -> None:
        self.app.back()
        self._accept(self.sheet)

    def cancel(self, escape: bool) -> None:
        if self._may_discard(self.app.back):
            self.app.back()

    def may_close(self, anyway: Action) -> bool:
        def discard() -> None:
            self.sheet, self._held = self._original, None
            self.focus(None)
            self._inputs.drafts.clear()
            self.app.leave_for(anyway)

        return self._may_discard(discard)

    def _may_discard(self, discard: Action) -> bool:
        if not (unchanged := self.sheet == self._original and not self.is_unfinished):
            body = _("The sheet stays as it was.")
            self.app.push(
                Question(self.app, _("Discard your changes?"), body, _("Discard"), discard)
            )
        return unchanged

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("Character sheet"))
        form = FRect(box.x, box.y + 66, box.width, 636)
        self._form.compose(
            page, form, self.sheet, self._colour, self._change, self._known, self._taken
        )
        ok = FRect(box.right - 300, box.bottom - 62, 300, 62)
        page.button("cancel", ok.move_to(x=box.x), _("Cancel"), lambda: self.cancel(False), size=23)
        page.primary("ok", ok, _("OK"), self._confirm, why_not=self._inputs.why_not_done(page))
