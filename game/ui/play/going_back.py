"""Going back in a game without losing what is taken back."""

from collections.abc import Callable

from game.files.saves.shelf import save_as
from game.machine.history import Moment
from game.session.session import Session
from game.text.failures import write_failure
from game.text.rewinds import decisions_since, kept_name, rewind_reach
from game.text.translation import _
from game.ui.shell.app import App
from game.ui.shell.dialog import Question

_LONG_RUN = 5  # undos in a row; fewer are a change of mind, and not worth a save


class GameBackup:
    """Keeps the game as it was in a save of its own, since the autosave follows the table."""

    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session
        self._kept: tuple[Moment[object], str] | None = None  # its last moment, and its file

    def _keep(self) -> str:
        """Returns the file's name. Raises `OSError`."""
        whole = self._session.furthest()
        if not (self._kept and self._kept[0] is whole.moments[-1]):
            path = save_as(kept_name(whole.state), whole, self._app.autosaver.picture)
            self._kept = whole.moments[-1], path.name
        return self._kept[1]

    def before_undo(self) -> str | None:
        """Returns what to tell the table."""
        if not self._session.can_undo or len(self._session.undone) + 1 != _LONG_RUN:
            return None
        try:
            self._keep()
        except OSError as error:
            return write_failure(error)
        return _("The game as it was is kept under “Load a game”.")

    def rewind(self, go: Callable[[str], object]) -> None:
        """`go` is given the name of the file that keeps the game."""
        app, session = self._app, self._session
        heading, label = _("Undo a roll?"), _("Go back")

        def keep_and_go() -> None:
            try:
                kept = self._keep()
            except OSError as error:
                risk = _("The game as it is cannot be kept.")
                body = f"{risk} {write_failure(error)}"
                app.push(Question(app, heading, body, label, lambda: go("")))
            else:
                go(kept)

        if not (cut := session.rewind_point()):
            return
        if decisions_since(session.moments, cut) == 1:
            keep_and_go()
        else:
            safe = _("Redo brings it all back, and the game as it is stays under “Load a game”.")
            body = f"{rewind_reach(session.moments, cut)} {safe}"
            app.push(Question(app, heading, body, label, keep_and_go))
