"""C9 and C10: channelling mana, and paying with it."""

from functools import lru_cache
from operator import ge, sub

from game.content.abilities import COLOURS, Colour, Cost, Mana
from game.machine.prompts import Refusal
from game.rules.combat.position import Fight, FighterId
from game.rules.combat.reasons import Why


def channel_cost(fight: Fight) -> int:
    return fight.turn.channelled + 1


def channel_gain(fight: Fight, who: FighterId) -> int:
    fighter = fight.fighters[who]
    return capped(fight, who, max(0, fighter.sheet.resilience + fighter.change("resilience")))


def capped(fight: Fight, who: FighterId, gain: int) -> int:
    cap = fight.rules.mana_cap
    return max(0, min(gain, cap - sum(fight.fighters[who].mana))) if cap else gain


def plus(pool: Mana, colour: Colour, amount: int) -> Mana:
    points = [*pool]
    points[COLOURS.index(colour)] += amount
    return tuple(points)


def minus(pool: Mana, spent: Mana) -> Mana:
    return tuple(map(sub, pool, spent))


def most_plentiful(pool: Mana, points: int) -> Mana:
    """Up to that many points, each from whichever colour then has most."""
    left = list(pool)
    for _ in range(min(points, sum(pool))):
        left[left.index(max(left))] -= 1
    return minus(pool, tuple(left))


@lru_cache(maxsize=16384)
def default_payment(pool: Mana, cost: Cost) -> Mana:
    spare = minus(pool, cost.coloured)
    return minus(pool, minus(spare, most_plentiful(spare, cost.any)))


@lru_cache(maxsize=16384)
def covers(pool: Mana, cost: Cost) -> bool:
    return all(map(ge, pool, cost.coloured)) and sum(pool) >= cost.total


def shortfall(who: FighterId, pool: Mana, cost: Cost) -> Refusal | None:
    if covers(pool, cost):
        return None
    for colour, (had, needed) in enumerate(zip(pool, cost.coloured, strict=True)):
        if had < needed:
            return Refusal(Why.NO_COLOUR, who, number=colour)
    return Refusal(Why.NO_MANA, who, number=cost.total - sum(pool))


def pays(pool: Mana, cost: Cost, payment: Mana) -> bool:
    return (
        len(payment) == len(pool)
        and sum(payment) == cost.total
        and all(
            need <= paid <= had
            for need, paid, had in zip(cost.coloured, payment, pool, strict=True)
        )
    )


def payments(pool: Mana, cost: Cost, most: int) -> list[Mana]:
    """Up to `most` ways to pay, the default first, each one point away from an earlier one."""
    found = [default_payment(pool, cost)]
    for payment in found:
        for taken in COLOURS:
            for given in COLOURS:
                swapped = plus(plus(payment, taken, -1), given, 1)
                if len(found) < most and swapped not in found and pays(pool, cost, swapped):
                    found.append(swapped)
    return found
