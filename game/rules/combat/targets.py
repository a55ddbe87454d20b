"""C4: who is protected, and whom an attack or an ability can be aimed at."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.content.abilities import NAMED_AIMS, Ability, Line
from game.machine.prompts import Refusal
from game.machine.sides import Side, other
from game.rules.combat.position import Condition, Fight, FighterId, Item, Target
from game.rules.combat.reasons import Why


def is_protected(fight: Fight, who: FighterId) -> bool:
    fighter = fight.fighters[who]
    if fighter.line != "back" or not fighter.alive:
        return False
    if fight.cover(fighter.side):
        return True
    for ally in fight.fighters:
        if ally.side == fighter.side and ally.line == "front" and ally.condition == "standing":
            return True
    return False


def candidates(fight: Fight, who: FighterId) -> list[Target]:
    """Everything that could be named, legal or not."""
    return [*range(len(fight.fighters)), other(fight.side(who))]


def absence(fight: Fight, who: FighterId) -> Refusal | None:
    condition = fight.fighters[who].condition if 0 <= who < len(fight.fighters) else "gone"
    if condition == "gone":
        return Refusal(Why.NO_SUCH_FIGHTER)
    return Refusal(Why.DEAD, who) if condition == "dead" else None


def standing_refusal(fight: Fight, who: FighterId) -> Refusal | None:
    if 0 <= who < len(fight.fighters) and fight.fighters[who].condition == "standing":
        return None
    return absence(fight, who) or Refusal(Why.NOT_STANDING, who)


def patient_refusal(fight: Fight, who: FighterId) -> Refusal | None:
    if why_not := absence(fight, who):
        return why_not
    if fight.fighters[who].standing:
        return Refusal(Why.NOT_DOWN, who)
    return Refusal(Why.BEYOND_HELP, who) if fight.fighters[who].beyond_help else None


def _rival_refusal(fight: Fight, who: FighterId, target: Target, reach: bool) -> Refusal | None:
    if isinstance(target, str):
        there = target != fight.side(who) and fight.cover(target)
        return None if there else Refusal(Why.NO_COVER)
    if why_not := absence(fight, target):
        return why_not
    if fight.fighters[target].side == fight.fighters[who].side:
        return Refusal(Why.NOT_A_RIVAL, target)
    return Refusal(Why.PROTECTED, target) if not reach and is_protected(fight, target) else None


def _taunt_refusal(fight: Fight, who: FighterId, target: Target, reach: bool) -> Refusal | None:
    """H6."""
    side, taunters = fight.fighters[who].side, []
    for rival, each in enumerate(fight.fighters):
        taunts = (each.statuses or each.sheet.traits) and each.side != side and each.taunts
        if taunts and (reach or not is_protected(fight, rival)):
            taunters.append(rival)
    return Refusal(Why.TAUNTED, taunters[0]) if taunters and target not in taunters else None


def strike_refusal(
    fight: Fight, who: FighterId, target: Target, chosen: bool = False
) -> Refusal | None:
    """C8. An attack may also be aimed at the downed (C13). No taunt binds once it is `chosen`."""
    fighter = fight.fighters[who]
    if fighter.sheet.weapon == "melee" and fighter.line != "front":
        return Refusal(Why.MELEE_FROM_BACK, who)
    why_not = _rival_refusal(fight, who, target, reach=False)
    return why_not if why_not or chosen else _taunt_refusal(fight, who, target, reach=False)


def aim_refusal(
    fight: Fight, who: FighterId, ability: Ability, target: Target | None, chosen: bool = False
) -> Refusal | None:
    """For an ability that is about to go on the stack, or has just left it to resolve."""
    if ability.target not in NAMED_AIMS:
        if target is not None:
            return Refusal(Why.TAKES_NO_TARGET)
        if ability.target == "self":
            return None
        if ability.target == "stack":
            hostile = fight.stack and fight.side(fight.stack[-1].owner) != fight.side(who)
            return None if hostile else Refusal(Why.NOTHING_TO_COUNTER)
        return None if struck(fight, Item(who, None, ability)) else Refusal(Why.NO_TARGET)
    if target is None:
        return Refusal(Why.TARGET_NEEDED)
    if ability.target == "rival":
        why_not = _rival_refusal(fight, who, target, ability.reach)
        why_not = why_not or (None if isinstance(target, str) else standing_refusal(fight, target))
        return why_not if why_not or chosen else _taunt_refusal(fight, who, target, ability.reach)
    if isinstance(target, str):
        return Refusal(Why.NOT_COVER)
    if why_not := absence(fight, target):
        return why_not
    if fight.side(target) != fight.side(who):
        return Refusal(Why.NOT_AN_ALLY, target)
    return (standing_refusal if ability.target == "ally" else patient_refusal)(fight, target)


# Listing is the engine's hottest path, so these find in one pass what the refusals above allow.
# A property test holds the two together.


class _Sight(NamedTuple):
    """Whom one team offers to its rivals: the unprotected and its cover, or else its taunters."""

    to_weapons: Sequence[Target]  # the downed too
    to_abilities: Sequence[Target]
    to_reach: Sequence[Target]


def _in_sight(fight: Fight, side: Side) -> _Sight:
    stances = []
    for who, each in enumerate(fight.fighters):
        if each.side == side:
            taunts = each.taunts if each.statuses or each.sheet.traits else False
            stances.append((who, each.line, each.condition, taunts))
    return _sight((side,) if fight.covers[side == "away"] else (), *stances)


@lru_cache(maxsize=4096)
def _sight(cover: tuple[Side, ...], *stances: tuple[FighterId, Line, Condition, bool]) -> _Sight:
    standing = [who for who, _line, condition, _taunts in stances if condition == "standing"]
    alive = [who for who, _line, condition, _taunts in stances if condition in ("standing", "down")]
    front = {who for who, line, _condition, _taunts in stances if line == "front"}
    taunters = {who for who, _line, _condition, taunts in stances if taunts}
    screened = bool(cover or front.intersection(standing))

    def offered(among: list[FighterId], reach: bool) -> tuple[Target, ...]:
        seen = [who for who in among if reach or not screened or who in front]
        return tuple(who for who in seen if who in taunters) or (*seen, *cover)

    return _Sight(offered(alive, False), offered(standing, False), offered(standing, True))


def strikes(fight: Fight, who: FighterId) -> Sequence[Target]:
    """Each legal target of an attack."""
    fighter = fight.fighters[who]
    if fighter.sheet.weapon == "melee" and fighter.line != "front":
        return ()
    return _in_sight(fight, other(fighter.side)).to_weapons


def aims(fight: Fight, who: FighterId, ability: Ability) -> Sequence[Target | None]:
    """Each legal way to aim an ability; `None` for one that names no target."""
    fighters, aim = fight.fighters, ability.target
    side = fighters[who].side
    if aim == "rival":
        sight = _in_sight(fight, other(side))
        return sight.to_reach if ability.reach else sight.to_abilities
    if aim == "ally":
        return fight.standing(side)
    if aim == "downed":
        return [
            ally
            for ally, each in enumerate(fighters)
            if each.condition == "down" and each.side == side and not each.beyond_help
        ]
    return (None,) if aim == "self" or not aim_refusal(fight, who, ability, None) else ()


def can_aim(fight: Fight, who: FighterId, ability: Ability) -> bool:
    """For a standing fighter."""
    if ability.target == "rival":
        # Whoever protects a rival, or draws attacks from them, can be aimed at instead.
        side = fight.fighters[who].side
        for each in fight.fighters:
            if each.side != side and each.condition == "standing":
                return True
    return ability.target == "ally" or bool(aims(fight, who, ability))


def struck(fight: Fight, item: Item) -> tuple[Target, ...]:
    """Whom an item would land on if it resolved now."""
    if item.target is not None:
        return (item.target,)
    assert item.ability is not None
    aim, side = item.ability.target, fight.side(item.owner)
    if aim == "stack":
        return ()
    if aim == "self":
        return (item.owner,)
    if aim == "allies":
        return tuple(fight.standing(side))
    lines = {"rival_front": ("front",), "rival_back": ("back",)}.get(aim, ("front", "back"))
    rivals: list[Target] = [
        who
        for who in fight.standing(other(side))
        if fight.fighters[who].line in lines
        and (item.ability.reach or not is_protected(fight, who))
    ]
    if "front" in lines and fight.cover(other(side)):
        rivals.append(other(side))
    return tuple(rivals)
