"""Whatever happens to a file of a campaign, it is named and the rest opens."""

import shutil

import pytest
from msgspec.structs import replace

from game.campaign.ledger import Note, Struck
from game.files.campaigns.autoplay import play_next
from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.games import usual_line_up
from game.files.faults import FileFault
from tests.campaign.marsh import spheres

DUEL = """title = "Duel"
chapters = [{ title = "A", encounter = { rivals = [{ creature = "wolf" }], rules.round_limit = 1 }}]
"""
LATER = b'{"when":"2030-01-01T00:00:00Z","deed":{"entry":"voyage"}}'


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    """A league and a story, each with two teams, two notes and a game."""
    root = tmp_path_factory.mktemp("campaigns")
    (root / "duel.toml").write_text(DUEL)
    (root / "solo.toml").write_text('name = "Solo"\ncharacters = [{ name = "Ana" }]')
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPHERES_HOME", str(root / "home"))
        for way, value in (("league", "combat"), ("story", root / "duel.toml")):
            teams = ("--team", root / "solo.toml") * (3 if way == "league" else 2)
            spheres("campaign", "new", root / way, *teams, f"--{way}", value, "--seed", 1)
            folder = CampaignFolder(root / way)
            folder.enter(Note("One"))
            folder.enter(Note("Two"))
            play_next(folder, "easy")
    return root


@pytest.fixture
def league(originals, tmp_path):
    return shutil.copytree(originals / "league", tmp_path / "league")


def notes(folder):
    return [row.deed.text for row in folder.campaign.rows if isinstance(row.deed, Note)]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty or damaged"),
        (b"\0" * 99, "empty or damaged"),
        (b'{"when":"2030-01-01T00:00:00Z","deed":{"entry":"note","text":"\xff"}}', "damaged"),
        (b'{"x":' + b"[" * 99_999, "empty or damaged"),
        (LATER, "later version"),
        (None, "Entry 4 is missing"),
    ],
    ids=range(6),
)
def test_an_entry(league, content, words):
    (path := league / "ledger/000004.json").unlink()
    if content is not None:
        path.write_bytes(content)
    folder = CampaignFolder(league)
    folder.enter(Note("Three"))
    (fault,) = folder.damage()
    assert (fault.path, words in str(fault)) == (path, True)
    assert (notes(folder), len(folder.campaign.games)) == (["Two", "Three"], 1)
    assert content is None or path.read_bytes() == content


def test_a_sync_programs_copy_is_named_and_a_file_managers_clutter_is_not(league):
    ledger = league / "ledger"
    for name in (".DS_Store", "._000004.json", "Thumbs.db", "000004 (conflicted copy).json"):
        shutil.copy(ledger / "000004.json", ledger / name)
    (ledger / "000005.json").write_bytes(b"\xef\xbb\xbf" + (ledger / "000005.json").read_bytes())
    (fault,) = (folder := CampaignFolder(league)).damage()
    assert (fault.path.name, notes(folder)) == ("000004 (conflicted copy).json", ["One", "Two"])
    assert "000007.json" in str(fault)
    fault.path.rename(ledger / "999999.json")
    folder.enter(Note("Three"))
    (fault,) = (folder := CampaignFolder(league)).damage()
    assert "Entries 7 to 999998" in str(fault)
    assert notes(folder) == ["One", "Two", "One", "Three"]


@pytest.mark.parametrize("kept", [None, 0, 999])
def test_a_replay(league, kept):
    (path,) = (league / "games").iterdir()
    content = path.read_bytes()
    path.unlink() if kept is None else path.write_bytes(content[:kept])
    (fault,) = (folder := CampaignFolder(league)).damage()
    assert (fault.path, len(folder.campaign.games)) == (path, 1)
    assert ("missing" if kept is None else "damaged") in str(fault)


def test_damaged_holdings_give_way_to_their_previous_copy_and_are_set_aside(league):
    folder = CampaignFolder(league)
    for place in ("forest", "ruins"):
        folder.change_holdings(lambda held, place=place: replace(held, place=place))
    (league / "holdings.json").write_bytes(b"{")
    folder = CampaignFolder(league)
    assert (folder.holdings.place, "previous copy" in str(*folder.faults)) == ("forest", True)
    folder.change_holdings(lambda held: held)
    assert (folder.holdings.place, folder.faults) == ("forest", [])
    assert (league / "holdings-damaged.json").read_bytes() == b"{"


def test_a_league_goes_on_with_no_holdings_at_all(league):
    for path in league.glob("holdings*"):
        path.unlink()
    assert play_next(folder := CampaignFolder(league), "easy").length
    assert [fault.path.name for fault in folder.faults] == ["holdings.json"]


def test_a_chapter_against_a_struck_out_team_is_refused(originals, tmp_path):
    folder = CampaignFolder(shutil.copytree(originals / "story", tmp_path / "story"))
    rivals = usual_line_up(folder.campaign, "team-2", 1)
    duel = {"a": replace(folder.holdings.encounters["a"], rivals=rivals)}
    folder.change_holdings(lambda held: replace(held, encounters=duel))
    for number in (folder.last_number, 2):
        folder.enter(Struck(number))
    with pytest.raises(FileFault, match="rivals can no longer play"):
        play_next(folder, "easy")


def test_a_campaign_that_lost_its_charter_is_never_founded_over(league):
    folder = CampaignFolder(league)
    (league / "campaign.toml").unlink()
    with pytest.raises(FileFault, match="not empty"):
        CampaignFolder.found(league, folder.charter, folder.holdings, [])


@pytest.mark.parametrize("way", ["league", "story"])
@pytest.mark.parametrize("numbers", [[1], [2], [1, 2]])
@pytest.mark.parametrize("struck", [True, False])
def test_no_command_needs_a_teams_entry(originals, tmp_path, capsys, way, numbers, struck):
    folder = CampaignFolder(path := shutil.copytree(originals / way, tmp_path / way))
    for number in numbers:
        folder.enter(Struck(number)) if struck else (path / f"ledger/{number:06}.json").unlink()
    save = next((originals / "league/games").iterdir())
    for command in (["show"], ["show", "--json"], ["record", save]):
        assert spheres("campaign", command[0], path, *command[1:]) == 0
    assert spheres("check", path) == 0
    status = spheres("campaign", "play", path)
    assert status == 0 or "Nobody in the party" in capsys.readouterr().err
