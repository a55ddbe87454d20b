"""Prompts that chance answers: a d20, or a draw among equally likely things."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from msgspec import Struct

from game.machine.prompts import NOT_NOW, Answer, Event, Misfit, Prompt, PromptKey, Refusal

D20 = 20


class Face(Answer, frozen=True, tag="face"):
    """The result of a roll or a draw, from 1."""

    number: int


class Chance(Prompt[Face], frozen=True):
    turn: int
    purpose: str

    @property
    def sides(self) -> int:
        raise NotImplementedError

    def bands(self) -> list[range]:
        """The runs of faces that lead to the same outcome."""
        return [range(face, face + 1) for face in range(1, self.sides + 1)]

    def answers(self, position: Any) -> Sequence[Face]:
        return [Face(number) for number in range(1, self.sides + 1)]

    def refusal(self, position: Any, answer: Answer) -> Refusal | None:
        if not isinstance(answer, Face):
            return NOT_NOW
        if not 1 <= answer.number <= self.sides:
            return Refusal(Misfit.NO_SUCH_FACE, number=self.sides)
        return None


class Draw(Chance, frozen=True, tag="draw"):
    size: int
    count: int = 0  # tells apart the draws of one purpose in one turn

    @property
    def key(self) -> PromptKey:
        return "draw", self.purpose, self.count

    @property
    def sides(self) -> int:
        return self.size


class OwnDie(Chance, frozen=True):
    """A die that a character throws, and so may be a real one."""

    roller: int


class Die(OwnDie, frozen=True, tag="die"):
    """One of several dice that are added up."""

    size: int
    index: int
    of: int
    count: int = 0  # tells apart the throws of one turn

    @property
    def key(self) -> PromptKey:
        return "die", self.purpose, self.roller, self.count, self.index, self.size

    @property
    def sides(self) -> int:
        return self.size


class Threw(Event, frozen=True, tag="threw"):
    roller: int
    sides: int
    faces: tuple[int, ...]
    bonus: int = 0

    @property
    def total(self) -> int:
        return max(0, sum(self.faces) + self.bonus)


class Modifier(Struct, frozen=True, omit_defaults=True):
    source: str
    amount: int
    name: str = ""  # of the definition that gives it, if one does
    bundled: bool = False


class Roll(OwnDie, frozen=True, tag="roll"):
    """One d20 of a roll, with everything that a player needs to understand it."""

    modifiers: tuple[Modifier, ...]
    dc: int | None = None
    against: int | None = None  # the other player concerned
    disadvantage: bool = False
    advantage: bool = False
    twenty_succeeds: bool = False
    one_fails: bool = False
    contested: bool = False  # a rival rolls against the total, so every success differs
    cuts: tuple[int, ...] = ()  # further faces at which the rule's outcome changes
    count: int = 0  # odd for the second of two dice

    @property
    def key(self) -> PromptKey:
        return "roll", self.purpose, self.roller, self.against, self.count

    @property
    def sides(self) -> int:
        return D20

    @property
    def bonus(self) -> int:
        return sum(modifier.amount for modifier in self.modifiers)

    def succeeds(self, face: int) -> bool:
        if self.twenty_succeeds and face == D20:
            return True
        if self.one_fails and face == 1:
            return False
        return self.dc is None or face + self.bonus >= self.dc

    def lowest_success(self) -> int | None:
        return next((face for face in range(1, D20 + 1) if self.succeeds(face)), None)

    def bands(self) -> list[range]:
        lowest = self.lowest_success() or D20 + 1
        edges = {1, lowest, D20 + 1, *self.cuts}
        if self.contested:
            edges.update(range(lowest, D20 + 1))
        if self.twenty_succeeds:
            edges.add(D20)
        if self.one_fails:
            edges.add(2)
        ordered = sorted(edge for edge in edges if 1 <= edge <= D20 + 1)
        return [range(start, stop) for start, stop in pairwise(ordered)]


class Rolled(Event, frozen=True, tag="rolled"):
    roll: Roll
    faces: tuple[int, ...]

    @property
    def natural(self) -> int:
        return max(self.faces) if self.roll.advantage else min(self.faces)

    @property
    def total(self) -> int:
        return self.natural + self.roll.bonus

    @property
    def success(self) -> bool:
        return self.roll.succeeds(self.natural)
