"""Reading a fight scenario into a position."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.content.abilities import COLOURS, LASTING_KINDS, LINES
from game.content.definitions import Definitions, carrying_also
from game.content.sheets import MAX_FIGHTERS, Character
from game.content.validity import MAX_AMOUNT, RANGES
from game.files.abilities import read_mana
from game.files.battlefields import BATTLEFIELD_KEYS, read_battlefield
from game.files.characters import CHARACTER_KEYS
from game.files.effects import read_id
from game.files.faults import read_each, read_together
from game.files.house_rules import read_rules
from game.files.scenarios.common import (
    COMMON_KEYS,
    identified,
    read_clubs,
    read_dice,
    read_roster,
    read_scope,
)
from game.files.scenarios.dm_commands import read_markers
from game.files.typed import Fields, Value
from game.machine.dice import Dice
from game.machine.sides import SIDES, Side
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import (
    FATAL_FALL,
    TURNS_TO_DIE,
    Borne,
    Fight,
    Fighter,
    FighterId,
    Lasting,
    Phase,
    Revival,
    TriggerId,
)
from game.text.translation import _

_LAST_ROUND = 9999
_KEYS = (*COMMON_KEYS, *BATTLEFIELD_KEYS, "fighters", "script", "round", "first", "turn")
_FIGHTER_KEYS = (
    *CHARACTER_KEYS,
    *("team", "line", "current", "mana", "energy", "falls"),
    *("shield", "ap_left", "drained", "lasting", "turns_down", "dead", "revived_by", "no_revival"),
    *("statuses", "gained", "spent", "summoned_by", "markers", "hidden"),
)
_TURN_KEYS = ("of", "phase", "attacked", "channelled", "innate", "streak")


class FightScenario(NamedTuple):
    position: Fight
    dice: Dice
    script: str
    path: Path
    known: Definitions
    opener: FighterId | None = None  # whose turn is about to begin, if not the first fighter's


def read_fight(file: Fields) -> FightScenario:
    file.only(_KEYS)
    rules, field, roster, clubs = read_together(
        lambda: read_rules(file.get("rules", {}), CombatRules),
        lambda: read_battlefield(file, ""),
        lambda: read_roster(file, "fighters", _FIGHTER_KEYS, MAX_FIGHTERS),
        lambda: read_clubs(file),
    )
    roster, known = identified(roster, clubs), read_scope(file)
    names = [sheet.name for _entry, _side, sheet in roster]
    fight = Fight(
        field,
        rules,
        clubs,
        tuple(read_each(lambda each: _fighter(*each, rules, known), roster)),
        field.cover,
        file.get("first", "home").word(SIDES),
        file.get("round", 1).integer(1, rules.round_limit or _LAST_ROUND),
        dm=file.get("dm", False).flag(),
    )
    for who, (entry, side, _sheet) in enumerate(roster):
        if "revived_by" in entry:
            reviver = names.index(entry["revived_by"].word(names))
            if fight.fighters[who].condition != "down" or not fight.fighters[reviver].standing:
                entry["revived_by"].fail(_("Only a standing fighter can be reviving a downed one."))
            fight = fight.with_fighter(who, revival=Revival(reviver, -1))
        if "summoned_by" in entry:
            earlier = [names[each] for each in fight.team(side) if each < who]
            fight = fight.with_fighter(
                who, summoner=names.index(entry["summoned_by"].word(earlier))
            )
    turn = file.get("turn", {}).fields(_TURN_KEYS)
    opener = names.index(turn["of"].word(names)) if turn.values else None
    if opener is not None and "phase" in turn:
        fight = _in_mid_turn(fight, opener, turn)
    dice = read_dice(file, names, [each.name for each in known.creatures.values()])
    return FightScenario(fight, dice, file.get("script", "").text(), file.path, known, opener)


def _in_mid_turn(fight: Fight, who: FighterId, turn: Fields) -> Fight:
    phases: tuple[Phase, ...] = ("main", "attack", "main2")
    return replace(fight, phase=turn["phase"].word(phases)).with_turn(
        active=who,
        attacked=turn.get("attacked", False).flag(),
        channelled=turn.get("channelled", 0).integer(0, MAX_AMOUNT),
        used_innate=turn.get("innate", False).flag(),
        streak=turn.get("streak", 1).integer(*RANGES["turns_a_round"]),
    )


def _spent(item: Value, known: Definitions) -> tuple[TriggerId, int | None]:
    """A trigger with `once` that has fired: in this turn, or in the fight."""
    entry = item.fields(("id", "trigger"))
    status = known.statuses[read_id(entry["id"], known.statuses)]
    if not status.triggers:
        entry["id"].fail(_("This status has no triggers. Remove it from the list."))
    place = entry.get("trigger", 1).integer(1, len(status.triggers)) - 1
    return (status.id, place), 0 if status.triggers[place].once == "turn" else None


def _lasting(item: Value) -> Lasting:
    entry = item.fields(("kind", "amount", "turns"))
    amount, turns = (
        entry["amount"].integer(0, 99 * MAX_AMOUNT),
        entry["turns"].integer(1, MAX_AMOUNT),
    )
    return Lasting(entry["kind"].word(LASTING_KINDS), amount, turns)


def _borne(item: Value, known: Definitions) -> Borne:
    entry = item.fields(("id", "turns"))
    turns = entry["turns"].integer(*RANGES["status_turns"]) if "turns" in entry else None
    return Borne(known.statuses[read_id(entry["id"], known.statuses)], turns)


def _fighter(
    entry: Fields, side: Side, sheet: Character, rules: CombatRules, known: Definitions
) -> Fighter:
    dead = entry.get("dead", False).flag()
    current = 0 if dead else entry.get("current", sheet.endurance).integer(0, sheet.endurance)
    down = current == 0
    fighter = Fighter(
        sheet,
        side,
        entry.get("line", "front").word(LINES),
        current,
        energy=entry.get("energy", 0).integer(0, MAX_AMOUNT),
        mana=read_mana(entry.get("mana", {}).fields(COLOURS), MAX_AMOUNT),
        falls=entry.get("falls", int(down)).integer(int(down), FATAL_FALL - 1 + down),
        ap=entry.get("ap_left", 0).integer(0, MAX_AMOUNT),
        beyond_help=entry.get("no_revival", False).flag(),
        spent=tuple(_spent(item, known) for item in entry.get("spent", []).items()),
        markers=read_markers(entry.get("markers", [])),
        hidden=entry.get("hidden", False).flag(),
    )
    if not down:
        listed = (_borne(item, known) for item in entry.get("statuses", []).items())
        borne = {each.status.id: each for each in listed if each.status not in sheet.traits}
        bearer = known.equip(Character("", traits=tuple(each.status for each in borne.values())))
        return replace(
            fighter,
            sheet=carrying_also(sheet, bearer),
            statuses=tuple(borne.values()),
            gained=entry.get("gained", 0).integer(0, 99 * MAX_AMOUNT),
            shield=entry.get("shield", 0).integer(0, 99 * MAX_AMOUNT),
            drained=entry.get("drained", 0).integer(0, 99 * MAX_AMOUNT),
            lasting=tuple(map(_lasting, entry.get("lasting", []).items())),
        )
    # Whoever has just gone down is dragged back, but may have been moved since.
    placed = rules.downed_stay or ("turns_down" in entry and "line" in entry)
    return replace(
        fighter,
        condition="dead" if dead or sheet.minion or fighter.falls == FATAL_FALL else "down",
        turns_down=entry.get("turns_down", 0).integer(0, TURNS_TO_DIE - 1),
        line=fighter.line if placed else "back",
    )
