"""A fight at the table: the answers that nobody has to click."""

from game.rules.combat.acting import Acting
from game.rules.combat.commands import LetGo
from game.rules.combat.stack import Responding
from game.session.seats import TABLE, Seat, Seating
from tests.by_hand import always_asked, record_and_settle
from tests.combat.play import (
    Ana,
    Bo,
    Ending,
    Rex,
    answer,
    casting,
    sit,
)

BOTH = [Ana(**casting("ward")), Rex(**casting("ward"))]


def give(session, *commands):
    for command in commands:
        record_and_settle(session, answer(session, command))


def test_an_end_window_passes_by_itself():
    assert sit(BOTH, "Ana end").state.prompt == Acting("away")


def test_a_stop_holds_it_for_that_team():
    session = sit(BOTH)
    session.seating = Seating(Seat("home", stops=("end",)))
    give(session, "Ana end")
    assert (session.state.prompt, session.position.phase) == (Responding("home"), "end")


def test_a_turning_point_stops_even_a_skipping_team():
    session = sit([Ana(), Bo(current=0), Rex(**casting("ward"))], "Ana attack Rex")
    record_and_settle(session, LetGo(skip=True))
    give(session, "Ana revive Bo")
    assert (session.state.prompt, Ending(session).moment) == (Responding("away"), (1, "Bo", "end"))


def test_an_empty_second_main_phase_ends_by_itself():
    assert Ending(sit([Ana(ap=1), Rex()], "Ana attack Rex")).moment == (1, "Rex", "main")
    assert Ending(sit([Ana(ap=2), Rex()], "Ana attack Rex")).moment == (1, "Ana", "main2")


def skipping():
    session = always_asked(sit([Ana(**casting("ward", mana=2)), Rex(**casting("ward"))]))
    give(session, "Ana cast ward Ana")
    record_and_settle(session, LetGo(skip=True))
    give(session, "home pass")
    return session


def test_a_skip_lasts_until_the_team_s_turn():
    session = skipping()
    give(session, "Ana cast ward Ana")
    assert (session.state.prompt, session.position.skipping) == (Acting("home"), ("away",))
    give(session, "Ana end")
    assert session.position.skipping == ()


def test_being_aimed_at_interrupts_a_skip():
    session = skipping()
    give(session, "Ana attack Rex")
    assert (session.state.prompt, session.position.skipping) == (Responding("away"), ())


def test_one_answer_lets_both_teams_pass_and_one_undo_takes_it_back():
    session = sit(BOTH, "Ana attack Rex")
    before = session.state
    session.submit(TABLE, LetGo())
    assert (session.state.prompt, Ending(session).Rex.endurance) == (Acting("home"), 16)
    session.undo()
    assert session.state == before


def test_the_second_team_may_answer_for_the_table():
    session = always_asked(sit(BOTH, "Ana attack Rex"))
    before = session.state
    session.submit(TABLE, answer(session, "Ana respond ward Ana"))
    assert [item.owner for item in session.position.stack] == [0, 0]
    session.undo()
    assert session.state == before


def test_undo_goes_back_through_the_previous_turn():
    session = sit(BOTH)
    states = []
    for command in ("Ana channel red", "Ana end", "Rex reposition"):
        states.append(session.state)
        give(session, command)
    for state in reversed(states):
        session.undo()
        assert session.state == state
    assert not session.can_undo
