"""Homebrew at the fight's table."""

import pygame
import pytest

from game.machine.chance import Die, Threw
from game.rules.combat.acting import Acting
from game.rules.combat.commands import Attack, Cast, EndTurn
from game.rules.combat.edits import Hide, MarkFighter
from game.rules.combat.resolving import Interpreting
from game.rules.rulings import SetDm
from game.text.combat.cards import effects_text
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.typesetting import fitted
from tests.ui.fight_mouse import give
from tests.ui.test_dm import click
from tests.ui.test_real_dice import take_the_dice

SMALL = (960, 540)
ANA, REX = 0, 1
DEFINITIONS = """
[statuses]
dazed = { forbids = ["attack", "cast", "innate", "channel", "reposition", "revive"] }
bound = { forbids = ["attack"], text = "Ropes hold them.", picture = "no-such-picture" }
spiky = { triggers = [{ when = "hurt", target = "other", effects = [{ damage = 2 }] }] }
[creatures]
pup = { name = "Little Dog", endurance = 1 }
[abilities.blast]
cost = { any = 1 }
target = "rivals"
reach = true
picture = "flame"
save = { stat = "dex", dc = 12 }
effects = [{ damage = "2d6", saved = "half" }]
[abilities.pack]
cost = { any = 1 }
target = "self"
effects = [{ summon = "pup", count = 7 }, { shield = "20d6" }]
[abilities.luck]
cost = { any = 1 }
target = "self"
effects = [{ shield = "1d100" }]
[abilities.wish]
cost = { any = 1 }
target = "rival"
text = "Turn them into a newt."
effects = [{ by_dm = true }]
"""


def scenario(ana="", rex="", more=()):
    roster = [f'name = "Ana", team = "home", {ana}', f'name = "Rex", team = "away", {rex}', *more]
    fighters = ",\n".join(f"{{ {each.rstrip(', ')} }}" for each in roster)
    return f'game = "combat"\nfighters = [{fighters}]\n{DEFINITIONS}'


def knowing(ability):
    return f'knows = ["{ability}"], mana = {{ red = 1 }}'


@pytest.fixture
def fight(sit):
    return lambda *roster, **more: sit(scenario(*roster, **more), SMALL)


def frames(player):
    """The stage, every tenth of a second until the animation ends."""
    while player.scene.story.animator.busy:
        player.wait(0.1)
        yield player.scene.view.board.stage


def throws(player):
    return [each for each in player.scene.session.events() if isinstance(each, Threw)]


def test_a_status_shows_its_turns_explains_itself_and_says_what_it_forbids(fight):
    player = fight('statuses = [{ id = "bound", turns = 3 }]')
    assert "Bound · 2" in player.text
    player.hover(f"tag:{ANA}:0")
    assert all(each in player.text for each in ("2 turns", "Cannot attack.", "Ropes hold them."))
    player.click(f"fighter:{REX}")
    assert "Bound: Ana cannot attack." in player.text


def test_a_trigger_is_seen_to_fire(fight):
    player = fight("", 'traits = ["spiky"]')
    give(player, Attack(ANA, REX))
    assert {s.firing[0].ability.name for s in frames(player) if s.firing} == {"Spiky"}


def test_a_turn_that_the_game_passes_is_announced(fight):
    player = fight("", 'statuses = [{ id = "dazed", turns = 1 }]')
    give(player, EndTurn(ANA))
    story = player.scene.story
    said = {story.banner[0] for _stage in frames(player) if story.banner}
    assert said == {"Dazed: Rex loses the turn"}


def test_the_summoned_stay_while_dice_are_thrown_and_leave_when_they_die(fight):
    player = fight(knowing("pack"), "turns_a_round = 2")
    assert "Little Dog" in player.text and "×2" in player.text
    give(player, Cast(ANA, 0))
    counts = [len(stage.layout.spots) for stage in frames(player)]
    assert counts == sorted(counts) and counts[-1] == 9
    while player.position.turn.active != REX:
        give(player, EndTurn(player.position.turn.active))
        player.watch()
    assert "1/2" in player.text and player.has("fighter:2")
    give(player, Attack(REX, 2))
    player.watch()
    assert not player.has("fighter:2") and not player.has("portrait:2")


def test_a_preview_gives_the_range_the_mean_and_the_chance_of_a_save(fight):
    player = fight(f'{knowing("blast")}, damage = "1d8+2"')
    assert "1d8+2 damage" in player.text
    player.hover("option:cast:0")
    # 55% of 7, and 45% of 3.25.
    for words in ("2d6: 2 to 12, 7 on average", "−1 to −12", "−5.3", "45%"):
        assert words in player.text


def test_twenty_real_dice_go_in_as_one_total_and_come_back_with_one_undo(fight):
    player = fight(knowing("pack"))
    take_the_dice(player, "home")
    give(player, Cast(ANA, 0))
    player.watch()
    click(player, "fighter:2", "portrait:2", "face:6", "pad-total:True", "digit:7", "digit-done")
    assert player.prompt.index == 1  # nineteen dice cannot come to 7
    click(player, "digit:7", "digit-done")
    assert [each.total for each in throws(player)] == [83]
    click(player, "undo")
    assert player.prompt.index == 1
    click(player, "primary")
    assert len(throws(player)[0].faces) == 20


def test_a_real_d100_is_typed(fight):
    player = fight(knowing("luck"))
    take_the_dice(player, "home")
    give(player, Cast(ANA, 0))
    player.watch()
    assert isinstance(player.prompt, Die) and "roll a d100" in player.text
    for key in (pygame.K_8, pygame.K_7):
        player.press(key)
    assert player.position.fighters[ANA].shield == 87


def test_a_card_for_the_dm_shows_its_text(fight):
    player = fight(knowing("wish"))
    give(player, Cast(ANA, 0, REX))
    player.watch()
    assert isinstance(player.prompt, Interpreting) and player.has("by-dm")
    assert "Turn them into a newt." in player.text
    click(player, "primary")
    assert isinstance(player.prompt, Acting)


def test_a_hidden_fighter_gives_nothing_away_until_the_panel_opens(fight):
    player = fight("damage = 50", f"endurance = 37, {knowing('wish')}")
    for edit in (SetDm(True), Hide(REX), MarkFighter(REX, "Owes a favour")):
        player.scene.submit(edit)
    click(player, "dm")
    assert "Owes a favour" in player.text
    player.hover(f"fighter:{REX}")
    assert "loses 50" in player.text and "37" not in player.text and "goes down" not in player.text
    click(player, f"portrait:{REX}")
    player.hover(f"fighter:{REX}")
    assert "Wish" not in player.text
    click(player, "dm")
    assert "Wish" in player.text and "37" in player.text


def test_a_crowd_keeps_the_numbers_that_tell_it_apart(fight):
    player = fight(more=['creature = "giant-spider", team = "away"'] * 7)
    for room in (30, 50, 80):
        (run,) = fitted("Giant Spider 12", 17, "body", room, 1).runs
        assert run[0].startswith("G") and run[0].endswith("…12")
    assert "Giant Spider 7" in player.text


def test_a_long_card_is_cut_to_its_face_and_whole_under_the_pointer(fight):
    player = fight('knows = ["blast", "pack", "soul-rend", "storm-bolt"]')
    card = player.position.sheet(ANA).knows[2]
    canvas, box = Canvas(lambda *_: None, 1, {}), pygame.FRect(0, 0, 150, 40)
    cut = canvas.cut_to(effects_text(card), box, 17)
    assert cut.endswith("…") and canvas.paragraph(cut, box, 17) <= box.bottom
    player.hover("option:cast:2")
    assert "Frightened" in player.text
