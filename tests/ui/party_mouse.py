"""A campaign after one hard fight, open at its Party tab."""

from game.campaign.charter import Charter
from game.campaign.ledger import Part, Played
from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.founding import found_campaign, holdings_for
from game.files.line_ups import library_supplies
from game.ui.shell import routes


def open_party(player, folder, *teams, league=None):
    """The first is wounded and has a level due, the second is captured and the third is dead."""
    supplies = library_supplies()
    teams = [supplies.teams[key] for key in teams]
    charter = Charter("Autumn", 1, "carry", league=league)
    made = found_campaign(folder / "autumn", charter, teams, holdings_for(teams, supplies, league))
    ids = [member.sheet.id for member in made.campaign.roster("team-1")]
    parts = (
        Part(ids[0], "home", 7, felled=2, wounds=9),
        Part(ids[1], "home", 4, state="captured", wounds=5),
        Part(ids[2], "home", 4, state="dead"),
    )
    clubs = teams[0].club, teams[-1].club
    made.enter(Played("first", "combat", ("team-1", ""), clubs, "home", (3, 1), parts=parts))
    player.app.go(routes.OpenCampaign(made.path))
    player.wait()
    player.click("tab:party")
    return player.scene.keeper, ids


def reopened(keeper):
    """The campaign as its files have it."""
    return CampaignFolder(keeper.folder.path).campaign
