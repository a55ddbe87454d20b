"""The menu inside a game."""

from pygame import FRect

from game.files.saves.shelf import save_as
from game.session.session import Session
from game.text.failures import write_failure
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx.canvas import columns
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog, Message, NameDialog, leave_game
from game.ui.widgets.page import Page


class PauseMenu(Dialog):
    size = (800, 448)

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session = session

    def compose_inside(self, page: Page, box: FRect) -> None:
        app = self.app
        self.title(page, box, _("Menu"))
        row = FRect(box.x, box.y + 66, box.width, 66)
        page.primary("resume", row, _("Resume"), app.back)
        rulebook = routes.Rulebook(session=self._session)
        entries = (
            ("save", "save", _("Save"), self._ask_name),
            ("replay", "play", _("Watch replay"), lambda: app.go(routes.Watch(self._session))),
            ("rulebook", "book", _("Rulebook"), lambda: app.go(rulebook)),
            ("shortcuts", "help", _("Shortcuts"), lambda: app.go(routes.Menu.SHORTCUTS)),
            ("settings", "gear", _("Settings"), lambda: app.go(routes.Menu.SETTINGS)),
            ("leave", "left", _("Leave the game"), lambda: leave_game(app, app.go_home)),
        )
        for index, (key, icon, label, click) in enumerate(entries):
            line = row.move_to(y=box.y + 160 + 76 * (index // 2), height=64)
            page.button(key, columns(line, 2, 12)[index % 2], label, click, icon=icon, size=22)

    def _ask_name(self) -> None:
        name = " – ".join(map(title, self._session.position.clubs))[:40]
        self.app.push(NameDialog(self.app, _("Save"), name, self._save))

    def _save(self, name: str) -> None:
        try:
            path = save_as(name, self._session, self.app.autosaver.picture)
        except OSError as error:
            self.app.push(Message(self.app, _("Not saved"), write_failure(error)))
        else:
            self.app.back()
            where = _("You will find it under “Load a game”, in the title menu.")
            self.app.push(Message(self.app, _("Saved"), f"{where}\n{path}"))
