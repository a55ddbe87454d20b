"""What each kind of effect does to one fighter."""

from collections.abc import Callable

from game.content.abilities import Effect, EffectKind
from game.machine.state import Table
from game.rules.combat import arrivals, endurance, events, mana, statuses, targets
from game.rules.combat.position import OPEN_PHASES, Fight, FighterId, Lasting

_AILMENTS = ("burn", "weaken")


def _damage(fight: Fight, table: Table, who: FighterId, effect: Effect, owner: FighterId) -> Fight:
    return endurance.hurt(fight, table, who, int(effect.amount), "ability", owner)


def _heal(fight: Fight, table: Table, who: FighterId, effect: Effect, owner: FighterId) -> Fight:
    return endurance.heal(fight, table, who, int(effect.amount))


def _shield(fight: Fight, table: Table, who: FighterId, effect: Effect, owner: FighterId) -> Fight:
    table.tell(events.Shielded(who, int(effect.amount)))
    return fight.with_fighter(who, shield=fight.fighters[who].shield + int(effect.amount))


def _last(fight: Fight, table: Table, who: FighterId, effect: Effect, owner: FighterId) -> Fight:
    # A turn in which the weapon can no longer be used does not count against it.
    too_late = who == fight.turn.active and fight.phase in ("main2", "end")
    spare = too_late and effect.kind in ("strengthen", "weaken")
    lasting = Lasting(effect.kind, int(effect.amount), int(effect.turns or 0) + spare)
    table.tell(events.Afflicted(who, lasting))
    return fight.with_fighter(who, lasting=(*fight.fighters[who].lasting, lasting))


def _move(fight: Fight, table: Table, who: FighterId, effect: Effect, owner: FighterId) -> Fight:
    if effect.line is None or fight.fighters[who].line == effect.line:
        return fight
    table.tell(events.ChangedLine(who, effect.line))
    return fight.with_fighter(who, line=effect.line)


def _revive(fight: Fight, table: Table, who: FighterId, effect: Effect, owner: FighterId) -> Fight:
    return fight if targets.patient_refusal(fight, who) else endurance.rise(fight, table, who)


def _drain_ap(
    fight: Fight, table: Table, who: FighterId, effect: Effect, owner: FighterId
) -> Fight:
    """At once in the middle of their turn, and otherwise from their next refill."""
    fighter, amount = fight.fighters[who], int(effect.amount)
    table.tell(events.ApDrained(who, amount))
    if who == fight.turn.active and fight.phase in OPEN_PHASES:
        return fight.with_fighter(who, ap=max(0, fighter.ap - amount))
    return fight.with_fighter(who, drained=fighter.drained + amount)


def _drain_mana(
    fight: Fight, table: Table, who: FighterId, effect: Effect, owner: FighterId
) -> Fight:
    pool = fight.fighters[who].mana
    lost = mana.most_plentiful(pool, int(effect.amount))
    table.tell(events.ManaDrained(who, lost))
    return fight.with_fighter(who, mana=mana.minus(pool, lost))


def _cover(fight: Fight, table: Table, who: FighterId, effect: Effect, owner: FighterId) -> Fight:
    side = fight.side(who)
    table.tell(events.CoverRaised(side, int(effect.amount)))
    return fight.with_cover(side, fight.cover(side) + int(effect.amount))


def _cleanse(fight: Fight, table: Table, who: FighterId, effect: Effect, owner: FighterId) -> Fight:
    table.tell(events.Cleansed(who))
    kept = tuple(each for each in fight.fighters[who].lasting if each.kind not in _AILMENTS)
    fight = statuses.end(fight, table, who, lambda each: each.status.ailment)
    return fight.with_fighter(who, lasting=kept, drained=0)


def _status(fight: Fight, table: Table, who: FighterId, effect: Effect, owner: FighterId) -> Fight:
    status, turns = statuses.status_named(fight, effect.names), effect.turns
    assert not isinstance(turns, str)
    return statuses.give(fight, table, who, status, turns) if status else fight


def _remove(fight: Fight, table: Table, who: FighterId, effect: Effect, owner: FighterId) -> Fight:
    return statuses.end(fight, table, who, lambda each: each.status.id == effect.names)


def _gain_ap(fight: Fight, table: Table, who: FighterId, effect: Effect, owner: FighterId) -> Fight:
    fighter, amount = fight.fighters[who], int(effect.amount)
    table.tell(events.ApGained(who, amount))
    if who == fight.turn.active and fight.phase in OPEN_PHASES:
        return fight.with_fighter(who, ap=fighter.ap + amount)
    return fight.with_fighter(who, gained=fighter.gained + amount)


def _gain_mana(
    fight: Fight, table: Table, who: FighterId, effect: Effect, owner: FighterId
) -> Fight:
    assert effect.colour is not None
    gain = mana.capped(fight, who, int(effect.amount))
    table.tell(events.ManaGained(who, effect.colour, gain))
    return fight.with_fighter(who, mana=mana.plus(fight.fighters[who].mana, effect.colour, gain))


def _gain_energy(
    fight: Fight, table: Table, who: FighterId, effect: Effect, owner: FighterId
) -> Fight:
    table.tell(events.EnergyGained(who, int(effect.amount)))
    return fight.with_fighter(who, energy=fight.fighters[who].energy + int(effect.amount))


def _summon(fight: Fight, table: Table, who: FighterId, effect: Effect, owner: FighterId) -> Fight:
    return arrivals.summon(fight, table, who, effect.names, int(effect.count))


# `counter` and `by_dm` change the course of the ability itself, in `resolving.py`.
EFFECTS: dict[EffectKind, Callable[[Fight, Table, FighterId, Effect, FighterId], Fight]] = {
    "damage": _damage,
    "heal": _heal,
    "shield": _shield,
    "burn": _last,
    "regen": _last,
    "strengthen": _last,
    "weaken": _last,
    "move": _move,
    "revive": _revive,
    "drain_ap": _drain_ap,
    "drain_mana": _drain_mana,
    "cover": _cover,
    "cleanse": _cleanse,
    "status": _status,
    "remove": _remove,
    "gain_ap": _gain_ap,
    "gain_mana": _gain_mana,
    "gain_energy": _gain_energy,
    "summon": _summon,
}
