"""Leagues and open tables for the tests to click on."""

from itertools import cycle, islice

from game.campaign.charter import Charter, League
from game.files.campaigns.founding import found_campaign, holdings_for
from game.files.line_ups import library_supplies
from game.ui.screens.campaign.scene import open_campaign


def founded(path, count, game=None, wounds="heal", **league):
    supplies = library_supplies()
    names = cycle(("ember-court", "tidewardens", "duskveil", "thornwood-pack"))
    teams = [supplies.teams[key] for key in islice(names, count)]
    charter = Charter("Autumn", 1, wounds, league=game and League(game, (), **league))
    return found_campaign(path, charter, teams, holdings_for(teams, supplies, charter.league))


def open_tab(player, folder, tab):
    open_campaign(player.app, folder.path)
    player.wait()
    keeper = player.scene.keeper
    player.click(f"tab:{tab}")
    return keeper


def computer_plays(player, games=999):
    """Waits until that many are entered, or all."""
    progress = player.scene
    while progress.is_running and len(progress.run.entered) < games:
        progress.run._worker.ready(None)
        player.wait(0.01)
