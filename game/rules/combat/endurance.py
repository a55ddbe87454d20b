"""C13 and C14: losing endurance, going down, dying and rising."""

from msgspec.structs import replace

from game.machine.state import Table
from game.rules.combat import events, triggers
from game.rules.combat.position import FATAL_FALL, TURNS_TO_DIE, Fight, Fighter, FighterId, Target


def hurt(
    fight: Fight,
    table: Table,
    target: Target,
    amount: int,
    cause: events.Harm,
    dealer: FighterId | None = None,
) -> Fight:
    if isinstance(target, str):
        left = max(0, fight.cover(target) - amount)
        table.tell(events.Damaged(target, fight.cover(target) - left, 0, left, cause))
        return fight.with_cover(target, left)
    fighter = fight.fighters[target]
    if cause != "burn":
        amount = max(0, amount + fighter.change("taken"))
    absorbed = min(fighter.shield, amount)
    lost = min(fighter.endurance, amount - absorbed)
    left = fighter.endurance - lost
    table.tell(events.Damaged(target, lost, absorbed, left, cause))
    fight = fight.having(target, replace(fighter, shield=fighter.shield - absorbed, endurance=left))
    # A hit for no damage is still a hit, unless there is a shield to take it.
    hit = cause != "burn" and (lost or not fighter.shield)
    if not left:
        fight = go_down(fight, table, target)
    elif hit:
        fight = interrupt(fight, table, target)
    return triggers.after_blow(fight, target, fighter, dealer, cause)


def heal(fight: Fight, table: Table, who: FighterId, amount: int) -> Fight:
    fighter = fight.fighters[who]
    regained = min(amount, fighter.sheet.endurance - fighter.endurance)
    table.tell(events.Healed(who, regained))
    return fight.with_fighter(who, endurance=fighter.endurance + regained)


def patients_of(fight: Fight, reviver: FighterId) -> list[FighterId]:
    return [
        who
        for who, fighter in enumerate(fight.fighters)
        if fighter.revival and fighter.revival.reviver == reviver
    ]


def interrupt(fight: Fight, table: Table, reviver: FighterId) -> Fight:
    for patient in patients_of(fight, reviver):
        fight = stop_revival(fight, table, patient)
    return fight


def stop_revival(fight: Fight, table: Table, patient: FighterId) -> Fight:
    if revival := fight.fighters[patient].revival:
        table.tell(events.RevivalFailed(revival.reviver, patient))
    return fight.with_fighter(patient, revival=None)


def go_down(fight: Fight, table: Table, who: FighterId) -> Fight:
    fighter = fight.fighters[who]
    falls, line = fighter.falls + 1, fighter.line if fight.rules.downed_stay else "back"
    table.tell(events.WentDown(who, falls, line))
    fight = interrupt(fight, table, who).with_fighter(
        who,
        condition="down",
        endurance=0,
        line=line,
        shield=0,
        lasting=(),
        statuses=(),
        drained=0,
        gained=0,
        falls=falls,
        turns_down=0,
    )
    if who == fight.turn.active:
        fight = fight.with_turn(fell=True)
    if fighter.sheet.minion:
        return die(fight, table, who, "minion")
    return die(fight, table, who, "fourth-fall") if falls >= FATAL_FALL else fight


def die(fight: Fight, table: Table, who: FighterId, how: events.Death) -> Fight:
    table.tell(events.Died(who, how))
    return fight.with_fighter(who, condition="dead", revival=None)


def linger(fight: Fight, table: Table, who: FighterId) -> Fight:
    """One more of their own turns has ended with them down."""
    turns = fight.fighters[who].turns_down + 1
    fight = fight.with_fighter(who, turns_down=turns)
    if turns >= TURNS_TO_DIE:
        return die(fight, table, who, "three-turns")
    table.tell(events.Lingered(who, TURNS_TO_DIE - turns))
    return fight


def rising_endurance(fighter: Fighter) -> int:
    return max(1, fighter.sheet.endurance >> max(1, fighter.falls))


def rise(fight: Fight, table: Table, who: FighterId, endurance: int | None = None) -> Fight:
    endurance = endurance or rising_endurance(fight.fighters[who])
    table.tell(events.Rose(who, endurance))
    return fight.with_fighter(
        who, condition="standing", endurance=endurance, revival=None, turns_down=0
    )


def due_to_rise(fight: Fight) -> list[FighterId]:
    """At the end of this turn."""
    turn, by_patient = fight.turn, fight.rules.revive_on == "patient"
    return [
        who
        for who, fighter in enumerate(fight.fighters)
        if (revival := fighter.revival)
        and revival.turn < turn.number
        and turn.active == (who if by_patient else revival.reviver)
    ]
