"""Campaigns and stories on another computer."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.campaign.ledger import Note, Played
from game.files.archives import read_zip, zipped
from game.files.arenas import load_arena
from game.files.campaigns.autoplay import play_next
from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.story_file import stories
from game.files.faults import FileFault
from game.files.line_ups import fielded, library_supplies
from game.files.own_pictures import is_kept
from game.files.packs.format import read_pack, write_pack
from game.files.packs.gathering import campaign_pack, story_pack
from game.files.saves.reading import load_save
from tests.campaign.marsh import furnish_marsh, marsh_campaign, spheres
from tests.files.packs.test_packs import BREW, contents, put


def sent(pack, tmp_path):
    return write_pack(pack).replace(tmp_path / "sent.zip")


def own_stories():
    shelf = stories(library_supplies())
    assert not shelf.faults
    return {each.value.story.title: each.value for each in shelf.entries if not each.bundled}


def test_a_moved_folder_opens_plays_and_shows_its_replays(home, tmp_path):
    play_next(marsh_campaign(home, tmp_path / "old"), "easy")
    shutil.rmtree(home)
    folder = CampaignFolder((tmp_path / "old").rename(tmp_path / "new é"))
    ana = folder.campaign.roster("team-1")[0].sheet
    assert is_kept(ana.picture)
    assert is_kept(folder.holdings.battlefields["own/bog"].picture)
    first = next(row.deed for row in folder.campaign.rows if isinstance(row.deed, Played))
    art = load_save(folder.replay(first)).session.arena_file
    assert load_arena(art).title == "My arena"
    assert art.resolve() == Path(folder.holdings.encounters[first.occasion.chapter].place)
    folder.change_holdings(lambda held: replace(held, rules=held.rules))
    assert len(list((folder.path / "arenas").iterdir())) == 1
    assert str(tmp_path) not in (folder.path / "holdings.json").read_text("utf-8")
    assert play_next(folder, "easy").game == "combat"
    assert not folder.damage()


def test_a_campaigns_pack_comes_in_once_and_replaces_none(home, tmp_path):
    folder = marsh_campaign(home, tmp_path / "Autumn")
    folder.enter(Note("First"))
    early = sent(campaign_pack(folder.path), tmp_path).rename(tmp_path / "early.zip")
    folder.enter(Note("Second"))
    late = sent(campaign_pack(folder.path), tmp_path)
    shutil.rmtree(home)
    assert spheres("import", early) == 0
    mine = CampaignFolder(home / "campaigns/autumn")
    mine.enter(Note("Mine"))
    before = contents(home)
    assert spheres("import", early) == 0
    assert contents(home) == before
    assert spheres("import", late, "--replace") == 0
    assert before.items() <= contents(home).items()
    theirs = CampaignFolder(home / "campaigns/autumn-2")
    assert (theirs.charter.name, theirs.campaign.rows) == ("Autumn 2", folder.campaign.rows)
    assert play_next(theirs, "easy").game == "match"


def test_a_story_brings_what_it_names_and_leaves_the_players_own(home, tmp_path):
    pack = sent(story_pack(furnish_marsh(home), library_supplies()), tmp_path)
    shutil.rmtree(home)
    put(home / "abilities/marsh.toml", BREW.replace("-1", "-2").replace("str = 1", "str = 2"))
    put(home / "teams/herons.toml", 'name = "Herons"\ncharacters = [{ name = "Other" }]')
    put(home / "battlefields/bog.toml", 'name = "Bog"')
    put(home / "stories/the-marsh.toml", MINE)
    before = contents(home)
    assert spheres("import", pack) == 0
    assert before.items() <= (after := contents(home)).items()
    book, supplies = own_stories()["The marsh 2"], library_supplies()
    match, fight = book.encounters.values()
    assert load_arena(Path(match.place)).title == "My arena"
    assert fielded(match.rivals, supplies).characters[0].name == "Stilt"
    assert is_kept(supplies.battlefields[fight.place].picture)
    assert fight.rivals.picks[0].id == "toad-2"
    learned, gained = book.story.chapters[0].won.reward.boons
    assert (learned.ability.id, gained.trait.id) == ("call-2", "slimy-2")
    assert book.story.reserves[0].knows[0].id == "mire-2"
    assert "unused-2" not in supplies.known.abilities
    assert spheres("import", pack) == 0
    assert contents(home) == after
    assert spheres("import", pack, "--replace") == 0
    assert own_stories()["The marsh"].encounters == book.encounters


MINE = 'title = "The marsh"\nchapters = [{ title = "End", choices = [{ text = "Stop" }] }]'


def test_a_bundled_story_is_already_there(home, tmp_path):
    book = stories(supplies := library_supplies()).values[0]
    assert spheres("import", sent(story_pack(book, supplies), tmp_path)) == 0
    assert not own_stories()


def test_a_story_may_name_no_map_outside_its_pack(home, tmp_path):
    pack = sent(story_pack(furnish_marsh(home), library_supplies()), tmp_path)
    files, outside = read_zip(pack), (home / "arenas/my-arena/my-arena.tmx").as_posix()
    files["story.toml"] = files["story.toml"].replace(b"arenas/1/map.tmx", outside.encode())
    pack.write_bytes(zipped(files))
    with pytest.raises(FileFault, match="holds its maps"):
        read_pack(pack)
