import json

import pygame
import pytest

from game.files.saves.listing import saves_folder
from game.files.saves.reading import load_save
from game.ui.first_scene import file_scene
from tests.ui.table import Player
from tests.ui.test_setup import click

BOSS = ["Dragon", "Wolf", "Wolf 2", "Wolf 3", "Wolf 4", "Wolf 5"]


def names(player, side):
    position = player.position
    everyone = position.players if position.game == "match" else position.fighters
    return [each.sheet.name for each in everyone if each.side == side]


def summon_the_boss(player):
    click(player, "away-creatures", "alone:True", "count:dragon:1", "count:wolf:5", "close")


def write(home, name, text):
    (path := home / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize("game", ["new-fight", "new-match"])
def test_four_heroes_against_a_boss_and_five_minions_in_ten_clicks(sit, game):
    player = sit()
    click(player, game, "home-member:3")
    summon_the_boss(player)
    player.click("start")
    assert player.clicks == 8
    assert names(player, "home") == ["Brann", "Wren", "Sera", "Cinder"]
    assert names(player, "away") == BOSS
    player.watch()
    player.click("primary")
    player.app.autosaver.wait()
    (save,) = saves_folder().glob("*.save")
    assert load_save(save).session.position == player.position

    later = sit()
    click(later, game, "start")
    assert (len(names(later, "home")), names(later, "away")) == (4, BOSS)


def test_a_side_is_never_empty_nor_over_its_games_limit(sit):
    player = sit()
    click(player, "new-fight", "size:1", "home-member:0", "away-creatures", "count:wolf:8")
    assert "1 to 8" in player.control("count:wolf:8").why_not
    click(player, "count:wolf:7", "close", "start")
    assert (names(player, "home"), len(names(player, "away"))) == (["Brann"], 8)
    player.app.go_home()
    click(player, "new-match", "start")
    assert len(names(player, "away")) == 6


def test_the_team_comes_back_when_the_last_creature_leaves(sit):
    player = sit()
    player.click("new-fight")
    player.choose("away-team", "Creatures alone")
    click(player, "count:lich:1", "close", "size:2")
    assert "2 against 1" in player.text
    click(player, "away-member:0", "start")
    assert names(player, "away") == ["Orm", "Maelis"]


def test_creatures_alone_take_a_name_and_a_crest_which_a_team_does_not_inherit(sit):
    player = sit()
    player.click("new-fight")
    summon_the_boss(player)
    player.click("away-club")
    player.enter("name", "The Pack")
    click(player, "crest:leaf", "ok", "start")
    club = player.position.clubs[1]
    assert (club.name, club.crest) == ("The Pack", "leaf")
    player.app.go_home()
    player.click("new-fight")
    assert "The Pack" in player.text
    player.choose("away-team", "Duskveil")
    player.click("start")
    assert player.position.clubs[1].name == "Duskveil"


def test_order_and_lines_are_set_by_mouse(sit):
    player = sit()
    player.click("new-fight")
    player.drag("home-member:2", "home-member:0")
    click(player, "figure:0", "start")
    assert names(player, "home") == ["Sera", "Brann", "Wren"]
    assert [each.line for each in player.position.fighters[:2]] == ["back", "front"]


def test_the_bestiary_is_searched_with_the_users_own_first(sit, home):
    write(home, "creatures/yak.toml", '[creatures.yak]\ntext = "Shaggy"')
    player = sit()
    click(player, "new-fight", "away-creatures")
    assert player.text.index("Yak") < player.text.index("Dragon")
    player.type("shag")
    assert player.has("count:yak:1") and not player.has("count:dragon:1")


def test_an_encounter_is_kept_loaded_for_another_party_and_deleted(sit, home):
    player = sit()
    player.click("new-match")
    summon_the_boss(player)
    player.choose("feature", "Mud")
    click(player, "field", "encounters")
    player.enter("encounter-name", "The den")
    click(player, "keep", "agree", "close", "back", "new-fight", "encounters")
    assert [path.name for path in (home / "encounters").iterdir()] == ["the-den.toml"]
    player.click("encounter:the-den.toml")
    player.choose("home-team", "Duskveil")
    player.click("start")
    assert (names(player, "home")[0], names(player, "away")) == ("Morrow", BOSS)
    assert [each.kind for each in player.position.terrain.features] == ["mud"]
    player.app.go_home()
    click(player, "new-match", "encounters", "delete:the-den.toml", "agree")
    assert not list((home / "encounters").iterdir())


def test_an_encounter_opens_from_the_command_line_or_a_drop(home):
    path = write(home, "den.toml", 'first = "away"\nrivals = [{ creature = "ogre" }]')
    player = Player(file_scene(path))
    for _way in range(2):
        player.click("start")
        assert (names(player, "away"), player.position.first) == (["Ogre"], "away")
        player.app.go_home()
        (home / "last-table.json").unlink()
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
        player.wait()
    player.close()


def test_how_hard_is_told_in_words_and_follows_the_set_up(sit, home, monkeypatch):
    monkeypatch.setattr("game.ui.screens.setup.difficulty.GAMES", 2)
    write(home, "creatures/fly.toml", "[creatures.fly]\nendurance = 1\ndamage = 0\nminion = true")
    player = sit()
    click(player, "new-fight", "away-creatures", "alone:True", "count:fly:1", "close", "difficulty")
    player.wait()
    while player.scene._difficulty._workers.ready(None):
        player.wait()
    assert "Trivial · Home won 100% of 2 games" in player.text
    player.click("size:2")
    assert "Playing…" in player.text


@pytest.mark.parametrize(
    "folder", ["abilities", "statuses", "creatures", "feature_kinds", "elements", "encounters"]
)
def test_a_broken_file_is_named(sit, home, folder):
    write(home, f"{folder}/oops.toml", "[")
    player = sit()
    player.click("new-fight")
    assert player.text.count("oops.toml") == 1


def test_what_has_gone_is_left_out_and_the_house_rules_say_so(sit, home):
    away = {"team": "duskveil", "picks": [{"id": "yak", "creature": True}]}
    rules = {"match": {"elements": ["air", "plasma"]}}
    write(home, "last-table.json", json.dumps({"away": away, "rules": rules}))
    player = sit()
    player.click("new-match")
    assert "The sphere “plasma” is not in your folder" in player.text
    player.click("start")
    assert (player.position.rules.elements, len(names(player, "away"))) == (("air",), 3)


def test_the_side_that_chooses_its_lines_is_shown_its_own_cards(sit):
    player = sit(size=(960, 540))
    player.click("new-fight")
    summon_the_boss(player)
    player.click("start")
    for _ in range(2):
        player.watch()
        assert ("Tail Lash" in player.text) == (player.prompt.side == "away")
        player.click("primary")
