"""H9: joining a fight that has begun, summoned or brought in by the DM."""

from collections.abc import Collection

from msgspec.structs import replace

from game.content.definitions import Definitions, carrying_also, fitted_in
from game.content.names import spare_name
from game.content.sheets import MAX_FIGHTERS, Character, Club, with_id
from game.machine.sides import Side
from game.machine.state import Table
from game.rules.combat import events, triggers
from game.rules.combat.position import Fight, FighterId, fresh_fighter


def has_room(fight: Fight, side: Side) -> bool:
    return sum(fight.fighters[who].alive for who in fight.team(side)) < MAX_FIGHTERS


def as_newcomer(sheet: Character, club: Club, taken: Collection[str], brawl: bool) -> Character:
    """With an id that nobody has, not even in the match that a brawl cannot see."""
    sheet = with_id(sheet, club)
    return with_id(replace(sheet, id=f"{sheet.id}-brawl") if brawl else sheet, club, taken)


def join(fight: Fight, sheet: Character, side: Side, summoner: FighterId | None = None) -> Fight:
    others = [each.sheet for each in fight.fighters]
    sheet = replace(sheet, name=spare_name(sheet.name, [each.name for each in others]))
    sheet = as_newcomer(sheet, fight.club(side), {each.id for each in others}, fight.brawl)
    # What a summoned creature names was already told apart on its summoner's sheet.
    fighter = fresh_fighter(fitted_in(sheet, others) if summoner is None else sheet, side)
    return replace(fight, fighters=(*fight.fighters, replace(fighter, summoner=summoner)))


def _minion(fight: Fight, key: str) -> Character | None:
    """It takes along what its own cards and traits name, as every sheet does."""
    for fighter in fight.fighters:
        for creature in fighter.sheet.creatures_used:
            if creature.id == key:
                minion = replace(creature, minion=True)
                return Definitions().equip(carrying_also(minion, fighter.sheet))
    return None


def summon(fight: Fight, table: Table, owner: FighterId, key: str, count: int) -> Fight:
    creature, side = _minion(fight, key), fight.side(owner)
    fight = replace(fight, chain=triggers.chain_of(fight))
    for _ in range(count):
        if creature is None or not has_room(fight, side):
            break
        fight = join(fight, creature, side, owner)
        table.tell(events.Summoned(owner, len(fight.fighters) - 1, fight.fighters[-1]))
    return fight
