"""Who may answer what, when several seats share a team."""

import inspect
import random

import pytest

from game.ai.players import advise
from game.files.saves.reading import load_save
from game.files.saves.writing import write_save
from game.files.scenarios import open_scenario
from game.machine.chance import Face, Roll
from game.machine.dice import Dice
from game.machine.prompts import Done, Misfit, Refused
from game.machine.sides import SIDES
from game.rules.combat.acting import Acting
from game.rules.combat.commands import Cast, EndTurn, LetGo, Surrender
from game.rules.combat.edits import SetGauge
from game.rules.combat.ending import Judging
from game.rules.combat.stack import Responding
from game.rules.match.actions import Dash, Pass, Shoot, Wait
from game.rules.match.declaration import Changing, Declare, Declaring
from game.rules.match.kick_off import Place, Placing
from game.rules.match.movement import Move, Moving
from game.rules.match.reasons import Why
from game.rules.rulings import SetDm
from game.session.rematch import rematch_of
from game.session.seats import DM, TABLE, Seat, Seating, person
from game.session.session import Session
from game.session.turn_taking import StandAside, subjects
from game.text.log import refusal_text
from tests.combat import play as fights
from tests.dm.random_dm import random_answer, random_fight, random_match
from tests.effort import scaled, seeds
from tests.match import play as matches

HOME, AWAY, MARTA, JOE = Seat("home"), Seat("away"), person("Marta"), person("Joe")
COMPANION = Seat("home", "normal")
WARD = fights.casting("ward")


def seated(session, *seats):
    seating = Seating()
    for who, seat in enumerate(seats):
        seating = seating.give(session.position.sheet(who), seat)
    session.reseat(seating)
    return session


def match(*seats, **ana):
    players = [matches.Ana("j5", **ana), matches.Bo("h5"), matches.Rex("c3")]
    return seated(open_scenario(matches.scenario(players)), *seats)


def window(*seats):
    """Rex attacks Ana, and all three could answer."""
    fighters = [fights.Ana(**WARD), fights.Bo(**WARD), fights.Rex(**WARD)]
    return seated(fights.sit(fighters, "Rex attack Ana", first="away"), *seats)


def refused(session, seat, answer, **keys):
    before = list(session.moments)
    with pytest.raises(Refused) as caught:
        session.submit(seat, answer, **keys)
    assert session.moments == before
    assert refusal_text(session.position, caught.value.refusal)
    return caught.value.refusal.reason


def test_a_team_cannot_answer_for_its_rivals():
    session = window()
    assert refused(session, HOME, Surrender("away")) == Misfit.ANOTHER_TEAMS
    assert refused(session, AWAY, Cast(0, 0, 0)) == Misfit.ANOTHER_SEATS
    assert refused(session, AWAY, Cast(2, 0, 2)) == Misfit.RIVALS_FIRST
    assert refused(match(), AWAY, Done()) == Misfit.ANOTHER_TEAMS
    session.submit(AWAY, Surrender("away"))
    assert session.position.result == "home"


def test_a_seat_moves_only_its_own():
    session = match(MARTA, COMPANION)
    step = Move(1, (7, 3))
    assert refused(session, JOE, Move(0, (9, 3))) == Misfit.ANOTHER_SEATS
    assert refused(session, MARTA, step) == refused(session, TABLE, step) == Misfit.COMPUTERS
    assert refused(session, MARTA, Move(99, (7, 3))) == Why.NO_SUCH_PLAYER
    assert refused(session, MARTA, StandAside((1,))) == Misfit.NOT_NOW


def test_an_answer_to_a_prompt_that_has_passed_is_refused():
    session = match()
    asked = session.moments[-1]
    session.submit(TABLE, Done(), to=asked)
    assert refused(session, TABLE, Done(), to=asked) == Misfit.PROMPT_PASSED


def test_only_the_dm_edits_but_anyone_may_seat_one():
    session = window(MARTA)
    session.submit(MARTA, SetDm(True))
    assert refused(session, MARTA, SetGauge(0, "shield", 9)) == Misfit.DM_ONLY
    session.submit(DM, SetGauge(0, "shield", 9))
    assert session.position.fighters[0].shield == 9


def test_the_rest_stay_and_wait_only_for_the_seat_that_says_so():
    session = match(MARTA, JOE)
    session.submit(MARTA, Done())
    assert (session.state.prompt, session.waiting()) == (Moving("home"), [1])
    assert refused(session, MARTA, Done()) == Misfit.PROMPT_PASSED
    for seat in (JOE, AWAY, JOE):
        session.submit(seat, Done())
    assert (session.state.prompt, session.waiting()) == (Declaring("home"), [0])
    assert session.position.players[1].action == Wait()


def test_a_hurl_is_owed_by_its_own_seat_alone():
    session = match(MARTA, JOE, holds="fire", heat=4)
    for seat in (TABLE, TABLE):
        session.submit(seat, Done())
    assert refused(session, MARTA, Done()) == Why.MUST_HURL
    session.submit(JOE, Done())
    assert session.waiting() == [0]


def test_changes_end_once_each_seat_has_kept_or_changed():
    session = match(MARTA, JOE)
    while session.state.prompt != Changing("home"):
        session.submit(TABLE, Done())
    session.submit(MARTA, Done())
    assert (session.state.prompt, session.waiting()) == (Changing("home"), [1])
    session.submit(JOE, Declare(1, Dash((7, 3))))
    assert session.state.prompt == Changing("away")


def test_placing_cannot_swap_with_another_seat_s_character():
    session = random_match(random.Random(0))
    first, second = session.position.team("home")[:2]
    seated(session, MARTA, JOE)
    assert session.state.prompt == Placing("home")
    swap = Place(first, session.position.players[second].at)
    assert refused(session, MARTA, swap) == Misfit.ANOTHER_SEATS
    session.submit(TABLE, swap)


def test_each_passes_for_themselves_and_that_is_undone_and_saved(tmp_path):
    session = window(MARTA, JOE)
    session.submit(MARTA, LetGo())
    assert (session.state.prompt, session.waiting()) == (Responding("home"), [1])
    write_save(tmp_path / "a.save", session)
    loaded = load_save(tmp_path / "a.save").session
    assert (loaded.seating, loaded.waiting()) == (session.seating, [1])
    loaded.undo()
    assert loaded.waiting() == [0, 1]
    session.submit(JOE, LetGo())
    assert session.state.prompt == Acting("away")


def test_a_response_asks_everyone_again():
    session = window(MARTA, JOE)
    session.submit(MARTA, LetGo())
    session.submit(JOE, Cast(1, 0, 0))
    assert session.waiting() == [0]  # Rex's ward would do the same after Joe's


def test_the_table_s_pass_leaves_a_companion_its_say():
    session = window(MARTA, JOE, Seat("away", "easy"))
    session.submit(TABLE, LetGo())
    assert session.computer_to_move() == Seat("away", "easy")
    assert refused(session, TABLE, LetGo()) == Misfit.NOT_ASKED


def test_stops_belong_to_the_seat():
    session = fights.sit([fights.Ana(**WARD), fights.Bo(**WARD), fights.Rex()])
    seated(session, MARTA, Seat(name="Joe", stops=("end",))).submit(MARTA, EndTurn(0))
    assert (session.position.phase, session.waiting()) == ("end", [1])


@pytest.mark.parametrize("real", [True, False])
def test_real_dice_belong_to_the_seat(real):
    ana, bo = Seat(name="Marta", real_dice=real), Seat(name="Joe", real_dice=not real)
    session = match(ana, bo, holds="air")
    for answer in (Done(), Done(), Declare(0, Shoot()), Done(), Done(), Done()):
        session.submit(TABLE, answer)
    assert isinstance(session.state.prompt, Roll) == real
    if real:
        assert refused(session, JOE, Face(20)) == Misfit.ANOTHER_SEATS
        session.submit(MARTA, Face(20))
        assert session.position.score == (1, 0)


def test_a_companion_leaves_judging_to_the_people():
    session = window(MARTA, COMPANION)
    session.submit(AWAY, Surrender("away"))
    assert (session.state.prompt, session.computer_to_move()) == (Judging("home"), None)
    assert seated(session, COMPANION, COMPANION).computer_to_move() == COMPANION


def test_a_name_is_one_seat_however_it_is_typed():
    session = match(Seat(name="Marta", real_dice=True), person("  MARTA "))
    assert session.owner(0) == session.owner(1) == Seat(name="Marta", real_dice=True)
    assert rematch_of(session, Dice(1)).owner(1).name == "Marta"


@pytest.mark.parametrize("seed", seeds(4, 10))
def test_the_computer_plays_only_its_own_in_any_company(seed):
    rng = random.Random(seed)
    session = (random_fight if seed % 2 else random_match)(rng)
    position, level = session.position, "hard" if seed in (2, 3) else "normal"
    sides = [position.side(who) for side in SIDES for who in position.team(side)]
    seated(
        session, *(rng.choice((MARTA, JOE, Seat(s), Seat(s, level), Seat(s, level))) for s in sides)
    )
    answered = 0
    while session.state.prompt and len(session.moments) < scaled(130, 260):
        if seat := session.computer_to_move():
            own, state = session.played_by(seat), session.state
            answer = advise(state, seat.level, answered, own).answer
            assert set(subjects(state, answer)) <= own
            action = getattr(answer, "action", None)
            assert not (isinstance(action, Pass) and action.lead) or action.receiver in own
            session.submit(seat, answer)
            answered += 1
            continue
        assert not session.state.prompt.teams or session.waiting(TABLE)
        answer = random_answer(rng, session)
        if not session.why_not(TABLE, answer):
            session.submit(TABLE, answer)
    assert answered or not any(seat.level for seat in session.seating.seats)


def test_nothing_outside_the_session_answers_by_another_door():
    methods = inspect.getmembers(Session, inspect.isfunction)
    taking = {name for name, method in methods if "answer" in inspect.signature(method).parameters}
    only_asking = {"advance", "seat_for", "why_not"}
    assert {name for name in taking if not name.startswith("_")} == {"submit", *only_asking}
