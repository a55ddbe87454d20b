"""Every event passes through here on its way to a scene."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Protocol

import pygame

from game.files.settings import Settings
from game.ui.gfx.canvas import Point
from game.ui.shell.routes import Menu, OpenFile, Route
from game.ui.shell.stackable import Stackable
from game.ui.widgets.form import RETURNS

_SHOWN_OR_NOT = {
    pygame.WINDOWMINIMIZED: True,
    pygame.WINDOWHIDDEN: True,
    pygame.WINDOWRESTORED: False,
    pygame.WINDOWMAXIMIZED: False,
    pygame.WINDOWSHOWN: False,
}


class Shell(Protocol):
    """What the input needs of the app."""

    window: pygame.Window
    settings: Settings
    scale: float
    clock: float
    pointer: Point
    minimised: bool

    @property
    def scene(self) -> Stackable: ...
    def go(self, route: Route) -> None: ...
    def quit(self) -> None: ...
    def leave_for(self, go: Callable[[], object]) -> None: ...
    def configure(self, **changes: Any) -> None: ...
    def toggle_full_screen(self) -> None: ...


class Input:
    def __init__(self, app: Shell) -> None:
        self._app = app
        self._return_held = False

    def handle(self, event: pygame.Event) -> None:
        """Positions in `event` are in the pixels of the window's surface."""
        app = self._app
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            app.pointer = event.pos[0] / app.scale, event.pos[1] / app.scale
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in RETURNS:
            # Keys repeat in a field, and a held Return must not go on to press a button.
            repeated, self._return_held = self._return_held, event.type == pygame.KEYDOWN
            if repeated and self._return_held:
                return
        if event.type == pygame.QUIT:
            app.leave_for(app.quit)
        elif event.type == pygame.DROPFILE:
            app.leave_for(partial(app.go, OpenFile(Path(event.file))))
        elif event.type in _SHOWN_OR_NOT:
            app.minimised = _SHOWN_OR_NOT[event.type]
        elif not (event.type == pygame.KEYDOWN and self._shortcut(event.key)):
            app.scene.handle(event)

    def _shortcut(self, key: int) -> bool:
        app = self._app
        if key == pygame.K_F11:
            app.toggle_full_screen()
        elif key == pygame.K_F1:
            app.go(Menu.SHORTCUTS)
        elif key == pygame.K_m and not app.scene.focused:
            app.configure(muted=not app.settings.muted)
        else:
            return False
        return True
