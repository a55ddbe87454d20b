"""Undo and rewinds lose nothing, and the DM's panel is true to the table."""

import pygame
import pytest

from game.files.saves.listing import describe, newest_first
from game.files.saves.reading import load_save
from game.machine.chance import Roll
from game.rules.combat.ending import Judging
from game.rules.rulings import Adjudicating
from game.ui.shell import routes
from tests.ui.test_dm import (
    ANA,
    BO,
    FIGHT,
    MATCH,
    ORM,
    REX,
    SMALL,
    SUE,
    WREN,
    click,
    go_on_until,
    rolls,
)
from tests.ui.test_real_dice import take_the_dice


@pytest.fixture
def fight(sit):
    return sit(FIGHT, SMALL)


def rule(player, *choices):
    click(player, "improvise", "idea:0")
    go_on_until(player, Adjudicating)
    click(player, *choices)


def answers(session):
    return [moment.answer for moment in session.moments]


def kept():
    named = (path for path in newest_first() if describe(path).found.name)
    return [answers(load_save(path).session) for path in named]


def reload(player):
    path = player.app.autosaver.autosave.path
    player.app.go_home()
    player.app.go(routes.OpenFile(path))
    player.watch()


@pytest.fixture
def played_on(fight):
    rule(fight, "check:roll", "primary", "primary")
    while fight.position.round < 2:
        click(fight, "primary")
    return fight


def test_a_long_rewind_asks_and_is_redone_even_after_a_reload(played_on):
    player, whole = played_on, answers(played_on.scene.session)
    click(player, "dm-rewind")
    assert "decisions, to round 1" in player.text
    click(player, "cancel")
    assert answers(player.scene.session) == whole and not kept()
    click(player, "dm-rewind", "agree", "redo")
    assert answers(player.scene.session) == whole
    click(player, "dm-rewind", "agree")
    reload(player)
    assert isinstance(player.prompt, Adjudicating)
    click(player, "redo")
    assert answers(player.scene.session) == whole and kept() == [whole]


def test_playing_on_from_a_rewind_leaves_the_old_game(played_on):
    whole = answers(played_on.scene.session)
    click(played_on, "dm-rewind", "agree", "deny")
    played_on.app.go_home()
    assert kept() == [whole]


def test_a_rewind_that_cannot_be_kept_asks(fight, monkeypatch):
    def full(*_arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("game.ui.play.going_back.save_as", full)
    rule(fight, "check:roll", "primary", "dm-rewind")
    assert "cannot be kept" in fight.text
    click(fight, "cancel")
    assert rolls(fight)


def test_a_long_run_of_undo_keeps_the_game_once(fight):
    click(fight, *["primary"] * 7)
    whole = answers(fight.scene.session)
    click(fight, *["undo"] * 4)
    assert not kept()
    click(fight, "undo", "redo", "undo", "undo", "dm-shield+")
    assert kept() == [whole]


def test_the_panel_tells_the_result_once_the_die_has_landed(fight):
    rule(fight, "check:roll")
    fight.enter("dc", 99)
    fight.click("primary", pause=0.01)
    assert fight.scene.watching and "failed" not in fight.text.lower()
    fight.watch()
    assert "failed" in fight.text.lower()


def test_a_real_die_is_taken_back_with_the_rivals_roll_which_stays_the_same(fight):
    take_the_dice(fight, "home")
    rule(fight, "check:contest", "primary", "face:3")
    rivals = rolls(fight)[1].faces
    click(fight, "undo")
    assert isinstance(fight.prompt, Roll) and not rolls(fight)
    click(fight, "face:13")
    assert [each.faces for each in rolls(fight)] == [(13,), rivals]


def test_a_fight_has_one_selection(fight):
    view = fight.scene.view
    click(fight, f"dm-fighter:{SUE}", "dm-shield+", "dm-shield+")
    assert view.selection.fighter == view.desk.subject == SUE
    fight.press(pygame.K_ESCAPE)
    assert view.selection.fighter == view.desk.subject == ANA
    click(fight, "primary")
    assert view.selection.fighter == view.desk.subject == REX


def test_a_match_has_one_selection(sit):
    player = sit(MATCH, SMALL)
    view = player.scene.view
    click(player, f"dm-player:{BO}", "dm-bonus+", "dm-bonus+")
    assert view.selection.player == view.desk.subject == BO
    player.press(pygame.K_TAB)
    assert view.selection.player == view.desk.subject == WREN
    click(player, f"dm-player:{ORM}")
    assert (view.selection.player, view.desk.subject) == (None, ORM)
    assert "click one of your players" in player.text


def test_a_step_that_would_end_the_fight_asks(fight):
    fight.enter("dm-endurance", 1)
    click(fight, "dm-endurance-", "cancel")
    assert (fight.position.fighters[ANA].endurance, fight.position.result) == (1, None)
    click(fight, "dm-endurance-", "agree")
    assert isinstance(fight.prompt, Judging)
