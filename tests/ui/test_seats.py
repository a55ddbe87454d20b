"""Named seats, by mouse."""

import pygame

from game.rules.combat.acting import Acting
from game.rules.combat.stack import Responding
from game.rules.match.movement import Moving
from tests.ui.test_computer import let_it_play

MATCH = """
game = "match"
players = [
  { name = "Brann", team = "home", at = "j5", holds = "air" },
  { name = "Bo", team = "home", at = "e5" },
  { name = "Rex", team = "away", at = "c2" },
]
"""
FIGHT = """
game = "combat"
first = "away"
fighters = [
  { name = "Brann", team = "home", knows = ["ward"], mana = { blue = 1 } },
  { name = "Bo", team = "home", knows = ["ward"], mana = { blue = 1 } },
  { name = "Rex", team = "away" },
]
abilities.ward = { name = "Ward", cost = { blue = 1 }, target = "self", effects = [{ shield = 9 }] }
"""


def name(player, key, person):
    player.choose(f"owner:{key}", "Name a person…")
    player.type(person)
    player.press(pygame.K_RETURN)
    player.wait()


def marta_and_joe(player):
    player.click("seats")
    name(player, "home:0", "Marta")
    name(player, "home:1", "Joe")
    player.click("close")
    return player


def test_the_prompt_names_each_person_and_one_stays_alone(sit):
    player = marta_and_joe(sit(MATCH))
    assert "Marta: move Brann" in player.text and "Marta: stay" in player.text
    player.click("primary")
    assert player.prompt == Moving("home") and "Joe: move Bo" in player.text
    player.click("undo")
    assert "Marta: move Brann" in player.text


def test_a_companion_moves_first_and_only_its_own(sit):
    player = sit(MATCH)
    player.click("seats")
    player.choose("owner:home:1", "Computer: Normal")
    player.click("close")
    let_it_play(player)
    brann, bo, _rex = player.position.players
    assert (player.prompt, brann.movement) == (Moving("home"), "no") and bo.movement != "no"
    player.click("player:1")
    player.click("primary")
    assert player.prompt == Moving("away")


def test_a_window_shows_who_could_answer_and_each_passes(sit):
    player = marta_and_joe(sit(FIGHT))
    player.click("fighter:0")
    assert all(words in player.text for words in ("Marta, Joe: respond", "Brann: Ward", "Bo: Ward"))
    player.click("pass:0")
    assert player.prompt == Responding("home") and not player.has("pass:0")
    player.click("pass:1")
    player.watch()
    assert player.prompt == Acting("away")
    player.click("undo")
    player.click("undo")
    player.click("primary")
    assert player.prompt == Acting("away")


def test_a_person_s_dice_and_stops_follow_them_to_a_second_character(sit):
    player = sit(FIGHT)
    player.click("seats")
    name(player, "home:0", "Marta")
    player.click("real-dice:home:0")
    player.click("stop:home:0:end")
    player.choose("owner:away:0", "Marta")
    player.click("close")
    session = player.scene.session
    assert (session.owner(2).real_dice, session.owner(2).stops) == (True, ("end",))
    assert not session.owner(1).real_dice
