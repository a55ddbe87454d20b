"""Opening whatever file a player picks, or drops on the window."""

from functools import partial
from pathlib import Path

from game.files.faults import FileFault
from game.files.kinds import kind_of
from game.files.saves import DamagedSave, Save, load_save
from game.files.saves.format import SUFFIX
from game.files.saves.shelf import saves_folder
from game.files.scenarios import load_scenario, open_scenario, play_script
from game.files.scenarios.commands import IllegalCommand
from game.text.translation import _
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import Message, Question


def resume(app: App, path: Path, save: Save) -> None:
    """An autosave goes on in its own file. Any other save stays as it is."""
    ours = not save.header.name and path.suffix == SUFFIX and path.parent == saves_folder()
    autosave = path if ours and not save.cut_short else None
    app.go(routes.Play(save.session, len(save.session.moments), autosave))
    if save.cut_short:
        body = _("Its latest answers cannot be read. The game goes on from before them.")
        app.push(Message(app, _("A damaged save"), body))


def open_file(app: App, path: Path, watch: bool = False) -> None:
    app.autosaver.wait()
    try:
        _open(app, path, watch)
    except DamagedSave as damaged:
        if previous := damaged.previous:
            label = _("Open the previous copy")
            again = partial(open_file, app, previous, watch)
            app.push(Question(app, _("A damaged save"), damaged.messages[0], label, again))
        else:
            app.push(Message(app, _("A damaged save"), str(damaged)))
    except (FileFault, IllegalCommand) as fault:
        app.push(Message(app, _("It cannot be opened"), str(fault)))


def _open(app: App, path: Path, watch: bool) -> None:

    kind = kind_of(path)
    if kind == "save" and watch:
        app.go(routes.Watch(load_save(path).session))
    elif kind == "save":
        resume(app, path, load_save(path))
    elif kind == "scenario":
        scenario = load_scenario(path)
        session = open_scenario(scenario)
        play_script(scenario, session)
        app.go(routes.Play(session))
    elif kind == "arena":
        app.go(routes.MatchSetup(path))
    else:
        message = _("This is not a save, a scenario or an arena. Put it in your folder: {folder}")
        raise FileFault(path, message.format(folder=saves_folder().parent))
