from pathlib import Path

from game.ai import patience, workers
from game.ai.advice import Advice
from game.ai.combat.motives import Motive
from game.rules.combat.commands import Cast
from game.rules.combat.stack import Responding
from game.rules.match.movement import Moving
from game.ui.screens.workshop import trial_screen

MATCH = """
game = "match"
players = [
  { name = "Ana", team = "home", at = "k5", holds = "air" },
  { name = "Rex", team = "away", at = "c2" },
]
spheres = [{ element = "fire", at = "e2" }]
"""
FIGHT = """
game = "combat"
fighters = [
  { name = "Ana", team = "home", knows = ["ward"], mana = { blue = 1 } },
  { name = "Rex", team = "away", current = 4, knows = ["ward"], mana = { blue = 1 } },
]
abilities.ward = { cost = { blue = 1 }, target = "self", effects = [{ shield = 9 }] }
"""


def seat(player, side, level):
    for key in ("seats", f"level:{side}:{level}", "close"):
        player.click(key)


def let_it_play(player):
    scene = player.scene
    while player.scene is scene and (scene.session.computer_to_move() or scene.story.animator.busy):
        player.watch()
        player.app.computer_process.wait()


def test_it_takes_its_turn_and_undo_returns_to_the_human(sit):
    player = sit(MATCH)
    seat(player, "away", "normal")
    player.click("primary", pause=0)
    assert "the computer is playing" in player.text
    let_it_play(player)
    assert player.prompt.teams == ("home",)
    assert player.position.players[1].at != (2, 1)
    player.click("undo")
    assert (player.prompt, player.position.players[1].at) == (Moving("home"), (2, 1))


def test_a_click_cannot_answer_for_it_and_a_human_can_take_over(sit, monkeypatch):
    player = sit(MATCH)
    monkeypatch.setattr(player.app.computer_process, "advice", lambda *thinking: None)
    seat(player, "home", "hard")
    player.click(player.scene.view.board.camera.box((9, 4)).center)
    player.click("primary")
    assert len(player.scene.session.moments) == 1
    seat(player, "home", None)
    player.click("primary")
    assert player.prompt == Moving("away")


def test_it_answers_its_own_window(sit):
    player = sit(FIGHT)
    seat(player, "away", "normal")
    for key in ("seats", "stop:home:stack", "close", "fighter:1"):
        player.click(key)
    let_it_play(player)
    assert player.prompt == Responding("home")
    assert [item.owner for item in player.position.stack] == [0, 1]


def test_its_fighters_can_be_read_but_not_played(sit):
    player = sit(FIGHT)
    seat(player, "away", "normal")
    player.click("portrait:1")
    assert "The computer plays Rex" in player.text and "may cast" not in player.text
    player.click("option:cast:0")
    assert len(player.scene.session.moments) == 1


def test_its_fighters_are_not_offered_in_a_shared_window(sit):
    player = sit(FIGHT)
    player.click("fighter:1")
    assert player.has("caster:0") and player.has("caster:1")
    seat(player, "home", "normal")
    assert player.prompt == Responding("away")
    assert player.has("caster:1") and not player.has("caster:0")
    player.click("portrait:0")
    player.click("option:cast:0")
    assert "The computer plays Ana" in player.text
    assert len(player.position.stack) == 1


def test_what_it_plays_stays_up_long_enough_to_read(sit):
    player = sit(FIGHT.replace(', knows = ["ward"], mana = { blue = 1 }', ""))
    seat(player, "away", "normal")
    player.click("primary", pause=0)
    shown = 0
    for _ in range(60):
        player.app.computer_process.wait()
        player.wait(0.05)
        shown += player.has("stack:0")
    assert shown * 0.05 > 1


def test_two_computers_play_a_fight_from_the_set_up_screen(sit):
    player = sit(size=(960, 540))
    for key in ("new-fight", "size:1", "level:home:easy", "level:away:normal", "start"):
        player.click(key)
    session = player.scene.session
    let_it_play(player)
    assert session.position.result
    assert "decision" not in {moment.source for moment in session.moments}


def test_a_hint_says_what_and_why_and_can_be_taken(sit):
    player = sit(MATCH)
    player.click("hint")
    player.app.computer_process.wait()
    player.wait()
    advice = player.scene.computer.hint
    assert "Ana: " in player.text and player.scene.view.board.preview == advice.answer
    player.click("hint-take")
    assert player.scene.session.moments[1].answer == advice.answer
    assert not player.has("hint-card")


def test_trying_rules_charts_them_beside_the_default_ones(sit, monkeypatch):
    monkeypatch.setattr(trial_screen, "GAMES", 1)
    player = sit()
    for key in ("new-match", "rules", "turn_limit-", "try"):
        player.click(key)
    while "2 of 2 games" not in player.text:
        player.scene._workers.ready(None)
        player.wait()
    default, tried = player.scene.tallies
    assert default.games == tried.games == 1 and tried.lengths[0] <= 29
    assert "Default rules" in player.text and "These rules" in player.text
    player.click("back")
    assert player.has("try")


def test_undo_cannot_throw_away_what_the_computer_played_for_a_team(sit):
    player = sit(MATCH)
    seat(player, "away", "normal")
    player.click("primary")
    let_it_play(player)
    assert player.scene.session.can_undo
    player.click("seats")
    player.click("level:home:normal")
    assert not player.app.scenes[-2].session.can_undo


def test_it_says_why_it_cannot_think_and_plays_once_it_can(sit, monkeypatch):
    player = sit(MATCH)
    table = player.scene
    with monkeypatch.context() as system:
        system.setattr(workers.ProcessPoolExecutor, "submit", lambda *job: Path("?").stat())
        seat(player, "home", "easy")
        player.wait()
        assert "keeps being stopped" in player.text
        player.click("close")
        player.app.clock += 6
        player.wait()
        assert player.scene is table
    player.app.clock += 6
    let_it_play(player)
    assert player.prompt.teams == ("away",)


def test_it_tires_of_an_ability_that_could_be_cast_for_ever(sit, monkeypatch):
    monkeypatch.setattr(patience, "MOST_CASTS", 3)
    player = sit(
        FIGHT.replace("cost = { blue = 1 }", "cost = {}").replace('knows = ["ward"], ', "", 1)
    )
    cast = Advice(Cast(1, 0), Motive.KEEP_MANA)
    monkeypatch.setattr(player.app.computer_process, "advice", lambda *thinking: cast)
    seat(player, "away", "normal")
    player.click("fighter:1")
    let_it_play(player)
    assert sum(moment.answer == cast.answer for moment in player.scene.session.moments) == 3
