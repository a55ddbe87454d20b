"""Opening the window, at the title menu or straight into a game."""

import gc
import os
import sys
from collections.abc import Callable
from pathlib import Path

import pygame

from game.files.encounter_games import load_encounter
from game.files.kinds import BATTLE_MAP_SUFFIXES, kind_of
from game.files.line_ups import library_supplies
from game.files.saves import DamagedSave, load_save
from game.files.scenarios import Scenario, load_scenario, open_scenario, play_script
from game.text.translation import _
from game.ui.navigation import navigate
from game.ui.screens.opening import open_file, resume
from game.ui.screens.title import TitleMenu
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.loop import Loop
from game.ui.shell.routes import Prepare
from game.ui.shell.window import start_display

NO_DISPLAY = 3

Opening = Callable[[App], object]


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
        from game.files.checking import check_file  # a quick start has no need of it

        check_file(path)
    if kind in ("story", "campaign", "save", "arena", "pack"):
        return lambda app: open_file(app, path.absolute())
    return scenario_scene(load_scenario(path))


def open_app(opening: Opening | None = None, size: tuple[int, int] | None = None) -> App:
    # The collector would walk all the loaded code, and a long game's history, in mid-frame.
    gc.freeze()
    gc.set_threshold(5000, 20, 100)
    app = App(navigate, size)
    app.push(TitleMenu(app))
    if opening:
        opening(app)
    return app


def run_window(opening: Opening | None = None) -> int:
    try:
        start_display()
        # With no screen SDL falls back on a driver that shows nothing, and the game would hang.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        if unseen and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error(pygame.display.get_driver())
    except pygame.error as error:
        message = _(
            "There is no display to open a window on ({cause}). Start the game from a desktop, "
            "or use “spheres scenario”, which needs none."
        )
        print(message.format(cause=error), file=sys.stderr)
        return NO_DISPLAY
    app = open_app(opening)
    if not (opening or app.settings.welcomed):
        app.go(routes.Menu.WELCOME)
    Loop(app).run()
    return 0
