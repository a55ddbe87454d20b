"""What would happen if nobody responded, from the real rules."""

from game.machine.prompts import Event
from game.machine.state import Table
from game.rules.combat import events
from game.rules.combat.acting import perform
from game.rules.combat.commands import Command
from game.rules.combat.position import Fight
from game.rules.combat.stack import Resolve
from game.rules.combat.turns import EndEffects, UpkeepEffects

_TURNING_POINTS = (events.WentDown, events.Died, events.Rose)


def foresee(fight: Fight, command: Command | None = None) -> tuple[Fight, list[Event]]:
    """A legal command, if one is given, and then the whole stack."""
    table = Table(())
    if command:
        fight = perform(fight, table, command)
    while fight.stack:
        fight = Resolve().run(fight, table)
    return fight, table.events


def pending_effects(fight: Fight) -> list[Event]:
    """What an upkeep or an end phase brings once its window has closed."""
    table = Table(())
    (UpkeepEffects() if fight.phase == "upkeep" else EndEffects()).run(fight, table)
    return table.events


def is_turning_point(fight: Fight) -> bool:
    """Whether someone is about to fall, die or rise in this upkeep or end phase."""
    return any(isinstance(event, _TURNING_POINTS) for event in pending_effects(fight))
