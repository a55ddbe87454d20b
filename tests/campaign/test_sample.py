"""campaign-v1.zip is frozen. Never write it again: a new format gets a sample of its own."""

import json
from typing import get_args

from game.campaign.ledger import Amendment, Deed, Note, Played
from game.files.arenas import load_arena
from game.files.campaigns.autoplay import play_next
from game.files.campaigns.folder import CampaignFolder
from game.files.own_pictures import is_kept
from game.files.saves.reading import load_save
from game.session.identity import game_id
from tests.campaign.marsh import spheres
from tests.files.packs.test_packs import SAMPLE


def test_a_campaign_in_the_first_format_stands_as_it_did_and_goes_on(home):
    assert spheres("import", SAMPLE.with_name("campaign-v1.zip")) == 0
    folder = CampaignFolder(home / "campaigns/marsh")
    campaign, files = folder.campaign, (folder.path / "ledger").iterdir()
    tags = {json.loads(path.read_bytes())["deed"]["entry"] for path in files}
    assert tags == {kind.__struct_config__.tag for kind in get_args(Deed | Amendment)}
    assert (folder.damage(), campaign.void) == ([], {})
    assert [
        (each.sheet.name, each.state, each.owner, each.experience, each.levels_due)
        for each in campaign.members.values()
    ] == [
        ("Anaïs", "ready", "Player 1", 13, [3]),
        ("Bo", "ready", "", 8, [2]),
        ("Cy", "captured", "", 0, []),
    ]
    ana = campaign.roster("team-1")[0].sheet
    assert (ana.endurance, is_kept(ana.picture)) == (24, True)
    assert [each.id for each in ana.knows + ana.traits] == ["call", "fireball", "slimy", "armoured"]
    assert Note("Mud <everywhere>") in [row.deed for row in campaign.rows]
    assert (list(campaign.begun), campaign.chapter.title) == (["0123456789abcdef"], "Toads")
    match = next(row.deed for row in campaign.rows if isinstance(row.deed, Played))
    replay = load_save(folder.replay(match)).session
    assert (game_id(replay), load_arena(replay.arena_file).title) == (match.game_id, "My arena")
    assert play_next(folder, "easy").occasion.chapter == "toads"
