"""What striking out, restoring or correcting an entry would change, before it is done."""

from pygame import FRect

from game.campaign.ledger import Amendment, Struck
from game.campaign.state import Campaign
from game.text.campaign.changes import change_lines
from game.text.campaign.entries import entry_phrase
from game.text.campaign.journal import Line
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.screens.campaign.journal_lines import compose_lines
from game.ui.screens.campaign.keeper import Keeper
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Action, Page
from game.ui.widgets.scroller import Scroller


def compose_changes(
    page: Page, box: FRect, scroller: Scroller, lines: list[Line], *campaigns: Campaign
) -> None:
    page.heading(_("What would change"), box.move_to(height=30))
    well = FRect(box.x, box.y + 38, box.width, box.height - 38)
    page.plate(well, shapes.WELL)
    if lines:
        compose_lines(page, well.inflate(-32, -20), scroller, lines, *campaigns)
    else:
        words = _("No sheet, level or standing would change.")
        page.text(words, well.center, 23, theme.QUIET, align="centre", room=well.width - 32)


class Amending(Dialog):
    """`then` follows once the amendment is entered."""

    def __init__(self, keeper: Keeper, amendment: Amendment, then: Action | None = None) -> None:
        super().__init__(keeper.app)
        self._keeper, self._amendment, self._then = keeper, amendment, then
        self._before, self._after = keeper.campaign, keeper.folder.after(amendment)
        self._row = next(row for row in self._after.rows if row.number == amendment.number)
        self._lines = change_lines(self._before, self._after)
        self._scroller = Scroller("changes")
        self.size = 1400, min(920, 460 + 56 * len(self._lines))

    def _words(self) -> tuple[str, str]:
        if not isinstance(self._amendment, Struck):
            return _("Correct this entry?"), _("Correct it")
        if self._amendment.restored:
            return _("Restore this entry?"), _("Restore it")
        return _("Strike out this entry?"), _("Strike it out")

    def compose_inside(self, page: Page, box: FRect) -> None:
        heading, label = self._words()
        self.title(page, box, heading)
        entry = entry_phrase(self._after, self._row)
        page.text(entry, (box.centerx, box.y + 78), 26, align="centre", room=box.width)
        area = FRect(box.x, box.y + 112, box.width, box.height - 238)
        compose_changes(page, area, self._scroller, self._lines, self._after, self._before)
        if self._row.struck:
            words = _("It stays in the journal, and can be restored at any time.")
            at = box.centerx, area.bottom + 30
            page.text(words, at, 21, theme.QUIET, align="centre", room=box.width)
        self.cancel_or(page, box, label, self._confirm)

    def _confirm(self) -> None:
        if self._keeper.enter(self._amendment):
            self.app.back()
            if self._then:
                self._then()
