"""A game just big enough to exercise the machine: name a stake, then maybe roll for it."""

from game.machine.chance import Roll
from game.machine.dice import Dice
from game.machine.history import History
from game.machine.prompts import NOT_NOW, Answer, Event, Prompt, TurnBreak
from game.machine.state import Step, start


class Stake(Answer, frozen=True, tag="stake"):
    amount: int
    roll: bool = False


class Said(Event, frozen=True, tag="said"):
    word: str


class Staking(Prompt[Stake], frozen=True, tag="staking"):
    def answers(self, position):
        return [Stake(amount, roll) for amount in (1, 2, 3) for roll in (False, True)]

    def refusal(self, position, answer):
        return None if answer in self.answers(position) else NOT_NOW


class Turn(Step, frozen=True, tag="toy-turn"):
    """The position is the tuple of everything staked and rolled."""

    number: int = 1

    def run(self, position, table):
        table.tell(Said("begin"))
        table.then(Break(), Turn(self.number + 1))
        stake = table.ask(Staking())
        table.tell(Said("staked"))
        if stake.roll:
            rolled = table.roll(Roll(self.number, "luck", 0, (), 10, disadvantage=True))
            return (*position, stake.amount, rolled.faces)
        return (*position, stake.amount)


class Break(Step, frozen=True, tag="toy-break"):
    def run(self, position, table):
        table.ask(TurnBreak())
        return position


def toy(seed=0, preset=()):
    return History(*start((), Turn()), Dice(seed, {0: preset}))
