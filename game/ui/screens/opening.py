"""Opening whatever file a player picks, or drops on the window."""

from functools import partial
from pathlib import Path

from game.files.arenas import load_arena
from game.files.encounter_games import load_encounter
from game.files.faults import FileFault
from game.files.kinds import BATTLE_MAP_SUFFIXES, kind_of
from game.files.line_ups import library_supplies
from game.files.saves.format import SUFFIX
from game.files.saves.headers import DamagedSave
from game.files.saves.listing import saves_folder
from game.files.saves.reading import Save, load_save
from game.files.scenarios import load_scenario, open_scenario, play_script
from game.files.scenarios.commands import IllegalCommand
from game.files.typed import printable
from game.rules.match.position import Match
from game.session.session import Session
from game.text.translation import _
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import Message, Question


def _why_plain(session: Session) -> str | None:
    """Why a saved match cannot have its map's art."""
    path, match = session.arena_file, (session.state.waiting or session.state).position
    if not path or not isinstance(match, Match):
        return None
    try:
        if load_arena(path).arena == match.arena:
            return None
        cause = _("The rule tiles of the map “{path}” have changed since this game was saved.")
    except FileFault:
        cause = _("The map “{path}” is gone, or cannot be read.")
    result = _("The game keeps the field that it had, drawn in plain tiles.")
    return f"{cause.format(path=printable(str(path)))} {result}"


def _tell_of_lost_art(app: App, session: Session) -> None:
    if why := _why_plain(session):
        app.push(Message(app, _("The arena’s art is missing"), why))


def resume(app: App, path: Path, save: Save) -> None:
    """An autosave goes on in its own file. Any other save stays as it is."""
    ours = not save.header.name and path.suffix == SUFFIX and path.parent == saves_folder()
    autosave = path if ours and not save.cut_short else None
    app.go(routes.Play(save.session, len(save.session.moments), autosave))
    _tell_of_lost_art(app, save.session)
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
    if path.suffix.lower() in BATTLE_MAP_SUFFIXES:
        app.go(routes.PaintArena(path))
        return
    kind = kind_of(path)
    if kind == "save" and watch:
        session = load_save(path).session
        app.go(routes.Watch(session))
        _tell_of_lost_art(app, session)
    elif kind == "save":
        resume(app, path, load_save(path))
    elif kind == "scenario":
        scenario = load_scenario(path)
        session = open_scenario(scenario)
        play_script(scenario, session)
        app.go(routes.Play(session))
    elif kind == "encounter":
        app.go(routes.Prepare(load_encounter(path, library_supplies())))
    elif kind == "pack":
        from game.ui.screens.sharing.importing import PackImport  # the title menu starts without it

        app.push(PackImport(app, path))
    elif kind == "campaign":
        app.go(routes.OpenCampaign(path))
    elif kind == "story":
        app.go(routes.StartStory(path))
    elif kind == "arena":
        app.go(routes.MatchSetup(path))
    else:
        message = _(
            "This is not a save, a scenario, an encounter or an arena. "
            "Put it in your folder: {folder}"
        )
        raise FileFault(path, message.format(folder=saves_folder().parent))
