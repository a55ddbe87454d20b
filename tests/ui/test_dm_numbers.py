"""Typing and stepping numbers in the DM's panel, and searching its lists."""

import pygame
import pytest

from game.files.kept_rulings import keep_ruling
from game.rules.rulings import Adjudicating, Ruling
from tests.ui.test_dm import FIGHT, MATCH, REX, SMALL, click, go_on_until, say


@pytest.fixture
def fight(sit):
    player = sit(FIGHT.replace('"Rex",', '"Rex", endurance = 25,'), SMALL)
    click(player, f"dm-fighter:{REX}")
    return player


def rex(player):
    return player.position.fighters[REX]


def log_lines(player):
    click(player, "dm")
    if not player.has("log"):
        click(player, "log-open")
    lines = sum(control.key.startswith("log:") for control in player.scene.page.controls)
    click(player, "dm")
    return lines


def is_one_edit_since(player, before, lines):
    logged = log_lines(player)
    click(player, "undo")
    return (logged, player.position) == (lines + 1, before)


@pytest.mark.parametrize(("typed", "left"), [("-19", 6), ("19", 19)])
def test_a_typed_number_is_one_edit(fight, typed, left):
    before, lines, prompt = fight.position, log_lines(fight), fight.prompt
    fight.enter("dm-endurance", typed)
    fight.watch()
    assert (rex(fight).endurance, fight.prompt) == (left, prompt)
    assert is_one_edit_since(fight, before, lines)


def test_a_change_stops_at_the_limit_once(fight):
    fight.enter("dm-endurance", "-19")
    fight.enter("dm-endurance", "+99")
    assert rex(fight).endurance == 25
    fight.enter("dm-endurance", "99")
    assert rex(fight).endurance == 25 and "from 0 to 25" in fight.text
    fight.enter("dm-endurance", "-99")
    assert (rex(fight).endurance, rex(fight).falls) == (0, 1)


def test_steps_in_a_row_are_one_edit_and_no_fall(fight):
    fight.enter("dm-endurance", 2)
    fight.watch()
    before, lines = fight.position, log_lines(fight)
    click(fight, *["dm-endurance-"] * 3)
    assert not rex(fight).standing
    click(fight, *["dm-endurance+"] * 5)
    assert (rex(fight).endurance, rex(fight).falls, rex(fight).standing) == (5, 0, True)
    assert is_one_edit_since(fight, before, lines)


def test_steps_on_another_number_or_fighter_are_another_edit(fight):
    click(fight, "dm-shield+", "dm-shield+", "dm-fighter:0", "dm-shield+", "dm-red+", "undo")
    assert [each.shield for each in fight.position.fighters] == [1, 2, 0]


def test_a_sign_sets_a_number_that_can_be_negative(sit):
    player = sit(MATCH, SMALL)
    player.enter("dm-bonus", "+3")
    player.enter("dm-bonus", "-2")
    assert player.position.players[0].bonus == -2


def test_tab_is_the_tables_until_a_field_is_open(sit):
    player = sit(MATCH, SMALL)
    click(player, "dm-tab:2")
    selected = player.scene.view.selection.player
    click(player, "dm-score:home")
    player.type("4")
    player.press(pygame.K_TAB)
    assert (player.position.points("home"), player.scene.focused) == (4, "dm-score:away")
    player.press(pygame.K_ESCAPE)
    assert player.scene.view.selection.player == selected
    player.press(pygame.K_TAB)
    assert player.scene.view.selection.player != selected and not player.scene.focused


def test_the_bench_has_ones_own_first_and_a_search(fight, home):
    (home / "teams").mkdir(parents=True)
    members = '[[characters]]\nname = "Yann"\n[[characters]]\nname = "Zoé"\n'
    (home / "teams" / "ours.toml").write_text(f'name = "Ours"\n{members}', encoding="utf-8")
    click(fight, "dm-tab:1", "dm-bring:0", "dm-bench-search")
    fight.type("zoe")
    assert not fight.has("dm-bring:1")
    click(fight, "dm-bring:0")
    assert [each.sheet.name for each in fight.position.fighters[-2:]] == ["Yann", "Zoé"]


def test_kept_rulings_are_searched(fight):
    for dc in range(1, 21):
        keep_ruling(f"Trick {dc}", Ruling("roll", dc=dc))
    click(fight, "improvise")
    fight.type("trick 17")
    assert fight.has("idea:0") and not fight.has("idea:1")
    say(fight, "0")
    go_on_until(fight, Adjudicating)
    click(fight, "kept-search")
    fight.type("19")
    click(fight, "kept:0")
    assert fight.scene.view.desk.form.ruling.dc == 19
