import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main

POSITION = """
game = "match"
players = [
  { name = "Ana", team = "home", at = "j5", holds = "fire" },
  { name = "Old Rex", team = "away", at = "c3" },
]
"""


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *options):
        file = tmp_path / "play.toml"
        file.write_text(text, encoding="utf-8")
        return main(["scenario", str(file), *options]), *capsys.readouterr()

    return run


def script(*turns):
    return f"{POSITION}turns = {json.dumps(turns)}\n"


def test_json_is_the_final_position_and_nothing_else(run):
    status, out, err = run(script("Ana shoot") + "dice = { Ana = [5] }", "--json")
    assert (status, err) == (0, "")
    assert json.loads(out) == {
        "turn": 1,
        "score": [4, 0],
        "result": "none",
        "players": {
            "Ana": {"at": "j5", "holds": "none", "prone": False},
            "Old Rex": {"at": "c3", "holds": "none", "prone": False},
        },
        "spheres": [],
        "features": [],
        "rolls": {"Ana": [5]},
    }


def test_the_log_explains_each_roll(run):
    status, out, _ = run(script("Ana shoot") + "dice = { Ana = [5] }")
    assert status == 0
    assert "Turn 1" in out
    assert "DC 10" in out


def test_the_seed_decides_the_dice(run):
    outs = [run(script("Ana shoot") + f"seed = {seed}", "--json")[1] for seed in (1, 1, 2, 3)]
    assert outs[0] == outs[1]
    assert len(set(outs)) > 1


def test_commands_ignore_case_and_take_quoted_names_and_line_ends(run):
    _, out, _ = run(script('ANA Move K5\n"old rex" DASH c4;'), "--json")
    assert [player["at"] for player in json.loads(out)["players"].values()] == ["k5", "c4"]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("Ana shot", "Did you mean “shoot”?"),
        ("Anna wait", "Did you mean “Ana”?"),
        ("Ana move", "add a square"),
        ("Ana move 5k", "not a square"),
        ("Ana wait now", "one word too many"),
        ("Ana move c5", "too far"),
        ('"Old Rex" change wait', "moment never came"),
    ],
)
def test_an_illegal_command_is_quoted_with_its_reason(run, command, reason):
    status, out, err = run(script(command), "--json")
    assert (status, out) == (1, "")
    assert command in err
    assert reason in err


def test_the_log_so_far_comes_with_an_illegal_command(run):
    status, out, _ = run(script("Ana move k5", "Ana move c5"))
    assert status == 1
    assert "k5" in out


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (POSITION + "sead = 1", ["sead", "“seed”"]),
        (POSITION.replace("c3", "j5"), ["players[2].at", "Move one"]),
        (POSITION.replace("c3", "z9"), ["players[2].at", "a1 to m9"]),
        (POSITION.replace("c3", "a5"), ["players[2].at", "open square"]),
        (POSITION.replace("away", "home"), ["players", "1 to 6"]),
        (POSITION.replace('"match"', '"mach"'), ["game", "“match”"]),
        (POSITION + "rules = { turn_limit = 0 }", ["rules.turn_limit", "1 to 999"]),
        (POSITION + "dice = { Ana = [21] }", ["dice.Ana[1]", "1 to 20"]),
        (POSITION + "score = [1]", ["score", "two numbers"]),
        (POSITION + 'arena = "stadum"', ["arena", "“stadium”"]),
        (POSITION + "turns = [", ["TOML"]),
        ("", ["game", "missing"]),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_wrong_file_names_the_key_and_the_mend(run, text, words):
    status, out, err = run(text)
    assert (status, out) == (2, "")
    assert [word for word in ("play.toml", *words) if word not in err] == []


def test_a_missing_file_is_a_wrong_file(tmp_path, capsys):
    assert main(["scenario", str(tmp_path / "gone.toml")]) == 2
    assert "gone.toml" in capsys.readouterr().err


def test_an_unknown_command_prints_the_usage(capsys):
    with pytest.raises(SystemExit) as stopped:
        main(["juggle"])
    assert stopped.value.code == 2
    assert "usage" in capsys.readouterr().err


def test_the_status_reaches_the_shell(tmp_path):
    file = tmp_path / "play.toml"
    file.write_text(script("Ana fly"), encoding="utf-8")
    command = [sys.executable, "-m", "game", "scenario", str(file)]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, check=False)
    assert done.returncode == 1
    assert b"Ana fly" in done.stderr
    assert b"Traceback" not in done.stderr
