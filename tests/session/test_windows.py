"""The response windows that pass by themselves, and those that must not."""

import pytest

from game.rules.combat.acting import Acting
from game.rules.combat.commands import LetGo
from game.rules.combat.stack import Responding
from game.session.seats import TABLE, Seat, Seating, person
from tests.combat.play import Ana, Bo, Ending, Rex, Sid, answer, casting, sit, spell

ASKED, ACTING = Responding("home"), Acting("home")
WARDER = Ana(**casting("ward", mana=2))


def give(session, *commands, **how):
    for command in commands:
        given = answer(session, command)
        session.submit(session.seat_for(given), given, **how)
    return session.state.prompt


def test_a_team_is_not_asked_about_its_own_item_and_can_cast_just_after():
    session = sit([WARDER, Rex()])
    assert give(session, "Ana attack Rex") == ACTING
    assert give(session, "Ana cast ward Ana") == ACTING and Ending(session).Ana.shield == 5


def test_it_is_asked_once_a_rival_has_answered():
    session = sit([WARDER, Rex(**casting("ward"))])
    give(session, "Ana attack Rex", "Rex respond ward Rex")
    assert (session.state.prompt, len(session.position.stack)) == (ASKED, 1)


@pytest.mark.parametrize(("card", "prompt"), [("bolt", ACTING), ("cure", ACTING), ("rage", ASKED)])
def test_a_team_that_let_the_answer_go_is_asked_again_only_if_it_matters(card, prompt):
    rage = {"rage": spell("self", {"strengthen": 2, "turns": 1})}
    team = [Ana(**casting(card)), Bo(**casting("bolt"))]
    session = sit([*team, Rex(**casting("ward"))], abilities=rage)
    give(session, "Ana attack Rex", "Rex respond ward Rex")
    assert (session.state.prompt, len(session.position.stack)) == (ASKED, 2)
    assert give(session, "home pass") == prompt


def test_a_hold_lasts_for_that_item_alone_and_is_undone_with_it():
    session = sit([WARDER, Rex()])
    before = session.state
    assert give(session, "Ana attack Rex", hold=True) == ASKED
    session.undo()
    assert session.state == before
    session.redo()
    assert give(session, "Ana respond ward Ana") == ASKED and len(session.position.stack) == 1
    assert give(session, "home pass", "Ana channel red") == ACTING


def test_a_hold_outranks_the_team_s_skip():
    session = sit([WARDER, Rex()])
    give(session, "Ana cast ward Ana", hold=True)
    session.submit(TABLE, LetGo(skip=True))
    assert session.position.skipping == ("home",)
    assert give(session, "Ana attack Rex", hold=True) == ASKED
    assert give(session, "home pass") == ACTING


def test_a_seat_may_wish_to_be_asked_always():
    session = sit([WARDER, Rex()])
    session.reseat(Seating(Seat("home", stops=("stack",))))
    assert give(session, "Ana attack Rex") == ASKED


def test_a_team_mate_in_another_seat_is_still_asked():
    session = sit([WARDER, Bo(**casting("ward")), Rex()])
    session.reseat(Seating().give(session.position.sheet(1), person("Joe")))
    give(session, "Ana attack Rex")
    assert session.waiting(TABLE) == [1]


@pytest.mark.parametrize(("endurance", "prompt"), [(2, ASKED), (3, ACTING)])
def test_it_is_asked_if_its_own_item_would_fell_one_of_its_own(endurance, prompt):
    pact = {"pact": spell("rival", {"damage": 6}, {"damage": 2, "on": "self"})}
    team = [Ana(current=endurance, **casting("pact")), Bo(**casting("ward"))]
    assert give(sit([*team, Rex()], abilities=pact), "Ana cast pact Rex") == prompt


@pytest.mark.parametrize(
    ("minion", "rex", "asked"),
    [
        ({}, casting("ward"), True),
        ({}, casting("deny"), True),
        ({}, casting("bolt"), False),
        ({"current": 3}, casting("bolt"), True),
        ({"current": 6}, casting("bolt"), False),
        ({"current": 6}, casting("bolt", mana=2), True),
        ({}, {"current": 10, **casting("cure")}, False),
        ({}, {"current": 1, **casting("cure")}, True),
        ({}, {"current": 1, **casting("bolt")}, True),  # his last chance to cast it
    ],
)
def test_a_minion_s_attack_asks_only_those_to_whom_it_matters(minion, rex, asked):
    session = sit([Ana(minion=True, **minion), Rex(**rex), Sid()])
    assert (give(session, "Ana attack Rex") == Responding("away")) == asked


@pytest.mark.parametrize(
    ("command", "level", "asked"),
    [
        ("Ana attack Rex", None, False),
        ("Ana attack Rex", "easy", True),
        ("Ana cast ward Ana", None, True),
    ],
)
def test_a_rival_s_item_passes_if_the_same_cast_can_follow_it(command, level, asked):
    session = sit([Ana(**casting("ward")), Rex(**casting("bolt"))])
    session.seating = Seating(Seat("home", level))
    session.submit(session.seating.home, answer(session, command))
    assert (session.state.prompt == Responding("away")) == asked


@pytest.mark.parametrize(
    ("rex", "asked"),
    [
        ({"current": 10, **casting("cure")}, False),
        ({"current": 19, **casting("cure")}, False),  # it heals more afterwards
        ({"current": 1, **casting("cure")}, True),
        (casting("ward"), True),
        (casting("deny"), True),
    ],
)
def test_a_rival_s_attack_passes_if_waiting_is_as_good_or_better(rex, asked):
    session = sit([Ana(), Rex(**rex), Sid()])
    assert (give(session, "Ana attack Rex") == Responding("away")) == asked


def test_a_game_that_was_left_in_a_window_resumes_there():
    session = sit([WARDER, Rex()])
    give(session, "Ana attack Rex", settle=False)
    session.resume()
    assert session.state.prompt == ASKED
    assert give(session, "Ana respond ward Ana") == ACTING
