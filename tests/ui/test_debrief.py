"""The debrief and the levels that follow it, by mouse."""

import pytest

from game.campaign.boons import Experience
from game.campaign.story import Chapter, Reward, Story, Way
from game.files import library
from game.files.campaigns.folder import CampaignFolder
from game.session.seats import Seat, Seating
from game.ui.screens.campaign.debrief import Debrief
from tests.ui.debrief_mouse import open_debrief
from tests.ui.test_dm import click

FIGHT = """
game = "combat"
dm = true
fighters = [
  { name = "Ana", id = "ana", team = "home", current = 12, innate = ["parry"] },
  { name = "Bo", id = "bo", team = "home" },
  { name = "Rex", id = "rex", team = "away", current = 3 },
  { name = "Stranger", team = "away" },
]
script = "Ana attack Rex; dm end home; dm fate Rex captured"
"""


@pytest.fixture
def player(sit):
    return sit(size=(960, 540))


def members(keeper):
    return CampaignFolder(keeper.folder.path).campaign.members


def test_one_click_accepts_it_and_leads_through_a_level_to_the_campaign(player, tmp_path):
    keeper = open_debrief(player, tmp_path, FIGHT)
    for said in ("Played +2 · Victory +2 · 1 rival felled +1", "Captured", "12 / 20", "A guest"):
        assert said in player.text
    assert "Left standing" in player.text
    click(player, "accept")
    assert player.showing == "LevelUp" and "Parry" in player.text
    assert player.control("take").why_not
    click(player, "offer:2", "take")
    ana = members(keeper)["ana"]
    assert (ana.sheet.innate[0].id, ana.sheet.damage) == ("answering-steel", 9)
    assert player.showing == "CampaignScreen"


def test_the_dm_edits_a_line_and_the_result_and_leaves_a_sheet_s_edit(player, tmp_path):
    keeper = open_debrief(player, tmp_path, FIGHT)
    click(player, "sheet:ana", "line:rex", "state:ready")
    player.enter("experience", 1)
    player.enter("endurance", 7)
    click(player, "agree", "result", "result:draw", "agree", "accept")
    ana, _bo, rex = members(keeper).values()
    assert (ana.experience, ana.sheet.damage) == (4, 4)
    assert (rex.state, rex.experience, rex.endurance) == ("ready", 2, 7)


def test_a_story_s_reward_brings_levels_that_wait_or_are_the_dm_s_gift(player, tmp_path):
    way = Way("", "The gate swings open.", Reward((Experience(7),)))
    keeper = open_debrief(player, tmp_path, FIGHT, Story("Tale", (Chapter("one", "One", won=way),)))
    assert way.text in player.text and "+7 experience" in player.text
    click(player, "accept", "other", "kind:number", "give", "take")
    assert "Level 3" in player.text
    click(player, "later")
    assert "Bo" in player.text
    click(player, "later")
    ana, bo, _rex = members(keeper).values()
    assert (ana.sheet.endurance, ana.levels_due, bo.levels_due) == (21, [3], [2])


@pytest.mark.parametrize("is_left_to_it", [True, False])
def test_the_computer_chooses_its_own_team_s_levels(player, tmp_path, is_left_to_it):
    keeper = open_debrief(player, tmp_path, FIGHT, seating=Seating(away=Seat("away", "easy")))
    click(player, "line:rex")
    player.enter("experience", 5)
    click(player, "agree", *["computer"] * (not is_left_to_it), "accept", "later")
    assert player.showing == ("CampaignScreen" if is_left_to_it else "LevelUp")
    assert bool(members(keeper)["rex"].chosen) == is_left_to_it


def test_a_past_game_is_corrected(player, tmp_path):
    keeper = open_debrief(player, tmp_path, FIGHT)
    keeper.enter(played := player.scene.played)
    player.app.push(Debrief(keeper, played, correcting=keeper.folder.last_number))
    player.wait()
    assert player.control("accept").why_not and "5 / 12" in player.text
    click(player, "result", "result:away", "agree", "accept", "agree")
    assert [each.experience for each in members(keeper).values()] == [3, 2, 4]


@pytest.mark.parametrize("is_reduced", [True, False])
def test_the_figure_cheers_unless_motion_is_reduced(player, tmp_path, is_reduced):
    player.app.configure(reduced_motion=is_reduced)
    open_debrief(player, tmp_path, FIGHT)
    player.click("accept")
    before = player.screenshot().get_buffer().raw
    player.scene.refresh()
    player.wait(0.3)
    assert (player.screenshot().get_buffer().raw == before) == is_reduced


def test_an_evolution_is_chosen_in_the_workshop_and_dropped_with_a_cost(player):
    def saved():
        player.wait(2)
        return [each.evolves for each in library.abilities().values() if not each.bundled]

    click(player, "workshop", "tab:abilities", "new", "innate", "evolves")
    click(player, "card:dirty-trick", "done")
    assert saved() == [("dirty-trick",)] and "Dirty Trick" in player.text
    click(player, "learned")
    assert saved() == [()]
