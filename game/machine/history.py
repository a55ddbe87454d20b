"""A game being played: its states so far, with undo and redo."""

from collections.abc import Iterator, Sequence
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from game.machine.chance import Chance, Face, Roll
from game.machine.dice import Dice, seeded_face
from game.machine.prompts import Answer, Done, Event, TurnBreak
from game.machine.state import State, apply

P = TypeVar("P")

# Undo takes back a decision with the automatic answers after it, and stops at chance.
Source = Literal["start", "decision", "chance", "automatic"]


class Moment(Struct, Generic[P], frozen=True):
    source: Source
    answer: Answer | None
    state: State[P]  # after the answer
    events: tuple[Event, ...]


class History(Generic[P]):
    def __init__(self, state: State[P], events: Sequence[Event], dice: Dice) -> None:
        self.dice = dice
        self.moments: list[Moment[P]] = [Moment("start", None, state, tuple(events))]
        self._undone: list[list[Moment[P]]] = []

    @property
    def state(self) -> State[P]:
        return self.moments[-1].state

    @property
    def position(self) -> P:
        return self.state.position

    def events(self) -> Iterator[Event]:
        for moment in self.moments:
            yield from moment.events

    def answer(self, answer: Answer, source: Source | None = None) -> None:
        """Apply one answer. Raises `Refused`, and changes nothing, if it is illegal."""
        prompt = self.state.prompt
        state, events = apply(self.state, answer)
        if source is None:
            source = "chance" if isinstance(prompt, Chance) else "decision"
        self.moments.append(Moment(source, answer, state, tuple(events)))
        self._undone.clear()

    def face_for(self, prompt: Chance) -> Face:
        if isinstance(prompt, Roll) and (preset := self.dice.preset.get(prompt.roller)):
            asked = (moment.state.prompt for moment in self.moments[:-1])
            used = sum(isinstance(each, Roll) and each.roller == prompt.roller for each in asked)
            if used < len(preset):
                return Face(preset[used])
        return seeded_face(self.dice.seed, prompt)

    def automatic(self) -> Answer | None:
        """The answer to the present prompt, if nobody need be asked for it."""
        prompt = self.state.prompt
        if isinstance(prompt, Chance):
            return self.face_for(prompt)
        return Done() if isinstance(prompt, TurnBreak) else None

    def settle(self) -> None:
        """Go on until somebody must decide."""
        while answer := self.automatic():
            self.answer(answer, "chance" if isinstance(answer, Face) else "automatic")

    def play(self, answer: Answer) -> None:
        self.answer(answer)
        self.settle()

    @property
    def can_undo(self) -> bool:
        return self.moments[self._last_deliberate()].source == "decision"

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if self.can_undo:
            cut = self._last_deliberate()
            self._undone.append(self.moments[cut:])
            del self.moments[cut:]

    def redo(self) -> None:
        if self._undone:
            self.moments += self._undone.pop()

    def _last_deliberate(self) -> int:
        index = len(self.moments) - 1
        while self.moments[index].source == "automatic":
            index -= 1
        return index
