"""Team and scenario files, in the forms that people type."""

import codecs
import json
import shutil

import pytest

from game.files.arenas import bundled_arenas
from game.files.faults import FileFault
from game.files.scenarios import load_scenario
from game.files.teams import bundled_teams, load_team

TEAM = """name = "Équipe"
crest = "moon"

[[characters]]
name = "Zoë"
figure = "mage"
str = -1
dex = 2
"""
SCENARIO = """game = "match"
arena = "stadium"
rules = { low_roll = "die", sweep_floors = true, turn_limit = 9 }
players = [
  { name = "Zoë", team = "home", at = "c3", dex = 2, holds = "fire" },
  { name = "Rex", team = "away", at = "k5" },
]
dice = { "Zoë" = [12] }
"""
ENCODINGS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "bare UTF-16": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: text.encode("cp1252"),
}


@pytest.fixture
def write(tmp_path):
    def write(content):
        path = tmp_path / "typed.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def opening(path):
    scenario = load_scenario(path)
    return scenario.position, scenario.dice


def fault(load, path):
    with pytest.raises(FileFault) as raised:
        load(path)
    assert path.name in str(raised.value)
    return str(raised.value)


def test_a_team_file(write):
    team = load_team(write(TEAM))
    [zoe] = team.characters
    assert (team.club.name, team.club.crest) == ("Équipe", "moon")
    assert (zoe.name, zoe.figure, zoe.strength, zoe.dexterity) == ("Zoë", "mage", -1, 2)


@pytest.mark.parametrize("name", bundled_teams())
def test_a_bundled_team_can_field_six(name):
    assert len(load_team(bundled_teams()[name]).characters) == 6


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    ("load", "text"), [(load_team, TEAM), (opening, SCENARIO)], ids=["team", "scenario"]
)
def test_encodings(write, load, text, encoding):
    assert load(write(ENCODINGS[encoding](text))) == load(write(text))


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ("crest =", "CREST ="),
        ("dex =", '" Dex " ='),
        ("[[characters]]", "[[Characters]]"),
        ('"mage"', '" Mage "'),
        ("= 2", '= "+2"'),
        ("= -1", '= "−1"'),
    ],
)
def test_loose_typing_in_a_team(write, plain, typed):
    assert load_team(write(TEAM.replace(plain, typed))) == load_team(write(TEAM))


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ('game = "match"', 'Game = " MATCH"'),
        ('"stadium"', '"Stadium "'),
        ('low_roll = "die"', 'Low_Roll = "DIE"'),
        ("true", '"True"'),
        ("= 9", '= "+9"'),
        ('"c3"', '" C3 "'),
        ('"fire"', '"Fire"'),
        ('"Zoë" = [12]', '"ZOË" = ["12"]'),
    ],
)
def test_loose_typing_in_a_scenario(write, plain, typed):
    assert opening(write(SCENARIO.replace(plain, typed))) == opening(write(SCENARIO))


@pytest.mark.parametrize("name", ["Bob <the Bold>", "100%", "=SUM(1)", "../x", "{0}", "龍" * 40])
def test_a_name_is_kept_as_typed(write, name):
    assert load_team(write(TEAM.replace("Zoë", name))).characters[0].name == name


@pytest.mark.parametrize(
    ("plain", "typed", "words"),
    [
        ("figure =", "figur =", ["characters[1].figur", "“figure”"]),
        ('"mage"', '"maje"', ["characters[1].figure", "“mage”"]),
        ("= 2", "= 2.5", ["characters[1].dex", "whole number"]),
        ("= 2", "= true", ["characters[1].dex", "whole number"]),
        ("= 2", "= 2\nDEX = 3", ["DEX", "twice"]),
        ("Zoë", "x" * 41, ["characters[1].name", "40"]),
        ("Zoë", " ", ["characters[1].name", "40"]),
        ('name = "Équipe"', "", ["name", "missing"]),
        ('crest = "moon"', 'colour = "teal"', ["colour", "#"]),
        ("[[characters]]", "[characters]", ["characters", "list"]),
        ("= 2", '= 2\n[[characters]]\nname = "ZOË"', ["characters[2].name", "twice"]),
    ],
)
def test_a_fault_names_its_place_and_its_mend(write, plain, typed, words):
    message = fault(load_team, write(TEAM.replace(plain, typed)))
    assert [word for word in words if word not in message] == []


def test_each_unknown_key_gets_a_message(write):
    assert len(fault(load_team, write("colur = 1\ncrets = 2\n" + TEAM)).splitlines()) == 2


def test_a_team_has_six_characters_at_most(write):
    more = "".join(f'[[characters]]\nname = "Extra {n}"\n' for n in range(6))
    assert "1 to 6" in fault(load_team, write(TEAM + more))


@pytest.mark.parametrize("load", [load_team, load_scenario])
@pytest.mark.parametrize(
    ("content", "word"),
    [
        (b"#" * 1_100_000, "1 MB"),
        (b"\x89PNG\r\n\x1a\n\x81\x8d", "TOML"),
        (codecs.BOM_UTF16_LE + b"a", "TOML"),
        (b"a = " + b"[" * 5000, "TOML"),
    ],
    ids=["huge", "picture", "cut short", "nested"],
)
def test_what_is_not_a_typed_file_is_refused_plainly(write, load, content, word):
    assert word in fault(load, write(content))


def test_an_arena_path_is_relative_to_the_scenario(write, tmp_path):
    maps = bundled_arenas()["stadium"].parent
    shutil.copytree(maps, tmp_path / "my maps")
    moved = SCENARIO.replace('"stadium"', json.dumps("my maps/stadium.tmx"))
    assert opening(write(moved)) == opening(write(SCENARIO))
