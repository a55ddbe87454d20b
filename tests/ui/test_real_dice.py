import pygame
import pytest

from game.machine.chance import Face, Roll, Rolled
from game.rules.match.declaration import Declaring
from game.rules.rulings import Adjudicating, Applying
from game.ui.play.match.result import MatchResult
from tests.ui.match_mouse import eager_answer, give
from tests.ui.test_dm import FIGHT, MATCH, ORM, SMALL, WREN, click, go_on_until, rolls

TWO_AGAINST_ONE = """
game = "match"
players = [
  { name = "Wren", team = "home", at = "h3", holds = "water" },
  { name = "Bo", team = "home", at = "h7" },
  { name = "Orm", team = "away", at = "f5", holds = "water" },
]
spheres = [{ element = "water", at = "i7" }]
[rules]
turn_limit = 5
"""


def take_the_dice(player, *sides):
    click(player, "seats", *(f"real-dice:{side}" for side in sides), "close")


@pytest.fixture
def ruling(sit):
    player = sit(MATCH, SMALL)
    take_the_dice(player, "home")
    go_on_until(player, Declaring)
    click(player, "verb:other", "idea:0")
    go_on_until(player, Adjudicating)
    return player


def test_the_game_rolls_no_d20_in_a_whole_match_between_uneven_teams(sit):
    player, entered = sit(TWO_AGAINST_ONE, SMALL), []
    take_the_dice(player, "home", "away")
    history = player.scene.session
    while prompt := history.state.prompt:
        if isinstance(prompt, Roll):
            entered.append(20 - len(entered) % 7)
            player.click(f"face:{entered[-1]}")
        else:
            give(player, eager_answer(prompt, history.position))
        player.watch()
    player.watch()
    assert isinstance(player.scene, MatchResult)
    rolled = [face for each in history.events() if isinstance(each, Rolled) for face in each.faces]
    assert rolled == entered and len(entered) >= 3


@pytest.mark.parametrize(
    ("keys", "face"),
    [
        ([pygame.K_7], 7),
        ([pygame.K_1, pygame.K_RETURN], 1),
        ([pygame.K_2, pygame.K_0], 20),
        ([pygame.K_KP1, pygame.K_KP4], 14),
        ([pygame.K_1, pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_3], 3),
    ],
)
def test_a_face_can_be_typed(ruling, keys, face):
    click(ruling, "check:roll", "primary")
    assert "vs DC 10" in ruling.text and "Need 8+" in ruling.text
    for key in keys:
        ruling.press(key)
    assert [each.faces for each in rolls(ruling)] == [(face,)]


def test_a_slip_is_refused_or_can_be_undone(ruling):
    click(ruling, "check:roll", "primary")
    ruling.type("25")
    assert isinstance(ruling.prompt, Roll)
    click(ruling, "face:3", "undo", "face:13")
    assert [each.faces for each in rolls(ruling)] == [(13,)]


def test_disadvantage_takes_two_faces_and_the_game_rolls_for_the_other_team(ruling):
    click(ruling, "check:contest", "edge:disadvantage", "primary", "face:18")
    assert "Second die of two" in ruling.text
    click(ruling, "face:4")
    own, rival = rolls(ruling)
    assert (own.roll.roller, own.natural, rival.roll.roller) == (WREN, 4, ORM)
    assert isinstance(ruling.prompt, Applying)


def test_roll_for_me_rolls_one_die_only(ruling):
    click(ruling, "check:roll", "edge:advantage", "primary")
    assert "Roll for me" in ruling.text
    click(ruling, "primary")
    assert isinstance(ruling.scene.session.moments[-1].answer, Face)
    assert isinstance(ruling.prompt, Roll)


def test_the_pad_serves_a_fight_too(sit):
    player = sit(FIGHT, SMALL)
    take_the_dice(player, "home", "away")
    click(player, "improvise", "idea:0")
    go_on_until(player, Adjudicating)
    click(player, "check:contest", "primary", "face:15", "face:2")
    assert isinstance(player.prompt, Applying) and player.prompt.success
