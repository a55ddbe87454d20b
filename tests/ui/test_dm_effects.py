"""The DM's statuses, markers, dice, creatures and secrets, by mouse."""

import pytest

from game.rules.combat.acting import Acting
from game.rules.combat.commands import Attack, Cast
from game.rules.combat.resolving import Interpreting
from game.text.log import log_entry
from tests.ui.fight_mouse import give
from tests.ui.match_mouse import square
from tests.ui.test_dm import ANA, FIGHT, MATCH, REX, SMALL, SUE, click
from tests.ui.test_homebrew_fight import knowing, scenario

BRING_IN, GAME, EFFECTS = "dm-tab:1", "dm-tab:2", "dm-tab:3"


@pytest.fixture
def fight(sit):
    return sit(FIGHT, SMALL)


def each(player, field):
    return [getattr(fighter, field) for fighter in player.position.fighters]


def logged(player):
    entries = (log_entry(player.position, event) for event in player.scene.session.events())
    return repr([entry for entry in entries if entry])


def test_several_are_damaged_and_healed_with_one_undo_each(fight):
    full = each(fight, "endurance")[ANA]
    click(fight, EFFECTS, "dm-damage")
    assert "Tick somebody’s portrait first." in fight.text
    click(fight, "dm-tick-team:away")
    fight.enter("dm-amount", "lots")
    click(fight, "dm-damage")
    assert "Type a number from 1" in fight.text
    fight.enter("dm-amount", "5")
    click(fight, "dm-damage")
    assert "deals 5 to" in fight.text  # in the log, beside the panel
    fight.enter("dm-amount", "20 D6")
    click(fight, f"dm-tick:{SUE}", "dm-heal")
    assert each(fight, "endurance") == [full, full, full - 5]
    click(fight, "undo")
    assert each(fight, "endurance") == [full, full - 5, full - 5]
    click(fight, "undo")
    assert each(fight, "endurance") == [full] * 3


def test_a_status_and_a_marker_go_on_several_and_come_off_one(fight):
    click(fight, EFFECTS, "dm-tick-team:away")
    fight.choose("dm-status", "Stunned")
    fight.enter("dm-turns", 2)
    click(fight, "dm-give-status")
    fight.enter("dm-marker", " Owes  <b>gold ")
    assert each(fight, "markers") == [(), ("Owes <b>gold",), ("Owes <b>gold",)]
    click(fight, "undo", "dm-take-off:0")
    assert each(fight, "markers") == [()] * 3
    borne = [[(b.status.id, b.turns) for b in worn] for worn in each(fight, "statuses")]
    assert borne == [[], [], [("stunned", 2)]]


@pytest.mark.parametrize("game", [FIGHT, MATCH], ids=["fight", "match"])
def test_any_dice_are_thrown_and_undo_does_not_throw_them_afresh(sit, game):
    player = sit(game, SMALL)
    click(player, "dm-dice")
    player.enter("dm-dice-text", "999d6")
    assert "Type dice such as" in player.text
    player.enter("dm-dice-text", "9d100 + 2")
    thrown = player.scene.session.moments[-1].answer
    assert len(thrown.faces) == 9 and str(sum(thrown.faces) + 2) in player.text
    assert "9d100+2" in logged(player)
    click(player, "undo", "dm-throw")
    assert player.scene.session.moments[-1].answer == thrown


def test_a_creature_comes_in_and_the_computer_plays_the_minions(fight):
    click(fight, BRING_IN)
    fight.enter("dm-bench-search", "wolf")
    click(fight, "dm-bring:0")
    assert fight.clicks == 3 and "Wolf" in fight.position.sheet(3).name
    click(fight, GAME, "dm-minions:away")
    owner = fight.scene.session.owner
    assert [bool(owner(who).level) for who in range(4)] == [False, False, False, True]
    click(fight, "dm-minions:away")
    assert not owner(3).level


def test_a_hint_names_no_hidden_card(sit):
    table = scenario(f"hidden = true, damage = 0, {knowing('blast')}", "endurance = 1")
    player = sit(f"dm = true\n{table}", SMALL)
    player.click("hint")
    player.app.computer_process.wait()
    player.wait()
    assert isinstance(player.scene.computer.hint.answer, Cast)
    assert "Blast" not in player.text and not player.has("hint-take")
    click(player, "dm-peek")
    assert "Ana: Blast" in player.text


def test_a_panel_that_opens_by_itself_and_the_log_keep_a_secret(sit):
    table = scenario(f"damage = 4, {knowing('wish')}", "endurance = 87")
    player = sit(f"dm = true\n{table}", SMALL)
    click(player, f"dm-fighter:{REX}", "dm-hide")
    assert "87" in player.text
    click(player, "dm")
    give(player, Cast(ANA, 0, REX))
    player.watch()
    click(player, "primary")
    give(player, Attack(ANA, REX))
    player.watch()
    click(player, "dm-tab:0", f"dm-fighter:{REX}")
    assert player.position.fighters[REX].endurance == 83
    assert not any(number in player.text + logged(player) for number in ("83", "87"))
    click(player, "dm-peek")
    assert "83" in player.text


def test_a_table_with_no_dm_has_the_tools_only_for_a_card_left_to_the_dm(sit):
    player = sit(scenario(knowing("wish"), "endurance = 30"), SMALL)
    give(player, Cast(ANA, 0, REX))
    player.watch()
    player.enter("dm-amount", "7")
    click(player, "dm-damage")
    assert isinstance(player.prompt, Interpreting) and each(player, "endurance")[REX] == 23
    click(player, "primary")
    assert isinstance(player.prompt, Acting) and not player.has("dm-damage")


def test_a_player_of_a_match_wears_a_marker(sit):
    player = sit(MATCH, SMALL)
    click(player, "dm-player:1", "dm-markers")
    player.enter("dm-marker", "Booked")
    click(player, "dm-markers")
    player.hover(square(player, "f3"))
    player.wait(1)
    assert player.text.count("Booked") == 2  # in the log and on the player's card
    click(player, "dm-markers", "dm-take-off:0")
    assert not player.position.players[1].markers
