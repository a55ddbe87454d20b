"""How good a position is for one team, in points of endurance."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from game.ai.combat import reserves
from game.ai.combat.bearing import statuses_worth
from game.content.amounts import typical
from game.machine.sides import Side
from game.rules.combat.position import FATAL_FALL, Battlefield, Fight, Fighter

WIN = 10_000.0

# A fighter's last points of endurance count for most, which is what focuses damage.
_PRESENCE = 0.6
_CURVE = 1.8
_SLOPE = 0.32
# No point is worth less than the mana that would take it, however tough and harmless its owner.
_LEAST_SLOPE = 0.85
_LEVELS_OFF = (_CURVE / 2 / (_LEAST_SLOPE - _SLOPE)) ** 2  # endurance, for each point of output
_DOOMED = 0.3  # of their presence, when burns are going to down them
_SECOND_LIFE = 0.3  # of what they would be worth on rising
_LINGERING = 0.2  # of that, lost with each turn spent down
_SAFE_REVIVAL = 0.7
_RISKY_REVIVAL = 0.15

_MANA = 0.83
_ANY_MANA = 0.04  # a point, so that a full hoard does not stop the channelling
_ENERGY = 0.65
_BURN = 0.85
_REGEN = 0.7
_WEAPON = 0.75  # for a point of strengthening or weakening, each turn
_DRAINED_AP = 1.2
_MELEE_BEHIND = 1.5
_COVER = 0.65
_WALL = 0.4  # for a point of shield that the rivals cannot go round
# Past these, more is worth nothing, so a free ability is not cast for ever.
_MOST_COVER = 20
_MOST_STRENGTH = 20
_MOST_GAINED = 3
_LONGEST = 3

_DANGER = 0.28  # of what the rivals could do to us in their next turns
_PROMISE = 0.25  # of what we could do to them
_SPELL_THREAT = 0.7
_SPILL = 0.7  # for damage left over once its first target is gone

# In a long fight a team's own losses count for less each round, or thorns would make a stand-off.
_PATIENT_ROUNDS = 8
_BOLDER = 0.8
_BOLDEST_ROUND = 20


class Standing(NamedTuple):
    """One fighter, seen apart from the others."""

    worth: float
    output: float = 0
    health: float = 0  # endurance once burns and regens have run
    body: float = 0  # the part of `worth` that going down would lose
    punch: float = 0  # damage that they could deal by their next turn's end
    on_rising: float = 0  # what being revived would add
    taunts: bool = False


def _body(output: float, health: float) -> float:
    if health <= 0:
        return _DOOMED * _PRESENCE * output
    curved = min(health, _LEVELS_OFF * output)
    worth = _PRESENCE * output + _CURVE * sqrt(output * curved) + _SLOPE * curved
    return worth + _LEAST_SLOPE * (health - curved)


def _risen(fighter: Fighter, output: float, falls: int) -> float:
    if falls >= FATAL_FALL or fighter.beyond_help or fighter.sheet.minion:
        return 0
    return _body(output, max(1, fighter.sheet.endurance >> max(1, falls)))


@lru_cache(maxsize=1 << 12)
def _standing(fighter: Fighter, field: Battlefield, attacked: bool) -> Standing:
    sheet = fighter.sheet
    output = reserves.output(sheet, field.mana)
    mana = reserves.mana_reserve(sheet, fighter.mana, field.mana)
    energy = reserves.energy_reserve(sheet, fighter.energy)
    kept = _MANA * mana.worth + _ENERGY * energy.worth
    kept += _ANY_MANA * sum(fighter.mana) * bool(mana.worth)
    next_life = _SECOND_LIFE * _risen(fighter, output, fighter.falls + 1)
    if not fighter.standing:
        risen = _risen(fighter, output, fighter.falls)
        worth = _SECOND_LIFE * risen * (1 - _LINGERING * fighter.turns_down)
        return Standing(worth, on_rising=risen + next_life + kept - worth)
    health, edge = float(fighter.endurance), 0
    for each in fighter.lasting:
        turns = min(each.turns, _LONGEST)
        if each.kind == "burn":
            health -= _BURN * each.amount * turns
        elif each.kind == "regen":
            health += _REGEN * each.amount * turns
        else:
            edge += each.amount * (turns - attacked) * (1 if each.kind == "strengthen" else -1)
    health = min(health, sheet.endurance)
    body = _body(output, health)
    worth = body + next_life + kept
    worth += _WEAPON * max(-_LONGEST * typical(sheet.damage), min(edge, _MOST_STRENGTH))
    worth -= _DRAINED_AP * min(fighter.drained, sheet.action_points)
    worth += _DRAINED_AP * min(fighter.gained, _MOST_GAINED)
    worth -= _MELEE_BEHIND * (sheet.weapon == "melee" and fighter.line == "back")
    spells = mana.harm + energy.harm + reserves.income(sheet, field.mana).harm
    blow = 0 if fighter.forbids("attack") else typical(sheet.damage) + fighter.change("damage")
    threat = 0 if fighter.forbids("cast") else _SPELL_THREAT * spells
    punch = max(0, blow) * sheet.turns_a_round + threat
    taunts = any(status.taunts for status in fighter.bearing)
    return Standing(worth, output, health, body, punch, taunts=taunts)


def _at_risk(exposed: list[tuple[Standing, int]], cover: int, punch: float) -> float:
    """What a team loses if all that damage goes where it hurts most."""
    worst = 0.0
    punch -= cover
    for each, shield in exposed:
        damage = punch - shield
        if damage > 0:
            left = each.health - damage
            kept = _body(each.output, left) if left > 0 else _SPILL * left
            if each.body - kept > worst:
                worst = each.body - kept
    return worst


def appraise(fight: Fight, side: Side) -> float:
    """For a position with an empty stack."""
    if fight.result:
        return 0 if fight.result == "draw" else WIN if fight.result == side else -WIN
    field, turn, mover = fight.field, fight.turn, fight.active.side
    attacker = turn.active if turn.attacked or fight.phase in ("main2", "end") else None
    # Each of these has the rivals first, and then us.
    worth, punch = [0.0, 0.0], [0.0, 0.0]
    front: tuple[list[tuple[Standing, int]], ...] = ([], [])
    back: tuple[list[tuple[Standing, int]], ...] = ([], [])
    patients = []
    for who, fighter in enumerate(fight.fighters):
        ours = fighter.side == side
        if fighter.condition == "standing":
            each = _standing(fighter, field, who == attacker)
            worth[ours] += each.worth
            punch[ours] += each.punch
            if fighter.statuses:
                spells = reserves.income(fighter.sheet, field.mana).worth
                worth[ours] += statuses_worth(fighter, spells, who == turn.active != attacker)
            fades = who > turn.active and fighter.side == mover  # before the rivals move
            line = front if fighter.line == "front" else back
            line[ours].append((each, 0 if fades else fighter.shield))
        elif fighter.condition == "down":
            each = _standing(fighter, field, False)
            worth[ours] += each.worth
            if fighter.revival:
                patients.append((ours, fight.fighters[fighter.revival.reviver], each.on_rising))
    covers = fight.covers if side == "away" else fight.covers[::-1]
    for ours, reviver, gain in patients:
        safe = not ours or (reviver.line == "back" and (front[ours] or covers[ours]))
        worth[ours] += gain * (_SAFE_REVIVAL if safe else _RISKY_REVIVAL)
    for team, weight in enumerate((_PROMISE, _DANGER)):
        exposed, cover = (front[team], 0) if front[team] else (back[team], covers[team])
        exposed = [pair for pair in exposed if pair[0].taunts] or exposed
        if exposed and team == (mover == side):  # the others' shields are about to fade
            worth[team] += _WALL * min(punch[1 - team], *[shield for _, shield in exposed])
        worth[team] += _COVER * min(covers[team], _MOST_COVER)
        worth[team] -= weight * _at_risk(exposed, cover, punch[1 - team])
    caution = _BOLDER ** max(0, min(fight.round, _BOLDEST_ROUND) - _PATIENT_ROUNDS)
    return caution * worth[1] - worth[0]
