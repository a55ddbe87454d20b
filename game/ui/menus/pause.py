"""The menu inside a game."""

from pygame import FRect

from game.text.translation import _
from game.ui.menus.dialog import Dialog, Question
from game.ui.page import Page


class PauseMenu(Dialog):
    size = (680, 520)

    def compose_inside(self, page: Page, box: FRect) -> None:
        app = self.app
        self.title(page, box, _("Menu"))
        row = FRect(box.x, box.y + 66, box.width, 66)
        page.primary("resume", row, _("Resume"), app.back)
        page.heading(_("Animation speed"), FRect(box.x, box.y + 160, box.width, 30))
        speeds = [(0.6, _("Slow")), (1.0, _("Normal")), (2.0, _("Fast")), (1000.0, _("Instant"))]
        page.options("speed", row.move_to(y=box.y + 196, height=56), speeds, app.speed, self._pace)
        row = row.move_to(y=box.y + 296, height=62)
        label = _("Full screen (F11)")
        page.button("full-screen", row, label, app.toggle_full_screen, chosen=app.full_screen)
        page.button("leave", row.move(0, 80), _("Leave the game"), self._ask_to_leave)

    def _pace(self, speed: float) -> None:
        self.app.speed = speed

    def _ask_to_leave(self) -> None:
        body = _("The game in progress will be lost.")
        self.app.push(Question(self.app, _("Leave the game?"), body, _("Leave"), self.app.go_home))
