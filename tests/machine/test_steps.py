from fractions import Fraction

import pytest

from game.machine.chance import Draw, Face, Roll, Rolled
from game.machine.futures import futures
from game.machine.prompts import Done, Misfit, Refused, TurnBreak
from game.machine.state import Decision, Edit, Step, apply, legal_answers, start
from tests.machine.toy import Said, Stake, Staking, Turn


class Append(Step, frozen=True, tag="append"):
    word: str
    following: tuple[Step, ...] = ()
    ends: bool = False

    def run(self, position, table):
        table.then(*self.following)
        if self.ends:
            table.end_game()
        return position + self.word


class Pick(Step, frozen=True, tag="pick"):
    options: str

    def run(self, position, table):
        return position + table.draw(self.options, 1, "letter")


class Offer(Decision, frozen=True, tag="offer"):
    """Asks for stakes until there are two."""

    def prompt(self, position):
        return Staking() if len(position) < 2 else None

    def answered(self, position, table, prompt, answer):
        table.tell(Said("staked"))
        table.then(self)
        return position + str(answer.amount)


class Write(Edit, frozen=True, tag="write"):
    word: str

    def run(self, position, table):
        return self.word


def reason(state, answer):
    with pytest.raises(Refused) as refused:
        apply(state, answer)
    return refused.value.refusal.reason


def test_a_step_pauses_at_each_question_and_tells_each_event_once():
    state, events = start((), Turn())
    assert (state.prompt, events) == (Staking(), [Said("begin")])
    state, events = apply(state, Stake(2, roll=True))
    assert isinstance(state.prompt, Roll)
    assert events == [Said("staked")]
    state, events = apply(state, Face(15))
    assert (state.position, events) == ((), [])
    state, [rolled] = apply(state, Face(4))
    assert isinstance(rolled, Rolled)
    assert (rolled.natural, rolled.success) == (4, False)
    assert (state.position, state.prompt) == ((2, (15, 4)), TurnBreak())


def test_a_state_can_be_answered_again_differently():
    state, _ = start((), Turn())
    assert [apply(state, Stake(n))[0].position for n in (1, 3, 1)] == [(1,), (3,), (1,)]


def test_a_step_that_is_run_again_schedules_its_followers_once():
    state, _ = start((), Turn())
    for answer in (Stake(1, roll=True), Face(1), Face(1), Done()):
        state, events = apply(state, answer)
    assert (state.prompt, events) == (Staking(), [Said("begin")])


def test_a_decision_takes_each_answer_once_and_passes_when_it_has_nothing_to_ask():
    state, events = apply(start("", Offer(), Append("!"))[0], Stake(3))
    assert (state.position, state.prompt, events) == ("3", Staking(), [Said("staked")])
    assert reason(state, Done()) is Misfit.NOT_NOW
    state, events = apply(state, Stake(1))
    assert (state.position, state.prompt, events) == ("31!", None, [Said("staked")])


@pytest.mark.parametrize(
    ("word", "position", "prompt"), [("a", "a", Staking()), ("ab", "ab!", None)]
)
def test_an_edit_makes_a_decision_look_again(word, position, prompt):
    state, _ = apply(start("", Offer(), Append("!"))[0], Write(word))
    assert (state.position, state.prompt) == (position, prompt)


def test_followers_run_before_the_rest_of_the_agenda():
    state, _ = start("", Append("a", (Append("b", (Append("c"),)), Append("d"))), Append("e"))
    assert state.position == "abcde"


def test_ending_the_game_drops_the_agenda():
    state, _ = start("", Append("a", ends=True), Append("b"))
    assert (state.position, list(legal_answers(state))) == ("a", [])
    assert reason(state, Done()) is Misfit.GAME_OVER


def test_one_steps_answers_never_reach_the_next():
    state, _ = apply(start("", Pick("xy"), Pick("xy"))[0], Face(2))
    assert isinstance(state.prompt, Draw)
    assert apply(state, Face(1))[0].position == "yx"


def test_a_draw_of_one_thing_asks_nothing():
    assert start("", Pick("x"))[0].position == "x"


@pytest.mark.parametrize(
    ("answer", "why"),
    [(Face(0), Misfit.NO_SUCH_FACE), (Face(4), Misfit.NO_SUCH_FACE), (Done(), Misfit.NOT_NOW)],
)
def test_an_answer_must_fit_its_prompt(answer, why):
    assert reason(start("", Pick("xyz"))[0], answer) is why


def test_equal_futures_are_merged():
    found = futures(start("", Pick("xxy"))[0], None, lambda label, events: label)
    chances = {future.state.position: chance for future, chance in found.items()}
    assert chances == {"x": Fraction(2, 3), "y": Fraction(1, 3)}
