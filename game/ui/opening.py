"""Opening whatever file a player picks, or drops on the window."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.files.faults import FileFault
from game.files.kinds import kind_of
from game.files.saves import DamagedSave, Save, load_save
from game.files.saves.format import SUFFIX
from game.files.saves.shelf import saves_folder
from game.files.scenarios import load_scenario, open_scenario, play_script
from game.files.scenarios.commands import IllegalCommand
from game.text.translation import _
from game.ui import routes
from game.ui.menus.dialog import Message, Question
from game.ui.page import Action

if TYPE_CHECKING:
    from game.ui.app import App


def resume(app: "App", path: Path, save: Save) -> None:
    """An autosave goes on in its own file. Any other save stays as it is."""
    ours = not save.header.name and path.suffix == SUFFIX and path.parent == saves_folder()
    autosave = path if ours and not save.cut_short else None
    routes.play(app, save.sitting, len(save.sitting.moments), autosave)
    if save.cut_short:
        body = _("Its latest answers cannot be read. The game goes on from before them.")
        app.push(Message(app, _("A damaged save"), body))


def leave_game(app: "App", go: Action) -> None:
    """Asks first if the game on the table is nowhere else."""
    if app.keeper.is_safe():
        go()
    else:
        body = _("The autosave is failing, so the game in progress would be lost.")
        app.push(Question(app, _("Leave the game?"), body, _("Leave"), go))


def open_file(app: "App", path: Path, watch: bool = False) -> None:
    app.keeper.wait()
    try:
        _open(app, path, watch)
    except DamagedSave as damaged:
        if previous := damaged.previous:
            label = _("Open the previous copy")
            app.push(
                Question(
                    app,
                    _("A damaged save"),
                    damaged.messages[0],
                    label,
                    lambda: open_file(app, previous, watch),
                )
            )
        else:
            app.push(Message(app, _("A damaged save"), str(damaged)))
    except (FileFault, IllegalCommand) as fault:
        app.push(Message(app, _("It cannot be opened"), str(fault)))


def _open(app: "App", path: Path, watch: bool) -> None:
    from game.ui.menus.arena_shelf import remember_arena
    from game.ui.menus.match_setup import MatchSetup

    kind = kind_of(path)
    if kind == "save" and watch:
        routes.watch(app, load_save(path).sitting)
    elif kind == "save":
        resume(app, path, load_save(path))
    elif kind == "scenario":
        scenario = load_scenario(path)
        sitting = open_scenario(scenario)
        play_script(scenario, sitting)
        routes.play(app, sitting)
    elif kind == "arena":
        remember_arena(path)
        app.push(MatchSetup(app, arena=path))
    else:
        message = _("This is not a save, a scenario or an arena. Put it in your folder: {folder}")
        raise FileFault(path, message.format(folder=saves_folder().parent))
