import tomllib
import weakref
from types import SimpleNamespace

import pygame

from game.files.settings import Settings, load_settings
from game.paths import ASSETS
from game.ui.gfx import shapes, surface_cache
from game.ui.play import cues
from game.ui.screens.shortcuts import Shortcuts
from game.ui.shell.sound import Speaker

GAMES_OWN_BUDGET = surface_cache._SMALLEST_SCREEN  # the other tests are given more
SHOT = """
game = "match"
players = [
  { name = "Ana", team = "home", at = "k5", holds = "water" },
  { name = "Rex", team = "away", at = "c2" },
]
dice = { Ana = [20] }
"""
FORMAT_1 = """
version = 1
language = "fr"
volume = 30
muted = true
speed = "fast"
reduced_motion = true
interface_size = 88
full_screen = false
welcomed = true
lessons_done = ["shoot"]
"""


def shoot(player):
    for key in ("primary", "primary", "verb:shoot", "primary", "primary"):
        player.click(key)


def test_settings_apply_at_once_and_persist(sit):
    player = sit()
    scale = player.app.scale
    for key in ("settings", "volume-", "speed:fast", "reduced_motion", "muted"):
        player.click(key)
    player.choose("size", "Small")
    assert (player.app.speed, player.app.scale, player.app.speaker.volume) == (2, scale * 0.76, 0)
    wanted = Settings(volume=60, muted=True, speed="fast", reduced_motion=True, interface_size=76)
    assert sit().app.settings == wanted


def test_the_first_format_opens_whole(home):
    home.mkdir()
    (home / "settings.toml").write_text(FORMAT_1)
    assert load_settings() == Settings("fr", 30, True, "fast", True, 88, False, True, ("shoot",))


def test_one_wrong_setting_spoils_no_other_and_unknown_ones_are_kept(sit, home):
    home.mkdir()
    (home / "settings.toml").write_text('volume = "loud"\nspeed = "slow"\nlater = 1')
    player = sit()
    assert player.app.settings == Settings(speed="slow")
    player.press(pygame.K_m)
    kept = tomllib.loads((home / "settings.toml").read_text())
    assert (kept["later"], kept["muted"]) == (1, True)


def test_settings_that_cannot_be_written_still_apply_and_say_so(sit, home):
    home.write_text("a file, where the folder should be")
    player = sit()
    player.click("settings")
    player.click("speed:fast")
    assert player.app.speed == 2 and "cannot be written" in player.text


def test_the_help_overlay_opens_and_closes(sit):
    player = sit(SHOT)
    table = player.scene
    player.press(pygame.K_F1)
    assert isinstance(player.scene, Shortcuts) and "Undo and redo" in player.text
    player.press(pygame.K_F1)
    assert player.scene is table


def test_a_goal_is_heard_in_order(sit, monkeypatch):
    player, heard = sit(SHOT), []
    monkeypatch.setattr(player.app.speaker, "play", heard.append)
    shoot(player)
    while player.scene.story.animator.busy:
        player.wait(0.1)
    assert [name for name in heard if name != "click"][:4] == ["dice", "water", "goal", "crowd"]


def test_every_cue_has_its_sound():
    names = {name for each in cues.CUES.values() for _delay, name in each}
    names |= {"fire", "water", "earth", "air", "shadow", "spell", "swing", "click", "refused"}
    assert names == {path.stem for path in (ASSETS / "sounds").glob("*.wav")}


def test_no_audio_device_is_no_error(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speaker = Speaker()
    speaker.volume = 1
    speaker.play("dice")
    assert pygame.mixer.get_init() is None


def test_windows_with_no_audio_device_does_not_wait_for_one(monkeypatch):
    opened = []
    windll = SimpleNamespace(winmm=SimpleNamespace(waveOutGetNumDevs=lambda: 0))
    with monkeypatch.context() as windows:
        windows.delenv("SDL_AUDIODRIVER")
        windows.setattr("ctypes.windll", windll, raising=False)
        windows.setattr(pygame.mixer, "init", opened.append)
        windows.setattr("sys.platform", "win32")
        speaker = Speaker()
        speaker.volume = 1
        speaker.play("dice")
    assert not opened


def frames_drawn(player, monkeypatch):
    drawn = []
    monkeypatch.setattr(player.scene, "draw", drawn.append)
    for _ in range(60):
        player.wait(1 / 60)
    return len(drawn)


def test_a_waiting_table_draws_little(sit, monkeypatch):
    assert 0 < frames_drawn(sit(SHOT), monkeypatch) <= 20


def test_it_draws_nothing_with_reduced_motion(sit, monkeypatch):
    player = sit(SHOT)
    player.app.configure(reduced_motion=True)
    player.wait()
    assert frames_drawn(player, monkeypatch) == 0


def test_a_still_picture_slows_the_loop_until_the_mouse_moves(sit):
    player = sit()
    player.app.configure(reduced_motion=True)
    player.wait()
    player.wait(2)
    assert player.app.frame_rate == 20
    player.hover("settings")
    assert player.app.frame_rate == 60


def test_it_draws_nothing_while_minimised(sit, monkeypatch):
    player = sit(SHOT)
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    assert frames_drawn(player, monkeypatch) == 0


def test_pictures_are_kept_within_a_budget(sit, monkeypatch):
    monkeypatch.setattr(surface_cache, "_SMALLEST_SCREEN", GAMES_OWN_BUDGET)
    surface_cache.surface_cache._pictures.clear()
    player = sit()
    first = shapes.plate(1900, 1000, shapes.WINDOW, 1)
    player.wait()
    assert shapes.plate(1900, 1000, shapes.WINDOW, 1) is first
    for height in range(1001, 1012):
        shapes.plate(1900, height, shapes.WINDOW, 1)
    player.wait()
    assert shapes.plate(1900, 1000, shapes.WINDOW, 1) is not first


def test_a_closed_dialog_gives_its_picture_back_at_once(sit):
    player = sit(SHOT)
    player.click("menu")
    dialog = player.scene
    picture = weakref.ref(dialog._picture)
    player.press(pygame.K_ESCAPE)
    assert player.scene is not dialog
    assert picture() is None


def test_the_volume_is_dragged_or_typed(sit):
    player = sit()
    player.click("settings")
    player.click("loudness")
    assert player.app.speaker.volume == 0.5
    player.enter("volume", 37)
    assert load_settings().volume == 37
