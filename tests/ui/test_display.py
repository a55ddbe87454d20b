"""Other people's screens, by simulation: with alpha, scaled, small, wide and far away."""

import ast
import os
from pathlib import Path

import pygame
import pytest

import game.ui
from game.files.settings import load_settings
from game.ui.gfx import fonts
from game.ui.shell import routes, window
from tests.ui import screens
from tests.ui.match_mouse import square
from tests.ui.proofs import Proofreader

WARD = (Path(__file__).parents[2] / "docs/examples/ward.toml").read_text(encoding="utf-8")
MATCH = screens.scenario("match", 3)


class MacWindow(pygame.Window):
    """Its surface is ARGB8888, with `density` pixels to a point."""

    density, _surface = 1, None

    def get_surface(self):
        super().get_surface()
        size = self.size[0] * self.density, self.size[1] * self.density
        if self._surface is None or self._surface.size != size:
            self._surface = pygame.Surface(size, pygame.SRCALPHA, 32)
        return self._surface


def pictures(player):
    player.app.configure(reduced_motion=True)
    player.wait()
    yield player.screenshot()
    player.app.go(routes.Menu.SETTINGS)
    player.wait()
    yield player.screenshot()


@pytest.mark.parametrize("scenario", [None, MATCH, WARD], ids=["title", "match", "fight"])
def test_a_window_with_alpha_shows_the_same_picture(sit, monkeypatch, scenario):
    plain = list(pictures(sit(scenario)))
    monkeypatch.setattr(pygame, "Window", MacWindow)
    for wanted, got in zip(plain, pictures(sit(scenario)), strict=True):
        everywhere = wanted.width * wanted.height
        # Blending and smooth edges round a little differently on a surface with alpha.
        assert pygame.mask.from_surface(got, 250).count() == everywhere
        alike = pygame.mask.from_threshold(got.convert(wanted), 0, (4, 4, 4, 255), wanted)
        assert alike.count() == everywhere


def test_no_surface_takes_the_format_of_the_window():
    """pygame keeps the first window's format for these calls, so no test can change it."""
    bare = [
        f"{path.name}:{call.lineno}"
        for path in Path(game.ui.__path__[0]).rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call)
        and ast.unparse(call) != "pygame.Surface((0, 0))"
        and (getattr(call.func, "attr", ""), len(call.args)) in (("convert", 0), ("Surface", 1))
    ]
    assert bare == []


def test_clicks_land_true_with_two_pixels_to_a_point(sit, monkeypatch):
    monkeypatch.setattr(pygame, "Window", MacWindow)
    monkeypatch.setattr(MacWindow, "density", 2)
    player = sit(MATCH, size=(960, 540))
    assert (player.app.layer.size, player.app.scale) == ((1920, 1080), 1)

    def click(at):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=(at[0] // 2, at[1] // 2), button=1))
        player.watch()

    click(player.control("player:0").box.center)
    click(square(player, "j2"))
    assert player.position.players[0].at == (9, 1)
    player.app.go(routes.Menu.SETTINGS)
    click(player.control("loudness").box.center)
    assert 50 <= player.app.settings.volume < 70


def test_a_drag_goes_as_far_as_the_pointer():
    moved = pygame.Event(pygame.MOUSEMOTION, pos=(100, 50), rel=(4, -2))
    moved = window.in_pixels(moved, (1280, 720), (1920, 1080))
    assert (moved.pos, moved.rel) == ((150, 75), (6, -3))


def test_windows_is_asked_not_to_stretch_the_picture(monkeypatch):
    monkeypatch.delenv("SDL_WINDOWS_DPI_SCALING", raising=False)
    hints = []
    monkeypatch.setattr(
        pygame.display, "init", lambda: hints.append(os.environ["SDL_WINDOWS_DPI_SCALING"])
    )
    window.start_display()
    assert hints == ["1"]


# In points: the first is a 1080p laptop at 150%.
@pytest.mark.parametrize(
    "desktop", [(1280, 720), (1366, 768), (1024, 600), (800, 600), (2560, 720), (3840, 2160)]
)
def test_the_window_opens_clear_of_the_task_bar_with_its_title_in_view(monkeypatch, desktop):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    opened = window.open_window()
    size, smallest = opened.size, opened.minimum_size
    opened.destroy()
    screen = pygame.Rect((0, 0), desktop)
    inside = pygame.Rect((0, 0), size).move_to(center=screen.center)
    framed = inside.inflate(16, 16).union(inside.move(0, -32))
    assert screen.move_to(height=screen.height - 48).contains(framed)
    assert inside.contains(inside.move_to(size=smallest))
    assert max(size[0] / desktop[0], size[1] / desktop[1]) > 0.8


@pytest.mark.parametrize(("size", "percent"), [((2560, 720), 100), ((1920, 1080), 50)])
def test_wide_cards_do_not_overprint(sit, monkeypatch, size, percent):
    reader, player = Proofreader(monkeypatch), sit(WARD)
    assert reader.faults(player.scene, size, (), percent) == []


@pytest.mark.parametrize(("start", "growth"), [("new-match", 4 / 3), ("new-fight", 5 / 4)])
def test_a_television_gets_a_larger_table_with_every_control(sit, start, growth):
    player = sit()
    screens.click(player, start, "start")
    usual, controls = player.app.scale, set(screens.keys(player, ""))
    player.app.go(routes.Menu.SETTINGS)
    player.choose("size", "Television")
    screens.click(player, "close")
    assert load_settings().interface_size == 150
    assert player.app.scale == pytest.approx(usual * growth)
    # The log scrolls, and the learned abilities have leaves.
    gone = controls - set(screens.keys(player, ""))
    assert all(key.startswith(("log:", "option:cast:3")) for key in gone)
    screens.click(player, "dm", "agree")
    assert player.app.scale == usual
    screens.click(player, "dm")
    assert player.app.scale > usual


@pytest.mark.parametrize("percent", [50, 76, 88, 100])
def test_sizes_up_to_100_do_not_depend_on_the_scene(percent):
    for room in ((640, 400), (1920, 1080), (1884, 1100)):
        assert window.scale_for((1920, 1080), percent, room) == percent / 100


@pytest.mark.parametrize("bold", [False, True])
def test_the_body_fonts_have_every_letter_that_is_taken_on_trust(bold):
    trusted = "".join(filter(fonts._LATIN.fullmatch, map(chr, range(0x3000))))
    assert all(fonts._outlines(fonts.body_font_path(bold)).get_metrics(trusted))
