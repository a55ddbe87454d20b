"""The journal by mouse: reading, searching, writing and correcting."""

from html.parser import HTMLParser

import pygame
import pytest
from msgspec.structs import replace

from game.campaign import ledger
from game.campaign.boons import Experience, Raise
from game.files.campaigns.folder import CampaignFolder
from game.paths import user_folder
from game.ui.shell import routes
from tests.ui.debrief_mouse import open_debrief
from tests.ui.test_debrief import FIGHT
from tests.ui.test_dm import click

GAME, LEVEL = 3, 4  # their entries


@pytest.fixture
def player(sit, tmp_path):
    player = sit(size=(960, 540))
    keeper = open_debrief(player, tmp_path, FIGHT)
    keeper.enter(player.scene.played, player.scene._session)
    keeper.enter(ledger.Chose("ana", 2, Raise("strength", 1)))
    player.app.go(routes.OpenCampaign(keeper.folder.path))
    click(player, "tab:journal")
    return player


def stored(tmp_path):
    return CampaignFolder(tmp_path / "autumn").campaign


def listed(player):
    return [each.key for each in player.scene.page.controls if each.key.startswith("entry:")]


def test_a_game_has_its_highlights_and_its_replay(player):
    click(player, f"entry:{GAME}")
    assert "Ana fells Rex" in player.text and "Rex is taken captive" in player.text
    player.click("replay")
    assert player.showing == "ReplayBar"


def test_a_damaged_or_missing_replay_and_a_damaged_entry_are_named(player, tmp_path):
    [replay] = (tmp_path / "autumn/games").glob("*.save")
    replay.write_text("{", encoding="utf-8")
    click(player, f"entry:{GAME}", "replay")
    assert player.showing == "Message" and replay.name in player.text.replace(" ", "")
    replay.unlink()
    (tmp_path / f"autumn/ledger/00000{LEVEL}.json").write_text("{", encoding="utf-8")
    player.app.go(routes.OpenCampaign(tmp_path / "autumn"))
    click(player, "tab:journal")
    assert replay.name in player.control("replay").why_not and "Ana fells Rex" in player.text
    click(player, "damage")
    assert f"Entry {LEVEL} cannot be read" in player.text


def test_striking_out_says_first_what_it_would_change_and_can_be_taken_back(player, tmp_path):
    before = stored(tmp_path)
    click(player, f"entry:{GAME}", "strike")
    for said in ("Level from 2 to 1", "Captured becomes Ready", "would no longer be earned"):
        assert said in player.text
    click(player, "cancel")
    assert stored(tmp_path) == before
    click(player, "strike", "agree", "shown:marked")
    assert listed(player) == [f"entry:{LEVEL}", f"entry:{GAME}"]
    assert stored(tmp_path).members["ana"].level == 1
    click(player, f"entry:{LEVEL}")
    assert "has not been earned" in player.text
    click(player, f"entry:{GAME}", "strike")
    assert "would count again" in player.text
    click(player, "agree")
    assert stored(tmp_path) == before


def test_a_note_of_two_lines_is_written_found_and_corrected(player, tmp_path):
    click(player, "write")
    assert player.control("agree").why_not
    player.type("<b>Écu</b> {0}")
    player.press(pygame.K_RETURN)
    player.type("Dawn")
    click(player, "cancel", "cancel", "agree")
    assert stored(tmp_path).rows[-1].deed.text == "<b>Écu</b> {0}\nDawn"
    player.enter("journal-search", "dawn ecu")
    assert listed(player) == ["entry:5"] and "<b>Écu</b> {0}" in player.text
    click(player, "correct")
    player.enter("note", "Dusk")
    click(player, "agree")
    assert stored(tmp_path).rows[-1].deed.text == "Dusk" and "Nothing matches" in player.text


def test_a_level_a_ruling_and_a_game_are_corrected(player, tmp_path):
    click(player, "correct", "kind:number", "number:dexterity", "give")
    assert "STR from 1 to 0 · DEX from 0 to 1" in player.text
    click(player, "agree")
    player.scene.keeper.enter(ledger.Ruled("bo", "dead"))
    player.scene.refresh()
    click(player, "correct", "option:1", "agree")
    assert stored(tmp_path).members["bo"].state == "captured"
    click(player, f"entry:{GAME}", "correct", "result", "result:away", "agree", "accept")
    assert "Experience from 5 to 3" in player.text
    click(player, "agree")
    assert player.showing == "CampaignScreen" and stored(tmp_path).members["ana"].level == 1


def test_every_tab_opens_with_the_founding_entries_struck_out(player, tmp_path):
    player.scene.keeper.enter(ledger.Gift(("ana", "bo"), Experience(1)))
    player.scene.refresh()
    for number in (1, 2):
        click(player, f"entry:{number}", "strike")
        assert "would leave the campaign" in player.text
        click(player, "agree")
        click(player, *(c.key for c in player.scene.page.controls if c.key.startswith("tab:")))
    assert not stored(tmp_path).members and "A gift for Ana, Bo" in player.text


def test_names_and_notes_stay_plain_text_in_the_exported_page(player):
    hostile, keeper = '<script>"{{7*7}}&amp;</title>', player.scene.keeper
    ana = keeper.campaign.members["ana"].sheet
    club = replace(keeper.campaign.clubs[keeper.campaign.party], name=hostile, bundled=False)
    keeper.enter(ledger.Edited("ana", ana, replace(ana, name=hostile)))
    keeper.enter(ledger.TeamJoined(keeper.campaign.party, club))
    keeper.enter(ledger.Note(f"Dawn\n{hostile}"))
    click(player, "export")
    [path] = (user_folder() / "journals").glob("*.html")
    assert path.name in player.text
    tags, texts, reader = set(), [], HTMLParser()
    reader.handle_starttag, reader.handle_data = lambda tag, _keys: tags.add(tag), texts.append
    reader.feed(path.read_text(encoding="utf-8"))
    assert "script" not in tags and "image" in tags
    assert f"{hostile} fells Rex" in "".join(texts) and texts.count(hostile) >= 4
