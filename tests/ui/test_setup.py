import json
import shutil

import pygame
import pytest

from game.files.last_table import LastTable, last_table
from game.files.line_ups import Pick
from game.paths import ASSETS
from game.rules.match.position import Feature
from game.session.seats import Seating

SAMPLE = ASSETS.parent / "tests/files/samples/last-table-v1.json"


def click(player, *keys):
    for key in keys:
        player.click(key)


def seat(player, character, name):
    player.choose(f"owner:{character}", "Name a person…")
    player.type(name)
    player.press(pygame.K_RETURN)


def own_team(home, name, stem):
    (home / "teams").mkdir(parents=True, exist_ok=True)
    text = f'name = "{name}"\n[[characters]]\nname = "Ana"\n'
    (home / f"teams/{stem}.toml").write_text(text, encoding="utf-8")


def test_next_week_the_same_table_is_one_click(sit):
    player = sit()
    player.click("new-match")
    player.choose("away-team", "Duskveil")
    player.choose("place", "Sunken Ruins")
    click(player, "size:2", "home-member:4", "home-member:0", "level:away:easy", "dm", "seats")
    seat(player, "home:1", "Marta")
    player.click("close")
    assert "Marta" in player.text
    player.click("start")
    played = player.scene.session
    assert played.owner(1).name == "Marta" and played.position.sheet(1).name == "Korga"

    later = sit()
    click(later, "new-match", "start")
    again = later.scene.session
    assert again.moments[0].state.position == played.moments[0].state.position
    assert (again.seating, again.arena_file) == (played.seating, played.arena_file)


def test_the_party_goes_on_to_a_fight_with_seats_changed_in_mid_game(sit):
    player = sit()
    click(player, "new-match", "start", "seats")
    seat(player, "away:0", "Jo")
    player.app.go_home()
    click(player, "new-fight", "start")
    assert player.scene.session.owner(3).name == "Jo"


def test_the_usual_table_is_a_click_away(sit):
    player = sit()
    player.click("new-fight")
    assert not player.has("usual")
    click(player, "size:1", "arena-right", "first:away", "level:home:hard", "start")
    player.app.go_home()
    click(player, "new-fight", "usual", "start")
    assert last_table() == LastTable()
    assert (len(player.position.fighters), player.scene.session.seating) == (6, Seating())


def test_many_teams_are_searched_with_the_users_own_first(sit, home):
    for number in range(12):
        own_team(home, f"Éclair {number}", f"z{number:02}")
    player = sit()
    click(player, "new-match", "home-team")
    player.wheel("home-team-card", 20)
    assert next(iter(player.choices("home-team"))) == "Éclair 0"
    player.type("eclair 11")
    player.press(pygame.K_RETURN)
    player.click("start")
    assert player.position.club("home").name == "Éclair 11"


def test_a_team_or_a_place_that_has_gone_gives_way_to_the_usual_one(sit, home):
    home.mkdir(exist_ok=True)
    gone = {"home": {"team": "own/gone"}, "arena": "/gone.tmx", "size": 2}
    (home / "last-table.json").write_text(json.dumps(gone))
    player = sit()
    click(player, "new-match", "start")
    assert player.position.club("home").name == "Ember Court"
    assert (player.scene.session.arena_file.stem, len(player.position.players)) == ("stadium", 4)


@pytest.mark.parametrize("junk", [b"", b"[]", b"\xff", b'{"size": 0}', b'{"arena": "\xff"}'])
def test_a_damaged_memory_means_the_usual_table(home, junk):
    home.mkdir(exist_ok=True)
    (home / "last-table.json").write_bytes(junk)
    assert last_table() == LastTable()


def test_version_1_opens_whole(home):
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLE, home / "last-table.json")
    table = last_table()
    assert (table.away.team, table.size, table.arena, table.dm) == ("duskveil", 2, "ruins", True)
    assert [each.name or each.level for each in table.seating.seats] == [None, "easy", "Marta"]
    assert table.rules.match.points_to_win == 7
    assert table.away.playing == (Pick("wolf", creature=True, line="back"),)
    assert table.features == (Feature("mud", (8, 3)),)


def test_a_first_game_is_on_the_original_ground(sit):
    player = sit()
    click(player, "new-fight", "start")
    assert player.position.field.backdrop == "ruins"
    player.app.go_home()
    click(player, "new-match", "start")
    assert player.scene.session.arena_file.stem == "stadium"
