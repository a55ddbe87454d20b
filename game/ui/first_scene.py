"""What the window opens with, when it is given a file."""

from pathlib import Path

from game.files.checking import check_file
from game.files.encounter_games import load_encounter
from game.files.kinds import BATTLE_MAP_SUFFIXES, kind_of
from game.files.line_ups import library_supplies
from game.files.saves.headers import DamagedSave
from game.files.saves.reading import load_save
from game.files.scenarios import Scenario, load_scenario, open_scenario, play_script
from game.ui.launch import Opening
from game.ui.screens.opening import open_file, resume
from game.ui.shell import routes
from game.ui.shell.routes import Prepare


def scenario_scene(scenario: Scenario) -> Opening:
    """Plays the script first, so that an illegal command is reported before any window opens."""
    session = open_scenario(scenario)
    play_script(scenario, session)
    return lambda app: app.go(routes.Play(session))


def file_scene(path: Path) -> Opening:
    """Raises `FileFault` before any window opens, unless the window can offer a way out."""
    if path.suffix.lower() in BATTLE_MAP_SUFFIXES and path.is_file():
        return lambda app: open_file(app, path.absolute())
    kind = kind_of(path)
    if kind == "save":
        try:
            save = load_save(path)
        except DamagedSave as damaged:
            if not damaged.previous:
                raise
        else:
            return lambda app: resume(app, path.absolute(), save)
    if kind == "encounter":
        encounter = load_encounter(path.absolute(), library_supplies())
        return lambda app: app.go(Prepare(encounter))
    if kind in ("story", "campaign"):
        check_file(path)
    if kind in ("story", "campaign", "save", "arena", "pack"):
        return lambda app: open_file(app, path.absolute())
    return scenario_scene(load_scenario(path))
