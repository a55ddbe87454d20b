"""The DM's part that both games share: being there at all, and ruling on an other action (M16)."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from msgspec.structs import replace

from game.content.sheets import Stat
from game.machine.chance import Modifier, Roll
from game.machine.prompts import NOT_NOW, Answer, Event, Misfit, Pause, Prompt, Refusal
from game.machine.state import Edit, State, Step, Table

Check = Literal["none", "roll", "contest"]
Edge = Literal["none", "advantage", "disadvantage"]

MAX_TEXT = 120
MAX_MARKER, MAX_MARKERS = 24, 6


class Lending(Pause, frozen=True):
    """At such a prompt, a table with no DM has the DM's tools."""


def may_edit(state: State[Any]) -> bool:
    return state.position.dm or isinstance(state.prompt, Lending)


class DmEdit(Edit, frozen=True):
    """The DM's last word on a game that is still going on."""

    def refusal(self, state: State[Any]) -> Refusal | None:
        if not may_edit(state):
            return Refusal(Misfit.NO_DM)
        if state.position.result:
            return Refusal(Misfit.GAME_OVER)
        return self.misfit(state.position)

    def misfit(self, position: Any) -> Refusal | None:
        return None


class SetDm(Edit, frozen=True, tag="set-dm"):
    present: bool

    def run(self, position: Any, table: Table) -> Any:
        return replace(position, dm=self.present)


class Rewound(Edit, frozen=True, omit_defaults=True, tag="rewound"):
    """Only a mark in the log: the DM has undone past a roll."""

    kept: str = ""  # names the save that has the game as it was

    def run(self, position: Any, table: Table) -> Any:
        return position


def range_refusal(value: int, lowest: int, highest: int) -> Refusal | None:
    if lowest <= value <= highest:
        return None
    low = value < lowest
    return Refusal(Misfit.TOO_LOW if low else Misfit.TOO_HIGH, number=lowest if low else highest)


def marked(markers: tuple[str, ...], text: str, on: bool) -> tuple[str, ...]:
    others = tuple(each for each in markers if each != text)
    return (*others, text) if on else others


def marker_refusal(markers: tuple[str, ...], text: str, on: bool) -> Refusal | None:
    too_many = range_refusal(len(marked(markers, text, on)), 0, MAX_MARKERS)
    return too_many or range_refusal(len(text), 1, MAX_MARKER)


class Deny(Answer, frozen=True, tag="deny"):
    pass


class Ruling(Answer, frozen=True, tag="ruling"):
    check: Check = "none"
    stat: Stat = "dex"
    dc: int = 10
    edge: Edge = "none"
    rival: int | None = None
    rival_stat: Stat = "dex"
    ap: int = 0  # in a fight


class Attempted(Event, frozen=True, tag="attempted"):
    who: int
    text: str


class Ruled(Event, frozen=True, tag="ruled"):
    who: int
    success: bool | None  # none: the DM did not allow it


class Adjudicating(Prompt[Ruling | Deny], frozen=True, tag="adjudicating"):
    who: int
    text: str

    def opponents(self, position: Any) -> list[int]:
        return [each for each in position.team("home") + position.team("away") if each != self.who]

    def answers(self, position: Any) -> Sequence[Ruling | Deny]:
        """One of each kind: the DM's numbers are free."""
        contests = (Ruling("contest", rival=rival) for rival in self.opponents(position))
        return [Ruling(), Ruling("roll"), *contests, Deny()]

    def refusal(self, position: Any, answer: Answer) -> Refusal | None:
        if not isinstance(answer, Ruling):
            return None if isinstance(answer, Deny) else NOT_NOW
        if answer.check == "contest" and answer.rival not in self.opponents(position):
            return Refusal(Misfit.NO_OPPONENT)
        return range_refusal(answer.dc, 1, 99) or range_refusal(answer.ap, 0, 99)


class Applying(Pause, frozen=True, tag="applying"):
    """The DM applies the result with their edits, and says when that is done."""

    who: int
    text: str
    success: bool


def roll_check(
    table: Table,
    ruling: Ruling,
    who: int,
    modifiers: Callable[[int, Stat], tuple[Modifier, ...]],
    turn: int,
    count: int = 0,
) -> bool:
    """`count` tells apart one roller's checks in one turn."""
    if ruling.check == "none":
        return True
    rival = ruling.rival if ruling.check == "contest" else None
    own = Roll(
        turn,
        "other",
        who,
        modifiers(who, ruling.stat),
        ruling.dc if rival is None else None,
        rival,
        disadvantage=ruling.edge == "disadvantage",
        advantage=ruling.edge == "advantage",
        contested=rival is not None,
        count=2 * count,
    )
    rolled = table.roll(own)
    if rival is None:
        return rolled.success
    defence = Roll(
        turn, "resist", rival, modifiers(rival, ruling.rival_stat), rolled.total, who, count=count
    )
    return not table.roll(defence).success


class Apply(Step, frozen=True, tag="apply"):
    who: int
    text: str
    success: bool

    def run(self, position: Any, table: Table) -> Any:
        if position.dm:
            table.ask(Applying(self.who, self.text, self.success))
        return position
