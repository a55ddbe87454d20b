"""What is wrong with the player's files: a line on the screen, and a window with the rest."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.files.faults import FileFault
from game.files.typed import printable
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Action, Control, Page
from game.ui.widgets.scroller import Scroller

_LONGEST = 400


class Notice(NamedTuple):
    place: str
    message: str


def notices_of(faults: Iterable[FileFault]) -> list[Notice]:
    return [
        Notice(printable(str(fault.path)), printable(message)[:_LONGEST])
        for fault in faults
        for message in fault.messages
    ]


def compose_notice(
    page: Page, key: str, box: FRect, heading: str, words: str, colour: str, click: Action
) -> None:
    hovered = page.add(Control(key, box, click))
    page.plate(box, shapes.CARD._replace(edge=theme.GOLD if hovered else colour, opacity=0.94))
    inside = box.inflate(-32, -16)
    ink = theme.GOLD if hovered else theme.QUIET
    more = page.text(_("Details"), (inside.right, inside.y + 13), 18, ink, "bold", "right")
    page.text(heading, (inside.x, inside.y + 13), 21, colour, "bold", room=more.x - inside.x - 16)
    rest = FRect(inside.x, inside.y + 28, inside.width, inside.height - 28)
    lines = page.wrap(words, 19, rest.width)
    most = max(1, int(rest.height // 25))
    for row, line in enumerate(lines[:most]):
        cut = "…" if row == most - 1 and len(lines) > most else ""
        shown = "".join(span.text for span in line) + cut
        page.text(shown, (rest.x, rest.y + 13 + 25 * row), 19, room=rest.width + 12)


class Notices(Dialog):
    def __init__(self, app: App, heading: str, notices: Sequence[Notice]) -> None:
        super().__init__(app)
        self._heading, self._notices, self._scroller = heading, notices, Scroller("notices")
        self.size = (1300, 220 + 126 * min(len(notices), 5))

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, self._heading)
        area = FRect(box.x, box.y + 68, box.width, box.height - 148)
        for notice, row in self._scroller.rows(page, area, self._notices, 120):
            page.plate(row, shapes.ROW)
            inside = row.inflate(-32, -16)
            # The end of a path says most.
            place = notice.place if len(notice.place) < 120 else "…" + notice.place[-120:]
            page.text(place, (inside.x, inside.y + 14), 20, theme.GOLD, "bold", room=inside.width)
            page.paragraph(notice.message, FRect(inside.x, inside.y + 32, inside.width, 74), 21)
        self.close_button(page, box)
