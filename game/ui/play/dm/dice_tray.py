"""Where the DM throws any dice."""

from collections.abc import Callable

from game.machine.prompts import Answer
from game.rules.dm_dice import ThrowDice, typed_amount
from game.session.session import Session
from game.text.edits import dice_help, throw_terms, throw_text
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.play.dm.column import Column
from game.ui.widgets.page import bound

_SIDES = ((4, 6, 8, 10), (12, 20, 100))


class DiceTray:
    def __init__(self, submit: Callable[[Answer], None], notify: Callable[[str], None]) -> None:
        self._submit, self._notify, self._typed = submit, notify, ""

    def compose(self, column: Column, session: Session) -> None:
        page = column.page
        column.heading(_("Throw any dice"))
        line, throw = column.cells(2)
        page.field(
            "dm-dice-text", line, self._typed, self._type, hint="3d8+2", limit=16, enter=self._throw
        )
        page.button("dm-throw", throw, _("Throw"), self._throw, icon="dice", size=18)
        for row in _SIDES:
            for cell, sides in zip(column.cells(len(row)), row, strict=True):
                click = bound(self._submit, ThrowDice(amount=f"1d{sides}"))
                page.button(f"dm-die:{sides}", cell, f"d{sides}", click, size=18)
        answers = (moment.answer for moment in reversed(session.moments))
        if last := next((each for each in answers if isinstance(each, ThrowDice)), None):
            column.heading(throw_text(last))
            well = column.row(96)
            page.plate(well, shapes.WELL)
            page.text(str(last.total), well.center, 64, theme.GOLD, "title", "centre")
            column.note(throw_terms(last), 96)

    def _type(self, text: str) -> None:
        self._typed = text

    def _throw(self) -> None:
        if isinstance(dice := typed_amount(self._typed), str):
            self._submit(ThrowDice(amount=dice))
        else:
            self._notify(dice_help())
