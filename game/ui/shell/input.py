"""Every event passes through here on its way to a scene, so that one input does one thing."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Protocol

import pygame

from game.files.bringing import looks_like_picture
from game.files.settings import Settings
from game.ui.gfx.canvas import Point
from game.ui.shell.input_keys import (
    CHORD,
    COMMAND,
    GOLDEN_KEYS,
    HeldKeys,
    in_latin,
    is_a_letter,
    is_the_systems,
)
from game.ui.shell.input_repeats import Repeats
from game.ui.shell.routes import Menu, OpenFile, Route
from game.ui.shell.stackable import Stackable

_KEYBOARD = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)
_MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_NO_PLACE = (-99, -99)  # where a key is pressed
_SWIPE_PAUSE = 0.3  # seconds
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
    layer: pygame.Surface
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
        self._held, self._repeats = HeldKeys(), Repeats()
        self._gripped: Stackable | None = None  # the scene in which a mouse button is down
        self._swiped_at = -_SWIPE_PAUSE
        self._typing_in: pygame.Rect | None = None
        os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
        pygame.display.set_allow_screensaver(True)
        pygame.key.stop_text_input()

    def handle(self, event: pygame.Event) -> None:
        """Positions in `event` are in the pixels of the window's surface."""
        app = self._app
        if self._gripped is not app.scene:
            self._let_go()
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            app.pointer = event.pos[0] / app.scale, event.pos[1] / app.scale
        if event.type in _KEYBOARD:
            self._keyboard(event)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(event)
        elif event.type == pygame.MOUSEWHEEL:
            self._wheel(event)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            app.scene.handle(event)
        else:
            self._window(event)

    def _let_go(self) -> bool:
        """Returns whether there was a drag to end."""
        gripped, self._gripped = self._gripped, None
        return gripped is not None and gripped.let_go()

    def _window(self, event: pygame.Event) -> None:
        app = self._app
        if event.type == pygame.QUIT and app.scene.commit_typing():
            app.leave_for(app.quit)
        elif event.type == pygame.DROPFILE and app.scene.commit_typing():
            self._drop(Path(event.file))
        elif event.type in _SHOWN_OR_NOT:
            app.minimised = _SHOWN_OR_NOT[event.type]
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, pygame.WINDOWSIZECHANGED):
            self._let_go()
            if event.type == pygame.WINDOWFOCUSLOST:
                self._held = HeldKeys()
        else:
            app.scene.handle(event)

    def _drop(self, path: Path) -> None:
        app = self._app
        # The window hears nothing of the mouse while it carries a file.
        at = pygame.Vector2(pygame.mouse.get_pos(desktop=True)) - app.window.position
        at *= app.layer.width / app.window.size[0] / app.scale
        if looks_like_picture(path) and (take := app.scene.page.picture_taker((at.x, at.y))):
            take(path)
        else:
            app.leave_for(partial(app.go, OpenFile(path)))

    def _press(self, event: pygame.Event) -> None:
        app, scene = self._app, self._app.scene
        if event.button > pygame.BUTTON_RIGHT or self._let_go():
            return
        if event.button == pygame.BUTTON_LEFT:
            control = scene.page.control_at(app.pointer)
            if self._repeats.is_stray(scene, control, app.pointer, app.clock):
                return
        self._gripped = scene
        scene.handle(event)

    def _wheel(self, event: pygame.Event) -> None:
        """A trackpad sends a stream of fractions, of which a few happen to be whole."""
        app = self._app
        if event.precise_y % 1:
            self._swiped_at = app.clock
        swiping = app.clock - self._swiped_at < _SWIPE_PAUSE
        self._repeats.forget()
        app.scene.handle(pygame.Event(event.type, {**event.dict, "swiping": swiping}))

    def _keyboard(self, event: pygame.Event) -> None:
        scene = self._app.scene
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            event = in_latin(event)
        if not self._held.admits(event, (scene, scene.focused) if scene.focused else None):
            return
        if event.type == pygame.KEYUP:
            return
        if event.type == pygame.KEYDOWN:
            if event.key in _MODIFIER_KEYS or scene.composing:
                return
            if self._let_go() and event.key == pygame.K_ESCAPE:
                return
            if is_the_systems(event, bool(scene.focused)) or self._is_stray(event.key):
                return
            if not event.mod & CHORD and self._shortcut(event.key):
                return
            pastes = event.key == pygame.K_v and event.mod & COMMAND and not scene.focused
            if pastes and (take := scene.page.picture_taker(self._app.pointer)):
                take(None)
                return
            if scene.focused and is_a_letter(event):
                return  # it comes again as text, and each event costs a layout
        scene.handle(event)

    def _is_stray(self, key: int) -> bool:
        scene = self._app.scene
        if key not in GOLDEN_KEYS:
            self._repeats.forget()
            return False
        control = scene.page.find(scene.focused) if scene.focused else scene.golden
        return self._repeats.is_stray(scene, control, _NO_PLACE, self._app.clock)

    def _shortcut(self, key: int) -> bool:
        app = self._app
        if key == pygame.K_F11:
            app.toggle_full_screen()
        elif key == pygame.K_F1:
            if app.scene.commit_typing():
                app.go(Menu.SHORTCUTS)
        elif key == pygame.K_m and not app.scene.focused:
            app.configure(muted=not app.settings.muted)
        else:
            return False
        return True

    def place_input_method(self) -> None:
        """It opens beside the field, and is off elsewhere, where it would take the shortcuts."""
        app, area = self._app, None
        if app.scene.focused and (field := app.scene.page.find(app.scene.focused)):
            points = app.scale * app.window.size[0] / app.layer.width
            area = pygame.Rect([round(each * points) for each in field.box])
        if area != self._typing_in:
            self._typing_in = area
            if area:
                pygame.key.set_text_input_rect(area)
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()
