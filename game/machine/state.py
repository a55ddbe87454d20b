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

    def prompt(self, position: Any) -> Prompt[Answer] | None:
        """What a `Decision` opens with."""
        return None

    def run(self, position: Any, table: "Table") -> Any:
        raise NotImplementedError

    def _resume(self, state: "State[P]", prompt: Prompt[Answer], answer: Answer) -> "_Next[P]":
        table = Table((*state.recorded, Recorded(prompt.key, answer)), state.told)
        return _run(state.position, state.agenda, table, state.waiting)


class Decision(Step, frozen=True):
    """A step that opens with its only prompt, so that the answer need not run it again.

    `run` is for when there is nothing to ask.
    """

    def answered(self, position: Any, table: "Table", prompt: Any, answer: Any) -> Any:
        raise NotImplementedError

    def run(self, position: Any, table: "Table") -> Any:
        return position

    def _resume(self, state: "State[P]", prompt: Prompt[Answer], answer: Answer) -> "_Next[P]":
        table = Table()
        position = self.answered(state.position, table, prompt, answer)
        return _run(position, table._cleared_for(state.agenda[1:]), table, state.waiting)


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


_Next = tuple[State[P], list[Event]]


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

    def __init__(self, recorded: tuple[Recorded, ...] = (), told: tuple[Event, ...] = ()) -> None:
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
        face = self.ask(Draw(turn, purpose, len(options), count))
        # After an edit there can be fewer options than when the draw was made.
        return options[(face.number - 1) % len(options)]

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def then(self, *steps: Step) -> None:
        """Run these next, before the rest of the agenda."""
        self.following += steps

    def end_game(self) -> None:
        """Drop the rest of the agenda, and whatever this step has scheduled so far."""
        self.ends_game, self.following = True, ()

    def _cleared_for(self, rest: tuple[Step, ...]) -> tuple[Step, ...]:
        """The agenda after a finished step. It clears the table for the next."""
        agenda = self.following if self.ends_game else self.following + rest
        self.ends_game = False
        self.following = self.recorded = self.told = ()
        return agenda


def start(position: P, *agenda: Step) -> tuple[State[P], list[Event]]:
    return _run(position, agenda, Table(), None)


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
    if prompt and not prompt.refusal(state.position, answer):
        return state.agenda[0]._resume(state, prompt, answer)
    if why_not := refusal(state, answer):
        raise Refused(why_not)
    assert isinstance(answer, Edit)  # which no prompt takes for its own
    return _edit(state, answer)


def _edit(state: State[P], edit: Edit) -> _Next[P]:
    table = Table()
    table.tell(Edited(edit))
    position = edit.run(state.position, table)
    if not (table.following or table.ends_game):
        table.recorded, table.told = state.recorded, state.told
        return _run(position, state.agenda, table, state.waiting)
    return _run(position, table._cleared_for(state.agenda), table, state.waiting)


def _run(
    position: P, agenda: tuple[Step, ...], table: Table, waiting: State[Any] | None
) -> _Next[P]:
    """The events begin with those already on the table."""
    events, table.events = table.events, []
    while agenda:
        step = agenda[0]
        if prompt := step.prompt(position):
            return State(position, agenda, prompt, (), (), waiting), events
        try:
            position = step.run(position, table)
        except _Pause as pause:
            told = (*table.events,)
            events += _untold(table.events, table.told) if table.told else told
            return State(position, agenda, pause.args[0], table.recorded, told, waiting), events
        if table.events:
            events += _untold(table.events, table.told) if table.told else table.events
            table.events = []
        is_clear = not (table.following or table.ends_game or table.recorded or table.told)
        agenda = agenda[1:] if is_clear else table._cleared_for(agenda[1:])
    return State(position, waiting=waiting), events


def _untold(events: list[Event], told: tuple[Event, ...]) -> list[Event]:
    """A re-run tells the same story as before, up to where an edit has changed it."""
    same = 0
    for old, new in zip(told, events, strict=False):
        if old != new:
            break
        same += 1
    return events[same:]
