"""H4 and H6: giving, testing and ending statuses."""

from collections.abc import Callable

from msgspec.structs import replace

from game.content.abilities import Condition
from game.content.statuses import Status
from game.machine.state import Table
from game.rules.combat import events
from game.rules.combat.position import Borne, Fight, Fighter, FighterId


def status_named(fight: Fight, key: str) -> Status | None:
    carried = (status for fighter in fight.fighters for status in fighter.sheet.statuses_used)
    return next((status for status in carried if status.id == key), None)


def meets(fighter: Fighter, condition: Condition) -> bool:
    borne, share = [status.id for status in fighter.bearing], condition.at_most
    return (
        (not condition.has or condition.has in borne)
        and condition.lacks not in borne
        and condition.line in (None, fighter.line)
        and (share is None or 100 * fighter.endurance <= share * fighter.sheet.endurance)
    )


def give(fight: Fight, table: Table, who: FighterId, status: Status, turns: int | None) -> Fight:
    fighter = fight.fighters[who]
    if any(trait.id == status.id for trait in fighter.sheet.traits):
        return fight
    borne = {each.status.id: each for each in fighter.statuses}
    if old := borne.get(status.id):
        turns = None if turns is None or old.turns is None else max(turns, old.turns)
    borne[status.id] = Borne(status, turns)
    table.tell(events.StatusGiven(who, borne[status.id]))
    return fight.with_fighter(who, statuses=tuple(borne.values()))


def end(fight: Fight, table: Table, who: FighterId, ends: Callable[[Borne], bool]) -> Fight:
    if not (ended := [*filter(ends, fight.fighters[who].statuses)]):
        return fight
    for each in ended:
        table.tell(events.StatusEnded(who, each.status))
    kept = tuple(each for each in fight.fighters[who].statuses if each not in ended)
    return fight.with_fighter(who, statuses=kept)


def count_down(fight: Fight, who: FighterId) -> Fight:
    if not (borne := fight.fighters[who].statuses):
        return fight
    aged = (replace(each, turns=each.turns - 1) if each.turns else each for each in borne)
    return fight.with_fighter(who, statuses=tuple(aged))


def run_out(fight: Fight, table: Table) -> Fight:
    for who, fighter in enumerate(fight.fighters):
        if fighter.statuses:
            fight = end(fight, table, who, lambda each: each.turns == 0)
    return fight
