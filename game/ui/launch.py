"""Opening the window, at the title menu or straight into a game."""

import gc
import os
import sys
from collections.abc import Callable

import pygame

from game.text.translation import _
from game.ui.gfx.surface_cache import keep_pictures_apart
from game.ui.navigation import navigate
from game.ui.screens.title import TitleMenu
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.loop import Loop
from game.ui.shell.window import start_display

NO_DISPLAY = 3

Opening = Callable[[App], object]


def open_app(opening: Opening | None = None, size: tuple[int, int] | None = None) -> App:
    # The collector would walk all the loaded code, and a long game's history, in mid-frame.
    gc.freeze()
    gc.set_threshold(500, 1, 200)  # small collections fit in a frame, and whole ones are rare
    gc.enable()
    keep_pictures_apart()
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
