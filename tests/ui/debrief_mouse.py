"""A finished fight of a campaign, with its debrief open."""

from msgspec.structs import replace

from game.campaign.charter import Charter
from game.campaign.debrief import debrief
from game.content.sheets import Team
from game.files.campaigns.founding import found_campaign, holdings_for
from game.files.line_ups import library_supplies
from game.files.scenarios import load_scenario, open_scenario, play_script
from game.machine.sides import SIDES
from game.rules.combat.edits import SetFighterSheet
from game.session.seats import DM
from game.ui.screens.campaign.debrief import Debrief
from game.ui.screens.campaign.keeper import Keeper


def finished(folder, text):
    """The first fighter's sheet is edited before the script is played."""
    (path := folder / "fight.toml").write_text(text, encoding="utf-8")
    session = open_scenario(scenario := load_scenario(path))
    start = session.position
    session.submit(DM, SetFighterSheet(0, replace(start.sheet(0), damage=9)))
    play_script(scenario, session)
    return start, session


def open_debrief(player, folder, text, story=None, seating=None):
    """The last fighter is a guest. With a `story`, the fight is its first chapter."""
    start, session = finished(folder, text)
    session.reseat(seating or session.seating)
    members = start.fighters[:-1]
    teams = [
        Team(start.club(side), tuple(each.sheet for each in members if each.side == side))
        for side in SIDES
    ]
    held = replace(holdings_for(teams, library_supplies()), story=story)
    campaign = found_campaign(folder / "autumn", Charter("Autumn", 1, "carry"), teams, held)
    played = debrief(campaign.campaign, session)
    if story:
        chapter = replace(played.occasion, kind="chapter", chapter=story.chapters[0].id)
        played = replace(played, occasion=chapter)
    keeper = Keeper(player.app, campaign)
    player.app.push(Debrief(keeper, played, session))
    player.wait()
    return keeper
