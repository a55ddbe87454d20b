"""What the screens after a match and after a fight share."""

from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from pygame import FRect

from game.files import writing
from game.files.campaigns.recent import campaign_of
from game.files.faults import FileFault
from game.machine.sides import SIDES, Side
from game.report import report_of
from game.rules.combat.position import Fight
from game.rules.match.position import Match
from game.session.fresh_dice import fresh_dice
from game.session.identity import game_id
from game.session.outcome import Outcome
from game.session.rematch import rematch_of
from game.session.session import Session
from game.text import report as words
from game.text import teams
from game.text.failures import write_failure
from game.text.phrases import Span
from game.text.translation import _
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import LINE_HEIGHT, columns
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog, leave_game
from game.ui.widgets.chart import Series, line_chart
from game.ui.widgets.page import Control, Page, bound
from game.ui.widgets.scroller import Scroller

P = TypeVar("P", Match, Fight)

_CHART_WIDTH = 620
_LUCK_HEIGHT = 216
_HEADINGS = 52
_NARROWEST, _WIDEST = 108, 136  # a column of figures
_GAP = 4


def _is_entered(campaign: Path, session: Session) -> bool:
    from game.files.campaigns.folder import CampaignFolder  # a quick game has no need of it

    try:
        return CampaignFolder(campaign).has_game(game_id(session))
    except FileFault:
        return False


class ResultScreen(Dialog, Generic[P]):
    size = (1840, 1040)

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.position: P = session.position
        self.palette = theme.palette(self.position.clubs)
        outcome = session.outcome
        assert outcome
        self.outcome: Outcome = outcome
        self.report = report_of(session.moments)
        self._scrollers = {side: Scroller(f"figures:{side}") for side in SIDES}
        self._notice: Span | None = None
        self._campaign = campaign_of(game_id(session))
        self._is_entered = bool(self._campaign and _is_entered(self._campaign, session))

    def subtitle(self) -> str:
        return words.length(self.position)

    def compose_inside(self, page: Page, box: FRect) -> None:
        self._compose_banner(page, box)
        body = FRect(box.x, box.y + 186, box.width, box.height - 292)
        left = FRect(body.x, body.y, _CHART_WIDTH, body.height)
        if self.report.luck:
            left.height -= _LUCK_HEIGHT + 14
            self._compose_luck(page, FRect(left.x, left.bottom + 14, left.width, _LUCK_HEIGHT))
        self._compose_chart(page, left)
        self._compose_teams(page, FRect(left.right + 36, body.y, body.w - left.w - 36, body.height))
        if self._notice:
            page.text(self._notice, (box.centerx, box.bottom - 86), 20, align="centre", room=box.w)
        self._compose_buttons(page, FRect(box.x, box.bottom - 64, box.width, 64))

    def _compose_banner(self, page: Page, box: FRect) -> None:
        position, x, y = self.position, box.centerx, box.y + 126
        page.text(
            words.headline(position), (x, box.y + 18), 48, theme.GOLD, "title", "centre", 1700
        )
        page.text(self.subtitle(), (x, box.y + 60), 21, theme.QUIET, align="centre")
        page.text("–", (x, y - 4), 56, theme.QUIET, "bold", "centre")
        for side, outward in zip(SIDES, (-1, 1), strict=True):
            club, emblem = position.club(side), (x + outward * 220, y)
            if self.outcome.result == side:
                page.glow(emblem, (190, 150), club.colour, 0.55)
            page.image(medallions.crest(club, side, page.px(88)), emblem)
            tally = str(self.outcome.score[side == "away"])
            page.text(tally, (x + outward * 96, y), 76, face="bold", align="centre", room=130)
            page.text(
                teams.team(position.clubs, side),
                (x + outward * 284, y),
                30,
                face="title",
                align="right" if side == "home" else "left",
                room=box.width / 2 - 284,
            )

    def _compose_chart(self, page: Page, box: FRect) -> None:
        page.heading(words.series_title(self.position), FRect(box.x, box.y, box.width, 30))
        marks = self.report.series
        lines = [
            Series(
                teams.team(self.position.clubs, side).text,
                self.palette[side],
                [mark.home if side == "home" else mark.away for mark in marks],
            )
            for side in SIDES
        ]
        area = FRect(box.x, box.y + 36, box.width, box.height - 36)
        line_chart(page, area, [words.mark_label(mark) for mark in marks], lines)

    def _compose_luck(self, page: Page, box: FRect) -> None:
        tip = _(
            "Successes above or below what the odds promised. "
            "A contest counts for both teams, at its odds before either die."
        )
        page.add(Control("luck", box, tip=tip))
        page.heading(_("Luck"), FRect(box.x, box.y, box.width, 30))
        height = (box.height - 36 - _GAP) / 2
        for index, (side, luck) in enumerate(self.report.luck.items()):
            row = FRect(box.x, box.y + 36 + index * (height + _GAP), box.width, height)
            page.plate(row, shapes.ROW)
            x, y, room = row.x + 72, row.centery, row.width - 176
            page.image(
                medallions.crest(self.position.club(side), side, page.px(48)), (row.x + 36, y)
            )
            page.text(teams.team(self.position.clubs, side), (x, row.y + 24), 22, room=room)
            page.paragraph(words.luck_text(luck), FRect(x, row.y + 39, room, 48), 18, theme.QUIET)
            page.text(words.luck_surplus(luck), (row.right - 16, y), 34, align="right", room=84)

    def _compose_teams(self, page: Page, box: FRect) -> None:
        counts = [max(1, min(6, len(self.report.roster(side)))) for side in SIDES]
        step = min(100, int((box.height - 2 * _HEADINGS - 12 + _GAP) / sum(counts)))
        y = box.y
        for side, count in zip(SIDES, counts, strict=True):
            area = FRect(box.x, y + _HEADINGS, box.width, step * count - _GAP + 1)
            self._compose_team(page, area, side, step - _GAP)
            y = area.bottom + 14

    def _compose_team(self, page: Page, box: FRect, side: Side, height: int) -> None:
        position, headings = self.position, words.figure_headings(self.position)
        rows = self._scrollers[side].rows(page, box, self.report.roster(side), height, _GAP)
        names = (position.sheet(who).name for who in range(len(self.report.figures)))
        spare = box.width - 110 - max(page.measure(name, 22, "bold") for name in names)
        span = min(max(spare, _NARROWEST * len(headings)), _WIDEST * len(headings))
        right = rows[0][1].right if rows else box.right
        cells = columns(FRect(right - span - 8, box.y, span, 0), len(headings), 0)
        name = teams.team(position.clubs, side)
        page.text(name, (box.x + 4, box.y - 22), 22, room=cells[0].x - box.x - 12)
        for heading, cell in zip(headings, cells, strict=True):
            lines = min(2, len(page.wrap(heading, 17, cell.width - 6)))
            tall = lines * 17 * LINE_HEIGHT + 1
            area = FRect(cell.x + 3, box.y - 4 - tall, cell.width - 6, tall)
            page.paragraph(heading, area, 17, theme.BRASS, align="centre")
        for who, row in rows:
            sheet, face = position.sheet(who), min(height - 6, 68)
            page.plate(row, shapes.ROW)
            page.portrait(position, who, (row.x + 10 + face / 2, row.centery), face)
            x = row.x + face + 22
            page.text(sheet.name, (x, row.centery), 22, face="bold", room=cells[0].x - x)
            for figure, cell in zip(words.figure_cells(self.report, who), cells, strict=True):
                page.text(figure, (cell.centerx, row.centery), 23, align="centre", room=cell.w - 8)

    def _compose_buttons(self, page: Page, box: FRect) -> None:
        app, session = self.app, self.session
        board, replay, golden, other, export, home = columns(box, 6, 18)
        page.button("board", board, _("Look at the field"), app.back, icon="map", size=23)
        watch = bound(app.go, routes.Watch(session))
        page.button("replay", replay, _("Watch replay"), watch, icon="play", size=23)
        onward = partial(leave_game, app, bound(app.go, routes.ToCampaign(session)))
        if self._campaign:
            label = _("Campaign") if self._is_entered else _("Debrief")
            page.primary("campaign", golden, label, onward)
            tip = _("A rematch does not count in the campaign.")
            page.button("rematch", other, _("Rematch"), self._rematch, tip=tip, size=23)
        else:
            page.primary("rematch", golden, _("Rematch"), self._rematch)
            tip = _("Start a campaign from this game, or record it in one.")
            page.button("campaign", other, _("Campaign"), onward, icon="flag", tip=tip, size=23)
        tip = _("Write this report and the whole log to a Markdown file.")
        page.button("export", export, _("Export"), self._export, icon="export", tip=tip, size=23)
        leave = partial(leave_game, app, app.go_home)
        page.button("title", home, _("Title menu"), leave, icon="menu", size=23)

    def _rematch(self) -> None:
        rematch = routes.Play(rematch_of(self.session, fresh_dice()))
        leave_game(self.app, bound(self.app.go, rematch))

    def _export(self) -> None:
        name = words.pairing(self.position)
        try:
            path = writing.export("reports", name, ".md", words.markdown(self.session))
        except OSError as error:
            self._notice = Span(write_failure(error), "bad")
        else:
            self._notice = Span(_("The report is in “{path}”.").format(path=path), "good")
