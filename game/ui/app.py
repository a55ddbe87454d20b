"""The window and its loop, with a stack of scenes."""

import sys
from pathlib import Path

import pygame

from game.ui import art
from game.ui.canvas import Point
from game.ui.keeper import Keeper
from game.ui.opening import open_file
from game.ui.recovery import recover
from game.ui.scene import Scene

LAYOUT = (1920, 1080)
SMALLEST_WINDOW = (960, 540)
FRAME_RATE = 60
_RESIZE_SETTLES = 0.15
_LONGEST_FRAME = 0.1  # a hitch must not swallow an animation


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        pygame.display.init()
        self.window = pygame.Window("Elemental Spheres", size or _opening_size(), resizable=True)
        self.window.minimum_size = SMALLEST_WINDOW
        self.scenes: list[Scene] = []
        self.keeper = Keeper()
        self.running = True
        self.full_screen = False
        self.speed = 1.0
        self.clock, self._failed_at = 0.0, -1.0
        self.pointer: Point = (-1, -1)
        self._seen_size, self._resized_at = self.window.size, 0.0
        self._fit()
        self.window.set_icon(art.sprite("spheres/fire", 0.6).surface)

    def _fit(self) -> None:
        self.layer = pygame.Surface(self.window.get_surface().size).convert()
        self.scale = min(self.layer.width / LAYOUT[0], self.layer.height / LAYOUT[1])
        for scene in self.scenes:
            scene.refresh()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        scene.refresh()

    def back(self) -> None:
        if len(self.scenes) > 1:
            self.scenes.pop()
            self.scene.resume()
            self.scene.refresh()

    def replace(self, old: Scene, new: Scene) -> None:
        self.scenes[self.scenes.index(old)] = new

    def go_home(self) -> None:
        del self.scenes[1:]
        self.keeper.close()
        self.scene.resume()
        self.scene.refresh()

    def quit(self) -> None:
        self.running = False

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            while self.running:
                self.guarded_frame(clock.tick(FRAME_RATE) / 1000)
        finally:
            self.keeper.close()

    def guarded_frame(self, seconds: float) -> None:
        try:
            self.frame(seconds)
        except Exception as error:
            # If even the message cannot be shown, there is nothing to carry on with.
            if self.clock - self._failed_at < _LONGEST_FRAME:
                raise
            self._failed_at = self.clock
            print(recover(self, error), file=sys.stderr)

    def frame(self, seconds: float) -> None:
        self.clock += seconds
        for event in pygame.event.get():
            self._handle(event)
        self.scene.update(min(seconds, _LONGEST_FRAME))
        self._draw()
        self.window.flip()

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.pointer = event.pos[0] / self.scale, event.pos[1] / self.scale
        if event.type == pygame.QUIT:
            if all(scene.may_close() for scene in reversed(list(self.scenes))):
                self.quit()
        elif event.type == pygame.DROPFILE:
            self._drop(Path(event.file))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.toggle_full_screen()
        else:
            self.scene.handle(event)

    def _drop(self, path: Path) -> None:
        # Opening a game leaves whatever is open, just as closing the window would.
        if all(scene.may_close() for scene in reversed(list(self.scenes))):
            open_file(self, path)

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
            pygame.transform.scale(picture, screen.size, screen)


def _opening_size() -> tuple[int, int]:
    desktop = pygame.display.get_desktop_sizes()[0]
    share = max(2 / 3, min(desktop[0] / LAYOUT[0], desktop[1] / LAYOUT[1]) * 0.86)
    return min(desktop[0], round(LAYOUT[0] * share)), min(desktop[1], round(LAYOUT[1] * share))
