"""Prompts, their answers, and the refusal of an answer that does not fit."""

from collections.abc import Sequence
from enum import Enum
from functools import cache
from typing import Any, Generic, TypeVar

from msgspec import Struct

from game.machine.sides import Side


class Answer(Struct, frozen=True, gc=False, tag_field="answer"):
    """Anything that can happen: a player's command, a die face, a draw."""


class Event(Struct, frozen=True, gc=False, tag_field="event"):
    """Something that did happen, as data."""


class Refusal(Struct, frozen=True):
    """Why an answer is illegal, as data. The details are whatever the reason needs."""

    reason: Enum
    who: int | None = None
    square: tuple[int, int] | None = None
    number: int | None = None


class Refused(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


class Misfit(Enum):
    GAME_OVER = "game-over"
    NOT_NOW = "not-now"
    NO_SUCH_FACE = "no-such-face"
    NO_DM = "no-dm"
    NO_OPPONENT = "no-opponent"
    TOO_LOW = "too-low"
    TOO_HIGH = "too-high"
    # The rules allow these, but not from this seat.
    ANOTHER_SEATS = "another-seats"
    ANOTHER_TEAMS = "another-teams"
    COMPUTERS = "computers"
    DM_ONLY = "dm-only"
    NOT_ASKED = "not-asked"
    PROMPT_PASSED = "prompt-passed"
    RIVALS_FIRST = "rivals-first"


NOT_NOW = Refusal(Misfit.NOT_NOW)

A = TypeVar("A", bound=Answer, covariant=True)
PromptKey = tuple[str | int | None, ...]


@cache
def _plain_key(kind: type[Struct]) -> PromptKey:
    return (kind.__struct_config__.tag,)


class Prompt(Struct, Generic[A], frozen=True, gc=False, tag_field="prompt"):
    """What the game is waiting for. `A` is the kind of answer that it accepts."""

    @property
    def key(self) -> PromptKey:
        """Names this prompt among those that one step asks."""
        return _plain_key(type(self))

    @property
    def teams(self) -> tuple[Side, ...]:
        """The teams that may answer; none when the answer is not a decision."""
        return ()

    def answers(self, position: Any) -> Sequence[A]:
        """The legal answers. There is always at least one."""
        raise NotImplementedError

    def refusal(self, position: Any, answer: Answer) -> Refusal | None:
        raise NotImplementedError


class Done(Answer, frozen=True, tag="done"):
    """Nothing more to do at this prompt."""


class Pause(Prompt[Done], frozen=True):
    """A prompt with nothing to decide."""

    def answers(self, position: Any) -> Sequence[Done]:
        return (Done(),)

    def refusal(self, position: Any, answer: Answer) -> Refusal | None:
        return None if isinstance(answer, Done) else NOT_NOW


class TurnBreak(Pause, frozen=True, tag="turn-break"):
    """The moment between two turns, where a script can stop. The table passes it by itself."""
