import shutil

import pytest

from game.campaign.charter import League
from game.campaign.ledger import Struck
from game.files.campaigns.folder import CampaignFolder
from game.ui.shell import routes
from tests.campaign.test_story_file import STORY
from tests.files.packs.test_packs import put
from tests.ui.party_mouse import open_party
from tests.ui.test_sharing import click, drop


def test_a_campaign_is_exported_and_dropped_into_the_list(sit, home, tmp_path):
    player = sit()
    keeper, _ids = open_party(player, tmp_path, "ember-court")
    click(player, "export-pack", "close", "back", "campaigns")
    drop(player, home / "packs/autumn.zip")
    click(player, "agree")
    assert "“Autumn” is now among your campaigns" in player.text
    click(player, "close")
    assert player.has("open:1")
    assert CampaignFolder(home / "campaigns/autumn").campaign == keeper.campaign


def test_a_story_is_exported_and_dropped_into_the_editor(sit, home, tmp_path):
    put(home / "stories/ford.toml", STORY)
    player = sit()
    click(player, "workshop", "stories", "item:0", "export", "close", "back")
    shutil.rmtree(home / "stories")
    click(player, "stories")
    assert "The ford" not in player.text
    drop(player, home / "packs/the-ford.zip")
    click(player, "agree", "close")
    assert "The ford" in player.text


@pytest.mark.parametrize("league", [None, League("combat", ())])
def test_every_tab_opens_without_the_teams_entries(sit, tmp_path, league):
    player = sit()
    keeper, _ids = open_party(player, tmp_path, "ember-court", "duskveil", league=league)
    for lose in (
        lambda: keeper.enter(Struck(1)),
        (keeper.folder.path / "ledger/000002.json").unlink,
    ):
        lose()
        player.app.go(routes.OpenCampaign(keeper.folder.path))
        player.wait()
        for key in [key for key, tab in player.scene.tabs.items() if tab.is_shown]:
            player.click(f"tab:{key}")
            assert player.scene.tab == key
    assert "damaged" in player.text
