"""What would happen if nobody responded, from the real rules."""

from collections.abc import Callable
from typing import Any

from game.machine.chance import Die, Face, OwnDie
from game.machine.prompts import Done, Event, Prompt
from game.machine.state import Step, Table
from game.rules.combat import events
from game.rules.combat.acting import perform
from game.rules.combat.commands import Command
from game.rules.combat.position import Fight
from game.rules.combat.stack import Resolve
from game.rules.combat.turns import EndEffects, UpkeepEffects

_TURNING_POINTS = (events.WentDown, events.Died, events.Rose)


Luck = Callable[[OwnDie], int]  # the face that a die is taken to show


def middling(die: OwnDie) -> int:
    """Several of them add up to their mean, near enough."""
    return (die.sides + 1 + (isinstance(die, Die) and die.index % 2)) // 2


class _Assuming(Table):
    """Answers for the dice and for the DM, so that no step pauses."""

    def __init__(self, luck: Luck) -> None:
        super().__init__(())
        self._luck = luck

    def ask(self, prompt: Prompt[Any]) -> Any:
        return Face(self._luck(prompt)) if isinstance(prompt, OwnDie) else Done()

    def play_out(self, fight: Fight, step: Step) -> Fight:
        agenda = [step]
        while agenda and not fight.result:
            self.following = ()
            fight = agenda.pop(0).run(fight, self)
            agenda[:0] = self.following
        return fight


def foresee(
    fight: Fight, command: Command | None = None, luck: Luck = middling
) -> tuple[Fight, list[Event]]:
    """A legal command, if one is given, and then the whole stack."""
    table = _Assuming(luck)
    if command:
        fight = perform(fight, table, command)
    while fight.stack and not fight.result:
        fight = table.play_out(fight, Resolve())
    return fight, table.events


def pending_effects(fight: Fight) -> list[Event]:
    """What an upkeep or an end phase brings once its window has closed."""
    table = _Assuming(middling)
    table.play_out(fight, UpkeepEffects() if fight.phase == "upkeep" else EndEffects())
    return table.events


def is_turning_point(fight: Fight) -> bool:
    """Whether someone is about to fall, die or rise in this upkeep or end phase."""
    return any(isinstance(event, _TURNING_POINTS) for event in pending_effects(fight))
