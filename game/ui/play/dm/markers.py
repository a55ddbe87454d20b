"""The DM's free-text markers, and the list from which they and statuses are taken off."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.machine.prompts import Answer
from game.rules.combat.position import Fight
from game.rules.match.position import Match
from game.rules.rulings import MAX_MARKER, MAX_MARKERS
from game.text.translation import _
from game.ui.gfx import shapes
from game.ui.play.dm.column import Column
from game.ui.play.dm.desk import Hooks
from game.ui.widgets.page import Control, bound
from game.ui.widgets.scroller import Scroller


class Worn(NamedTuple):
    who: int
    label: str
    take_off: Answer
    tip: str | None = None


class Markers:
    def __init__(self, edit: Callable[[int, str, bool], Answer], hooks: Hooks) -> None:
        self._edit, self._submit, self._notify = edit, hooks.submit_together, hooks.notify
        self._typed, self._list = "", Scroller("dm-worn")

    def compose(
        self,
        column: Column,
        position: Match | Fight,
        markers: dict[int, tuple[str, ...]],
        statuses: Sequence[Worn] = (),
    ) -> None:
        """For those whose `markers` are given. Its list may take the rest of the column."""
        page, row = column.page, column.row(38)
        line, end = row.move_to(width=row.width - 116), row.move_to(x=row.right - 110, width=110)
        put, hint = bound(self._put, markers), _("A marker, in your words")
        page.field(
            "dm-marker", line, self._typed, self._type, hint=hint, limit=MAX_MARKER, enter=put
        )
        page.button("dm-mark", end, _("Mark"), put, size=18)
        worn = [
            Worn(who, text, self._edit(who, text, False))
            for who, texts in markers.items()
            for text in texts
        ]
        listed = list(enumerate((*statuses, *worn)))
        area = column.row(max(34, min(column.rest.height, 40 * len(listed) - 6)))
        for (index, each), box in self._list.rows(page, area, listed, 34):
            label = box.move_to(width=box.width - 40)
            page.add(Control(f"dm-worn:{index}", label, tip=each.tip))
            page.plate(label, shapes.ROW)
            page.portrait(position, each.who, (label.x + 20, label.centery), 30)
            page.text(each.label, (label.x + 42, label.centery), 18, room=label.width - 48)
            cross = box.move_to(x=box.right - 34, width=34)
            click = bound(self._submit, [each.take_off])
            page.button(
                f"dm-take-off:{index}", cross, "", click, icon="close", tip=_("Take it off")
            )

    def _type(self, text: str) -> None:
        self._typed = text

    def _put(self, markers: dict[int, tuple[str, ...]]) -> None:
        text = " ".join(self._typed.split())
        lacking = [who for who, texts in markers.items() if text not in texts]
        if not markers:
            self._notify(nobody_ticked())
        elif not text:
            self._notify(_("Type the marker first."))
        elif any(len(markers[who]) >= MAX_MARKERS for who in lacking):
            self._notify(_("Nobody can have more than {most} markers.").format(most=MAX_MARKERS))
        else:
            self._typed = ""
            self._submit([self._edit(who, text, True) for who in lacking])


def nobody_ticked() -> str:
    return _("Tick somebody’s portrait first.")
