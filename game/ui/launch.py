"""Opening the window, at the title menu or straight into a game."""

import os
import sys
from collections.abc import Callable

import pygame

from game.files.scenarios import Scenario, open_scenario, play_script
from game.text.translation import _
from game.ui import routes
from game.ui.app import App
from game.ui.menus.title import TitleMenu
from game.ui.scene import Scene

NO_DISPLAY = 3

Opening = Callable[[App], Scene]


def scenario_scene(scenario: Scenario) -> Opening:
    """Plays the script first, so that an illegal command is reported before any window opens."""
    sitting = open_scenario(scenario)
    play_script(scenario, sitting)
    sitting.settle()
    return lambda app: routes.table_scene(app, sitting)


def open_app(opening: Opening | None = None, size: tuple[int, int] | None = None) -> App:
    app = App(size)
    app.push(TitleMenu(app))
    if opening:
        app.push(opening(app))
    return app


def run_window(opening: Opening | None = None) -> int:
    try:
        pygame.display.init()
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
    open_app(opening).run()
    return 0
