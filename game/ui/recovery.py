"""Carrying on after an unexpected error."""

from typing import TYPE_CHECKING

from game.files.crash_report import write_report
from game.text.failures import write_failure
from game.text.translation import _
from game.ui.menus.dialog import Message

if TYPE_CHECKING:
    from game.ui.app import App


def recover(app: "App", error: Exception) -> str:
    """Back to the title menu, with the autosave kept. Returns what the player is told."""
    save = app.keeper.close()
    lines = [_("Something went wrong inside the game. We are sorry.")]
    if save:
        lines.append(_("Your game is saved in: {path}").format(path=save))
    try:
        lines.append(_("A report is in: {path}").format(path=write_report(error, save)))
    except OSError as failure:
        lines.append(write_failure(failure))
    app.layer.set_clip(None)
    app.window.get_surface().set_clip(None)
    app.go_home()
    app.push(Message(app, _("An unexpected error"), "\n".join(lines)))
    return "\n".join(lines)
