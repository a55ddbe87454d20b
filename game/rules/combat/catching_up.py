"""C5: the team that plays second starts with 1 energy each and the mana of one channelling."""

from functools import lru_cache

from game.content.abilities import COLOURS, Colour
from game.content.sheets import Character
from game.machine.sides import Side, other
from game.machine.state import Step, Table
from game.rules.combat import mana
from game.rules.combat.events import CaughtUp
from game.rules.combat.position import Fight, FighterId

ENERGY = 1


def catches_up(fight: Fight, side: Side) -> bool:
    return fight.rules.catch_up and not fight.brawl and side != fight.first


def colour_of(fight: Fight, who: FighterId) -> Colour | None:
    """The one that they picked, or else that which their cards ask for most."""
    fighter, offered = fight.fighters[who], fight.field.mana
    if fighter.picked in offered:
        return fighter.picked
    return _most_needed(fighter.sheet, offered)


@lru_cache(maxsize=256)
def _most_needed(sheet: Character, offered: tuple[Colour, ...]) -> Colour | None:
    costs = [ability.cost.coloured for ability in sheet.knows if ability.cost]

    def need(colour: Colour) -> int:
        return sum(cost[COLOURS.index(colour)] for cost in costs)

    return max(offered, key=need, default=None)


class CatchUp(Step, frozen=True, tag="catch-up"):
    def run(self, fight: Fight, table: Table) -> Fight:
        side = other(fight.first)
        for who in fight.standing(side) if catches_up(fight, side) else ():
            fighter, colour = fight.fighters[who], colour_of(fight, who)
            gain = mana.channel_gain(fight, who) if colour else 0
            pool = mana.plus(fighter.mana, colour, gain) if colour else fighter.mana
            table.tell(CaughtUp(who, ENERGY, colour if gain else None, gain))
            fight = fight.with_fighter(who, mana=pool, energy=fighter.energy + ENERGY, picked=None)
        return fight
