"""Shows what a pack would change, and brings it in if the player agrees."""

from pathlib import Path

from pygame import FRect

from game.files.faults import FileFault
from game.files.packs.arriving import carry_out, plan_import, teams_to_join
from game.files.packs.format import read_pack
from game.files.packs.plan import Plan, fate_text, sort_text
from game.text.failures import write_failure
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog, Message
from game.ui.widgets.page import Page, bound
from game.ui.widgets.scroller import Scroller

_INKS = {
    "new": theme.GOOD,
    "same": theme.QUIET,
    "beside": theme.GOLD,
    "replaces": theme.BAD,
    "leaves": theme.BAD,
}
_ROW, _MOST_ROWS, _CHOICE = 64, 7, 72


class PackImport(Dialog):
    def __init__(self, app: App, path: Path) -> None:
        """Raises `FileFault`."""
        super().__init__(app)
        self._pack = read_pack(path)
        self._teams = teams_to_join(self._pack)
        self._scroller = Scroller("arrivals")
        self._join(-1)

    def _planned(self, team: int, replacing: bool) -> Plan:
        """From the files as they are now."""
        wanted = self._teams[team].path if team >= 0 else None
        joining = (each for each in teams_to_join(self._pack) if each.path == wanted)
        return plan_import(self._pack, replacing, next(joining, None))

    def _join(self, team: int) -> None:
        self._plans = {replacing: self._planned(team, replacing) for replacing in (False, True)}
        self._team, self._replacing = team, False
        rows = min(_MOST_ROWS, max(len(plan.arrivals) for plan in self._plans.values()))
        choices = bool(self._teams) + self._plans[True].replaces
        self.size = 1100, 230 + rows * (_ROW + 6) + choices * _CHOICE

    def _choose_team(self, team: int) -> None:
        try:
            self._join(team)
        except FileFault as fault:
            self.app.push(Message(self.app, _("Nothing was changed"), str(fault)))

    def _replace(self, replacing: bool) -> None:
        self._replacing = replacing

    def _import(self) -> None:
        app = self.app
        try:
            carry_out(self._planned(self._team, self._replacing))
        except (OSError, FileFault) as error:
            cause = write_failure(error) if isinstance(error, OSError) else str(error)
            app.push(Message(app, _("Nothing was changed"), cause))
            return
        app.back()
        for scene in app.scenes:
            scene.restock_all()
        where = {
            "arena": _("“{name}” is now among the arenas of a new match."),
            "story": _("“{name}” is now among the stories of a new campaign."),
            "campaign": _("“{name}” is now among your campaigns."),
        }.get(self._pack.kind, _("“{name}” is now in your Workshop, and ready for a new game."))
        first = self._plans[self._replacing].arrivals[0]
        app.push(Message(app, _("Imported"), where.format(name=first.new_name or first.name)))

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("Import {name}?").format(name=self._pack.name))
        line = FRect(box.x, box.y + 72, box.width, 56)
        if self._teams:
            page.text(_("Plays for"), (line.x, line.centery), 23, room=360)
            named = [(index, each.value.club.name) for index, each in enumerate(self._teams)]
            choices = [(-1, _("A team of their own")), *named]
            page.dropdown("team", self._right_of(line), choices, self._team, self._choose_team)
            line = line.move(0, _CHOICE)
        if self._plans[True].replaces:
            page.text(_("You have a different one"), (line.x, line.centery), 23, room=360)
            keep, swap = columns(self._right_of(line), 2, 8)
            for key, cell, label, replacing in (
                ("keep", keep, _("Keep both"), False),
                ("replace", swap, _("Replace mine"), True),
            ):
                click = bound(self._replace, replacing)
                page.button(key, cell, label, click, chosen=replacing == self._replacing)
            line = line.move(0, _CHOICE)
        plan = self._plans[self._replacing]
        area = line.move_to(height=box.bottom - 86 - line.y)
        for arrival, row in self._scroller.rows(page, area, plan.arrivals, _ROW):
            page.plate(row, shapes.ROW)
            page.text(arrival.name, (row.x + 18, row.y + 22), 23, face="title", room=410)
            page.text(sort_text(arrival), (row.x + 18, row.y + 47), 17, theme.QUIET, room=410)
            at, ink = (row.x + 450, row.centery), _INKS[arrival.fate]
            page.text(fate_text(arrival), at, 21, ink, room=row.width - 466)
        if plan.files:
            self.cancel_or(page, box, _("Import"), self._import, plan.why_not)
        else:
            self.close_button(page, box)

    def _right_of(self, line: FRect) -> FRect:
        return FRect(line.x + 450, line.y, line.width - 450, line.height)
