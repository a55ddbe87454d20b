"""Changing a typed file leaves everything else in it as it was typed."""

import copy
import random
import re
import subprocess
import sys
import tomllib

import pytest

from game.files.faults import FileFault
from game.files.kept_rulings import keep_ruling, load_rulings, rulings_path
from game.files.settings import Settings, load_settings, save_settings, settings_path
from game.files.writing import rewrite_toml, toml_text
from game.rules.rulings import Ruling
from tests.effort import seeds

TYPED = """# Our club
Name = 'Owls'  # since May

# The captain
[[characters]]
name = "Ana"
DEX = "+3"  # quick
knows = [
  "zap",  # her best
  "mend",
]

# The keeper
[[characters]]
name = "Bo"

# Our spells
[abilities.zap]
cost.red = 1
effects = [{ damage = 3 }, { burn = 1, turns = 2 }]

# The gentle one
[abilities.mend]
cost = { any = 1, white = 2 }
[[abilities.mend.effects]]
heal = 2
"""


def read():
    return {
        "name": "Owls",
        "characters": [
            {"name": "Ana", "figure": "guardian", "dex": 3, "knows": ["zap", "mend"]},
            {"name": "Bo", "figure": "archer", "dex": 0, "knows": []},
        ],
        "abilities": tomllib.loads(TYPED)["abilities"],
    }


def test_only_the_changed_values_change():
    after = read() | {"name": "Hawks", "crest": "leaf"}
    after["characters"][0] |= {"dex": 4, "ap": 2}
    assert toml_text(after, TYPED, read()) == (
        TYPED.replace("'Owls'  # since May\n", "'Hawks'  # since May\ncrest = \"leaf\"\n")
        .replace('"+3"', "4")
        .replace('"mend",\n]\n', '"mend",\n]\nap = 2\n')
    )


def test_removing_a_table_keeps_the_next_one_s_comment_and_figure():
    after = read()
    del after["characters"][0], after["abilities"]["zap"]
    text = toml_text(after, TYPED, read())
    assert '# The keeper\n[[characters]]\nname = "Bo"\nfigure = "archer"\n' in text
    assert "# The gentle one\n[abilities.mend]" in text
    assert "Ana" not in text and "zap" not in text


def test_an_edit_finds_its_table_in_a_list_that_was_reordered():
    before = {"all": [{"name": "Ana", "dex": 1}, {"name": "Bo", "dex": 2}]}
    after = {"all": [{"name": "Anna", "dex": 1}, {"name": "Bo", "dex": 5}]}
    typed = 'all = [{name = "Cy"}, {name = "Bo", dex = 2}, {name = "Ana", dex = 9}]'
    assert tomllib.loads(toml_text(after, typed, before))["all"] == [
        {"name": "Cy"},
        {"name": "Bo", "dex": 5},
        {"name": "Anna", "dex": 9},
    ]


def spoil(node, rng):
    """One random change somewhere inside, which empties no table or list."""
    key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
    if isinstance(node[key], dict | list) and rng.random() < 0.75:
        spoil(node[key], rng)
    elif len(node) > 1 and rng.random() < 0.4:
        del node[key]
    elif not isinstance(node[key], dict | list) and rng.random() < 0.5:
        node[key] = rng.choice([7, True, 'a "b"\x1b #é'])
    elif isinstance(node, list):
        node.insert(rng.randint(0, len(node)), copy.deepcopy(node[key]))
    else:
        node[f"k{rng.randrange(99)}"] = copy.deepcopy(node[key])


TERSE = """# All in brackets
characters = [
  { name = "Ana", knows = ["zap",] },  # first
  {name='Bo',dex=1}
]
abilities.zap.cost = {red=1}
  abilities.zap.reach = true
[rules]
  "turn_limit" = 3"""


@pytest.mark.parametrize("typed", [TYPED, TERSE], ids=["headers", "brackets"])
def test_any_changes_read_back_and_keep_the_comment_lines(typed):
    for seed in seeds(40, 150):
        rng, text = random.Random(seed), typed
        for _ in range(3):
            before, after = tomllib.loads(text), tomllib.loads(text)
            spoil(after, rng)
            text = toml_text(after, text, before)
            assert tomllib.loads(text) == after, seed
        assert re.findall(r"(?m)^#.*", text) == re.findall(r"(?m)^#.*", typed), seed


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_in_any_encoding_is_rewritten(tmp_path, encoding):
    path = tmp_path / "file.toml"
    path.write_bytes("# Équipe d’été\r\na = 1\r\n".encode(encoding))
    rewrite_toml(path, {"a": 1}, {"a": 2}, id)
    assert path.read_text(encoding="utf-8") == "# Équipe d’été\na = 2\n"


def test_a_broken_file_is_left_alone(tmp_path):
    path = tmp_path / "file.toml"
    path.write_text("a = [")
    with pytest.raises(FileFault, match="not valid TOML"):
        rewrite_toml(path, {"a": 1}, {"a": 2}, id)
    assert path.read_text() == "a = ["


def test_settings_keep_their_comments(home):
    home.mkdir(exist_ok=True)
    settings_path().write_bytes(b'# Mine\r\nVolume = "20"  # the baby sleeps\r\n')
    save_settings(Settings(volume=20, lessons_done=("pass",)))
    assert settings_path().read_bytes().startswith(b'# Mine\r\nVolume = "20"  # the baby sleeps\r')
    assert load_settings() == Settings(volume=20, lessons_done=("pass",))
    settings_path().write_text("[")
    with pytest.raises(FileFault):
        save_settings(Settings(volume=5))
    assert settings_path().read_text() == "["


def test_kept_rulings_keep_their_comments(home):
    home.mkdir(exist_ok=True)
    typed = '# Ours\n[[rulings]]\ntext = "Leap"\ndc = "+12"  # hard\n'
    rulings_path().write_text(typed)
    keep_ruling("Trip", Ruling(dc=9))
    assert load_rulings(rulings_path()) == {"Leap": Ruling(dc=12), "Trip": Ruling(dc=9)}
    keep_ruling("Trip", None)
    assert rulings_path().read_text().strip() == typed.strip()
    keep_ruling("Leap", None)
    keep_ruling("Hide", Ruling())
    assert load_rulings(rulings_path()) == {"Hide": Ruling()}


def test_reading_does_not_import_tomlkit():
    code = "import sys, game.files.settings; sys.exit('tomlkit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    "cost",
    ["cost.red = 1", "cost.red = 1\ncost.any = 2", "cost = { red = 1 }", "[zap.cost]\nred = 1"],
)
@pytest.mark.parametrize("new", [{}, {"blue": 2}])
def test_a_table_may_lose_all_its_keys(cost, new):
    typed, after = f"[zap]\nreach = true\n{cost}\n", {"zap": {"reach": True, "cost": new}}
    assert tomllib.loads(toml_text(after, typed, tomllib.loads(typed))) == after
