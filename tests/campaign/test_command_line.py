import json

import pytest

from game.cli import main

OTTERS = 'name = "Otters"\ncharacters = [{ name = "Ana" }, { name = "Bo" }]\n'
LAST_SHOT = """
game = "match"
rules = { points_to_win = 4 }
players = [
  { name = " ana", team = "home", at = "j5", holds = "fire" },
  { name = "Old Rex", team = "away", at = "c3" },
]
dice = { ana = [5] }
turns = ["ana shoot"]
"""


@pytest.fixture
def spheres(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "otters.toml").write_text(OTTERS)

    def run(line):
        status, (out, err) = main(line.split()), capsys.readouterr()
        return json.loads(out) if "--json" in line else (status, out + err)

    return run


def saved(spheres, tmp_path, scenario, name="game.save"):
    (tmp_path / "game.toml").write_text(scenario)
    assert spheres(f"scenario game.toml --save {name}")[0] == 0


def test_a_recorded_game_counts_once_for_those_that_it_names(spheres, tmp_path):
    saved(spheres, tmp_path, LAST_SHOT)
    assert spheres("campaign new Autumn --team otters.toml")[0] == 0
    assert spheres("campaign record Autumn game.save")[0] == 0
    assert spheres("campaign record Autumn game.save") == (
        0,
        "This game is already in the campaign.\n",
    )
    shown = spheres("campaign show Autumn --json")
    keys = ("name", "team", "state", "experience", "level", "choices_due")
    assert (shown["name"], shown["games"], shown["fixtures"]) == ("Autumn", 1, [])
    assert [[each[key] for key in keys] for each in shown["characters"]] == [
        ["Ana", "Otters", "ready", 5, 2, 1],
        ["Bo", "Otters", "ready", 0, 1, 0],
    ]
    assert "Ana: level 2, 5 experience · 1 choice due" in spheres("campaign show Autumn")[1]
    saved(spheres, tmp_path, LAST_SHOT.replace("c3", "c4"), "other.save")
    spheres("campaign record Autumn other.save")
    assert spheres("campaign show Autumn --json")["games"] == 2


def test_a_league_is_played_to_its_end_and_the_same_for_one_seed(spheres):
    teams = "--team otters.toml --team duskveil --team otters.toml"
    for folder in ("a/L", "b/L"):
        spheres(f"campaign new {folder} {teams} --league combat --seed 3")
    spheres("campaign play a/L --level easy")
    assert spheres("campaign show a/L --json")["games"] == 1
    for folder in ("a/L", "b/L"):
        assert "left to play" in spheres(f"campaign play {folder} --games 9 --level easy")[1]
    shown = spheres("campaign show a/L --json")
    assert shown == spheres("campaign show b/L --json")
    assert shown["games"] == 3
    assert len({each["team"] for each in shown["standings"]}) == 3
    assert [each["played"] for each in shown["standings"]] == [2, 2, 2]
    assert len({each["id"] for each in shown["characters"]}) == 10
    assert not any(each["choices_due"] for each in shown["characters"])


def test_damage_is_named_and_the_rest_opens(spheres, tmp_path):
    saved(spheres, tmp_path, LAST_SHOT)
    spheres("campaign new c --team otters.toml --team duskveil")
    spheres("campaign record c game.save")
    next((tmp_path / "c/games").iterdir()).unlink()
    (tmp_path / "c/ledger/000002.json").write_text("{")
    status, said = spheres("check c")
    assert status == 0
    assert "Entry 2 cannot be read" in said
    assert "The replay of entry 3 is missing" in said
    assert spheres("check c/campaign.toml --json")["characters"][0]["experience"] == 5


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("campaign record c game.save", "unfinished"),
        ("campaign new c --team duskveil", "not empty"),
        ("campaign new otters.toml --team duskveil", "not empty"),
        ("campaign new d --team duskvale", "Did you mean “duskveil”"),
        ("campaign new d --team duskveil --league match", "2 to 12 teams"),
        ("campaign new d --team duskveil --story none", "nothing of that name"),
        ("campaign new d --team duskveil --story x --league match", "only one"),
        ("campaign show d", "not a campaign"),
    ],
)
def test_a_wrong_command_is_refused_and_changes_nothing(spheres, tmp_path, line, said):
    saved(spheres, tmp_path, LAST_SHOT.replace("points_to_win = 4", ""))
    spheres("campaign new c --team otters.toml")
    before = sorted(tmp_path.rglob("*"))
    status, output = spheres(line)
    assert (status, said in output) == (2, True)
    assert sorted(tmp_path.rglob("*")) == before
