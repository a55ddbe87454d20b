"""A fight at the table: the answers that nobody has to click."""

from game.combat.acting import Acting
from game.combat.commands import LetGo
from game.combat.stack import Responding
from game.sitting import Seat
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


def give(sitting, *commands):
    for command in commands:
        sitting.play(answer(sitting, command))


def test_an_end_window_passes_by_itself():
    assert sit(BOTH, "Ana end").state.prompt == Acting("away")


def test_a_stop_holds_it_for_that_team():
    sitting = sit(BOTH)
    sitting.seats["home"] = Seat(stops=("end",))
    give(sitting, "Ana end")
    assert (sitting.state.prompt, sitting.position.phase) == (Responding("home"), "end")


def test_a_turning_point_stops_even_a_skipping_team():
    sitting = sit([Ana(), Bo(current=0), Rex(**casting("ward"))], "Ana attack Rex")
    sitting.play(LetGo(skip=True))
    give(sitting, "Ana revive Bo")
    assert (sitting.state.prompt, Ending(sitting).moment) == (Responding("away"), (1, "Bo", "end"))


def test_an_empty_second_main_phase_ends_by_itself():
    assert Ending(sit([Ana(ap=1), Rex()], "Ana attack Rex")).moment == (1, "Rex", "main")
    assert Ending(sit([Ana(ap=2), Rex()], "Ana attack Rex")).moment == (1, "Ana", "main2")


def skipping():
    sitting = sit([Ana(**casting("ward", mana=2)), Rex(**casting("ward"))], "Ana cast ward Ana")
    sitting.play(LetGo(skip=True))
    give(sitting, "home pass")
    return sitting


def test_a_skip_lasts_until_the_team_s_turn():
    sitting = skipping()
    give(sitting, "Ana cast ward Ana")
    assert (sitting.state.prompt, sitting.position.skipping) == (Acting("home"), ("away",))
    give(sitting, "Ana end")
    assert sitting.position.skipping == ()


def test_being_aimed_at_interrupts_a_skip():
    sitting = skipping()
    give(sitting, "Ana attack Rex")
    assert (sitting.state.prompt, sitting.position.skipping) == (Responding("away"), ())


def test_one_answer_lets_both_teams_pass_and_one_undo_takes_it_back():
    sitting = sit(BOTH, "Ana attack Rex")
    before = sitting.state
    sitting.respond(LetGo())
    assert (sitting.state.prompt, Ending(sitting).Rex.endurance) == (Acting("home"), 16)
    sitting.undo()
    assert sitting.state == before


def test_the_second_team_may_answer_for_the_table():
    sitting = sit(BOTH, "Ana attack Rex")
    before = sitting.state
    sitting.respond(answer(sitting, "Ana respond ward Ana"))
    assert [item.owner for item in sitting.position.stack] == [0, 0]
    sitting.undo()
    assert sitting.state == before


def test_undo_goes_back_through_the_previous_turn():
    sitting = sit(BOTH)
    states = []
    for command in ("Ana channel red", "Ana end", "Rex reposition"):
        states.append(sitting.state)
        give(sitting, command)
    for state in reversed(states):
        sitting.undo()
        assert sitting.state == state
    assert not sitting.can_undo
