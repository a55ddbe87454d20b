"""The screen after the final whistle."""

from collections.abc import Callable

from pygame import FRect

from game.machine.history import History
from game.match.events import Scored
from game.match.position import Match
from game.sheets import SIDES, Side
from game.text.teams import result_phrase
from game.text.translation import _, ngettext
from game.ui import art, theme
from game.ui.app import App
from game.ui.canvas import columns
from game.ui.menus.dialog import Dialog
from game.ui.page import Page
from game.ui.scene import Scene

_MOST_SPHERES = 6


class MatchResult(Dialog):
    size = (1180, 820)

    def __init__(self, app: App, history: History[Match], rematch: Callable[[], Scene]) -> None:
        super().__init__(app)
        self._match = history.position
        self._goals = [event for event in history.events() if isinstance(event, Scored)]
        self._rematch = rematch
        self.palette = theme.palette(self._match.clubs)

    def compose_inside(self, page: Page, box: FRect) -> None:
        match = self._match
        headline = result_phrase(match.clubs, match.result or "draw")
        page.text(headline, (box.centerx, box.y + 36), 52, theme.GOLD, "title", "centre", box.width)
        turns = ngettext("after {turns} turn", "after {turns} turns", match.turn)
        at = (box.centerx, box.y + 86)
        page.text(turns.format(turns=match.turn), at, 22, theme.QUIET, align="centre")
        page.text("–", (box.centerx, box.y + 190), 80, theme.QUIET, "bold", "centre")
        halves = columns(FRect(box.x, box.y + 125, box.width, 520), 2, 70)
        for side, half in zip(SIDES, halves, strict=True):
            self._team(page, half, side)
        board, again, home = columns(FRect(box.x, box.bottom - 72, box.width, 72), 3, 24)
        page.button("board", board, _("Look at the field"), self.app.back, size=24)
        page.primary("rematch", again, _("Rematch"), lambda: self.app.go_home(self._rematch()))
        page.button("title", home, _("Title menu"), self.app.go_home, size=24)

    def _team(self, page: Page, box: FRect, side: Side) -> None:
        match, inward = self._match, 1 if side == "home" else -1
        club = match.club(side)
        emblem = (box.centerx - inward * 70, box.y + 66)
        if match.result == side:
            page.glow(emblem, (260, 220), club.colour, 0.55)
        page.image(art.crest(club, side, page.px(124)), emblem)
        at = (box.centerx + inward * 160, box.y + 66)
        page.text(str(match.points(side)), at, 110, face="bold", align="centre")
        at = (box.centerx, box.y + 158)
        page.text(club.name, at, 32, page.palette[side], "title", "centre", box.width)
        team = match.team(side)
        step = min(84, 318 / len(team))
        for row, who in enumerate(team):
            y, sheet = box.y + 192 + step * (row + 0.5), match.players[who].sheet
            page.fill(FRect(box.x, y - step / 2, box.width, 1), theme.EDGE)
            page.image(
                art.portrait(sheet.figure, club.colour, side, page.px(step - 6)), (box.x + 44, y)
            )
            page.text(sheet.name, (box.x + 96, y), 24, face="title", room=200)
            goals = [goal for goal in self._goals if goal.player == who]
            for index, goal in enumerate(goals):
                x = box.right - 26 - index * 36 * min(1, _MOST_SPHERES / len(goals))
                page.sprite(f"spheres/{goal.element}", (x, y + 2), 0.55)
