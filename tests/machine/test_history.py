from collections import Counter

import pytest

from game.machine.chance import Roll
from game.machine.dice import seeded_face
from game.machine.prompts import Refused
from tests.by_hand import record_and_settle, record_answer
from tests.machine.toy import Stake, toy

GAMBLE = Stake(1, roll=True)


def snapshot(history):
    return history.state, list(history.events())


def test_undo_and_redo_walk_the_same_states_and_events():
    history = toy()
    seen = [snapshot(history)]
    for amount in (1, 2, 3):
        record_and_settle(history, Stake(amount))
        seen.append(snapshot(history))
    for earlier in reversed(seen[:-1]):
        history.undo()
        assert snapshot(history) == earlier
    assert not history.can_undo
    for later in seen[1:]:
        history.redo()
        assert snapshot(history) == later
    assert not history.can_redo


def test_with_nothing_to_undo_or_redo_nothing_happens():
    history = toy()
    history.undo()
    history.redo()
    assert snapshot(history) == snapshot(toy())


def test_a_new_answer_forgets_what_was_undone():
    history = toy()
    record_and_settle(history, Stake(1))
    history.undo()
    record_and_settle(history, Stake(2))
    history.redo()
    assert history.position == (2,)


def test_a_refused_answer_changes_nothing():
    history = toy()
    record_and_settle(history, Stake(1))
    history.undo()
    with pytest.raises(Refused):
        record_and_settle(history, Stake(9))
    assert snapshot(history) == snapshot(toy())
    assert history.can_redo


def test_undo_stops_at_chance():
    history = toy()
    record_and_settle(history, GAMBLE)
    rolled = snapshot(history)
    record_and_settle(history, Stake(2))
    history.undo()
    assert not history.can_undo
    history.undo()
    assert snapshot(history) == rolled


@pytest.mark.parametrize("preset", [(), (7,)])
def test_undo_never_rolls_afresh(preset):
    straight, hesitant = toy(5, preset), toy(5, preset)
    record_and_settle(straight, GAMBLE)
    for answer in (Stake(3), Stake(2, roll=True)):
        record_answer(hesitant, answer)
        hesitant.undo()
    record_and_settle(hesitant, GAMBLE)
    assert snapshot(hesitant) == snapshot(straight)


def test_a_turns_dice_do_not_depend_on_earlier_choices():
    one, other = toy(), toy()
    for history, first in ((one, GAMBLE), (other, Stake(3))):
        record_and_settle(history, first)
        record_and_settle(history, GAMBLE)
    assert one.position[-1] == other.position[-1]


def test_preset_dice_come_first_and_then_the_seed_rolls():
    preset, seeded = toy(preset=(3, 4, 5)), toy()
    for history in (preset, seeded, preset, seeded):
        record_and_settle(history, GAMBLE)
    assert preset.position == (1, (3, 4), 1, (5, seeded.position[-1][1]))


@pytest.mark.parametrize(
    "throw",
    [
        lambda n: seeded_face(n, Roll(1, "luck", 0, ())),
        lambda n: seeded_face(0, Roll(n, "luck", 0, ())),
        lambda n: seeded_face(0, Roll(1, "luck", n, ())),
        lambda n: seeded_face(0, Roll(1, "luck", 0, (), count=n)),
    ],
    ids=["seeds", "turns", "rollers", "dice of one roll"],
)
def test_the_dice_are_even_across(throw):
    counts = Counter(throw(n).number for n in range(4000))
    assert sorted(counts) == list(range(1, 21))
    assert all(140 < count < 260 for count in counts.values())
