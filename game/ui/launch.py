"""Opening the window, at the title menu or straight into a game."""

import os
import sys
from typing import Any
from collections.abc import Callable

import pygame

from game.files.scenarios.match_file import MatchScenario
from game.files.scenarios.match_script import open_match, play_match
from game.sheets import SIDES, Team
from game.text.translation import _
from game.ui.app import App
from game.ui.match.scene import MatchScene
from game.ui.menus.match_setup import start_match
from game.ui.menus.title import TitleMenu
from game.ui.scene import Scene

NO_DISPLAY = 3

Opening = Callable[[App], Scene]


def scenario_scene(scenario: Any) -> Opening:
    """Plays the script first, so that an illegal command is reported before any window opens."""
    history = open_match(scenario)
    play_match(history, scenario.turns)
    history.settle()
    match = scenario.position
    home, away = (
        Team(match.club(side), tuple(match.players[who].sheet for who in match.team(side)))
        for side in SIDES
    )

    def opening(app: App) -> Scene:
        def rematch() -> Scene:
            return start_match(app, scenario.arena, home, away, match.rules)

        return MatchScene(app, history, scenario.arena.art, rematch)

    return opening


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
