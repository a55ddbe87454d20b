"""What a fighter's mana and energy are worth, given what they could buy."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.combat.bearing import rate
from game.ai.combat.sparring import TYPICAL_X, use_of
from game.content.abilities import COLOURS, NO_MANA, Colour, Cost, Mana
from game.content.amounts import typical
from game.content.sheets import Character
from game.rules.combat import mana

_CASTS_AHEAD = 3
_LATER_CAST = 0.82  # each further cast in a hoard counts for less, so that hoards get spent
_SAVING_UP = 0.85  # for mana that is only part of a price
_SPARE_ENERGY = 0.3  # beyond the price of the ultimate
_LARGEST_X = 5  # that is worth waiting for
_INNATE_OUTPUT = 2.0


class Reserve(NamedTuple):
    worth: float
    harm: float  # that it could do to one rival now


def _share_paid(pool: Mana, cost: Cost, offered: tuple[Colour, ...]) -> float:
    coloured = 0
    for colour, had, needed in zip(COLOURS, pool, cost.coloured, strict=True):
        if had < needed and colour not in offered:
            return 0
        coloured += min(had, needed)
    return (coloured + min(cost.any, sum(pool) - coloured)) / cost.total


@lru_cache(maxsize=1 << 12)
def mana_reserve(
    sheet: Character, pool: Mana, offered: tuple[Colour, ...], casts: int = _CASTS_AHEAD
) -> Reserve:
    worth = harm = 0.0
    for ability in sheet.knows if casts and any(pool) else ():
        cost, use = ability.cost, use_of(ability, sheet)
        if not cost or not cost.total:
            continue
        share = _share_paid(pool, cost, offered)
        if share < 1:
            worth = max(worth, _SAVING_UP * share * use.worth)
            continue
        left = mana.minus(pool, mana.default_payment(pool, cost))
        rest = mana_reserve(sheet, left, offered, casts - 1)
        worth = max(worth, use.worth + _LATER_CAST * rest.worth)
        harm = max(harm, use.harm + rest.harm)
    return Reserve(worth, harm)


@lru_cache(maxsize=1 << 12)
def energy_reserve(sheet: Character, energy: int) -> Reserve:
    worth = harm = 0.0
    for ability in sheet.innate:
        use = use_of(ability, sheet)
        if ability.energy == "-X":
            price, rate = _LARGEST_X, use.worth / TYPICAL_X
            harm = max(harm, use.harm * energy / TYPICAL_X)
        else:
            price = max(0, -(ability.energy or 0))
            rate = use.worth / price if ability.tier == "ultimate" else 0
            harm = max(harm, use.harm if energy >= price else 0)
        spare = min(max(0, energy - price), price)
        worth = max(worth, rate * (min(energy, price) + _SPARE_ENERGY * spare))
    return Reserve(worth, harm)


@lru_cache(maxsize=1 << 10)
def income(sheet: Character, offered: tuple[Colour, ...]) -> Reserve:
    """What one channelling is good for."""
    pools = [mana.plus(NO_MANA, colour, sheet.resilience) for colour in offered]
    gains = [mana_reserve(sheet, pool, offered) for pool in pools] or [Reserve(0, 0)]
    return Reserve(max(each.worth for each in gains), max(each.harm for each in gains))


def prospects(sheet: Character, pool: Mana, offered: tuple[Colour, ...]) -> float:
    """What mana is worth now, and after the best channelling."""
    later = (mana.plus(pool, colour, sheet.resilience) for colour in offered)
    best = max((mana_reserve(sheet, each, offered).worth for each in later), default=0)
    return mana_reserve(sheet, pool, offered).worth + best


def output(sheet: Character, offered: tuple[Colour, ...]) -> float:
    """What a fighter gets done in a round, in points of endurance."""
    spells = income(sheet, offered).worth
    plain = 1 + typical(sheet.damage) + spells + _INNATE_OUTPUT * bool(sheet.innate)
    traits = sum(rate(trait, sheet, spells) for trait in sheet.traits)
    return max(1, plain + traits) * sheet.turns_a_round
