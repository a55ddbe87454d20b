"""Who is on the field, in which order, and by which number."""

from collections.abc import Mapping

from game.content.abilities import Line
from game.content.sheets import MAX_FIGHTERS
from game.machine.sides import SIDES, Side
from game.rules.combat.position import Fight, FighterId

REAR_FIRST: tuple[Line, ...] = ("back", "front")
_ROOM_FOR_THE_DEAD = 6  # they lie on the field while their side is no bigger

# From the rear to the middle of the field. A place is empty if its fighter is not in that line.
Places = Mapping[tuple[Side, Line], list[FighterId]]


def on_field(fight: Fight, side: Side) -> list[FighterId]:
    """The living, and those of the dead who are no minions and for whom there is room."""
    team = fight.team(side)
    living = [who for who in team if fight.fighters[who].alive]
    dead = [who for who in team if who not in living and not fight.sheet(who).minion]
    return sorted(living + dead[: max(0, _ROOM_FOR_THE_DEAD - len(living))])


def in_line(fight: Fight, side: Side, line: Line) -> list[FighterId]:
    return [who for who in on_field(fight, side) if fight.fighters[who].line == line]


def take_places(fight: Fight, before: Places) -> Places:
    places: dict[tuple[Side, Line], list[FighterId]] = {}
    for side in SIDES:
        lines = {line: in_line(fight, side, line) for line in REAR_FIRST}
        kept = {line: _kept(fight, lines[line], before.get((side, line), [])) for line in lines}
        # One more than a full side, as whoever falls takes a second place behind.
        fits = sum(map(len, kept.values())) <= MAX_FIGHTERS + 1
        places |= {(side, line): each for line, each in (kept if fits else lines).items()}
    return places


def _kept(fight: Fight, members: list[FighterId], before: list[FighterId]) -> list[FighterId]:
    """Minions look alike, so among them the fallen leave gaps, which newcomers fill."""
    if not any(fight.sheet(who).minion for who in members):
        return members
    fallen = {who for who, fighter in enumerate(fight.fighters) if not fighter.standing}
    newcomers = [who for who in members if who not in before]
    kept = [who for who in before if who in members or who in fallen]
    return [
        who if who in members or not newcomers else newcomers.pop(0) for who in kept
    ] + newcomers


def numbered(fight: Fight, who: FighterId) -> tuple[str, str]:
    """Their name and number. A plain Skeleton is the first, once there is a Skeleton 2."""
    name = fight.sheet(who).name
    stem, _space, number = name.rpartition(" ")
    if stem and number.isdecimal() and len(number) <= 3:
        return stem, number
    names = {fighter.sheet.name for fighter in fight.fighters}
    return name, "1" * (f"{name} 2" in names and f"{name} 1" not in names)
