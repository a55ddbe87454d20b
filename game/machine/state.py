"""The machine: a state holds one prompt, and `apply` answers it."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.machine.chance import Draw, Roll, Rolled
from game.machine.prompts import Answer, Event, Misfit, Prompt, PromptKey, Refusal, Refused

P = TypeVar("P")
A = TypeVar("A", bound=Answer)
T = TypeVar("T")


class Step(Struct, frozen=True, gc=False, tag_field="step"):
    """A short, pure piece of a rule.

    It is run again from its start after each answer, so a step that must change the position
    and then ask again ends there and schedules the next with `Table.then`.
    """

    def run(self, position: Any, table: "Table") -> Any:
        raise NotImplementedError


class Recorded(Struct, frozen=True, gc=False):
    key: PromptKey
    answer: Answer


class State(Struct, Generic[P], frozen=True, gc=False):
    position: P
    agenda: tuple[Step, ...] = ()
    prompt: Prompt[Answer] | None = None  # none once the agenda has run out
    recorded: tuple[Recorded, ...] = ()  # what the top step has been told so far
    told: tuple[Event, ...] = ()  # the top step's events that are already out
    waiting: "State[Any] | None" = None  # the game that goes on when this one ends


class Edit(Answer, frozen=True):
    """An answer to any prompt: it changes the position, and the top step is run again."""

    def refusal(self, state: State[Any]) -> Refusal | None:
        return None

    def run(self, position: Any, table: "Table") -> Any:
        raise NotImplementedError


class Edited(Event, frozen=True, tag="edited"):
    edit: Edit


class _Pause(Exception):
    """Unwinds a step that has asked something which nobody has answered yet."""


class Table:
    """A step's only way to the outside."""

    __slots__ = ("ends_game", "events", "following", "recorded", "told")

    def __init__(self, recorded: tuple[Recorded, ...], told: tuple[Event, ...] = ()) -> None:
        self.recorded = recorded
        self.told = told
        self.events: list[Event] = []
        self.following: tuple[Step, ...] = ()
        self.ends_game = False

    def ask(self, prompt: Prompt[A]) -> A:
        if self.recorded:
            key = prompt.key
            for recorded in self.recorded:
                if recorded.key == key:
                    return recorded.answer  # type: ignore[return-value]
        raise _Pause(prompt)

    def roll(self, roll: Roll) -> Rolled:
        for event in self.told:
            # A bonus that an edit gives after a roll is not for that roll.
            if isinstance(event, Rolled) and event.roll.key == roll.key:
                roll = replace(roll, modifiers=event.roll.modifiers)
        faces = [self.ask(roll).number]
        if roll.disadvantage or roll.advantage:
            faces.append(self.ask(replace(roll, count=roll.count + 1)).number)
        rolled = Rolled(roll, tuple(faces))
        self.tell(rolled)
        return rolled

    def draw(self, options: Sequence[T], turn: int, purpose: str, count: int = 0) -> T:
        if len(options) == 1:
            return options[0]
        # After an edit there can be fewer options than when the draw was made.
        return options[
            (self.ask(Draw(turn, purpose, len(options), count)).number - 1) % len(options)
        ]

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def then(self, *steps: Step) -> None:
        """Run these next, before the rest of the agenda."""
        self.following += steps

    def end_game(self) -> None:
        """Drop the rest of the agenda, and whatever this step has scheduled so far."""
        self.ends_game, self.following = True, ()


def start(position: P, *agenda: Step) -> tuple[State[P], list[Event]]:
    return _run(position, agenda, (), (), None)


def refusal(state: State[P], answer: Answer) -> Refusal | None:
    if isinstance(answer, Edit):
        return answer.refusal(state)
    if state.prompt is None:
        return Refusal(Misfit.GAME_OVER)
    return state.prompt.refusal(state.position, answer)


def legal_answers(state: State[P]) -> Sequence[Answer]:
    return state.prompt.answers(state.position) if state.prompt else ()


def apply(state: State[P], answer: Answer) -> tuple[State[P], list[Event]]:
    """The next state and the events that led there. Raises `Refused` for an illegal answer."""
    prompt = state.prompt
    if prompt is None or isinstance(answer, Edit):
        if why_not := refusal(state, answer):
            raise Refused(why_not)
        assert isinstance(answer, Edit)
        return _edit(state, answer)
    if why_not := prompt.refusal(state.position, answer):
        raise Refused(why_not)
    recorded = (*state.recorded, Recorded(prompt.key, answer))
    return _run(state.position, state.agenda, recorded, state.told, state.waiting)


def _edit(state: State[P], edit: Edit) -> tuple[State[P], list[Event]]:
    table = Table(())
    position = edit.run(state.position, table)
    if table.following or table.ends_game:
        agenda = table.following + (() if table.ends_game else state.agenda)
        after, events = _run(position, agenda, (), (), state.waiting)
    else:
        after, events = _run(position, state.agenda, state.recorded, state.told, state.waiting)
    return after, [Edited(edit), *table.events, *events]


def _run(
    position: P,
    agenda: tuple[Step, ...],
    recorded: tuple[Recorded, ...],
    told: tuple[Event, ...],
    waiting: State[Any] | None,
) -> tuple[State[P], list[Event]]:
    events: list[Event] = []
    table = Table(recorded, told)
    while agenda:
        try:
            position = agenda[0].run(position, table)
        except _Pause as pause:
            events += _untold(table.events, told) if told else table.events
            prompt = pause.args[0]
            return State(
                position, agenda, prompt, table.recorded, (*table.events,), waiting
            ), events
        if table.events:
            events += _untold(table.events, told) if told else table.events
            table.events = []
        agenda = table.following if table.ends_game else table.following + agenda[1:]
        table.ends_game = False
        table.following = table.recorded = table.told = told = ()
    return State(position, waiting=waiting), events


def _untold(events: list[Event], told: tuple[Event, ...]) -> list[Event]:
    """A re-run tells the same story as before, up to where an edit has changed it."""
    same = 0
    for old, new in zip(told, events, strict=False):
        if old != new:
            break
        same += 1
    return events[same:]
