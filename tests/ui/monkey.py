"""Random input at the real window: `python -m tests.ui.monkey EVENTS SEED`."""

import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pygame

from game.files.saves.listing import newest_first
from game.files.saves.reading import load_save
from game.ui.play.table import TableScreen
from game.ui.screens.rulebook.scene import Rulebook
from tests.ui.table import Player

SMALL = (960, 540)
SIZES = (SMALL, SMALL, (1000, 700), (1300, 540))
STINT = 250  # events from each start
MATCH = """
game = "match"
players = [
  { name = "Wren", team = "home", at = "j4", dex = 2, holds = "water" },
  { name = "Bo", team = "home", at = "f3" },
  { name = "Orm", team = "away", at = "k4", str = 4 },
]
"""
FIGHT = """
game = "combat"
fighters = [
  { name = "Ana", team = "home", damage = 9 },
  { name = "Rex", team = "away", endurance = 3 },
  { name = "Sue", team = "away", endurance = 3 },
]
"""
# A scenario, or none for the title menu, and the clicks that come before the random ones.
STARTS = (
    (MATCH + "rules = { turn_limit = 2 }", ()),
    (None, ("new-match",)),
    (FIGHT, ()),
    (None, ("workshop",)),
    (MATCH + "dm = true", ("dm",)),
    (None, ("new-fight",)),
    (FIGHT + "dm = true", ("dm",)),
    (None, ("load",)),
    (None, ("lessons",)),
    (None, ("rulebook",)),
    (None, ("settings",)),
)
KEYS = (
    *(pygame.K_SPACE, pygame.K_RETURN) * 3,
    *(pygame.K_ESCAPE, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_END),
    *(pygame.K_F1, pygame.K_F2),
    *b"0123456789amzy+-",
)
TEXTS = ("7", "20", "-3", "Bob <the Bold>", "100%", "{x}", "../x", " ", "Ünï 火", "W" * 45)
INVISIBLE = ("\u200b", "❤\ufe0f", "\u0301", "a\u200db", "\u202e", "\ufeff7", "\u00ad")
CHORDS = (pygame.KMOD_LCTRL, pygame.KMOD_LMETA, pygame.KMOD_LALT)
MODIFIERS = (0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_CAPS, *CHORDS)
WAYS_OUT = ("back", "leave", "cancel", "close", "menu", "quit")


class Monkey(Player):
    def __init__(self, rng, folder):
        self.rng, self.folder, self.reached, self.drawing = rng, folder, Counter(), True
        super().__init__(size=SMALL)
        draw, configure = self.app._draw, self.app.configure
        self.app.quit = lambda: None
        self.app.configure = lambda **changes: "full_screen" in changes or configure(**changes)
        self.app._draw = lambda: self.drawing and draw()

    def begin(self, scenario, clicks):
        self.app.go_home()
        if scenario:
            path = self.folder / "start.toml"
            path.write_text(scenario, encoding="utf-8")
            self.drop(path)
            assert isinstance(self.scene, TableScreen), self.text
            self.watch()
        self.wait()
        for key in clicks:
            self.click(key)
        self.reached[self.showing] += 1

    def drop(self, path):
        self._post(pygame.DROPFILE, file=str(path))
        self.wait()

    def anywhere(self):
        box = self.scene.page.box
        if self.rng.random() < 0.5:
            box = box.scale_by(0.5)
        return self.rng.uniform(box.left, box.right), self.rng.uniform(box.top, box.bottom)

    def target(self):
        """Mostly a control, and seldom one that leaves, or it would never get deep."""
        rng, controls = self.rng, self.scene.page.controls
        if rng.random() < (0.3 if isinstance(self.scene, TableScreen) else 0.05):
            return self.anywhere()
        weights = [
            0.2 if c.why_not or c.key in WAYS_OUT else 6 if c.key == "primary" else 1
            for c in controls
        ]
        box = rng.choices(controls, weights)[0].box
        return rng.uniform(box.left, box.right), rng.uniform(box.top, box.bottom)

    def facts(self):
        """What no input may change by itself."""
        tables = [scene for scene in self.app.scenes if isinstance(scene, TableScreen)]
        cameras = [getattr(table.view.board, "camera", None) for table in tables]
        return (
            list(self.app.scenes),
            self.app.settings,
            [len(table.session.moments) for table in tables],
            [camera.origin for camera in cameras if camera],
        )

    def changes_nothing(self, post):
        """With no frame, so that neither the computer nor an animation goes on meanwhile."""
        assert self.scene.page
        before = self.facts()
        post()
        for event in pygame.event.get():
            self.app.input.handle(event)
        assert self.facts() == before

    def hold_a_key(self):
        key = self.rng.choice(KEYS)
        self.key_event(pygame.KEYDOWN, key)
        for _repeat in range(3):
            self.wait()
            if self.scene.focused and key != pygame.K_RETURN:
                self.key_event(pygame.KEYDOWN, key)
                self.wait(0.01)
            else:
                self.changes_nothing(lambda: self.key_event(pygame.KEYDOWN, key))
        self.key_event(pygame.KEYUP, key)
        self.wait(0.01)

    def break_a_drag(self):
        rng, button = self.rng, self.rng.choice((1, 1, 2, 3))
        self.grab(self.target(), self.target(), button)
        if rng.random() < 0.7:
            self.press(rng.choice((pygame.K_ESCAPE, pygame.K_F1, pygame.K_F2, *KEYS[::4])))
        else:
            self._post(rng.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE)))
            self.wait(0.01)
        self.changes_nothing(lambda: self._move(self.anywhere()))
        self.changes_nothing(
            lambda: self._post(pygame.MOUSEBUTTONUP, pos=self.pixel, button=button)
        )

    def press_a_chord(self):
        key, chord = self.rng.choice((*b"mh3 ", pygame.K_RETURN)), self.rng.choice(CHORDS)
        kinds = pygame.KEYDOWN, pygame.KEYUP
        self.changes_nothing(lambda: [self.key_event(kind, key, chord) for kind in kinds])

    def compose_text(self):
        self._post(pygame.TEXTEDITING, text="にほ", start=2, length=0)
        self.wait(0.01)
        self.type(self.rng.choice(("日本", *INVISIBLE)))

    def act(self):
        rng = self.rng
        self.drawing = rng.random() < 0.1
        luck = rng.random()
        if self.scene.focused and rng.random() < 0.5:
            self.type(rng.choice(TEXTS + INVISIBLE))
        elif self.scene.focused and rng.random() < 0.4:
            self.press(rng.choice(KEYS[6:]), rng.choice(MODIFIERS))
        elif rng.random() < 0.12:
            rng.choice(
                (self.hold_a_key, self.break_a_drag, self.press_a_chord, self.compose_text)
            )()
        elif isinstance(self.scene, Rulebook) and rng.random() < 0.1:
            self.press(pygame.K_ESCAPE)  # among so many links it would never find the way out
        elif luck < 0.72:
            self.click(self.target(), rng.choices((1, 2, 3), (60, 1, 1))[0], rng.choice((0.1, 0.5)))
        elif luck < 0.8:
            self.drag(self.target(), self.target(), rng.choice((1, 1, 1, 2, 3)))
        elif luck < 0.85:
            self.wheel(self.target(), rng.choice((-9, -1, -0.3, 0.1, 1, 3)))
        elif luck < 0.985:
            self.press(rng.choice(KEYS), rng.choice(MODIFIERS))
        elif luck < 0.995:
            self.type(rng.choice(TEXTS))
        elif luck < 0.998:
            self.drawing = True
            self.resize(rng.choice(SIZES))
        else:
            self.app.autosaver.wait()
            self.drop(rng.choice([*sorted(self.folder.iterdir()), *newest_first()[:1]]))
        if rng.random() < 0.5:
            self.watch()
        self.reached[self.showing] += 1

    def check(self):
        page = self.scene.page
        enabled = {
            control.key
            for control in page.controls
            if control.click and not control.why_not and page.box.collidepoint(control.box.center)
        }
        assert enabled, f"no way forward from {self.showing}"
        if isinstance(self.scene, TableScreen) and self.scene.companion.takes_answers:
            assert enabled - {"menu", "seats", "dm"}, f"no way to play on at {self.prompt}"
        assert not any(scene.let_go() for scene in self.app.scenes), "a drag outlived its button"
        autosave = self.app.autosaver.autosave
        assert not (autosave and autosave.failure), autosave.failure


def run(events, seed, folder, stint=STINT):
    """Returns how many events ended on each class of scene."""
    rng = random.Random(seed)
    with patch("game.session.fresh_dice.secrets", SimpleNamespace(randbits=rng.getrandbits)):
        monkey = Monkey(rng, folder)
        try:
            for count in range(events):
                if count % stint == 0:
                    monkey.begin(*STARTS[count // stint % len(STARTS)])
                monkey.act()
                monkey.check()
        except Exception as error:
            error.add_note(f"At event {count} of seed {seed}, in {monkey.app.scenes}")
            raise
        finally:
            monkey.close()
    for path in newest_first():
        load_save(path)
    return monkey.reached


def main():
    events, seed = map(int, sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ["SPHERES_HOME"] = str(Path(folder, "home"))
        for scene, count in run(events, seed, Path(folder)).most_common():
            print(f"{count:8} {scene}")


if __name__ == "__main__":
    main()
