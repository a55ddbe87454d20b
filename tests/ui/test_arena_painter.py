import pygame
import pytest
from PIL import Image

from game.files.arenas import load_arena
from game.ui.screens.arenas.easel import GUIDE
from tests.files.exports import export, picture
from tests.ui.painter_mouse import cell, drop_map, until_done


@pytest.fixture
def player(sit):
    return sit(size=(960, 540))


def save(player):
    player.click("save")
    until_done(player)


def test_a_picture_is_lined_up_painted_and_played(player, tmp_path, home):
    (path := tmp_path / "Old_Crypt.png").write_bytes(picture((400, 200)))
    player.click("new-match")
    setup = player.scene
    player.click("battle-map")
    drop_map(player, path)
    whole = player.scene.easel.picture
    player.drag(whole.midleft, (whole.centerx + 4, whole.centery))
    player.enter("columns", 8)
    player.click("next")
    player.drag(cell(player, 3, 0), cell(player, 3, 2))
    player.click(cell(player, 3, 1))
    player.click("brush:hoop")
    player.click(cell(player, 1, 6))
    player.click("brush:scenery")
    player.click("boxed:True")
    player.drag(cell(player, 6, 0), cell(player, 7, 1))
    save(player)
    assert player.app.scenes[1:] == [setup]
    assert "Old Crypt" in player.text
    player.click("start")
    arena = player.position.arena
    assert (arena.size, len(arena.field)) == ((8, 8), 60)
    assert (arena.walls, arena.home.hoop) == ({(3, 0), (3, 2)}, (1, 6))
    (layer, *_rules) = load_arena(home / "arenas/old-crypt/old-crypt.tmx").art.layers
    with Image.open(home / "arenas/old-crypt/picture.jpg") as kept:
        assert layer.sprites[0].size[0] == pytest.approx(12, abs=0.05)  # four squares of scenery
        assert kept.getpixel((kept.width // 6, 9))[0] > 200
        assert kept.getpixel((kept.width * 2 // 5, 9))[2] > 200


def test_a_fault_shows_during_the_stroke_and_undo_mends_it(player, tmp_path):
    drop_map(player, export(tmp_path / "room.dd2vtt", (10, 4)))
    player.grab(cell(player, 4, 0), cell(player, 4, 3))
    assert "no walk" in player.text
    player.release()
    assert "no walk" in player.control("save").why_not
    player.click("undo")
    assert not player.control("save").why_not
    player.press(pygame.K_y, pygame.KMOD_CTRL)
    player.click("back")
    assert player.showing == "Question"
    player.click("agree")
    assert player.showing == "TitleMenu"


def test_an_arena_is_painted_again_with_its_guides(player, tmp_path, home):
    drop_map(player, export(tmp_path / "room.dd2vtt"))
    player.click(cell(player, 2, 0))
    save(player)
    player.click("paint-arena")
    until_done(player)
    on_guide = (pygame.Vector2(cell(player, 2, 3)) + cell(player, 3, 3)) / 2 * player.app.scale
    assert player.screenshot().get_at(on_guide) == pygame.Color(GUIDE)
    player.click("guides")
    assert player.screenshot().get_at(on_guide) != pygame.Color(GUIDE)
    player.click(cell(player, 2, 0))
    player.click(cell(player, 3, 3))
    save(player)
    (path,) = home.glob("arenas/*/*.tmx")
    assert load_arena(path).arena.walls == player.scene.ground().arena.walls == {(3, 3)}


def test_the_window_speaks_while_it_reads_and_then_names_the_fault(player, tmp_path):
    path = export(tmp_path / "room.uvtt", image="")
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    player.wait()
    assert "Reading the map" in player.text
    until_done(player)
    assert "no picture" in player.text


def test_a_failed_save_keeps_the_painting(player, tmp_path, home):
    drop_map(player, export(tmp_path / "room.uvtt"))
    player.click(cell(player, 2, 0))
    home.mkdir(exist_ok=True)
    (home / "arenas").write_text("in the way")
    save(player)
    assert "Nothing was changed" in player.text
    player.click("close")
    assert player.scene.draft.step.plan["wall"] == {(2, 0)}


def test_a_map_is_browsed_for_from_the_workshop(player, tmp_path):
    export(tmp_path / "room.dd2vtt")
    for key in ("workshop", "arenas", "browse"):
        player.click(key)
    player.enter("path", tmp_path)
    player.click("file:room.dd2vtt")
    until_done(player)
    assert player.scene.draft.step.grid.size == (6, 4)
    player.click("back")
    assert player.showing == "Workshop"
