"""The League and Encounters tabs, by mouse."""

import pytest
from msgspec.structs import replace

from game.campaign.debrief import paper_game
from game.campaign.ledger import Occasion, Part, Played, Ruled
from game.campaign.records import counted_games, top_scorers
from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.habits import peoples_teams
from game.files.campaigns.prepared import prepared
from game.files.encounters import Encounter, keep_encounter
from game.files.line_ups import LineUp, Pick, library_supplies
from tests.ui.league_mouse import computer_plays, founded, open_tab
from tests.ui.test_editors import click


@pytest.fixture
def player(sit):
    return sit(size=(960, 540))


def test_paper_results_lead_to_levels_a_final_and_a_champion(player, tmp_path):
    keeper = open_tab(player, founded(tmp_path / "c", 2, "match", final=True), "league")
    scorer, mate = (each.sheet for each in keeper.campaign.roster("team-1")[:2])
    click(player, "paper", f"played:{mate.id}")
    player.enter(f"deeds:{scorer.id}", 2)
    assert "more goals than their score" in player.control("agree").why_not
    player.enter("score:home", 6)
    click(player, "agree")
    assert player.showing == "LevelUp"
    click(player, "later")
    assert [m.experience for m in keeper.campaign.roster("team-1")[:3]] == [6, 4, 0]
    assert f"{scorer.name} Ember Court 2" in player.text
    click(player, "paper")
    player.enter("score:away", 1)
    click(player, "agree")
    assert "Champions Tidewardens" in player.text
    click(player, "fixture:1:team-1")
    assert player.control("replay").why_not


def test_the_computer_leaves_people_s_fixtures_and_keeps_what_ended_before_stop(player, tmp_path):
    folder = founded(tmp_path / "c", 5, "match", home_and_away=True)
    rules = folder.holdings.rules
    short = replace(rules, match=replace(rules.match, turn_limit=4))
    folder.change_holdings(lambda held: replace(held, rules=short))
    keeper = open_tab(player, folder, "league")
    assert "Bye: Ember Court" in player.text
    click(player, "computer", "scope:all", "level:easy", "people:team-2")
    assert "Play 6 games" in player.text
    click(player, "agree")
    computer_plays(player, 2)
    player.click("stop", pause=0)
    campaign = CampaignFolder(folder.path).campaign
    played = [each for each in campaign.fixtures if each.result]
    assert f"{len(played)} of 6 games" in player.text and len(played) >= 2
    assert peoples_teams(folder) == {"team-1", "team-2"}
    assert not {"team-1", "team-2"} & {team for f in played for team in (f.home, f.away)}
    click(player, "close", f"fixture:{played[0].round}:{played[0].home}", "replay")
    assert player.showing == "ReplayBar" and not keeper.folder.damage()


def test_a_team_with_nobody_forfeits_and_any_other_fixture_can_be_played(player, tmp_path):
    folder = founded(tmp_path / "c", 3, "combat")
    for member in folder.campaign.roster("team-3"):
        folder.enter(Ruled(member.sheet.id, "captured"))
    keeper = open_tab(player, folder, "league")
    click(player, "forfeit", "computer", "agree")
    first = keeper.campaign.fixtures[0]
    assert first.score[first.home == "team-3"] == 1 and "team-3" in first
    computer_plays(player)
    click(player, "close", "play-fixture", "start")
    assert player.showing == "FightView"
    assert [each.occasion.kind for each in keeper.campaign.begun.values()] == ["fixture"]


def test_a_result_is_refused_if_another_window_settled_the_fixture(player, tmp_path):
    folder = founded(tmp_path / "c", 2, "combat")
    keeper = open_tab(player, folder, "league")
    click(player, "paper")
    folder.enter(paper_game(folder.campaign, folder.campaign.fixtures[0], (0, 2), 1))
    click(player, "agree")
    assert "Nothing was changed" in player.text and len(counted_games(keeper.campaign)) == 1
    assert not top_scorers(keeper.campaign)


def test_an_encounter_is_prepared_renamed_played_and_deleted(player, tmp_path):
    keeper = open_tab(player, founded(tmp_path / "c", 1, wounds="carry"), "encounters")
    click(player, "new:combat")
    assert player.has("away-creatures") and not player.has("home-creatures")
    click(player, "start", "rename")
    player.enter("name", "Ambush")
    ((key, encounter),) = prepared(CampaignFolder(keeper.folder.path).holdings).items()
    assert (encounter.name, len(encounter.rivals.playing)) == ("Ambush", 3)
    hurt, club = keeper.campaign.roster("team-1")[0].sheet, keeper.campaign.club("team-1")
    parts, occasion = (Part(hurt.id, "home", wounds=5),), Occasion(encounter=key)
    keeper.enter(
        Played("a", "combat", ("team-1", ""), (club, club), "home", (2, 0), occasion, parts)
    )
    click(player, "difficulty")
    opening = player.scene.tabs["encounters"].difficulty._trial.opening.position
    assert opening.fighters[0].endurance == hurt.endurance - 5
    click(player, "difficulty", "edit", "start")
    assert "Ambush Victory 2–0" in player.text
    click(player, "play-encounter", "start")
    assert [each.occasion.encounter for each in keeper.campaign.begun.values()] == [key]
    keeper = open_tab(player, keeper.folder, "encounters")
    click(player, "delete", "agree")
    assert not keeper.folder.holdings.encounters and len(keeper.campaign.games) == 1


def test_a_kept_encounter_is_copied_and_two_teams_meet(player, tmp_path):
    supplies = library_supplies()
    rivals = LineUp("duskveil", (Pick(supplies.teams["duskveil"].characters[0].id),))
    kept = keep_encounter(Encounter("Derby", "match", rivals, "stadium"), supplies)
    keeper = open_tab(player, founded(tmp_path / "c", 2, "match"), "encounters")
    player.choose("kept", "Derby")
    player.choose("kept", "Derby")
    kept.unlink()
    held = CampaignFolder(keeper.folder.path).holdings
    assert [each.name for each in held.encounters.values()] == ["Derby", "Derby 2"]
    assert "duskveil" in held.teams and not player.control("play-encounter").why_not
    click(player, "meeting", "game:combat")
    player.choose("meeting:home", "Tidewardens")
    click(player, "agree", "start")
    assert [player.position.club(side).name for side in ("home", "away")] == [
        "Tidewardens",
        "Ember Court",
    ]
    assert [each.occasion.kind for each in keeper.campaign.begun.values()] == ["open"]
