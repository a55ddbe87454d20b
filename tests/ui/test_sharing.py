import shutil

import pygame

from game.files import library
from game.files.arenas.own import copy_starter
from game.files.packs.format import read_pack
from game.ui.shell import routes
from tests.files.packs.test_packs import BREW, SAMPLE, contents, furnish, own_teams, put


def drop(player, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    player.wait()


def click(player, *keys):
    for key in keys:
        player.click(key)


def test_a_character_made_at_home_joins_the_dms_team(sit, home, tmp_path, opened_folders):
    furnish(home)
    player = sit()
    click(player, "workshop", "export", "member:0", "folder", "close", "back")
    assert opened_folders == [(home / "packs").as_uri()]
    sent = (home / "packs/ysolde.zip").replace(tmp_path / "ysolde.zip")
    shutil.rmtree(home)
    put(home / "teams/party.toml", 'name = "Party"\n[[characters]]\nname = "Odo"')
    click(player, "workshop", "import")
    player.enter("path", str(sent))
    player.choose("team", "Party")
    click(player, "agree", "close")
    assert [each.name for each in own_teams()["Party"].characters] == ["Odo", "Ysolde"]
    assert "Ysolde" in player.text


def test_a_creature_replaces_only_when_the_player_says(sit, home):
    furnish(home)
    player = sit()
    click(player, "workshop", "tab:creatures", "export", "close", "back")
    put(home / "abilities/marsh.toml", BREW + "str = 3\n")
    before = contents(home)
    drop(player, home / "packs/toad.zip")
    assert "Added as “Toad 2”" in player.text
    click(player, "replace", "cancel")
    assert contents(home) == before
    drop(player, home / "packs/toad.zip")
    click(player, "replace", "agree")
    assert library.definitions().creatures["toad"].strength == 0


def test_the_set_up_exports_its_arena_and_offers_a_dropped_team_at_once(sit, home, tmp_path):
    player = sit()
    player.app.go(routes.MatchSetup(copy_starter()))
    player.wait()
    click(player, "export-arena", "close")
    assert read_pack(home / "packs/my-arena.zip").kind == "arena"
    (tmp_path / "cut.zip").write_bytes(SAMPLE.read_bytes()[:-30])
    drop(player, tmp_path / "cut.zip")
    assert "damaged or incomplete" in player.text
    player.click("close")
    drop(player, SAMPLE)
    click(player, "agree", "close")
    player.choose("home-team", "Fen Folk")
    assert "Ysolde" in player.text
