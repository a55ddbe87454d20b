"""Why a computer player does what it does in a fight."""

from enum import Enum

from game.machine.sides import Side
from game.rules.combat.commands import Attack, Cast, Channel, Command, Reposition, Revive, UseInnate
from game.rules.combat.foresight import foresee
from game.rules.combat.position import Fight, Fighter


class Motive(Enum):
    WIN = "win"
    FINISH = "finish"
    DOWN = "down"
    INTERRUPT = "interrupt"
    DAMAGE = "damage"
    BREAK_COVER = "break-cover"
    SUMMON = "summon"
    HINDER = "hinder"
    COUNTER = "counter"
    REVIVE = "revive"
    SAVE = "save"
    HEAL = "heal"
    PROTECT = "protect"
    STRENGTHEN = "strengthen"
    BOLSTER = "bolster"
    CHANNEL = "channel"
    BUILD_ENERGY = "build-energy"
    ADVANCE = "advance"
    RETREAT = "retreat"
    KEEP_MANA = "keep-mana"
    NOTHING_BETTER = "nothing-better"
    READY = "ready"
    MERCY = "mercy"


def motive_to_pass(fight: Fight, side: Side) -> Motive:
    has_mana = any(any(fight.fighters[who].mana) for who in fight.standing(side))
    return Motive.KEEP_MANA if has_mana else Motive.NOTHING_BETTER


def motive_of(fight: Fight, side: Side, command: Command) -> Motive:
    fighter = fight.fighters[command.fighter]
    match command:
        case Channel():
            return Motive.CHANNEL
        case Revive():
            return Motive.REVIVE
        case Reposition():
            return Motive.ADVANCE if fighter.line == "back" else Motive.RETREAT
        case Cast(ability=index) if fighter.sheet.knows[index].target == "stack":
            return Motive.COUNTER
    changes = _changes(foresee(fight)[0], foresee(fight, command)[0], side)
    if isinstance(command, UseInnate) and fighter.sheet.innate[command.ability].tier == "power":
        changes.add(Motive.BUILD_ENERGY)
        changes &= {Motive.WIN, Motive.DOWN, Motive.INTERRUPT, Motive.BUILD_ENERGY}
    fallback = Motive.DAMAGE if isinstance(command, Attack) else Motive.HINDER
    return next((motive for motive in Motive if motive in changes), fallback)


def _has_gained(was: Fighter, now: Fighter) -> bool:
    richer = now.ap + now.gained > was.ap + was.gained or sum(now.mana) > sum(was.mana)
    return richer or now.statuses != was.statuses


def _changes(without: Fight, after: Fight, side: Side) -> set[Motive]:
    """What a command achieves. `Motive` lists these with the weightiest first."""
    found = {
        Motive.WIN: after.result == side,
        Motive.PROTECT: after.cover(side) > without.cover(side),
        Motive.BREAK_COVER: sum(after.covers) < sum(without.covers),
        Motive.SUMMON: len(after.team(side)) > len(without.team(side)),
    }
    changes = {motive for motive, holds in found.items() if holds}
    for was, now in zip(without.fighters, after.fighters, strict=False):
        if was.side == side:
            found = {
                Motive.REVIVE: now.standing and not was.standing and now.falls == was.falls,
                Motive.SAVE: now.falls < was.falls,
                Motive.HEAL: now.endurance > was.endurance or now.lasting != was.lasting,
                Motive.PROTECT: now.shield > was.shield or now.line != was.line,
                Motive.BOLSTER: _has_gained(was, now),
            }
            if now.weapon_damage > was.weapon_damage:
                found = {Motive.STRENGTHEN: True}
        else:
            found = {
                Motive.FINISH: was.alive and not now.alive,
                Motive.DOWN: was.standing and not now.standing,
                Motive.INTERRUPT: bool(was.revival and not now.revival),
                Motive.DAMAGE: now.endurance + now.shield < was.endurance + was.shield,
            }
        changes |= {motive for motive, holds in found.items() if holds}
    return changes
