"""C10 and C11: paying for learned and innate abilities."""

from functools import lru_cache

from msgspec.structs import replace

from game.content.abilities import Ability, Mana
from game.content.sheets import Character
from game.content.statuses import Forbidden
from game.machine.prompts import Refusal
from game.machine.sides import Side
from game.machine.state import Table
from game.rules.combat import events, mana, targets
from game.rules.combat.commands import Cast, UseInnate
from game.rules.combat.position import Fight, FighterId, Item
from game.rules.combat.reasons import Why


def put_on_stack(fight: Fight, table: Table, item: Item) -> Fight:
    table.tell(events.Stacked(item, response=bool(fight.stack)))
    if fight.skipping:
        # Whatever a rival aims at a team, or at its item, interrupts that team's skip.
        aimed = [fight.side(target) for target in targets.struck(fight, item)]
        if item.ability and item.ability.target == "stack":
            aimed.append(fight.side(fight.stack[-1].owner))
        own = fight.side(item.owner)
        kept = tuple(side for side in fight.skipping if side == own or side not in aimed)
        fight = replace(fight, skipping=kept)
    return replace(fight, stack=(*fight.stack, item))


def casts(fight: Fight, side: Side | None = None) -> list[Cast]:
    """The legal ones of a team, or of both, with the default payment."""
    found = []
    for who, each in enumerate(fight.fighters):
        if each.condition == "standing" and (not side or each.side == side):
            affordable = _affordable(each.sheet, each.mana)
            if affordable and not each.forbids("cast"):
                for index, ability in affordable:
                    for target in targets.aims(fight, who, ability):
                        found.append(Cast(who, index, target))
    return found


@lru_cache(maxsize=16384)
def _affordable(sheet: Character, pool: Mana) -> tuple[tuple[int, Ability], ...]:
    knows = enumerate(sheet.knows)
    return tuple(
        (index, each) for index, each in knows if each.cost and mana.covers(pool, each.cost)
    )


def responders(fight: Fight, side: Side, most: int | None = None) -> list[FighterId]:
    found = []
    for who, each in enumerate(fight.fighters):
        if each.side == side and each.condition == "standing":
            affordable = _affordable(each.sheet, each.mana)
            if affordable and _can_cast_any(fight, who, affordable):
                found.append(who)
                if len(found) == most:
                    break
    return found


def _can_cast_any(
    fight: Fight, who: FighterId, affordable: tuple[tuple[int, Ability], ...]
) -> bool:
    for _index, ability in affordable:
        if targets.can_aim(fight, who, ability):
            return not fight.fighters[who].forbids("cast")
    return False


def deed_of(ability: Ability | None) -> Forbidden:
    return "attack" if ability is None else "cast" if ability.cost else "innate"


def price_refusal(fight: Fight, who: FighterId, ability: Ability) -> Refusal | None:
    """Why a fighter cannot use an ability, whatever its target."""
    if why_not := targets.standing_refusal(fight, who):
        return why_not
    fighter = fight.fighters[who]
    if fighter.forbids(deed_of(ability)):
        return Refusal(Why.FORBIDDEN, who)
    if ability.cost:
        return mana.shortfall(who, fighter.mana, ability.cost)
    if fight.turn.used_innate:
        return Refusal(Why.ALREADY_USED_INNATE, who)
    missing = -energy_change(ability, 1) - fighter.energy
    return Refusal(Why.NO_ENERGY, who, number=missing) if missing > 0 else None


def cast_refusal(fight: Fight, cast: Cast) -> Refusal | None:
    who = cast.fighter
    if why_not := targets.standing_refusal(fight, who):
        return why_not
    fighter = fight.fighters[who]
    if not 0 <= cast.ability < len(fighter.sheet.knows):
        return Refusal(Why.NO_SUCH_ABILITY, who)
    ability = fighter.sheet.knows[cast.ability]
    assert ability.cost is not None
    if why_not := price_refusal(fight, who, ability):
        return why_not
    if cast.payment is not None and not mana.pays(fighter.mana, ability.cost, cast.payment):
        return Refusal(Why.WRONG_PAYMENT, who)
    return targets.aim_refusal(fight, who, ability, cast.target)


def cast(fight: Fight, table: Table, command: Cast) -> Fight:
    who, fighter = command.fighter, fight.fighters[command.fighter]
    ability = fighter.sheet.knows[command.ability]
    assert ability.cost is not None
    payment = command.payment or mana.default_payment(fighter.mana, ability.cost)
    fight = fight.having(who, replace(fighter, mana=mana.minus(fighter.mana, payment)))
    return put_on_stack(fight, table, Item(who, command.target, ability))


def energy_change(ability: Ability, x: int) -> int:
    return -x if ability.energy == "-X" else ability.energy or 0


def innate_uses(fight: Fight, who: FighterId) -> list[UseInnate]:
    """Of a fighter who may use one now."""
    fighter, found = fight.fighters[who], []
    for index, xs in _charged(fighter.sheet, fighter.energy):
        for target in targets.aims(fight, who, fighter.sheet.innate[index]):
            for x in xs:
                found.append(UseInnate(who, index, target, x))
    return found


@lru_cache(maxsize=1024)
def _charged(sheet: Character, energy: int) -> tuple[tuple[int, range], ...]:
    """The innate abilities that this much energy pays for, each with what its X may be."""
    return tuple(
        (index, range(1, energy + 1) if ability.energy == "-X" else range(1))
        for index, ability in enumerate(sheet.innate)
        if energy + energy_change(ability, 1) >= 0
    )


def innate_refusal(fight: Fight, use: UseInnate) -> Refusal | None:
    who, fighter = use.fighter, fight.fighters[use.fighter]
    if not 0 <= use.ability < len(fighter.sheet.innate):
        return Refusal(Why.NO_SUCH_ABILITY, who)
    ability = fighter.sheet.innate[use.ability]
    if why_not := price_refusal(fight, who, ability):
        return why_not
    if ability.energy != "-X" and use.x:
        return Refusal(Why.NO_X)
    if ability.energy == "-X" and not 1 <= use.x <= fighter.energy:
        return Refusal(Why.X_NEEDED, who, number=fighter.energy)
    return targets.aim_refusal(fight, who, ability, use.target)


def use_innate(fight: Fight, table: Table, use: UseInnate) -> Fight:
    who, fighter = use.fighter, fight.fighters[use.fighter]
    ability = fighter.sheet.innate[use.ability]
    fight = fight.with_fighter(who, energy=fighter.energy + energy_change(ability, use.x))
    item = Item(who, use.target, ability, use.x)
    return put_on_stack(fight.with_turn(used_innate=True), table, item)
