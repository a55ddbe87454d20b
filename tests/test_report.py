"""The report's numbers, against values worked out on paper."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.files.scenarios import open_scenario, play_script
from game.machine.chance import Modifier, Roll, Rolled
from game.machine.prompts import Done
from game.machine.state import Edited
from game.report import report_of
from game.report.figures import FighterFigures, PlayerFigures
from game.report.luck import luck
from game.rules.combat import edits as fight_edits
from game.rules.combat.commands import Attack, Surrender
from game.rules.combat.events import FighterTurnBegan, RoundBegan
from game.rules.match import edits
from game.rules.match.events import ActionBegan, TurnBegan
from game.rules.rulings import SetDm
from game.text.log import log_entry
from game.text.phrases import plain
from game.text.report import markdown
from tests.by_hand import record_and_settle
from tests.combat import play as fights
from tests.match.play import Ana, Bo, Rex, scenario


def played(players, *turns, **keys):
    opened = scenario(players, *turns, **keys)
    session = open_scenario(opened)
    play_script(opened, session)
    return session


def report(session):
    """Also checks that it is the same from the stand-in states of a loaded game."""
    kept = (TurnBegan, RoundBegan, FighterTurnBegan, Edited)
    loaded = session.moments[:1]
    for moment in session.moments[1:-1]:
        snapshot = any(isinstance(event, kept) for event in moment.events)
        same_game = type(moment.state.position) is type(loaded[-1].state.position)
        loaded.append(replace(moment, state=loaded[-1].state) if same_game > snapshot else moment)
    whole = report_of(session.moments)
    assert report_of(loaded + session.moments[1:][-1:]) == whole
    return whole


def fortunes(*rolls):
    events = [ActionBegan(0, None), *(Rolled(roll, faces) for roll, *faces in rolls)]
    return luck(events, ["home", "away"].__getitem__)


def test_a_pass_and_a_goal():
    players = [Ana("h5", holds="earth"), Bo("k5")]
    told = report(played(players, "Ana pass Bo", "Bo shoot", dice={"Ana": [10], "Bo": [20]}))
    assert told.figures[0] == PlayerFigures(completed=1, passes=1)
    assert told.figures[1] == PlayerFigures(points=2, goals=1, shots=1)
    assert told.series[:3] == [(None, 0, 0), (1, 0, 0), (2, 2, 0)]


def test_an_intercepted_pass():
    players = [Ana("c3", holds="earth"), Bo("f3"), Rex("e3")]
    told = report(played(players, "Ana pass Bo", dice={"Ana": [7], "Rex": [15]}))
    assert told.figures == [
        PlayerFigures(passes=1),
        PlayerFigures(),
        PlayerFigures(interceptions=1),
    ]
    assert told.luck == {"home": (1, 0, Fraction(11, 20)), "away": (1, 1, Fraction(11, 20))}


def test_a_pick_up():
    told = report(
        played([Ana("c3", dex=2)], "Ana pickup c4", spheres=["air c4"], dice={"Ana": [8]})
    )
    assert told.figures[0] == PlayerFigures(pick_ups=1)
    assert told.luck == {"home": (1, 1, Fraction(13, 20)), "away": (0, 0, 0)}


@pytest.mark.parametrize(("face", "won"), [(2, 0), (19, 1)])
def test_a_contest_is_judged_before_either_die(face, won):
    dice = {"Ana": [face], "Rex": [10]}
    told = report(played([Ana("c3", str=2), Rex("d3")], "Ana push Rex", dice=dice))
    # At +2 she loses only to a die at least 2 higher: 18 + 17 + … + 1 = 171 throws of 400.
    assert told.luck["home"] == (1, won, Fraction(229, 400))
    assert told.luck["away"] == (1, 1 - won, Fraction(171, 400))
    assert [each.contests for each in told.figures] == [won, 1 - won]


@pytest.mark.parametrize(("edge", "chance"), [("advantage", 0.75), ("disadvantage", 0.25)])
def test_two_dice_are_one_roll(edge, chance):
    assert fortunes((Roll(1, "other", 0, (), 11, **{edge: True}), 12, 15))["home"] == (1, 1, chance)


def test_a_guarded_power_shot_is_a_roll_and_then_a_contest():
    shot = Roll(1, "power-shot", 0, (), 19, contested=True)
    both = fortunes((shot, 19), (Roll(1, "guard", 1, (), 19, 0), 3))
    # A 19 beats 18 faces and a 20 beats 19.
    assert both["home"] == (2, 2, Fraction(2, 20) + Fraction(37, 40))
    assert both["away"] == (1, 0, Fraction(3, 40))
    missed = fortunes((shot, 10), (Roll(1, "intercept", 1, (), 10, 0), 3))
    assert missed == {"home": (1, 0, Fraction(1, 10)), "away": (1, 0, Fraction(11, 20))}


def test_a_roll_told_again_after_an_edit_counts_once():
    roll = Roll(1, "intercept", 0, (), 10)
    again = replace(roll, modifiers=(Modifier("dm", 4),))
    assert fortunes((roll, 7), (again, 7))["home"] == (1, 1, Fraction(15, 20))


def test_the_dm_sets_the_score_and_the_turn():
    session = played([Ana("c3")], "", "")
    for edit in (SetDm(True), edits.SetScore("away", 5), edits.SetTurn(1)):
        record_and_settle(session, edit)
    series = report(session).series
    assert (series[0], series[1], series[-1]) == ((None, 0, 0), (1, 0, 0), (1, 0, 5))


def test_a_brawl_stays_out_of_its_match():
    session = played([Ana("c3"), Bo("a1"), Rex("d3")])
    for answer in (SetDm(True), edits.StartBrawl((0, 2), "home"), Done(), Done(), Attack(0, 1)):
        record_and_settle(session, answer)
    during = report(session)
    assert during.figures == [PlayerFigures()] * 3
    assert "#### Round 1" in markdown(session)
    record_and_settle(session, fight_edits.EndFight("home"))
    record_and_settle(session, Done())
    assert report(session)[1:] == during[1:]


def test_a_fight_credits_burns_and_regeneration_to_their_casters():
    bloom = {"bloom": fights.spell("ally", {"regen": 3, "turns": 2})}
    fighters = [
        fights.Ana(**fights.casting("ignite", "bloom", "cure", mana=3)),
        fights.Bo(current=5, damage=4),
        fights.Rex(damage=3),
    ]
    script = (
        "Ana cast ignite Rex; Ana cast bloom Bo; Ana cast cure Bo; Ana end; "
        "Bo attack Rex; Bo end; Rex attack Ana; Rex end; Ana end; Bo end"
    )
    fighters[0]["ap"] = 9
    told = report(fights.play(fighters, script, abilities=bloom).session)
    assert told.figures == [
        FighterFigures(dealt=4, taken=3, healing=11, abilities=3),
        FighterFigures(dealt=4),
        FighterFigures(dealt=3, taken=8),
    ]
    assert told.series == [(None, 25, 20), (1, 30, 14), (2, 33, 12)]
    assert told.luck == {}


def test_the_chart_of_a_fight_stops_at_the_last_blow():
    session = fights.sit([fights.Ana(damage=9), fights.Rex(current=4)], "Ana attack Rex")
    record_and_settle(session, Done())
    told = report(session)
    assert told.series == [(None, 20, 4), (1, 20, 0)]
    assert told.figures == [FighterFigures(dealt=4, felled=(1,)), FighterFigures(taken=4, falls=1)]


def test_the_dm_changes_the_fighters():
    session = fights.sit([fights.Ana(), fights.Rex()])
    for answer in (
        SetDm(True),
        fight_edits.BringIn(session.position.sheet(1), "away"),
        fight_edits.SetGauge(0, "endurance", 7),
        fight_edits.SetGauge(2, "endurance", 11),
        fight_edits.RemoveFighter(1),
        Surrender("away"),
    ):
        record_and_settle(session, answer)
    told = report(session)
    assert (told.series, told.roster("away")) == ([(None, 20, 20), (1, 7, 11)], [1, 2])


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Bob <the Bold>", r"Bob \<the Bold\>"),
        ("a|b", r"a\|b"),
        ("*x*", r"\*x\*"),
        ("=SUM(1)", r"\=SUM(1)"),
        ("1. [a](b)", r"1\. \[a\](b)"),
    ],
)
def test_names_stay_plain_text_in_markdown(name, written):
    session = fights.sit([fights.Ana() | {"name": name}, fights.Rex()])
    lines = markdown(session).splitlines()
    assert f"| {written} | 0 | 0 | 0 | 0 | 0 | 20 / 20 |" in lines
    assert f"- {written}’s turn" in lines


def test_the_dms_damage_is_taken_and_the_raised_have_no_fifth_fall():
    session = fights.sit([fights.Ana(damage=3), fights.Rex(), fights.Sid()], "Ana attack Rex")
    record_and_settle(session, SetDm(True))
    for left in (10, *(0, 2) * 4, 0):
        record_and_settle(session, fight_edits.SetGauge(1, "endurance", left))
    assert report(session).figures[1] == FighterFigures(taken=28, falls=4)


def test_a_dash_is_logged_once():
    session = played([Ana("c5"), Rex("k5")], "Ana dash d5")
    entries = (log_entry(position, event) for _index, position, event in session.story())
    lines = [plain(entry.headline) for entry in entries if entry]
    assert [line for line in lines if "dash" in line.lower()] == ["Ana dashes to d5"]
