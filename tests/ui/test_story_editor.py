import pytest

from game.campaign.boons import Experience, Raise
from game.campaign.charter import Charter
from game.campaign.ledger import Decided
from game.campaign.story import Chapter, Story, Way
from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.founding import found_campaign, holdings_for, own_campaigns
from game.files.campaigns.story_file import stories
from game.files.campaigns.story_store import FIRST_FIGHT, book_of
from game.files.encounters import Encounter, keep_encounter
from game.files.line_ups import LineUp, Pick, library_supplies
from game.paths import user_folder
from game.text.campaign.names import told
from game.ui.shell import routes


@pytest.fixture
def writer(sit):
    player = sit()
    player.app.go(routes.Menu.CAMPAIGNS)
    player.click("write")
    return player


def click(player, *keys):
    for key in keys:
        player.click(key)


def saved():
    shelf = stories(library_supplies())
    assert not shelf.faults
    [book] = [entry.value for entry in shelf.entries if not entry.bundled]
    return book


def test_a_story_is_written_by_mouse_and_saved_as_it_goes(writer):
    writer.click("new")
    writer.enter("name", "Ford")
    writer.choose("reserves-add", "Wren")
    click(writer, "party:2", "map:chapter-1")
    writer.enter("chapter-text", "Go on")
    click(writer, "add-choice", "add-game", "chapter:chapter-2")
    writer.enter("way-text:1", "")
    writer.click("way-reward:0")
    writer.enter("experience", 3)
    writer.choose("cards-add", "Mend")
    writer.choose("recruits-add", "Wren")
    click(writer, "strength+", "captures", "close")
    assert writer.has("flaw:captive:chapter-2")
    story = saved().story
    first, fork, last = story.chapters
    assert (story.title, story.party, first.text) == ("Ford", 2, "Go on")
    assert [(way.to, way.text) for way in fork.choices] == [(last.id, "Choice 1"), ("", "…")]
    reward = fork.choices[0].reward
    assert {Experience(3), Raise("strength", 1)} < set(reward.boons)
    assert reward.recruits == story.reserves != ()

    writer.choose("way-to:0", "The end")
    click(writer, "flaw:unreached:chapter-3", "delete-chapter", "agree")
    assert [each.id for each in saved().story.chapters] == [first.id, fork.id]


def test_an_encounter_is_built_on_the_set_up_screen_or_taken_from_those_kept(writer):
    wolves = LineUp("", (Pick("wolf", creature=True),) * 2)
    keep_encounter(Encounter("Pack", "combat", wolves, "forest"), library_supplies())
    click(writer, "new", "chapter:chapter-1", "other-game", "start")
    built = saved().encounters["chapter-1"]
    assert (built.game, len(built.rivals.playing)) == ("match", 3)
    writer.choose("kept", "Pack")
    writer.click("start")
    assert saved().encounters == {"chapter-1": Encounter("Chapter 1", "combat", wolves, "forest")}
    assert not (user_folder() / "last-table.json").exists()


def test_a_bundled_story_is_copied_in_the_readers_language(writer):
    original = stories(library_supplies()).entries[0].value.story
    writer.app.configure(language="fr")
    writer.click("party:2")
    copy = saved().story
    assert copy.party == 2
    for ours, theirs in zip(copy.chapters, original.chapters, strict=True):
        assert ours.text == told(original, theirs.text) != theirs.text
        assert [way.to for way in ours.ways] == [way.to for way in theirs.ways]


def test_a_story_that_cannot_be_saved_is_not_left_without_a_word(writer):
    user_folder().mkdir(exist_ok=True)
    (blocker := user_folder() / "stories").write_text("")
    click(writer, "new", "add-game", "back")
    assert "Leave without saving?" in writer.text
    blocker.unlink()
    click(writer, "cancel", "retry")
    assert len(saved().story.chapters) == 2


def test_the_workshop_keeps_what_a_story_names(sit):
    files = {
        "creatures": "[creatures.ours]",
        "battlefields": 'name = "Ours"',
        "teams": 'name = "Ours"\n[[characters]]\nname = "Ana"\n[[characters]]\nname = "Bo"',
        "stories": 'title = "Tale"\n[[chapters]]\ntitle = "One"\n[chapters.encounter]\n'
        'team = "own/ours"\nbattlefield = "own/ours"\n'
        'rivals = [{ creature = "ours" }, { character = "Ana" }]',
    }
    for folder, text in files.items():
        (user_folder() / folder).mkdir(parents=True)
        (user_folder() / folder / "ours.toml").write_text(text)
    player = sit()
    player.click("workshop")
    assert player.control("member-delete").why_not == "First take it out of: Tale"
    player.click("member:1")
    assert not player.control("member-delete").why_not
    for tab in ("teams", "creatures", "battlefields"):
        player.click(f"tab:{tab}")
        assert player.control("delete").why_not == "First take it out of: Tale"


def test_a_campaigns_story_says_what_a_change_would_do_before_it_is_made(sit, tmp_path):
    chapters = (
        Chapter("fork", "Fork", choices=(Way("den", "On"),)),
        Chapter("den", "Den", won=Way("lair")),
        Chapter("lair", "Lair"),
    )
    book = book_of(Story("Tale", chapters), {"den": FIRST_FIGHT, "lair": FIRST_FIGHT})
    supplies, path = library_supplies(), tmp_path / "autumn"
    teams = [supplies.teams["ember-court"]]
    held = holdings_for(teams, supplies, book=book)
    found_campaign(path, Charter("Autumn", 1), teams, held).enter(Decided("fork", 0))
    player = sit()
    player.app.go(routes.OpenCampaign(path))
    click(player, "edit-story", "delete-chapter", "agree", "way-reward:0", "experience+", "close")
    player.click("ok")
    assert "The story would go on from “Lair”." in player.text
    assert "Experience from 0 to 1" in player.text
    assert CampaignFolder(path).campaign.chapter.id == "den"
    player.click("agree")
    after = CampaignFolder(path)
    assert (after.campaign.chapter.id, [*after.holdings.encounters]) == ("lair", ["lair"])
    assert {each.experience for each in after.campaign.members.values()} == {1}
    assert not (user_folder() / "stories").exists()


@pytest.mark.parametrize("is_own", [True, False])
def test_play_it_founds_a_campaign_on_the_story_as_it_stands(writer, is_own):
    if is_own:
        writer.click("new")
        writer.type("Ford")
    click(writer, "play", "found")
    [path] = own_campaigns()
    story = CampaignFolder(path).campaign.story
    assert (story.title, story.bundled) == ("Ford" if is_own else "The Stolen Dawn", not is_own)
