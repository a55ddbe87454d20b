import pytest

from game.files.house_rules import HouseRules
from game.files.last_table import last_table
from game.rules.combat.house_rules import CombatRules
from game.rules.match.house_rules import MatchRules
from game.ui.screens.setup.suggestions import CROWD_POINTS, DUEL_ROUNDS, suggest


@pytest.mark.parametrize(
    ("game", "size", "rule", "value"),
    [
        ("new-fight", "size:1", "round_limit", DUEL_ROUNDS),
        ("new-match", "size:6", "points_to_win", CROWD_POINTS),
    ],
)
def test_a_suggestion_is_one_click_to_take_and_one_to_give_back(sit, game, size, rule, value):
    player = sit()
    player.click(game)
    assert not player.has("suggestion")
    for key in (size, "suggestion", "start"):
        player.click(key)
    assert getattr(player.position.rules, rule) == value
    player.app.go_home()
    for key in (game, "suggestion", "start"):
        player.click(key)
    assert last_table().rules == HouseRules()


def test_a_suggestion_left_alone_changes_nothing(sit):
    player = sit()
    player.click("new-fight")
    player.click("size:1")
    assert "A duel can go on for ever." in player.text
    player.click("start")
    assert player.position.rules == CombatRules()


def test_a_suggestion_keeps_the_other_house_rules():
    rules = HouseRules(MatchRules(brawls=2), CombatRules(mana_cap=9))
    wanted = HouseRules(rules.match, CombatRules(mana_cap=9, round_limit=DUEL_ROUNDS))
    assert suggest("combat", (1, 1), rules).flipped == wanted


@pytest.mark.parametrize(
    ("game", "sizes", "rules"),
    [
        ("combat", (1, 1), HouseRules(combat=CombatRules(round_limit=7))),
        ("combat", (1, 4), HouseRules()),
        ("match", (6, 6), HouseRules(MatchRules(points_to_win=20))),
        ("match", (6, 6), HouseRules(MatchRules(turn_limit=99))),
        ("match", (6, 2), HouseRules()),
    ],
)
def test_nothing_is_suggested_to_a_table_that_has_no_need(game, sizes, rules):
    assert suggest(game, sizes, rules) is None
