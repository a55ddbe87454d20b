import json
import signal
import subprocess
import sys
from collections import Counter

import pytest

from game.ai.simulator import Played, Tally
from game.cli import main
from tests.effort import scaled

RANDOM = ("--home", "random", "--away", "random", "--jobs", "1")


def simulate(capsys, *arguments):
    assert main(["simulate", "--json", *RANDOM, *arguments]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("game", ["match", "combat"])
def test_any_number_of_jobs_gives_the_same_result(capsys, game):
    short = ("--game", game, "--games", "4", "--rule", "turn_limit=6", "--rule", "round_limit=4")
    alone = simulate(capsys, *short)
    assert simulate(capsys, *short, "--jobs", scaled("2", "3")) == alone
    assert simulate(capsys, *short, "--seed", "1") != alone
    assert alone["home"] + alone["away"] + alone["draw"] == alone["games"] == 4


def test_decisions_leave_out_the_dice(capsys, tmp_path):
    (tmp_path / "rules.toml").write_text("[rules]\nturn_limit = 1\naction_changes = false")
    found = simulate(capsys, "--games", "1", "--size", "1", "--rules", str(tmp_path / "rules.toml"))
    # Each side places, moves and declares at least once.
    assert found["decisions"] >= 6
    assert (found["length"]["max"], found["endings"]) == (1, {"time": 1})


def test_a_fight_gets_fifty_rounds_unless_a_limit_is_given(capsys, tmp_path):
    team = tmp_path / "doves.toml"
    team.write_text('name = "Doves"\ncharacters = [{ name = "Ana", damage = 0 }]')
    doves = ("--game", "combat", "--games", "1", "--home-team", str(team))
    assert simulate(capsys, *doves)["length"]["max"] == 50
    assert simulate(capsys, *doves, "--rule", "round_limit=3")["length"]["max"] == 3


def test_the_report_in_words(capsys):
    assert main(["simulate", *RANDOM, "--game", "combat", "--games", "2"]) == 0
    out = capsys.readouterr().out
    for words in ("95% confidence", "rounds on average", "Nobody standing", "Damage a game"):
        assert words in out


@pytest.mark.parametrize(
    ("arguments", "mend"),
    [
        (["--arena", "stadum"], "Did you mean “stadium”?"),
        (["--home-team", "gone.toml"], "cannot be read"),
        (["--rule", "turn_limit=0"], "from 1 to 999"),
        (["--rule", "mana=3"], "Did you mean “mana_cap”?"),
    ],
)
def test_a_wrong_option_names_its_mend(capsys, arguments, mend):
    assert main(["simulate", *arguments]) == 2
    assert mend in capsys.readouterr().err


def test_the_interval_is_wilsons():
    tally = Tally([Played("home", 1, "time", 0, Counter(), Counter())] * 100)
    assert tally.interval(50) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert tally.interval(0) == pytest.approx((0, 0.0370), abs=1e-4)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal for a child")
def test_ctrl_c_reports_the_games_so_far():
    announce = (
        "import sys; from game.ai.simulator import Tally; from game.cli import main\n"
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "add = Tally.add\n"
        "def told(self, game): add(self, game); print(file=sys.stderr, flush=True)\n"
        "Tally.add = told; sys.exit(main(sys.argv[1:]))"
    )
    command = ["simulate", "--json", *RANDOM, "--jobs", "2", "--games", "5000"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", announce, *command], **pipes) as child:
        child.stderr.readline()
        child.send_signal(signal.SIGINT)
        out, err = child.communicate()
    assert child.returncode == 130
    assert 0 < json.loads(out)["games"] < 5000
    assert "Stopped after" in err and "Traceback" not in err


@pytest.mark.parametrize("home", ["random", "normal", "hard"])
def test_a_fight_of_free_casts_ends(capsys, tmp_path, home):
    team = tmp_path / "free.toml"
    team.write_text(
        'name = "T"\ncharacters = [{ name = "Ana", knows = ["a"] }]\n'
        'abilities.a = { cost = {}, target = "self", effects = [{ shield = 1 }] }'
    )
    game = ("--game", "combat", "--games", "1", "--home-team", str(team), "--rule", "round_limit=2")
    assert simulate(capsys, *game, "--home", home)["length"]["max"] == 2
