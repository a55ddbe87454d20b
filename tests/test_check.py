import json
import os
import shutil
from pathlib import Path

import pytest

from game.cli import main
from game.files.kinds import kind_of
from game.files.saves.writing import write_save
from game.files.scenarios import load_scenario, open_scenario
from game.paths import ASSETS, MAPS

SAMPLES = Path(__file__).parent / "files/arenas/samples"
EXAMPLES = Path(__file__).parent.parent / "docs/examples"
TEAM = 'name = "Otters"\ncharacters = [{ name = "Ana", knows = ["splash"] }]\n'
SPLASH = '[abilities.splash]\ncost = { blue = 1 }\ntarget = "rival"\neffects = [{ damage = 2 }]\n'


@pytest.fixture
def check(capsys):
    def check(path, *options):
        status = main(["check", str(path), *options])
        return status, *capsys.readouterr()

    return check


@pytest.fixture
def write(tmp_path):
    def write(content, name="typed.toml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        (MAPS / "starter.tmx", "arena"),
        (SAMPLES / "json_map.tmj", "arena"),
        (ASSETS / "teams/duskveil.toml", "team"),
        (ASSETS / "abilities/red.toml", "abilities"),
        (ASSETS / "battlefields/caldera.toml", "battlefield"),
        (ASSETS / "rules/quick.toml", "rules"),
        (EXAMPLES / "guarded-shot.toml", "scenario"),
        (EXAMPLES / "ward.toml", "scenario"),
    ],
)
def test_a_good_file_gets_a_summary(check, path, kind):
    status, out, err = check(path)
    assert (status, err, len(out.splitlines())) == (0, "", 1)
    assert json.loads(check(path, "--json")[1])["kind"] == kind


def test_an_arena_is_described_by_its_squares(check):
    facts = json.loads(check(MAPS / "stadium.tmx", "--json")[1])
    assert (facts["size"], facts["hoops"]) == ([13, 9], {"home": "a5", "away": "m5"})
    assert facts["spawns"] == {"home": "b5", "away": "l5"}


@pytest.mark.parametrize(
    ("content", "name", "kind"),
    [
        (TEAM + SPLASH, "team.txt", "team"),
        (' NAME = "Bog"'.encode("utf-16"), "bog", "battlefield"),
        ('[[rulings]]\ntext = "Trip"', "kept.toml", "rulings"),
        ('{ "format": "elemental-spheres-save"', "game.json", "save"),
        ("", "game.SAVE", "save"),
        ('\ufeff{"type": "map"}', "map.json", "arena"),
        ("<map/>", "map.xml", "arena"),
    ],
)
def test_the_kind_is_told_by_suffix_or_content(write, content, name, kind):
    assert kind_of(write(content, name)) == kind


def test_a_team_may_name_the_players_own_abilities(check, write):
    assert check(write(TEAM))[0] == 2
    write(SPLASH, "home/abilities/mine.toml")
    assert check(write(TEAM))[0] == 0


def test_a_warning_is_no_fault(check, write):
    status, out, _err = check(write(SPLASH.replace("splash", "brace")))
    assert status == 0
    assert "Warning: abilities.brace" in out


def test_each_fault_has_a_line_that_names_the_file(check, write):
    path = write(TEAM + 'color = "red"\n"two\\nlines" = 1')
    status, out, err = check(path, "--json")
    assert (status, out) == (2, "")
    assert [line.startswith(str(path)) for line in err.splitlines()] == [True, True]
    assert "Did you mean “colour”?" in err


def test_an_illegal_command_is_a_fault(check, write):
    text = (EXAMPLES / "guarded-shot.toml").read_text().replace("move g5", "move a9")
    status, _out, err = check(write(text))
    assert status == 2
    assert "turns: “Sera move a9” is illegal" in err


@pytest.mark.parametrize("example", ["guarded-shot.toml", "ward.toml"])
def test_a_save_is_checked_whole(check, tmp_path, example):
    path = tmp_path / "game.save"
    write_save(path, open_scenario(load_scenario(EXAMPLES / example)))
    assert check(path)[0] == 0
    renamed = shutil.copy(path, tmp_path / "game.json")
    assert json.loads(check(renamed, "--json")[1])["kind"] == "save"
    path.write_bytes(path.read_bytes()[:-40])
    assert check(path)[0] == 2


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "what kind of file"),
        ("charcters = []", "Did you mean “characters”?"),
        ("#" * 1_000_001, "1 MB"),
        ("\n" + "a." * 100_000 + "a = 1", "Line 2: A key has more than 16"),
        ("[" + '"a" . ' * 100_000 + "a]", "dotted parts"),
        ("a = " + "{ a = " * 1000, "nested"),
        ("name = 0x" + "f" * 9000, "200 characters"),
        ("".join(f"[a{n}.b.c.d]\n" for n in range(20_000)), "tables"),
        ("characters = [" + "1," * 200_000 + "]", "values"),
    ],
    ids=range(9),
)
def test_what_is_no_known_file_or_is_past_a_limit_is_refused(check, write, content, words):
    status, _out, err = check(write(content))
    assert status == 2
    assert words in err


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_strings_and_comments_count_towards_no_limit(check, write, quote):
    words = ".[" * 40 + "a" * 300
    assert check(write(f"# {words}\n[[rulings]]\ntext = {quote}{words}{quote}"))[0] == 0


def test_what_is_not_a_whole_file_is_refused(check, tmp_path):
    paths = [tmp_path, tmp_path / "gone.toml", tmp_path / ("long" * 200), MAPS / "art.tsx"]
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe.toml")
        paths.append(tmp_path / "pipe.toml")
    assert {check(path)[0] for path in paths} == {2}


@pytest.mark.parametrize(
    ("text", "places"),
    [
        (
            'name = "A"\ncrest = "x"\n'
            'characters = [{ name = "B", str = "x", dex = "y" }, { name = "C", weapon = "z" }]',
            ["crest", "characters[1].str", "characters[1].dex", "characters[2].weapon"],
        ),
        (
            SPLASH.replace("blue = 1", "blue = -1")
            + SPLASH.replace("splash", "b").replace("2", "-2"),
            ["abilities.splash.cost.blue", "abilities.b.effects[1].damage"],
        ),
        ("[rules]\nturn_limit = -1\nmana_cap = -1", ["rules.turn_limit", "rules.mana_cap"]),
        ('name = "A"\nbackdrop = "x"\nmana = ["y", "z"]', ["backdrop", "mana[1]", "mana[2]"]),
        (
            'game = "match"\nscore = [1]\nplayers = [{ name = "A", team = "home", at = "z1" }, '
            '{ name = "B", team = "away", at = "c3", holds = "x" }]',
            ["players[1].at", "players[2].holds", "score"],
        ),
        (
            'game = "combat"\nmana = ["x"]\n'
            'fighters = [{ name = "A", team = "home", a = 1 }, '
            '{ name = "B", team = "away", b = 1 }]',
            ["mana[1]", "fighters[1].a", "fighters[2].b"],
        ),
    ],
)
def test_each_fault_gets_its_own_line(check, write, text, places):
    status, _out, err = check(write(text))
    assert (status, [line.split(": ")[1] for line in err.splitlines()]) == (2, places)


def test_a_flood_of_faults_stops_at_twenty(check, write):
    text = "".join(SPLASH.replace("splash", f"a{n}").replace("rival", "x") for n in range(99))
    assert len(check(write(text))[2].splitlines()) == 20


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("campaign.toml", 'version = 1\nname = "Cup"\nseed = 4\nwounds = "heal"', "its folder"),
        ("pack.toml", 'format = "elemental-spheres-pack"\nversion = 1', "the zip file"),
        ("tale.toml", 'version = 1\ntitle = "The Ford"', "“chapters” is missing"),
    ],
)
def test_a_file_with_a_version_is_not_always_an_encounter(check, write, name, content, words):
    status, _out, err = check(write(content, name))
    assert status == 2
    assert words in err
    assert len(err.splitlines()) == 1


def test_a_wrong_figure_under_a_look_is_named_once(check, write):
    sheet = 'name = "Ana"\nfigure = "archr"\nlook = { hair = "bob" }'
    _status, _out, err = check(write(f'name = "Otters"\n[[characters]]\n{sheet}'))
    assert err.count("Did you mean “archer”?") == 1


def test_the_manuals_story_is_sound(check, write):
    page = (EXAMPLES.parent / "stories.md").read_text(encoding="utf-8")
    _status, out, _err = check(write(page.split("```")[1].removeprefix("toml")), "--json")
    assert json.loads(out)["chapters"] == ["wolves", "dusk"]
