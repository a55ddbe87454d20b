"""A player at the real window, who has only a mouse and a keyboard."""

import gc

import pygame

from game.files.scenarios import load_scenario
from game.ui.first_scene import scenario_scene
from game.ui.launch import open_app
from game.ui.play.table import TableScreen
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Row


def shows(scene, view):
    return isinstance(scene, TableScreen) and isinstance(scene.view, view)


class Unseen(pygame.Surface):
    """A layer that takes every stroke and changes no pixel."""

    def __init__(self, like):
        super().__init__(like.size, 0, like)
        super().set_clip(0, 0, 0, 0)

    def set_clip(self, area):
        pass


class Player:
    """Pages are laid out and drawn throughout, but cost no pixels before the first screenshot."""

    def __init__(self, opening=None, size=(1280, 720)):
        gc.collect()  # or opening the next app would freeze the last one for good
        self.app = open_app(opening, size)
        self.app.layer = Unseen(self.app.layer)
        self.scene.refresh()
        pygame.event.clear()
        self.pixel = (0, 0)
        self.clicks = 0
        self.wait(0)

    @classmethod
    def at(cls, folder, scenario, size=(1280, 720)):
        path = folder / "scenario.toml"
        path.write_text(scenario, encoding="utf-8")
        player = cls(scenario_scene(load_scenario(path)), size)
        player.watch()
        return player

    def close(self):
        self.app.close()
        self.app.window.destroy()

    @property
    def scene(self):
        return self.app.scene

    @property
    def showing(self):
        """The name of the scene's class, or of what fills the table."""
        scene = self.scene
        if isinstance(scene, TableScreen):
            scene = scene.view if scene.companion.takes_answers else scene.companion
        return type(scene).__name__

    @property
    def position(self):
        return self.scene.session.position

    @property
    def prompt(self):
        return self.scene.session.state.prompt

    @property
    def text(self):
        """Everything written on the page."""
        return " ".join(written.text for written in self.scene.page.written)

    def control(self, key):
        found = [control for control in self.scene.page.controls if control.key == key]
        assert found, f"no {key} among {[control.key for control in self.scene.page.controls]}"
        return found[-1]

    def has(self, key):
        return any(control.key == key for control in self.scene.page.controls)

    def wait(self, seconds=0.5):
        self.app.frame(seconds)

    def watch(self):
        """Let the animation run to its end, as the Instant speed does."""
        speed, self.app.speed = self.app.speed, 1e6
        self.wait()
        self.app.speed = speed

    def _point(self, target):
        return self.control(target).box.center if isinstance(target, str) else target

    def _post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))

    def _move(self, target):
        x, y = (round(along * self.app.scale) for along in self._point(target))
        rel, self.pixel = (x - self.pixel[0], y - self.pixel[1]), (x, y)
        self._post(pygame.MOUSEMOTION, pos=self.pixel, rel=rel, buttons=(0, 0, 0))

    def hover(self, target):
        self._move(target)
        self.wait(0.01)

    def click(self, target, button=1, pause=None):
        """With no `pause`, by someone who has read the button first."""
        if pause is None:
            pause = 0.5
            self.app.clock += 2 * (target == "primary")
        self._move(target)
        self._post(pygame.MOUSEBUTTONDOWN, pos=self.pixel, button=button)
        self._post(pygame.MOUSEBUTTONUP, pos=self.pixel, button=button)
        self.clicks += 1
        self.wait(pause)

    def drag(self, start, end, button=1):
        self._move(start)
        self._post(pygame.MOUSEBUTTONDOWN, pos=self.pixel, button=button)
        self._move(end)
        self._post(pygame.MOUSEBUTTONUP, pos=self.pixel, button=button)
        self.wait()

    def wheel(self, target, notches):
        self._move(target)
        self._post(pygame.MOUSEWHEEL, x=0, y=int(notches), precise_y=float(notches))
        self.wait(0.01)

    def grab(self, start, end, button=1):
        """A drag that is not over yet."""
        self._move(start)
        self._post(pygame.MOUSEBUTTONDOWN, pos=self.pixel, button=button)
        self._move(end)
        self.wait()

    def release(self, button=1):
        self._post(pygame.MOUSEBUTTONUP, pos=self.pixel, button=button)
        self.wait()

    def key_event(self, kind, key, modifiers=0, scancode=0):
        self._post(kind, key=key, mod=modifiers, unicode="", scancode=scancode)

    def press(self, key, modifiers=0, scancode=0, pause=0.01):
        self.key_event(pygame.KEYDOWN, key, modifiers, scancode)
        self.key_event(pygame.KEYUP, key, modifiers, scancode)
        self.wait(pause)

    def type(self, text):
        """Into the field that has the keyboard. A field opens with its old text selected."""
        for letter in text:
            key = ord(letter.lower()[0]) if letter.isascii() else 0
            self._post(pygame.KEYDOWN, key=key, mod=0, unicode=letter, scancode=0)
            self._post(pygame.TEXTINPUT, text=letter)
            self._post(pygame.KEYUP, key=key, mod=0, unicode=letter, scancode=0)
        self.wait(0.01)

    def enter(self, key, text):
        """Replace what a field or a number holds, and commit it."""
        if self.scene.focused != key:
            self.click(key)
        self.press(pygame.K_a, pygame.KMOD_CTRL)
        self.type(str(text)) if text != "" else self.press(pygame.K_BACKSPACE)
        if self.scene.page.fields[key].takes_return:
            self.press(pygame.K_ESCAPE)
        else:
            self.press(pygame.K_RETURN)

    def choices(self, key):
        """The rows in view of a list or an open drop-down, by label."""
        rows = (c for c in self.scene.page.controls if isinstance(c.about, Row))
        return {row.about.label: row for row in rows if row.about.list == key}

    def choose(self, key, label):
        """Pick from a drop-down or a searchable list, searching if the row is out of sight."""
        if self.control(key).click:
            self.click(key)
        if label not in self.choices(key):
            if self.scene.focused != f"{key}-search":
                self.click(f"{key}-search")
            self.press(pygame.K_a, pygame.KMOD_CTRL)
            self.type(label)
        self.click(self.choices(key)[label].box.center)

    def resize(self, size):
        self.app.window.size = size
        self.wait()
        self.wait()

    def start_painting(self):
        for scene in self.app.scenes:
            if isinstance(scene, Dialog):
                scene._picture = None
        self.app._fit()
        self.app._draw()

    def screenshot(self):
        if isinstance(self.app.layer, Unseen):
            self.start_painting()
        return self.app.window.get_surface().copy()
