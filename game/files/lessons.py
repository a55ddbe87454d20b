"""The lessons: scenario files whose `expect` table holds a title, steps and a closing word.

A step is `do`, a scenario command, and `say`, what the coach asks. One with no `say` plays itself,
and so does every moment that no step is for. The last step may be `undo`.

A lesson defines its own fighters, cards and statuses, so no retuning of bundled ones can upset it.
"""

from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from msgspec.structs import replace

from game.files.scenarios import (
    Scenario,
    fight_commands,
    load_scenario,
    match_commands,
    open_scenario,
)
from game.files.scenarios.commands import IllegalCommand
from game.files.scenarios.fight_file import FightScenario
from game.files.typed import read_toml
from game.machine.prompts import Answer, Done
from game.machine.state import State, refusal
from game.paths import ASSETS
from game.rules.combat.acting import Acting
from game.rules.combat.commands import EndTurn, LetGo
from game.rules.combat.ending import Judging
from game.rules.combat.position import Fight
from game.rules.combat.stack import Responding
from game.rules.match.declaration import Changing
from game.rules.match.movement import Moving
from game.session.seats import Seat, Seating
from game.session.session import Session
from game.text.translation import _, pgettext

_PATIENCE = 40  # moments that may play themselves while a step waits for its own

Group = Literal["basics", "further", "dm"]


class Step(NamedTuple):
    do: str
    say: str
    tries: str  # the words of an other action, kept apart to be translated

    @property
    def command(self) -> str:
        return f'{self.do} "{pgettext("lesson", self.tries)}"' if self.tries else self.do


class Lesson(NamedTuple):
    """Its texts are in English, to be looked up in the context "lesson"."""

    id: str
    title: str
    summary: str
    icon: str
    group: Group
    rules: tuple[str, ...]  # those of the rulebook that link to it
    scenario: Scenario
    steps: tuple[Step, ...]
    closing: str

    @property
    def is_fight(self) -> bool:
        return isinstance(self.scenario, FightScenario)


class Cue(NamedTuple):
    moments: int  # how many the game has had when the learner is asked
    answer: Answer | None  # none: the learner is to undo
    say: str


@cache
def bundled_lessons() -> tuple[Lesson, ...]:
    return tuple(map(load_lesson, sorted((ASSETS / "lessons").glob("*.toml"))))


def load_lesson(path: Path) -> Lesson:
    keys = ("title", "say", "icon", "group", "rules", "steps", "closing")
    table = read_toml(path)["expect"].fields(keys)
    steps = (item.fields(Step._fields) for item in table["steps"].items())
    scenario = load_scenario(path)
    if isinstance(scenario, FightScenario):
        scenario = scenario._replace(position=_as_bundled(scenario.position))
    return Lesson(
        path.stem.partition("-")[2],  # the number in front only orders them
        table["title"].text(),
        table["say"].text(),
        table["icon"].text(),
        table["group"].word(get_args(Group)),
        tuple(rule.text() for rule in table["rules"].items()),
        scenario,
        tuple(Step(*(step.get(key, "").text() for key in Step._fields)) for step in steps),
        table["closing"].fields(("say",))["say"].text(),
    )


def _as_bundled(fight: Fight) -> Fight:
    """Its cards and statuses have their own numbers, but bundled names, which are translated."""
    for who in fight.order:
        sheet = fight.sheet(who)
        knows, innate = (
            tuple(replace(ability, bundled=True) for ability in abilities)
            for abilities in (sheet.knows, sheet.innate)
        )
        statuses = tuple(replace(status, bundled=True) for status in sheet.statuses_used)
        sheet = replace(sheet, knows=knows, innate=innate, statuses_used=statuses)
        fight = fight.with_fighter(who, sheet=sheet)
    return fight


def rehearse(lesson: Lesson) -> tuple[Session, list[Cue]]:
    """The lesson played to its end, and where the learner comes in. Raises `IllegalCommand`."""
    session = open_scenario(lesson.scenario)
    cues: list[Cue] = []
    # A lesson's steps say which windows to stop at.
    session.seating = Seating(Seat("home", stops=("stack",)), Seat("away", stops=("stack",)))
    session.settle()
    for step in lesson.steps:
        if step.do == "undo":
            return session, [*cues, Cue(len(session.moments), None, step.say)]
        answer = _wait_for(session, step.command)
        if step.say:
            cues.append(Cue(len(session.moments), answer, step.say))
        session.submit(session.seat_for(answer), answer, unasked=not step.say)
    while _is_unresolved(session):
        _let_pass(session)
    return session, cues


def _is_unresolved(session: Session) -> bool:
    prompt = session.state.prompt
    if session.position.game == "combat":
        return isinstance(prompt, Responding | Judging)
    return not (prompt is None or isinstance(prompt, Moving))


def _wait_for(session: Session, command: str) -> Answer:
    for _moment in range(_PATIENCE):
        if answer := _answer_now(session.state, command):
            return answer
        if session.state.prompt is None:
            break
        _let_pass(session)
    raise IllegalCommand(command, _("Its moment never came."))


def _answer_now(state: State[Any], text: str) -> Answer | None:
    answer: Answer | None
    if isinstance(state.position, Fight):
        answer, window, _ruled = fight_commands.parse_command(state.position, text)
        due = state.prompt == Responding(window) if window else isinstance(state.prompt, Acting)
    else:
        command = match_commands.parse_command(state.position, text)
        answer = command.answer
        due = isinstance(state.prompt, Changing) == (command.stage == "change")
    return answer if answer and due and not refusal(state, answer) else None


def _let_pass(session: Session) -> None:
    prompt = session.state.prompt
    answer: Answer = LetGo() if isinstance(prompt, Responding) else Done()
    if isinstance(prompt, Acting):
        answer = EndTurn(session.position.turn.active)
    session.submit(session.seat_for(answer), answer, unasked=True)
