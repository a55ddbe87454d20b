"""No text is clipped, overlapped or tiny: on any screen, in any language, small or at 4K."""

import importlib
import pkgutil

import pytest

import game.ui
from game.text.translation import LANGUAGES, use_language
from game.ui.play.view import GameView
from game.ui.shell.scene import Scene
from tests.effort import scaled
from tests.ui import screens
from tests.ui.proofs import Proofreader

# Each a window and an interface size.
SMALL, TELEVISION, WIDE = ((1280, 720), 100), ((1920, 1080), 150), ((2560, 720), 100)
SIZES = (SMALL, ((1920, 1080), 100), ((3840, 2160), 100), TELEVISION)
# The longer languages get the tighter sizes. What stretches goes wrong in any language.
PROOFS = scaled(
    {"en": [WIDE], "es": [SMALL], "fr": [TELEVISION]},
    {"en": SIZES, "es": SIZES, "fr": (*SIZES, WIDE)},
)


@pytest.mark.parametrize("tour", screens.TOURS)
def test_all_text_fits(sit, home, tmp_path, monkeypatch, tour):
    monkeypatch.setattr("secrets.randbits", lambda bits: 5)
    screens.furnish(home)
    reader, player, faults = Proofreader(monkeypatch), sit(), {}
    monkeypatch.setattr(player.app, "_draw", lambda: None)
    walk, promised = screens.TOURS[tour]
    reached = set()
    for screen in walk(player, tmp_path):
        reached.add(player.showing)
        for code in LANGUAGES:
            use_language(code)
            for size, percent in PROOFS[code]:
                for fault in reader.faults(player.scene, size, screens.OWN_WORDS, percent):
                    faults.setdefault(fault, f"{screen}, {code}, {size}, {percent}%")
        use_language("en")
    assert not faults, "\n".join(f"! {fault} ({where})" for fault, where in faults.items())
    assert reached >= set(promised.split())


def screens_under(kind):
    """A class that others build on is seldom shown itself."""
    heirs = [each for each in kind.__subclasses__() if each.__module__.startswith("game.")]
    return set().union(*map(screens_under, heirs)) or {kind.__name__}


def test_every_scene_is_on_a_tour():
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        importlib.import_module(module.name)
    toured = {name for _walk, promised in screens.TOURS.values() for name in promised.split()}
    scenes = screens_under(Scene) - {"TableScreen", "PracticeTable"} | {"MatchSetup", "FightSetup"}
    assert toured == scenes | screens_under(GameView) | {"ReplayBar"}
