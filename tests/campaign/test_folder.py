import pytest

from game.ai.simulator import play_out
from game.campaign.charter import Charter, League
from game.campaign.ledger import Chose
from game.files.campaigns import games
from game.files.campaigns.folder import CampaignFolder, NoEffect
from game.files.campaigns.founding import found_campaign, holdings_for
from game.files.line_ups import library_supplies
from game.machine.dice import Dice
from game.session.seats import Seat, Seating


def test_a_fixture_is_played_entered_once_and_opens_again(tmp_path):
    supplies, league = library_supplies(), League("combat", ())
    teams = list(supplies.teams.values())[:2]
    held = holdings_for(teams, supplies, league)
    folder = found_campaign(tmp_path / "c", Charter("Autumn", 1, league=league), teams, held)
    computers = Seating(Seat("home", "easy"), Seat("away", "easy"))
    session = games.begin(folder, games.next_plan(folder), dice=Dice(1), seating=computers)
    play_out(session, 1)
    folder.record(session)
    with pytest.raises(NoEffect):
        CampaignFolder(folder.path).record(session)
    member = max(folder.campaign.members.values(), key=lambda each: each.experience)
    offers = folder.offers(member, 2)
    folder.enter(Chose(member.sheet.id, 2, offers[1]))
    again = CampaignFolder(folder.path)
    assert len(offers) == 3
    assert again.campaign == folder.campaign
    assert again.campaign.fixtures[0].result == session.outcome.result
    assert not again.faults
