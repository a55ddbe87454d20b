"""Carrying on after an unexpected error."""

import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.crash_report import write_report
from game.text.failures import write_failure
from game.text.translation import _
from game.ui.shell.app import App
from game.ui.shell.dialog import Message

if TYPE_CHECKING:
    from game.session.session import Session


def _rescue(session: "Session", autosave: Path) -> Path | None:
    """The autosave is failing and the game is about to be dropped, so any folder will do."""
    from game.files.saves.writing import write_save

    with suppress(Exception):
        path = Path(tempfile.gettempdir(), autosave.name)
        write_save(path, session)
        return path
    return None


def recover(app: App, error: Exception) -> str:
    """Back to the title menu, with the autosave kept. Returns what the player is told."""
    app.autosaver.flush()
    autosave = app.autosaver.autosave
    save = app.autosaver.close() or (_rescue(autosave.session, autosave.path) if autosave else None)
    lines = [_("Something went wrong inside the game. We are sorry.")]
    if save:
        lines.append(_("Your game is saved in: {path}").format(path=save))
    elif autosave:
        lines.append(_("The autosave was failing, so the latest answers are lost."))
    try:
        lines.append(_("A report is in: {path}").format(path=write_report(error, save)))
    except OSError as failure:
        lines.append(write_failure(failure))
    app.layer.set_clip(None)
    app.window.get_surface().set_clip(None)
    app.go_home()
    app.push(Message(app, _("An unexpected error"), "\n".join(lines)))
    return "\n".join(lines)
