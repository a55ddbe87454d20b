"""Real dice, and a DM who steps in while the dice are rolling."""

import random

import pytest
from msgspec.structs import replace

from game.machine.chance import Roll, Rolled
from game.machine.prompts import Done, TurnBreak
from game.machine.state import Edited
from game.match.declaration import Consenting
from game.match.events import ActionLost
from game.match.movement import Moving
from game.match.proposal import Proposing
from game.rulings import Adjudicating, Applying, Rewound, Ruling, SetDm
from game.sitting import Seat
from tests.dm.random_dm import random_answer, random_fight, random_match
from tests.dm.table import answer, declared, scripted, told
from tests.match.play import Ana, Bo, Rex

PASSERS = [Ana("c5", holds="water"), Bo("f5"), Rex("m1")]
RIVALS = [Ana("f5"), Rex("g5", holds="fire")]


def enter(sitting, *faces):
    """Who was asked for each face."""
    rollers = []
    for face in faces:
        rollers.append(sitting.position.sheet(sitting.state.prompt.roller).name)
        sitting.enter_face(face)
    return rollers


def held(sitting):
    return {p.sheet.name: p.holds for p in sitting.position.players if p.holds}


@pytest.mark.parametrize(("faces", "score"), [((20, 9), 0), ((10, 20), 3)])
def test_disadvantage_asks_for_two_real_dice(faces, score):
    sitting = declared([Ana("j5", holds="water"), Rex("m4")], "Ana shoot")
    assert enter(sitting, *faces) == ["Ana", "Ana"]
    assert sitting.position.score == (score, 0)


def test_in_a_contest_the_game_rolls_only_for_the_other_team():
    sitting = declared(RIVALS, "Ana steal Rex", real_dice=["away"])
    assert enter(sitting, 20) == ["Rex"]
    assert [event.roll.roller for event in told(sitting, Rolled)] == [0, 1]
    assert held(sitting) == {"Rex": "fire"}


@pytest.mark.parametrize(("save", "holders"), [(20, {"Bo": "water"}), (19, {})])
def test_a_save_takes_a_real_die(save, holders):
    sitting = declared(PASSERS, "Bo move e5", "Ana pass Bo e4")
    assert enter(sitting, 15, save) == ["Ana", "Bo"]
    assert held(sitting) == holders


@pytest.mark.parametrize("begin", [random_match, random_fight])
def test_the_game_never_rolls_a_d20_for_a_team_on_real_dice(begin):
    asked = 0
    for rng in map(random.Random, range(4)):
        sitting = begin(rng)
        sitting.seats["home"] = Seat(real_dice=True)
        while prompt := sitting.state.prompt:
            if isinstance(prompt, Roll):
                real = sitting.position.side(prompt.roller) == "home"
                assert (sitting.automatic() is None) == real
                asked += real
            sitting.answer(random_answer(rng, sitting))
    assert asked


def test_a_real_die_can_be_undone():
    sitting = declared(PASSERS, "Ana pass Bo")
    before = sitting.state
    sitting.enter_face(1)
    sitting.undo()
    assert sitting.state == before


def test_only_a_rewind_goes_past_the_games_roll_and_it_rolls_the_same_again():
    sitting = declared(PASSERS, "Ana pass Bo", real_dice=())
    end, rolled = sitting.state, told(sitting, Rolled)
    assert rolled and not sitting.can_undo
    sitting.rewind(Rewound())
    assert not told(sitting, Rolled) and held(sitting) == {"Ana": "water"}
    sitting.play(Done())
    assert (sitting.state, told(sitting, Rolled)) == (end, rolled)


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
    sitting = declared(PASSERS, "Ana pass Bo")
    for edit in edits:
        sitting.play(answer(sitting, edit))
    assert len(told(sitting, ActionLost)) == 1 and not told(sitting, Rolled)
    assert isinstance(sitting.state.prompt, Moving)


def test_a_shot_is_lost_if_the_sphere_goes_between_its_two_dice():
    sitting = declared([Ana("j5", holds="water"), Rex("m4")], "Ana shoot")
    sitting.enter_face(20)
    sitting.play(answer(sitting, "dm remove j5"))
    assert told(sitting, ActionLost) and sitting.position.score == (0, 0)


def test_a_pass_to_a_receiver_who_is_moved_away_lands_loose():
    sitting = declared(PASSERS, "Ana pass Bo")
    sitting.play(answer(sitting, "dm move Bo a1"))
    sitting.enter_face(15)
    assert [sphere.at for sphere in sitting.position.spheres] == [(5, 4)]


def test_a_bonus_in_mid_contest_is_for_the_next_roll():
    sitting = declared(RIVALS, "Ana steal Rex")
    sitting.enter_face(10)
    for edit in ("dm bonus Ana 9", "dm bonus Rex 2"):
        sitting.play(answer(sitting, edit))
    sitting.enter_face(8)
    assert [event.total for event in told(sitting, Rolled)] == [10, 10]
    assert [player.bonus for player in sitting.position.players] == [9, 0]


def test_no_turn_follows_the_last_even_if_it_is_set_in_the_break():
    sitting = scripted(PASSERS, "")
    assert isinstance(sitting.state.prompt, TurnBreak)
    sitting.play(answer(sitting, "dm turn 30"))
    assert (sitting.position.turn, sitting.position.result) == (30, "draw")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("begin", [random_match, random_fight])
def test_switching_dm_mode_changes_nothing_unless_the_dm_is_being_asked(begin, seed):
    rng = random.Random(seed)
    sitting = begin(rng)
    while prompt := (state := sitting.state).prompt:
        edit = SetDm(not state.position.dm)
        switched, events = sitting.advance(state, edit)
        asked = isinstance(prompt, Proposing | Consenting | Adjudicating | Applying)
        if asked or getattr(prompt, "by_dm", False):
            assert switched.prompt != prompt
        else:
            assert events == [Edited(edit)]
            assert (
                replace(switched, position=replace(switched.position, dm=not edit.present)) == state
            )
        sitting.answer(random_answer(rng, sitting))


def test_a_ruling_stands_when_the_dm_leaves_during_its_roll():
    sitting = declared(RIVALS, 'Ana other "x"')
    sitting.play(Ruling("roll"))
    sitting.play(SetDm(False))
    assert enter(sitting, 10) == ["Ana"]
    assert isinstance(sitting.state.prompt, Moving)
