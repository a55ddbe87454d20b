"""A player's own pictures, from the Workshop to the table."""

import pygame
import pytest
from PIL import Image, ImageGrab

from game.files.bringing import keep_image
from game.files.own_pictures import is_kept, picture_path
from game.files.saves.listing import saves_folder
from game.files.saves.reading import load_save
from game.files.teams import load_team
from game.ui.gfx import own_art
from game.ui.shell import routes

PINK, LIME = (255, 0, 255), (0, 255, 0)


@pytest.fixture
def photo(tmp_path):
    """Pink on the left and lime on the right."""
    image = Image.new("RGB", (400, 200), PINK)
    image.paste(LIME, (200, 0, 400, 200))
    (tmp_path / "art").mkdir()
    image.save(path := tmp_path / "art" / "photo.png")
    return path


@pytest.fixture
def player(sit):
    player = sit()
    player.app.go(routes.Menu.WORKSHOP)
    player.wait()
    return player


@pytest.fixture
def drop(player, monkeypatch):
    def drop(path, on="back"):
        at = pygame.Vector2(player.control(on).box.center) * player.app.scale
        on_desktop = at + player.app.window.position
        with monkeypatch.context() as patch:
            patch.setattr(pygame.mouse, "get_pos", lambda desktop: on_desktop)
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
            player.wait()

    return drop


def pixels_of(colour, surface):
    return pygame.mask.from_threshold(surface, colour, (40, 40, 40, 255)).count()


def kept(name):
    return pygame.image.load(picture_path(name))


def team_on_disk(player):
    return load_team(player.scene.tab.item.path)


def test_a_drop_goes_to_the_crest_or_the_character_under_it(player, drop, photo):
    for target in ("crest:sun", "member:2"):
        drop(photo, target)
        player.click("ok")
    team = team_on_disk(player)
    assert is_kept(team.club.picture)
    assert [is_kept(each.picture) for each in team.characters[:3]] == [False, False, True]
    player.click("crest:moon")
    assert team_on_disk(player).club.picture == ""


def test_a_portrait_shows_beside_its_figure(player, drop, photo):
    drop(photo)
    player.click("ok")
    niche = pygame.Rect([each * player.app.scale for each in player.control("figure").box])
    assert pixels_of(PINK, player.screenshot().subsurface(niche)) > 400


def test_a_portrait_is_cropped_stands_as_a_token_and_is_removed(player, drop, photo):
    drop(photo)
    x, y = player.control("crop").box.center
    player.wheel("crop", 3)
    player.drag((x - 300, y), (x + 300, y))
    player.click("token")
    player.click("ok")
    photo.unlink()
    sheet = team_on_disk(player).characters[0]
    copy = kept(sheet.picture)
    assert sheet.token and copy.width == copy.height < 200
    assert pixels_of(PINK, copy) == copy.width * copy.height
    assert pixels_of(PINK, player.screenshot()) > 4000

    player.click("own-picture")
    player.click("ok")
    assert team_on_disk(player).characters[0] == sheet
    player.click("own-picture")
    player.click("remove")
    sheet = team_on_disk(player).characters[0]
    assert (sheet.picture, sheet.token) == ("", False)
    assert pixels_of(PINK, player.screenshot()) == 0


@pytest.mark.parametrize(
    "tab", ["abilities", "statuses", "creatures", "feature_kinds", "elements", "battlefields"]
)
def test_each_sort_of_thing_shows_a_dropped_picture(player, drop, photo, tab):
    player.click(f"tab:{tab}")
    drop(photo)
    player.click("ok")
    item = player.scene.tab.item
    assert item.value.picture in item.path.read_text(encoding="utf-8")
    assert is_kept(item.value.picture)
    assert pixels_of(LIME, player.screenshot()) > 150


def test_browsing_shows_thumbnails_and_opens_the_one_clicked(player, photo):
    player.click("own-picture")
    player.click("browse")
    player.enter("path", photo.parent / "nowhere")
    assert "cannot be read" in player.text
    player.click("up")
    player.click("up")
    player.click("file:art")
    player.wait()
    assert pixels_of(LIME, player.screenshot()) > 1000
    player.click("file:photo.png")
    player.click("turn")
    player.click("ok")
    copy = kept(team_on_disk(player).characters[0].picture)
    assert copy.get_at((190, 10)).r > 200 > copy.get_at((10, 190)).r


def test_pasting_takes_a_picture_or_says_that_there_is_none(player, photo, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "")
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: None)
    player.press(pygame.K_v, pygame.KMOD_CTRL)
    assert "no picture on the clipboard" in player.text
    assert player.control("ok").why_not
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: Image.new("P", (1, 1)))
    player.click("paste")
    player.click("ok")
    assert is_kept(team_on_disk(player).characters[0].picture)


def test_a_bad_file_is_named_and_replaces_nothing(player, drop, photo):
    drop(photo)
    (bad := photo.with_name("phone.heic")).write_bytes(b"not one")
    drop(bad, "crop")
    assert "phone.heic: This is not a PNG" in player.text
    player.click("ok")
    assert pixels_of(LIME, kept(team_on_disk(player).characters[0].picture)) > 0


def test_a_sphere_glows_in_the_colour_of_its_picture(player):
    image = Image.new("RGBA", (512, 512), (*LIME, 0))
    image.paste((208, 80, 138, 255), (40, 40, 470, 470))
    assert pygame.Color(own_art.colour(keep_image(image))).hsva[0] == pytest.approx(333, abs=5)


def scenario(game):
    table, here, there = (
        ("players", 'at = "F5"', 'at = "K5"') if game == "match" else ("fighters", "", "")
    )
    return f"""game = "{game}"
        [[{table}]]\nname = "Ana"\nteam = "home"\npicture = "art/photo.png"\ntoken = true\n{here}
        [[{table}]]\nname = "Bo"\nteam = "away"\n{there}"""


@pytest.mark.parametrize("game", ["match", "combat"])
def test_a_token_stands_on_the_field_and_a_game_outlives_its_picture(sit, photo, game):
    player = sit(scenario(game))
    assert pixels_of(PINK, player.screenshot()) > 300
    player.click("primary")
    player.watch()
    player.app.autosaver.wait()
    save = load_save(next(saves_folder().glob("*.save")))
    for copy in picture_path("").iterdir():
        copy.write_bytes(b"damaged") if game == "match" else copy.unlink()
    player.app.go(routes.Play(save.session, len(save.session.moments)))
    player.watch()
    assert player.has("primary")
    assert pixels_of(PINK, player.screenshot()) == 0
