"""What the screens after a match and after a fight share."""

from typing import Generic, TypeVar

from pygame import FRect

from game.combat.position import Fight
from game.match.position import Match
from game.sheets import SIDES, Side
from game.sitting import Sitting
from game.text import teams
from game.text.translation import _
from game.ui import art, routes, theme
from game.ui.app import App
from game.ui.canvas import columns
from game.ui.menus.dialog import Dialog
from game.ui.page import Page

P = TypeVar("P", Match, Fight)


class ResultScreen(Dialog, Generic[P]):
    size = (1180, 820)

    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.position: P = sitting.position
        self.palette = theme.palette(self.position.clubs)

    def subtitle(self) -> str:
        raise NotImplementedError

    def tally(self, side: Side) -> int:
        raise NotImplementedError

    def compose_member(self, page: Page, box: FRect, who: int) -> None:
        """What goes beside a name."""
        raise NotImplementedError

    def compose_inside(self, page: Page, box: FRect) -> None:
        headline = teams.result_phrase(self.position.clubs, self.position.result or "draw")
        page.text(headline, (box.centerx, box.y + 36), 52, theme.GOLD, "title", "centre", box.width)
        page.text(self.subtitle(), (box.centerx, box.y + 86), 22, theme.QUIET, align="centre")
        page.text("–", (box.centerx, box.y + 190), 80, theme.QUIET, "bold", "centre")
        halves = columns(FRect(box.x, box.y + 125, box.width, 520), 2, 70)
        for side, half in zip(SIDES, halves, strict=True):
            self._team(page, half, side)
        board, again, home = columns(FRect(box.x, box.bottom - 72, box.width, 72), 3, 24)
        page.button("board", board, _("Look at the field"), self.app.back, size=24)
        page.primary("rematch", again, _("Rematch"), lambda: routes.rematch(self.app, self.sitting))
        page.button("title", home, _("Title menu"), self.app.go_home, size=24)

    def _team(self, page: Page, box: FRect, side: Side) -> None:
        position, inward = self.position, 1 if side == "home" else -1
        club = position.club(side)
        emblem = (box.centerx - inward * 70, box.y + 66)
        if position.result == side:
            page.glow(emblem, (260, 220), club.colour, 0.55)
        page.image(art.crest(club, side, page.px(124)), emblem)
        at = (box.centerx + inward * 160, box.y + 66)
        page.text(str(self.tally(side)), at, 110, face="bold", align="centre")
        name = teams.team(position.clubs, side)
        page.text(
            name, (box.centerx, box.y + 158), 32, face="title", align="centre", room=box.width
        )
        team = position.team(side)
        step = min(84, 318 / max(1, len(team)))
        for row, who in enumerate(team):
            y, sheet = box.y + 192 + step * (row + 0.5), position.sheet(who)
            page.fill(FRect(box.x, y - step / 2, box.width, 1), theme.EDGE)
            face = art.portrait(sheet.figure, club.colour, side, page.px(step - 6))
            page.image(face, (box.x + 44, y))
            page.text(sheet.name, (box.x + 96, y), 24, face="title", room=200)
            self.compose_member(page, FRect(box.x + 300, y - step / 2, box.width - 306, step), who)
