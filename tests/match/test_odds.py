from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from game.files.scenarios import load_scenario, open_scenario
from game.files.scenarios.match_commands import parse_command
from game.files.scenarios.match_script import play_match
from game.machine.chance import Chance, Face, Roll, Rolled
from game.machine.prompts import Done
from game.machine.state import apply
from game.rules.match.actions import Shoot
from game.rules.match.odds import Outcome, begin, odds, outcome_after
from tests.by_hand import record_and_settle
from tests.match.play import Ana, Bo, Rex, Sid, scenario

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "guarded-shot.toml"
CRITICALS, DIE = {"shot_criticals": True}, {"low_roll": "die"}
PASS = [Ana("c3", holds="earth", dex=2), Bo("g3"), Rex("e3")]
GUARDED = [Ana("j5", holds="earth"), Rex("m4")]
SCREENED = [Ana("j5", holds="earth", str=7, dex=-2), Rex("l5", str=2)]

# The chances of success are worked out by hand.
CASES = {
    "short pass": ([Ana("c3", holds="air"), Bo("d3")], "Ana pass Bo", {}, 1),
    "pass": (PASS, "Ana pass Bo", {}, Fraction(13, 20)),
    "pass, low die": (PASS, "Ana pass Bo", DIE, Fraction(13, 20)),
    "two in line": ([*PASS, Sid("f3", dex=3)], "Ana pass Bo", {}, Fraction(13, 20)),
    "sure pass": ([Ana("c3", holds="air", dex=9), Bo("g3")], "Ana pass Bo", {}, Fraction(19, 20)),
    "hopeless pass": (
        [Ana("c3", holds="fire", dex=-18), *PASS[1:]],
        "Ana pass Bo",
        {},
        Fraction(1, 20),
    ),
    # A natural 20, or 10 to 19 and then 18 to 20.
    "stretch": (
        [Ana("c3", holds="earth"), Bo("f3", dex=3, prone=True)],
        "Ana pass Bo f4",
        {},
        Fraction(1, 20) + Fraction(10, 20) * Fraction(3, 20),
    ),
    "self-pass": ([Ana("c3", holds="water"), Rex("d3")], "Ana selfpass Rex", {}, Fraction(6, 20)),
    "guarded shot": (GUARDED, "Ana shoot", {}, Fraction(11, 20) ** 2),
    "screened shot": (SCREENED, "Ana shoot", CRITICALS, Fraction(4, 20) ** 2),
    # Each face from 10 to 20 beats the guard's faces below it.
    "power shot": (GUARDED, "Ana shoot power", {}, Fraction(sum(range(9, 20)), 400)),
    "critical power shot": (
        GUARDED,
        "Ana shoot power",
        CRITICALS,
        Fraction(sum(range(9, 19)) + 20, 400),
    ),
    "screened power shot": (
        SCREENED,
        "Ana shoot power",
        DIE,
        Fraction(sum(range(12, 20)) + 100, 400),
    ),
    "steal": ([Ana("c3"), Rex("d3", holds="fire")], "Ana steal Rex", {}, Fraction(190, 400)),
    "sweep": ([Ana("c3"), Rex("d3", holds="water")], "Ana sweep Rex", {}, Fraction(105, 400)),
    "push": ([Ana("c3", str=1), Rex("d3")], "Ana push Rex", {}, Fraction(210, 400)),
    "tackle": ([Ana("c3", str=9), Rex("d3")], "Ana tackle Rex", {}, Fraction(190, 400)),
    "pick-up": ([Ana("c8", dex=1)], "Ana pickup c9", {}, Fraction(12, 20)),
    "hurl": ([Ana("c3", holds="fire", heat=4)], "Ana hurl e", {}, 1),
    "dash": ([Ana("c3")], "Ana dash d3", {}, 1),
}


def attempt(name):
    players, command, rules, _ = CASES[name]
    match = open_scenario(scenario(players, rules=rules, spheres=["air c9"])).position
    answer = parse_command(match, command).answer
    return match, answer.player, answer.action


def every_ending(state, outcome):
    """Plays every face of every die, and checks on the way that no band hides a difference."""
    if not isinstance(state.prompt, Chance):
        return Counter({(state.position, outcome): Fraction(1)})
    by_face = {}
    for face in range(1, state.prompt.sides + 1):
        after, events = apply(state, Face(face))
        by_face[face] = every_ending(after, outcome_after(outcome, events))
    bands = state.prompt.bands()
    assert [face for band in bands for face in band] == list(by_face)
    endings = Counter()
    for band in bands:
        for face in band:
            assert by_face[face] == by_face[band[0]], (state.prompt, band)
            for ending, chance in by_face[face].items():
                endings[ending] += chance / len(by_face)
    return endings


@pytest.mark.parametrize("name", CASES)
def test_the_odds_match_paper(name):
    found = odds(*attempt(name))
    assert found.success == CASES[name][-1]
    assert sum(found.outcomes.values()) == 1


@pytest.mark.parametrize("name", CASES)
def test_the_odds_and_the_bands_match_exhaustive_play(name):
    match, who, action = attempt(name)
    state, events = begin(match, who, action)
    outcomes = Counter()
    for (_, outcome), chance in every_ending(
        state, outcome_after(Outcome("certain"), events)
    ).items():
        outcomes[outcome] += chance
    assert odds(match, who, action).outcomes == outcomes


def test_every_way_a_pass_can_end():
    # Face 2 is a low roll; after 3 to 7, Rex needs 10.
    assert odds(*attempt("pass")).outcomes == {
        Outcome("caught", 1): Fraction(13, 20),
        Outcome("overshoot"): Fraction(1, 20),
        Outcome("intercepted", 2): Fraction(1, 20) + Fraction(5, 20) * Fraction(11, 20),
        Outcome("scatter"): Fraction(5, 20) * Fraction(9, 20),
    }


def test_the_guarded_shot_of_the_example_is_81_percent():
    example = load_scenario(EXAMPLE)
    history = open_scenario(example)
    play_match(history, example.turns)
    record_and_settle(history, Done())
    wren = [player.sheet.name for player in history.position.players].index("Wren")
    assert odds(history.position, wren, Shoot()).success == Fraction(81, 100)


@pytest.mark.parametrize("dc", [-5, 1, 2, 10, 20, 21, 40])
@pytest.mark.parametrize("naturals", [False, True])
def test_a_band_never_mixes_success_and_failure(dc, naturals):
    roll = Roll(
        1, "test", 0, (), dc, twenty_succeeds=naturals, one_fails=naturals, cuts=(-3, 5, 30)
    )
    assert [face for band in roll.bands() for face in band] == list(range(1, 21))
    for band in roll.bands():
        assert len({Rolled(roll, (face,)).success for face in band}) == 1
