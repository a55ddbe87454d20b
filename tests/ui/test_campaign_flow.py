"""From the title menu to a campaign's games, and back to it, by mouse."""

import subprocess
import sys

import pygame
import pytest
from msgspec.structs import replace

from game.campaign.charter import Charter, League
from game.campaign.ledger import Note, Owned, Ruled
from game.campaign.story import Chapter, Story, Way
from game.files.campaigns import habits
from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.founding import found_campaign, holdings_for, own_campaigns
from game.files.campaigns.games import next_plan
from game.files.campaigns.recent import note_visit
from game.files.campaigns.story_file import StoryBook
from game.files.encounters import Encounter
from game.files.line_ups import LineUp, Pick, library_supplies
from game.paths import ASSETS
from game.rules.combat.edits import EndFight
from game.session.seats import DM, Seat, Seating
from game.ui.shell import routes

SMALL = (960, 540)
CHAPTERS = (
    Chapter("ford", "The Ford", "Somebody bars the way.", Way("fork", "They flee.")),
    Chapter("fork", "The Fork", "Which way?", choices=(Way("ford", "Back"), Way("", "Home"))),
)


def story(path):
    supplies = library_supplies()
    ford = Encounter("The Ford", "combat", LineUp(picks=(Pick("goblin", creature=True),)), "ruins")
    book = StoryBook(Story("A Walk", CHAPTERS, party=2), {"ford": ford})
    teams = [supplies.teams["ember-court"]]
    held = holdings_for(teams, supplies, book=book)
    note_visit(path, "Autumn")
    return found_campaign(path, Charter("Autumn", 1), teams, held)


@pytest.fixture
def folder(tmp_path):
    return story(tmp_path / "autumn")


def click(player, *keys):
    for key in keys:
        player.click(key)


def win(player):
    player.scene.session.submit(DM, EndFight("home"))
    player.scene.catch_up()
    player.watch()
    while player.showing == "FightView" and player.prompt:
        player.click("primary")
        player.watch()
    player.watch()
    assert player.showing == "FightResult"


def with_dm(folder):
    habits.remember_habits(folder, next_plan(folder), Seating(), dm=True)


def games_in(folder):
    return len(CampaignFolder(folder.path).campaign.games)


def test_the_next_game_is_two_clicks_from_launch_with_owners_seated(sit, folder):
    first = next(iter(folder.campaign.members))
    folder.enter(Owned(first, "Ana"))
    player = sit(size=SMALL)
    click(player, "continue", "play")
    session = player.scene.session
    assert (player.showing, player.clicks) == ("FightView", 2)
    assert [session.owner(who) for who in range(3)] == [
        Seat(name="Ana"),
        Seat("home"),
        Seat("away", "normal"),
    ]


def test_a_finished_game_waits_for_its_debrief_and_counts_once(sit, folder):
    with_dm(folder)
    player = sit(size=SMALL)
    click(player, "continue", "play")
    win(player)
    player.app.autosaver.wait()
    # The first window never closes its autosave, as after a kill.
    later = sit(size=SMALL)
    click(later, "continue", "debrief", "accept")
    assert games_in(folder) == 1
    click(player, "campaign")
    assert (player.showing, games_in(folder)) == ("CampaignScreen", 1)
    assert "They flee. Which way?" in player.text
    click(player, "choice:1")
    assert "The end" in player.text


def test_the_result_of_a_game_that_is_entered_offers_no_debrief(sit, folder):
    with_dm(folder)
    player = sit(size=SMALL)
    click(player, "continue", "play")
    session = player.scene.session
    win(player)
    assert "Debrief" in player.text
    click(player, "campaign", "accept")
    player.app.go(routes.Result(session))
    assert "Debrief" not in player.text and player.has("campaign")


def test_a_rematch_is_no_part_of_the_campaign_and_a_game_can_be_set_aside(sit, folder):
    with_dm(folder)
    player = sit(size=SMALL)
    click(player, "continue", "play")
    win(player)
    assert player.scene.golden.key == "campaign"
    click(player, "rematch")
    win(player)
    assert player.scene.golden.key == "rematch"
    click(player, "title", "continue", "set-aside", "agree")
    assert player.has("play") and games_in(folder) == 0


def test_an_unfinished_game_goes_on_from_the_title_and_from_home(sit, folder):
    player = sit(size=SMALL)
    click(player, "continue", "set-up", "home-member:0", "home-member:3", "dm", "start")
    picked = [player.position.sheet(who).id for who in player.position.team("home")]
    roster = list(folder.campaign.members)
    assert picked == [roster[1], roster[3]]
    click(player, "primary")
    seed = player.scene.session.dice.seed
    for way in (["continue"], ["campaigns", "open:0", "go-on"]):
        player.app.go_home()
        click(player, *way)
        assert player.scene.session.dice.seed == seed
    last = habits.habits_of(folder)
    folder.enter(Ruled(picked[0], "captured"))
    again = habits.as_last_time(folder.campaign, last, next_plan(folder)).home.playing
    assert last.dm and [pick.id for pick in again] == [roster[0], roster[3]]
    seating = habits.seating_for(folder.campaign, last, next_plan(folder))
    assert seating == Seating(away=Seat("away", "normal"))


def test_a_one_off_game_founds_a_campaign(sit):
    player = sit(size=SMALL)
    click(player, "new-fight", "dm", "start")
    win(player)
    click(player, "campaign", "new", "found", "accept")
    campaign = CampaignFolder(own_campaigns()[0]).campaign
    assert (len(campaign.games), len(campaign.clubs)) == (1, 2)
    assert sum(member.games for member in campaign.members.values()) == 6


def test_a_league_is_founded_and_deleted(sit):
    player = sit(size=SMALL)
    click(player, "campaigns", "new", "way:league", "drop:3", "drop:2", "drop:1")
    assert "2 to 12" in player.control("found").why_not
    player.choose("add-team", "Duskveil")
    player.enter("name", "Spring / Cup")
    click(player, "game:combat", "home_and_away", "final", "wounds:carry", "found")
    league = League("combat", ("team-1", "team-2"), home_and_away=True, final=True)
    charter = CampaignFolder(own_campaigns()[0]).charter
    assert replace(charter, seed=0) == Charter("Spring / Cup", 0, "carry", league=league)
    click(player, "play")
    assert player.showing == "CampaignSetup"
    click(player, "back", "back", "campaigns", "delete:0", "cancel")
    assert own_campaigns()
    click(player, "delete:0", "agree", "back")
    assert not own_campaigns() and not player.has("continue")


def test_home_follows_another_window_and_names_damage(sit, folder):
    folder.enter(Note("Lost"))
    (folder.path / "ledger" / "000002.json").write_text("{")
    player = sit(size=SMALL)
    click(player, "campaigns", "forget:0", "browse")
    player.enter("path", folder.path)
    assert "Entry 2 cannot be read" in player.text
    folder.enter(Note("We met a heron"))
    player.app.clock += 2
    player.wait()
    assert "We met a heron" in player.text


def test_a_dropped_story_leads_to_a_new_campaign(sit):
    player = sit(size=SMALL)
    path = next((ASSETS / "stories").glob("*.toml"))
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    player.wait()
    click(player, "found")
    assert "Chapter 1" in player.text


@pytest.mark.parametrize("module", ["game.campaign.ledger", "game.session.session"])
def test_the_title_menu_loads_no_campaign_and_no_game(module):
    code = f"import sys, game.ui.launch; sys.exit({module!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
