"""The window, with its stack of scenes, one frame at a time."""

import time
from collections.abc import Callable
from typing import Any

import pygame
from msgspec.structs import replace

from game.files.faults import FileFault
from game.files.settings import SPEEDS, load_settings, save_settings
from game.text.failures import write_failure
from game.text.translation import _, use_language
from game.ui.gfx import art, art_store, opaque, remembered, surface_cache
from game.ui.gfx.canvas import LAYOUT, Point
from game.ui.gfx.repaint import Repainter
from game.ui.shell.autosaver import Autosaver
from game.ui.shell.computer_process import ComputerProcess
from game.ui.shell.input import Input
from game.ui.shell.progress import Progress
from game.ui.shell.routes import Route
from game.ui.shell.sound import Speaker
from game.ui.shell.stackable import Stackable
from game.ui.shell.window import in_pixels, open_window, scale_for

FRAME_RATE = 60
_SWAY_RATE = 20  # frames a second while the table only waits
_REST_RATE = 20  # looks at the mouse a second, once the picture has stood still
_RESTS_AFTER = 1.0
_RESIZE_SETTLES = 0.15
_LONGEST_FRAME = 0.1  # a hitch must not swallow an animation
# After these, the system may have given the window's surface new pixels.
_NEW_SURFACE = pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWDISPLAYCHANGED


class App:
    def __init__(
        self, navigate: Callable[["App", Route], None], size: tuple[int, int] | None = None
    ) -> None:
        self._navigate = navigate
        self.window = open_window(size)
        self.scale = 1.0  # pixels to a unit, for the scene on top
        self.scenes: list[Stackable] = []
        self.autosaver, self.computer_process = Autosaver(), ComputerProcess()
        self.running = True
        self.settings, self.speaker = load_settings(), Speaker()
        self.settings_failure: str | None = None
        self._saved_settings = self.settings
        self.speed = 1.0
        self.page_painter, self.screen_painter = Repainter(), Repainter()
        self.stale = True  # what is on the screen
        self.drawn_at, self.minimised = 0.0, False
        self._progress = Progress(self.window)
        art.on_slow_drawing(self._progress.advance)
        self._apply_settings()
        self.clock, self.input = 0.0, Input(self)
        self.pointer: Point = (-1, -1)
        self._seen_size, self._resized_at = self.window.size, 0.0
        if self.settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        self._fit()
        self.window.set_icon(art.sprite("spheres/fire", 0.6).surface)

    def _fit(self) -> None:
        self.layer = opaque.blank(self.window.get_surface().size)
        self.forget_painting()
        surface_cache.budget_for(self.layer.size)
        self._rescale()
        for scene in self.scenes:
            scene.refresh()

    def _scale_for(self, room: Point) -> float:
        return scale_for(self.layer.size, self.settings.interface_size, room)

    def _rescale(self) -> None:
        """Another scene is on top, or the one on top may need another room."""
        before, self.scale = self.scale, self._scale_for(self.scene.room if self.scenes else LAYOUT)
        if self.scale != before:
            x, y = self.pointer
            self.pointer = x * before / self.scale, y * before / self.scale
            for scene in self.scenes:
                scene.refresh()

    def still_of(self, scene: Stackable) -> pygame.Surface:
        """A picture of a scene that is not on top, at its own scale."""
        picture, kept = self.layer.copy(), self.scale
        self.scale = self._scale_for(scene.room)
        try:
            scene.draw_still(picture)
        finally:
            self.scale = kept
        self.forget_painting()
        return picture

    def forget_painting(self) -> None:
        """The next layout and the next frame are painted whole."""
        self.page_painter.forget()
        self.screen_painter.forget()

    @property
    def scene(self) -> Stackable:
        return self.scenes[-1]

    def go(self, route: Route) -> None:
        self._navigate(self, route)

    def push(self, scene: Stackable) -> None:
        self.scenes.append(scene)
        remembered.forget()
        self._rescale()
        scene.refresh()

    def back(self) -> None:
        if len(self.scenes) > 1:
            self.scenes.pop().close()
            self._uncover()

    def _uncover(self) -> None:
        remembered.forget()
        self._rescale()
        self.scene.resume()
        self.scene.refresh()

    def replace(self, old: Stackable, new: Stackable) -> None:
        self.scenes[self.scenes.index(old)] = new

    def go_home(self) -> None:
        while len(self.scenes) > 1:
            self.scenes.pop().close()
        self.autosaver.close()
        self.forget_painting()
        self._uncover()
        surface_cache.release()

    def quit(self) -> None:
        self.running = False

    def configure(self, **changes: Any) -> None:
        """Change settings, at once and for good."""
        self.settings = replace(self.settings, **changes)
        if "language" in changes:
            use_language(self.settings.language)
        if changes.get("full_screen"):
            self.window.set_fullscreen(desktop=True)
        elif "full_screen" in changes:
            self.window.set_windowed()
        self._apply_settings()
        if changes.keys() <= {"volume", "muted"}:
            self.scene.refresh()  # a slider sends many of these
        else:
            self._fit()
        try:
            save_settings(self.settings, self._saved_settings)
        except OSError as error:
            self.settings_failure = write_failure(error)
        except FileFault as fault:
            words = _("Settings are not saved until you mend {fault}")
            self.settings_failure = words.format(fault=f"{fault.path.name}: {fault.messages[0]}")
        else:
            self.settings_failure, self._saved_settings = None, self.settings

    def _apply_settings(self) -> None:
        self.speed = SPEEDS[self.settings.speed]
        self.speaker.volume = 0 if self.settings.muted else self.settings.volume / 100

    @property
    def sway(self) -> float:
        """The clock for whatever moves only to look alive."""
        return 0 if self.settings.reduced_motion else self.clock

    def toggle_full_screen(self) -> None:
        self.configure(full_screen=not self.settings.full_screen)

    @property
    def frame_rate(self) -> int:
        return _REST_RATE if self.clock - self.drawn_at > _RESTS_AFTER else FRAME_RATE

    def close(self) -> None:
        self.autosaver.close()
        self.computer_process.close()
        art.on_slow_drawing(None)
        art_store.prune()
        for scene in self.scenes:
            scene.close()

    def frame(self, seconds: float) -> None:
        self.clock, began = self.clock + seconds, time.perf_counter()
        self._progress.begin_frame()
        for event in pygame.event.get():
            self.stale = True
            if event.type in _NEW_SURFACE:
                self.screen_painter.forget()
            self.input.handle(in_pixels(event, self.window.size, self.layer.size))
            self._rescale()
        was_lively = self.scene.is_lively
        self.scene.update(min(seconds, _LONGEST_FRAME))
        self._rescale()
        self.input.place_input_method()
        sways = self.scene.sways and not self.settings.reduced_motion
        due = sways and self.clock - self.drawn_at >= 1 / _SWAY_RATE
        if (self.stale or was_lively or due) and not self.minimised:
            self._draw()
            self.drawn_at = self.clock
            self.stale = self.window.get_surface().size != self.layer.size
            self.scene.work_ahead(began)
            self.window.flip()
        self.autosaver.flush()

    def leave_for(self, go: Callable[[], object]) -> None:
        if all(scene.may_close(go) for scene in reversed(list(self.scenes))):
            go()

    def _draw(self) -> None:
        screen = self.window.get_surface()
        if screen.size != self._seen_size:
            self._seen_size, self._resized_at = screen.size, self.clock
        if screen.size != self.layer.size and self.clock - self._resized_at >= _RESIZE_SETTLES:
            self._fit()
        if screen.size == self.layer.size:
            self.scene.draw(screen)
        else:
            # Drawing the art afresh at every size on the way would make resizing crawl.
            picture = self.layer.copy()
            self.scene.draw(picture)
            screen.blit(pygame.transform.scale(picture, screen.size))
