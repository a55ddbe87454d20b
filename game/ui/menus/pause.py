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
from game.ui.menus.settings import SettingsDialog
from game.ui.menus.shortcuts import Shortcuts
from game.ui.page import Page

if TYPE_CHECKING:
    from game.ui.app import App


class PauseMenu(Dialog):
    size = (800, 448)

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app)
        self._sitting = sitting

    def compose_inside(self, page: Page, box: FRect) -> None:
        app = self.app
        self.title(page, box, _("Menu"))
        row = FRect(box.x, box.y + 66, box.width, 66)
        page.primary("resume", row, _("Resume"), app.back)
        entries = (
            ("save", "save", _("Save"), self._ask_name),
            ("replay", "play", _("Watch replay"), lambda: routes.watch(app, self._sitting)),
            (
                "rulebook",
                "book",
                _("Rulebook"),
                lambda: routes.rulebook(app, sitting=self._sitting),
            ),
            ("shortcuts", "help", _("Shortcuts"), lambda: app.push(Shortcuts(app))),
            ("settings", "gear", _("Settings"), lambda: app.push(SettingsDialog(app))),
            ("leave", "left", _("Leave the game"), self._leave),
        )
        for index, (key, icon, label, click) in enumerate(entries):
            line = row.move_to(y=box.y + 160 + 76 * (index // 2), height=64)
            page.button(key, columns(line, 2, 12)[index % 2], label, click, icon=icon, size=22)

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
            where = _("You will find it under “Load a game”, in the title menu.")
            self.app.push(Message(self.app, _("Saved"), f"{where}\n{path}"))

    def _leave(self) -> None:
        if self.app.keeper.is_safe():
            self.app.go_home()
        else:
            body = _("The autosave is failing, so the game in progress would be lost.")
            self.app.push(
                Question(self.app, _("Leave the game?"), body, _("Leave"), self.app.go_home)
            )
