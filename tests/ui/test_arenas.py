import shutil
from pathlib import Path

import pygame
import pytest

from game.files.arenas import bundled_arenas
from game.ui.play.match.view import MatchView
from game.ui.screens.setup.arena_shelf import remember_arena
from game.ui.screens.setup.match import MatchSetup
from tests.ui.table import shows

SAMPLES = Path(__file__).parent.parent / "files/arenas/samples"
BUNDLED = len(bundled_arenas())


def bring(folder, name):
    folder.mkdir(parents=True, exist_ok=True)
    for part in (name, "art.png", "art.tsx", "markers.png", "markers.tsx"):
        shutil.copy(SAMPLES / part, folder)
    return folder / name


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


@pytest.fixture
def player(sit):
    return sit(size=(960, 540))


def show_last(player):
    player.click("new-match")
    player.click("arena-left")


def test_a_new_arena_is_shown_followed_and_played(player, home):
    player.click("new-match")
    player.click("new-arena")
    path = home / "arenas/my-arena/my-arena.tmx"
    assert path.name in player.text.replace(" ", "")
    player.click("close")
    assert "My arena" in player.text
    edit(path, "My arena", "Otter Pond")
    player.wait(1)
    assert "Otter Pond" in player.text
    player.click("new-arena")
    player.click("close")
    assert "My arena 2" in player.text
    player.click("start")
    assert shows(player.scene, MatchView)
    assert "Otter Pond" in path.read_text()


def test_the_preview_follows_tilesets_and_images(player, home):
    folder = bring(home / "arenas/deep/down", "csv_external_tileset.tmx").parent
    show_last(player)
    before = pygame.image.tobytes(player.screenshot(), "RGB")
    image = pygame.image.load(folder / "art.png")
    pygame.image.save(pygame.transform.invert(image), folder / "art.png")
    player.wait(1)
    assert pygame.image.tobytes(player.screenshot(), "RGB") != before
    (folder / "markers.tsx").unlink()
    player.wait(1)
    assert "markers.tsx" in player.text
    assert player.control("start").why_not
    shutil.copy(SAMPLES / "markers.tsx", folder)
    player.wait(1)
    assert not player.control("start").why_not


def test_the_list_follows_the_folder_and_keeps_its_place(player, home):
    bring(home / "arenas", "infinite.tmx")
    show_last(player)
    other = bring(home / "arenas", "bad_divided.tmx")
    player.wait(1)
    assert f"squares · arena {BUNDLED + 2} of {BUNDLED + 2}" in player.text
    other.unlink()
    (home / "arenas/infinite.tmx").unlink()
    player.wait(1)
    assert f"arena {BUNDLED} of {BUNDLED}" in player.text


def test_a_broken_arena_marks_its_squares_and_cannot_start(player, home):
    bring(home / "arenas", "bad_extra_goal.tmx")
    show_last(player)
    marked = [each for each in player.scene.page.controls if each.key.startswith("faulty:")]
    assert len(marked) == 2
    for control in marked:
        at = pygame.Vector2(control.box.center) * player.app.scale
        colour = player.screenshot().get_at((int(at.x), int(at.y)))
        assert colour.r > colour.g
    player.click("start")
    assert isinstance(player.scene, MatchSetup)
    player.click("arena-notice")
    assert "Erase all but one" in player.text


def test_a_warning_is_shown_and_stops_nothing(player, home):
    path = bring(home / "arenas", "csv_external_tileset.tmx")
    edit(path, "<layer ", '<layer parallaxx="2" ')
    show_last(player)
    assert "parallax" in player.text
    assert not player.control("start").why_not


def test_a_dropped_arena_stays_until_it_is_forgotten(player, tmp_path):
    path = bring(tmp_path / "elsewhere", "json_map.tmj")
    remember_arena(path)
    remember_arena(path)
    show_last(player)
    assert f"of {BUNDLED + 1}" in player.text
    player.click("forget-arena")
    assert f"of {BUNDLED}" in player.text
    assert path.exists()


@pytest.mark.parametrize("screen", ["new-match", "new-fight"])
def test_broken_typed_files_are_named_and_left_out(player, home, screen):
    for kind in ("teams", "abilities", "battlefields"):
        (home / kind).mkdir(parents=True)
        (home / kind / f"my-{kind}.toml").write_text('"nmae\\u0000" = 1')
    player.click(screen)
    assert "my-teams.toml" in player.text
    player.click("broken-files")
    assert player.text.count("Unknown key") == 3
    player.click("close")
    setup = player.scene
    player.click("start")
    assert player.scene is not setup


def test_a_users_folder_that_is_a_file_stops_nothing(sit, home, tmp_path):
    home.write_text("in the way")
    path, player = bring(tmp_path / "elsewhere", "infinite.tmx"), sit(size=(960, 540))
    remember_arena(path)
    player.app.push(MatchSetup(player.app, arena=path))
    assert f"arena {BUNDLED + 1} of {BUNDLED + 1}" in player.text
    assert "This folder cannot be read" in player.text
    player.click("new-arena")
    assert "cannot be written" in player.text
    player.click("close")
    player.click("start")
    assert any(shows(scene, MatchView) for scene in player.app.scenes)
