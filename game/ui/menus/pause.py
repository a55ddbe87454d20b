"""The menu inside a game."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.files.saves import save_as
from game.sitting import Sitting
from game.text.failures import write_failure
from game.text.titles import title
from game.text.translation import _
from game.ui import routes
from game.ui.canvas import columns
from game.ui.menus.dialog import Dialog, Message, NameDialog, Question
from game.ui.page import Page

if TYPE_CHECKING:
    from game.ui.app import App


class PauseMenu(Dialog):
    size = (760, 620)

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app)
        self._sitting = sitting

    def compose_inside(self, page: Page, box: FRect) -> None:
        app = self.app
        self.title(page, box, _("Menu"))
        row = FRect(box.x, box.y + 66, box.width, 66)
        page.primary("resume", row, _("Resume"), app.back)
        save, replay = columns(row.move_to(y=box.y + 156, height=62), 2, 12)
        page.button("save", save, _("Save"), self._ask_name, icon="save")
        page.button(
            "replay",
            replay,
            _("Watch replay"),
            lambda: routes.watch(app, self._sitting),
            icon="play",
        )
        page.heading(_("Animation speed"), FRect(box.x, box.y + 250, box.width, 30))
        speeds = [(0.6, _("Slow")), (1.0, _("Normal")), (2.0, _("Fast")), (1000.0, _("Instant"))]
        page.options("speed", row.move_to(y=box.y + 286, height=56), speeds, app.speed, self._pace)
        row = row.move_to(y=box.y + 386, height=62)
        label = _("Full screen (F11)")
        page.button("full-screen", row, label, app.toggle_full_screen, chosen=app.full_screen)
        page.button("leave", row.move(0, 80), _("Leave the game"), self._leave)

    def _pace(self, speed: float) -> None:
        self.app.speed = speed

    def _ask_name(self) -> None:
        name = " – ".join(map(title, self._sitting.position.clubs))[:40]
        self.app.push(NameDialog(self.app, _("Save"), name, self._save))

    def _save(self, name: str) -> None:
        try:
            path = save_as(name, self._sitting, self.app.keeper.picture)
        except OSError as error:
            self.app.push(Message(self.app, _("Not saved"), write_failure(error)))
        else:
            self.app.back()
            self.app.push(Message(self.app, _("Saved"), str(path)))

    def _leave(self) -> None:
        if self.app.keeper.is_safe():
            self.app.go_home()
        else:
            body = _("The autosave is failing, so the game in progress would be lost.")
            self.app.push(
                Question(self.app, _("Leave the game?"), body, _("Leave"), self.app.go_home)
            )
