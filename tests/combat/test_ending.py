"""C15 and C16: the result, and the losers' fate."""

import pytest

from game.machine.prompts import Done, Refused
from game.machine.sides import SIDES
from game.rules.combat.ending import Judge, Judging, left_standing
from tests.by_hand import record_and_settle
from tests.combat.play import (
    Ana,
    Bo,
    Cy,
    Ending,
    Rex,
    Sid,
    Tom,
    casting,
    play,
    refusal,
    sit,
    spell,
)


def test_both_teams_fall_together():
    it = spell("rival", {"damage": 20}, {"damage": 20, "on": "self"})
    ending = play([Ana(**casting("it")), Rex()], "Ana cast it Rex", abilities={"it": it})
    assert (ending.fight.result, ending.state.prompt) == ("draw", None)
    assert (ending.Ana.endurance, ending.Rex.endurance) == (1, 1)


def test_the_rest_of_the_stack_is_dropped_at_the_result():
    ending = play(
        [Ana(current=3), Rex(current=1, **casting("bolt"))], "Ana attack Rex; Rex respond bolt Ana"
    )
    assert (ending.fight.result, ending.fight.stack, ending.Rex.falls) == ("away", (), 0)


def test_the_summary_after_a_deciding_burn():
    summary = play(
        [Ana(**casting("ignite")), Rex(current=2)], "Ana cast ignite Rex; Ana end"
    ).summary
    assert [summary[key] for key in ("round", "active", "phase", "result")] == [
        1,
        "Rex",
        "over",
        "home",
    ]
    assert summary["fighters"]["Rex"] == {
        "state": "standing",
        "line": "back",
        "endurance": 1,
        "shield": 0,
        "ap": 0,
        "energy": 0,
        "mana": {},
        "falls": 1,
        "statuses": [],
    }


def test_a_position_may_be_decided_already():
    assert play([Ana(current=0), Rex()]).fight.result == "away"


def test_the_round_limit():
    ending = play([Ana(), Rex()], "Ana end; Rex end;" * 2, rules={"round_limit": 2})
    assert (ending.fight.result, ending.moment) == ("draw", (2, "Rex", "over"))


def test_nothing_follows_the_result():
    assert refusal([Ana(), Rex()], "away surrender; Ana end") is None


def test_a_script_spares_the_losers():
    ending = play([Ana(), Rex(current=4)], "Ana attack Rex")
    assert (ending.Rex.fate, ending.state.prompt) == ("spared", None)


def test_a_team_may_surrender_in_a_window():
    session = sit([Ana(), Rex(**casting("ward"))], "Ana attack Rex", "away surrender")
    assert (session.position.result, Ending(session).Rex.endurance) == ("home", 20)


def test_the_winners_judge_each_living_loser_once():
    session = sit(
        [Ana(), Bo(current=0), Cy(), Rex(), Sid(current=0, falls=4), Tom()], "home surrender"
    )
    assert session.state.prompt == Judging("away")
    record_and_settle(session, Judge(0, "slain"))
    for who in (0, 3):
        with pytest.raises(Refused):
            record_and_settle(session, Judge(who, "spared"))
    record_and_settle(session, Judge(1, "captured"))
    record_and_settle(session, Done())
    assert [(f.fate, f.condition) for f in session.position.fighters[:3]] == [
        ("slain", "dead"),
        ("captured", "standing"),
        ("spared", "standing"),
    ]


def test_the_dead_stay_dead_and_are_not_judged():
    ending = play([Ana(), Rex(current=4, falls=3)], "Ana attack Rex")
    assert (ending.Rex.condition, ending.Rex.fate, ending.state.prompt) == ("dead", None, None)


@pytest.mark.parametrize(
    ("script", "tally"),
    [
        ("", [1, 1]),
        ("Ana attack Rex", [1, 0]),
        ("away surrender; dm fate Rex slain", [1, 1]),
    ],
)
def test_the_tally_is_of_those_who_stood_when_it_ended(script, tally):
    ending = play([Ana(), Bo(current=0), Rex(current=1), Sid(current=0)], script, dm=True)
    session = ending.session
    assert [left_standing(ending.fight, side, session.events()) for side in SIDES] == tally
