"""What each kind of effect does to one fighter."""

from collections.abc import Callable

from msgspec.structs import replace

from game.content.abilities import Effect, EffectKind, worth
from game.machine.state import Table
from game.rules.combat import endurance, events, mana
from game.rules.combat.position import OPEN_PHASES, Fight, FighterId, Item, Lasting, Target

_AILMENTS = ("burn", "weaken")
_REACH_THE_DOWNED = ("revive", "move")


def apply_effects(fight: Fight, table: Table, item: Item, targets: tuple[Target, ...]) -> Fight:
    assert item.ability is not None
    before = fight.fighters
    for written in item.ability.effects:
        effect = replace(
            written, amount=worth(written.amount, item.x), turns=worth(written.turns, item.x)
        )
        if effect.kind == "counter":
            table.tell(events.Countered(fight.stack[-1]))
            return replace(fight, stack=fight.stack[:-1])
        # A team has one cover, however many fighters the ability lands on.
        for target in (item.owner,) if effect.on_self or effect.kind == "cover" else targets:
            if isinstance(target, str):
                if effect.kind == "damage" and fight.cover(target):
                    fight = endurance.hurt(fight, table, target, int(effect.amount), "ability")
            elif fight.fighters[target].falls > before[target].falls:
                continue  # whoever goes down skips the rest, even a revival
            elif fight.fighters[target].standing or effect.kind in _REACH_THE_DOWNED:
                fight = EFFECTS[effect.kind](fight, table, target, effect)
    return fight


def _damage(fight: Fight, table: Table, who: FighterId, effect: Effect) -> Fight:
    return endurance.hurt(fight, table, who, int(effect.amount), "ability")


def _heal(fight: Fight, table: Table, who: FighterId, effect: Effect) -> Fight:
    return endurance.heal(fight, table, who, int(effect.amount))


def _shield(fight: Fight, table: Table, who: FighterId, effect: Effect) -> Fight:
    table.tell(events.Shielded(who, int(effect.amount)))
    return fight.with_fighter(who, shield=fight.fighters[who].shield + int(effect.amount))


def _last(fight: Fight, table: Table, who: FighterId, effect: Effect) -> Fight:
    # A turn in which the weapon can no longer be used does not count against it.
    too_late = who == fight.turn.active and fight.phase in ("main2", "end")
    spare = too_late and effect.kind in ("strengthen", "weaken")
    lasting = Lasting(effect.kind, int(effect.amount), int(effect.turns) + spare)
    table.tell(events.Afflicted(who, lasting))
    return fight.with_fighter(who, lasting=(*fight.fighters[who].lasting, lasting))


def _move(fight: Fight, table: Table, who: FighterId, effect: Effect) -> Fight:
    if effect.line is None or fight.fighters[who].line == effect.line:
        return fight
    table.tell(events.ChangedLine(who, effect.line))
    return fight.with_fighter(who, line=effect.line)


def _revive(fight: Fight, table: Table, who: FighterId, effect: Effect) -> Fight:
    return fight if fight.fighters[who].standing else endurance.rise(fight, table, who)


def _drain_ap(fight: Fight, table: Table, who: FighterId, effect: Effect) -> Fight:
    """At once in the middle of their turn, and otherwise from their next refill."""
    fighter, amount = fight.fighters[who], int(effect.amount)
    table.tell(events.ApDrained(who, amount))
    if who == fight.turn.active and fight.phase in OPEN_PHASES:
        return fight.with_fighter(who, ap=max(0, fighter.ap - amount))
    return fight.with_fighter(who, drained=fighter.drained + amount)


def _drain_mana(fight: Fight, table: Table, who: FighterId, effect: Effect) -> Fight:
    pool = fight.fighters[who].mana
    lost = mana.most_plentiful(pool, int(effect.amount))
    table.tell(events.ManaDrained(who, lost))
    return fight.with_fighter(who, mana=mana.minus(pool, lost))


def _cover(fight: Fight, table: Table, who: FighterId, effect: Effect) -> Fight:
    side = fight.side(who)
    table.tell(events.CoverRaised(side, int(effect.amount)))
    return fight.with_cover(side, fight.cover(side) + int(effect.amount))


def _cleanse(fight: Fight, table: Table, who: FighterId, effect: Effect) -> Fight:
    table.tell(events.Cleansed(who))
    kept = tuple(each for each in fight.fighters[who].lasting if each.kind not in _AILMENTS)
    return fight.with_fighter(who, lasting=kept, drained=0)


EFFECTS: dict[EffectKind, Callable[[Fight, Table, FighterId, Effect], Fight]] = {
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
}
