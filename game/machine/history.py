"""A game being played: its states so far, with undo and redo."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from game.machine.chance import Chance, Face, OwnDie
from game.machine.dice import Dice, seeded_face
from game.machine.prompts import Answer, Done, Event, Prompt, TurnBreak
from game.machine.state import Edit, State, apply

P = TypeVar("P")

# Undo takes back a decision with the automatic and computer answers after it, and stops at chance,
# unless that decision is the face of a real die, which may have been mistyped.
Source = Literal["start", "decision", "chance", "automatic", "computer"]


class Moment(Struct, Generic[P], gc=False):
    source: Source
    answer: Answer | None
    state: State[P]  # after the answer
    events: tuple[Event, ...]
    exact: bool = True  # if not, `state` is the snapshot before it in a save: see `restore`


class History(Generic[P]):
    def __init__(self, state: State[P], events: Sequence[Event], dice: Dice) -> None:
        self.dice = dice
        self.moments: list[Moment[P]] = [Moment("start", None, state, tuple(events))]
        self._undone: list[list[Moment[P]]] = []
        self._rewound: list[tuple[Moment[P], list[Moment[P]]]] = []  # a mark, and what it took back

    @property
    def state(self) -> State[P]:
        return self.moments[-1].state

    @property
    def position(self) -> P:
        return self.state.position

    def events(self) -> Iterator[Event]:
        for moment in self.moments:
            yield from moment.events

    def story(self, first: int = 0, stop: int | None = None) -> Iterator[tuple[int, P, Event]]:
        """Each event with its moment's index, and a position that has the names it needs."""
        for index, moment in enumerate(self.moments[first:stop], first):
            for event in moment.events:
                yield index, moment.state.position, event

    def restore(self, index: int) -> bool:
        """Work out a loaded moment's state from the snapshot before it.

        It fails where today's rules no longer tell the stored story, and the past stays as it is.
        """
        start = index
        while not self.moments[start].exact:
            start -= 1
        for before, moment in pairwise(self.moments[start : index + 1]):
            try:
                state, events = self.advance(before.state, moment.answer or Done())
            except Exception:  # a refusal, or an old state that today's rules cannot take
                return False
            if tuple(events) != moment.events:
                return False
            moment.state, moment.exact = state, True
        return True

    def advance(self, state: State[P], answer: Answer) -> tuple[State[P], list[Event]]:
        return apply(state, answer)

    def _record(self, answer: Answer, source: Source | None = None) -> None:
        """Apply one answer. Raises `Refused`, and changes nothing, if it is illegal."""
        state, events = self.advance(self.moments[-1].state, answer)
        if source is None:
            source = "chance" if isinstance(answer, Face) else "decision"
        self.moments.append(Moment(source, answer, state, tuple(events)))
        self._undone.clear()

    def die_owner(self, state: State[P], prompt: Prompt[Any] | None) -> int | None:
        """Whose preset dice a prompt takes from."""
        return prompt.roller if isinstance(prompt, OwnDie) else None

    def presets_of(self, owner: int) -> tuple[int, ...]:
        return self.dice.preset.get(owner, ())

    def preset_face(self, prompt: Chance) -> int | None:
        owner = self.die_owner(self.state, prompt) if self.dice.preset or self.dice.named else None
        if owner is None or not (preset := self.presets_of(owner)):
            return None
        for index in range(len(self.moments)):
            self.restore(index)
        asked = (old.state for old, new in pairwise(self.moments) if isinstance(new.answer, Face))
        used = sum(self.die_owner(state, state.prompt) == owner for state in asked)
        return preset[used] if used < len(preset) else None

    def face_for(self, prompt: Chance) -> Face:
        preset = self.preset_face(prompt)
        fits = preset is not None and preset <= prompt.sides
        return Face(preset) if preset and fits else seeded_face(self.dice.seed, prompt)

    def automatic(self) -> Answer | None:
        """The answer to the present prompt, if nobody need be asked for it."""
        prompt = self.state.prompt
        if isinstance(prompt, Chance):
            return self.face_for(prompt)
        return Done() if isinstance(prompt, TurnBreak) else None

    def go_on(self) -> bool:
        """Gives one automatic answer. Returns whether there was one."""
        if answer := self.automatic():
            self._record(answer, "chance" if isinstance(answer, Face) else "automatic")
        return answer is not None

    def settle(self) -> None:
        """Go on until somebody must decide."""
        while self.go_on():
            pass

    @property
    def can_undo(self) -> bool:
        cut = self._last_deliberate()
        return self.moments[cut].source == "decision" and self.restore(cut - 1)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone or self.taken_back())

    @property
    def undone(self) -> Sequence[Sequence[Moment[P]]]:
        """What each undo in a row took back, in the order of play."""
        return self._undone[::-1]

    def taken_back(self) -> list[Moment[P]]:
        """By a rewind that nothing has been decided since."""
        last = self.moments[self._last_deliberate()] if self._rewound else None
        return next((taken for mark, taken in self._rewound if mark is last), [])

    def recall(self, before: "History[P]") -> None:
        """The last moment is a rewind's mark, and `before` may be the game that it cut short."""
        cut = len(self.moments) - 1
        pairs = zip(self.moments[:cut], before.moments, strict=False)
        if all((own.answer, own.events) == (old.answer, old.events) for own, old in pairs):
            self._rewound.append((self.moments[cut], before.moments[cut:]))

    def undo(self) -> None:
        if not self.can_undo:
            return
        cut = self._last_deliberate()
        if taken := self.taken_back():
            self.moments[cut:] = taken
            self._undone.clear()
        else:
            self._undone.append(self.moments[cut:])
            del self.moments[cut:]

    def rewind_point(self) -> int | None:
        """The index of the decision that led to the last roll or draw."""
        rolled = False
        for index in range(len(self.moments) - 1, 0, -1):
            moment = self.moments[index]
            rolled |= moment.source == "chance"
            if rolled and moment.source == "decision" and not isinstance(moment.answer, Edit):
                return index if self.restore(index - 1) else None
        return None

    def rewind(self, mark: Edit) -> None:
        """Undo past the last roll. `mark` stays in its place, and undo or redo restores it all."""
        if cut := self.rewind_point():
            taken = self.moments[cut:]
            del self.moments[cut:]
            self._record(mark)
            self._rewound.append((self.moments[cut], taken))

    def redo(self) -> None:
        if self._undone:
            self.moments += self._undone.pop()
        elif taken := self.taken_back():
            self.moments[self._last_deliberate() :] = taken

    def _last_deliberate(self) -> int:
        index = len(self.moments) - 1
        while self.moments[index].source in ("automatic", "computer"):
            index -= 1
        decided = index
        while self.moments[decided].source not in ("decision", "start"):
            decided -= 1
        return decided if isinstance(self.moments[decided].answer, Face) else index
