"""Real dice, and a DM who steps in while the dice are rolling."""

import random

import pytest
from msgspec.structs import replace

from game.machine.chance import Face, Roll, Rolled
from game.machine.prompts import Done, TurnBreak
from game.machine.state import Edited
from game.rules.match.declaration import Consenting
from game.rules.match.events import ActionLost
from game.rules.match.movement import Moving
from game.rules.match.proposal import Proposing
from game.rules.rulings import Adjudicating, Applying, Rewound, Ruling, SetDm
from game.session.seats import TABLE, Seat, Seating
from tests.by_hand import record_and_settle, record_answer
from tests.dm.random_dm import random_answer, random_fight, random_match
from tests.dm.table import answer, declared, scripted, told
from tests.match.play import Ana, Bo, Rex

PASSERS = [Ana("c5", holds="water"), Bo("f5"), Rex("m1")]
RIVALS = [Ana("f5"), Rex("g5", holds="fire")]


def enter(session, *faces):
    """Who was asked for each face."""
    rollers = []
    for face in faces:
        rollers.append(session.position.sheet(session.state.prompt.roller).name)
        session.submit(TABLE, Face(face))
    return rollers


def held(session):
    return {p.sheet.name: p.holds for p in session.position.players if p.holds}


@pytest.mark.parametrize(("faces", "score"), [((20, 9), 0), ((10, 20), 3)])
def test_disadvantage_asks_for_two_real_dice(faces, score):
    session = declared([Ana("j5", holds="water"), Rex("m4")], "Ana shoot")
    assert enter(session, *faces) == ["Ana", "Ana"]
    assert session.position.score == (score, 0)


def test_in_a_contest_the_game_rolls_only_for_the_other_team():
    session = declared(RIVALS, "Ana steal Rex", real_dice=["away"])
    assert enter(session, 20) == ["Rex"]
    assert [event.roll.roller for event in told(session, Rolled)] == [0, 1]
    assert held(session) == {"Rex": "fire"}


@pytest.mark.parametrize(("save", "holders"), [(20, {"Bo": "water"}), (19, {})])
def test_a_save_takes_a_real_die(save, holders):
    session = declared(PASSERS, "Bo move e5", "Ana pass Bo e4")
    assert enter(session, 15, save) == ["Ana", "Bo"]
    assert held(session) == holders


@pytest.mark.parametrize("begin", [random_match, random_fight])
def test_the_game_never_rolls_a_d20_for_a_team_on_real_dice(begin):
    asked = 0
    for rng in map(random.Random, range(4)):
        session = begin(rng)
        session.seating = Seating(Seat("home", real_dice=True))
        while prompt := session.state.prompt:
            if isinstance(prompt, Roll):
                real = session.position.side(prompt.roller) == "home"
                assert (session.automatic() is None) == real
                asked += real
            record_answer(session, random_answer(rng, session))
    assert asked


def test_a_real_die_can_be_undone():
    session = declared(PASSERS, "Ana pass Bo")
    before = session.state
    session.submit(TABLE, Face(1))
    session.undo()
    assert session.state == before


def test_only_a_rewind_goes_past_the_games_roll_and_it_rolls_the_same_again():
    session = declared(PASSERS, "Ana pass Bo", real_dice=())
    end, rolled = session.state, told(session, Rolled)
    assert rolled and not session.can_undo
    session.rewind(Rewound())
    assert not told(session, Rolled) and held(session) == {"Ana": "water"}
    record_and_settle(session, Done())
    assert (session.state, told(session, Rolled)) == (end, rolled)


@pytest.mark.parametrize(
    "edits",
    [
        ["dm remove c5"],
        ["dm drop Ana"],
        ["dm floor Ana"],
        ["dm move Ana m9"],
        ["dm field pillar d5"],
        ["dm shift c5 c5"],
        ["dm move Bo f1", "dm move Ana f5"],
    ],
    ids=str,
)
def test_a_pass_spoiled_in_mid_throw_is_lost(edits):
    session = declared(PASSERS, "Ana pass Bo")
    for edit in edits:
        record_and_settle(session, answer(session, edit))
    assert len(told(session, ActionLost)) == 1 and not told(session, Rolled)
    assert isinstance(session.state.prompt, Moving)


def test_a_shot_is_lost_if_the_sphere_goes_between_its_two_dice():
    session = declared([Ana("j5", holds="water"), Rex("m4")], "Ana shoot")
    session.submit(TABLE, Face(20))
    record_and_settle(session, answer(session, "dm remove j5"))
    assert told(session, ActionLost) and session.position.score == (0, 0)


def test_a_pass_to_a_receiver_who_is_moved_away_lands_loose():
    session = declared(PASSERS, "Ana pass Bo")
    record_and_settle(session, answer(session, "dm move Bo a1"))
    session.submit(TABLE, Face(15))
    assert [sphere.at for sphere in session.position.spheres] == [(5, 4)]


def test_a_bonus_in_mid_contest_is_for_the_next_roll():
    session = declared(RIVALS, "Ana steal Rex")
    session.submit(TABLE, Face(10))
    for edit in ("dm bonus Ana 9", "dm bonus Rex 2"):
        record_and_settle(session, answer(session, edit))
    session.submit(TABLE, Face(8))
    assert [event.total for event in told(session, Rolled)] == [10, 10]
    assert [player.bonus for player in session.position.players] == [9, 0]


def test_no_turn_follows_the_last_even_if_it_is_set_in_the_break():
    session = scripted(PASSERS, "")
    assert isinstance(session.state.prompt, TurnBreak)
    record_and_settle(session, answer(session, "dm turn 30"))
    assert (session.position.turn, session.position.result) == (30, "draw")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("begin", [random_match, random_fight])
def test_switching_dm_mode_changes_nothing_unless_the_dm_is_being_asked(begin, seed):
    rng = random.Random(seed)
    session = begin(rng)
    while prompt := (state := session.state).prompt:
        edit = SetDm(not state.position.dm)
        switched, events = session.advance(state, edit)
        asked = isinstance(prompt, Proposing | Consenting | Adjudicating | Applying)
        if asked or getattr(prompt, "by_dm", False):
            assert switched.prompt != prompt
        else:
            assert events == [Edited(edit)]
            assert (
                replace(switched, position=replace(switched.position, dm=not edit.present)) == state
            )
        record_answer(session, random_answer(rng, session))


def test_a_ruling_stands_when_the_dm_leaves_during_its_roll():
    session = declared(RIVALS, 'Ana other "x"')
    record_and_settle(session, Ruling("roll"))
    record_and_settle(session, SetDm(False))
    assert enter(session, 10) == ["Ana"]
    assert isinstance(session.state.prompt, Moving)
