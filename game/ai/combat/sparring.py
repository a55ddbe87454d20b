"""What an ability is good for, found by using it on dummies under the real rules."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.combat.bearing import statuses_worth
from game.content.abilities import Ability
from game.content.definitions import carrying_also
from game.content.sheets import Character, Club
from game.machine.chance import D20, Die, OwnDie
from game.machine.luck import Luck, middling
from game.rules.combat import targets
from game.rules.combat.foresight import foresee
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import Battlefield, Fight, Fighter, Item, Turn

TYPICAL_X = 3
_BLOW = 5  # of the attack that is waiting on the stack, for wards and counters to stop
_LONGEST = 3  # turns of a lasting effect that a fight has time for
_LASTING = {"burn": -0.85, "regen": 0.7, "strengthen": 0.75, "weaken": -0.75}
_SHIELD = 0.3
_COVER = 0.7
_MANA = 0.7
_AP = 1.0
_ENERGY = 0.5
_STATUS = 0.7
_SPELLS = 2.0  # what a dummy's channelling is taken to be worth
_LINE = 1.0
_OPEN_BACK = 0.4  # how often the rivals have nobody in front
_REVIVAL = 5.0  # far less than it brings, as there is seldom anyone to revive


class Use(NamedTuple):
    worth: float  # in points of endurance
    harm: int  # the most that one rival loses at once


def is_by_dm(ability: Ability) -> bool:
    return any(effect.kind == "by_dm" for effect in ability.effects)


def _ring(owner: Character, *stack: Item) -> Fight:
    dummy, club = Character("", endurance=60, damage=_BLOW), Club("", "", "sun")
    user = carrying_also(dummy, owner)
    fighters = (
        Fighter(user, "home", "front", 30),
        Fighter(dummy, "home", "back", 0, "down", falls=1),
        Fighter(dummy, "home", "back", 30),
        Fighter(dummy, "away", "front", 30, mana=(1, 1, 0, 0, 0)),
        Fighter(dummy, "away", "back", 30),
    )
    turn = Turn(active=3, attacked=True)
    clubs = (club, club)
    return Fight(
        Battlefield(""), CombatRules(), clubs, fighters, turn=turn, phase="upkeep", stack=stack
    )


def _tally(fight: Fight) -> float:
    total = _COVER * fight.covers[0]
    for fighter in fight.fighters:
        points = _SHIELD * fighter.shield + _MANA * sum(fighter.mana) - _AP * fighter.drained
        points += _REVIVAL * fighter.standing if fighter.falls else fighter.endurance
        points += _AP * fighter.gained + _ENERGY * fighter.energy
        points += _STATUS * statuses_worth(fighter, _SPELLS, acting=False)
        for each in fighter.lasting:
            points += _LASTING.get(each.kind, 0) * each.amount * min(each.turns, _LONGEST)
        total += points if fighter.side == "home" else -points
    return total


@lru_cache(maxsize=1024)
def use_of(ability: Ability, owner: Character) -> Use:
    """`owner` carries the statuses and creatures that it names."""
    if is_by_dm(ability):
        return Use(0, 0)
    effects = ability.effects
    sure = replace(ability, effects=tuple(e for e in effects if not e.only_if))
    if sure == ability and not ability.save:
        return _tried(ability, owner, middling)
    # Half the time its conditions are met, and half the time its targets save.
    met = replace(ability, effects=tuple(replace(e, only_if=None) for e in effects))
    uses = [_tried(each, owner, luck) for each in (sure, met) for luck in (_failing, _saving)]
    return Use(sum(use.worth for use in uses) / 4, sum(use.harm for use in uses) // 4)


def _failing(die: OwnDie) -> int:
    return middling(die) if isinstance(die, Die) else 1


def _saving(die: OwnDie) -> int:
    return middling(die) if isinstance(die, Die) else D20


def _tried(ability: Ability, owner: Character, luck: Luck) -> Use:
    x = TYPICAL_X if ability.energy == "-X" else 0
    worth, harm = 0.0, 0
    attack = Item(3, 0)
    calm, attacked = _ring(owner), _ring(owner, attack)
    # With the rivals' front line open as well, for what only reaches their back.
    for ring in (calm, attacked, calm.with_fighter(3, line="back")):
        without = foresee(ring)[0]
        rarity = 1 if ring.fighters[3].line == "front" else _OPEN_BACK
        for target in targets.aims(ring, 0, ability):
            item = Item(0, target, ability, x)
            after = foresee(replace(ring, stack=(*ring.stack, item)), None, luck)[0]
            pairs = list(zip(without.fighters, after.fighters, strict=False))
            moved = sum(was.line != now.line for was, now in pairs)
            worth = max(worth, rarity * (_tally(after) - _tally(without) + _LINE * moved))
            harm = max(harm, *(was.endurance - now.endurance for was, now in pairs[3:]))
    return Use(worth, harm)
