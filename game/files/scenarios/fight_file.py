"""Reading a fight scenario into a position."""

from typing import NamedTuple

from msgspec.structs import replace

from game.abilities import COLOURS, LINES
from game.combat.house_rules import CombatRules
from game.combat.position import FATAL_FALL, Fight, Fighter
from game.files.abilities import MAX_AMOUNT, read_mana
from game.files.battlefields import BATTLEFIELD_KEYS, read_battlefield
from game.files.house_rules import read_rules
from game.files.scenarios.common import COMMON_KEYS, default_clubs, read_roster, read_seed
from game.files.teams import CHARACTER_KEYS
from game.files.typed import Fields
from game.machine.dice import Dice
from game.sheets import Character, Side

_KEYS = (*COMMON_KEYS, *BATTLEFIELD_KEYS, "fighters", "script")
_FIGHTER_KEYS = (*CHARACTER_KEYS, "team", "line", "current", "mana", "energy", "falls")


class FightScenario(NamedTuple):
    position: Fight
    dice: Dice
    script: str


def read_fight(file: Fields) -> FightScenario:
    file.only(_KEYS)
    rules = read_rules(file.get("rules", {}), CombatRules)
    field = read_battlefield(file, "")
    roster = read_roster(file, "fighters", _FIGHTER_KEYS)
    fighters = tuple(_fighter(*each, rules) for each in roster)
    position = Fight(field, rules, default_clubs(), fighters, field.cover)
    return FightScenario(position, Dice(read_seed(file)), file.get("script", "").text())


def _fighter(entry: Fields, side: Side, sheet: Character, rules: CombatRules) -> Fighter:
    current = entry.get("current", sheet.endurance).integer(0, sheet.endurance)
    down = current == 0
    fighter = Fighter(
        sheet,
        side,
        entry.get("line", "front").word(LINES),
        current,
        energy=entry.get("energy", 0).integer(0, MAX_AMOUNT),
        mana=read_mana(entry.get("mana", {}).fields(COLOURS), MAX_AMOUNT),
        falls=entry.get("falls", int(down)).integer(int(down), FATAL_FALL - 1 + down),
    )
    if not down:
        return fighter
    return replace(
        fighter,
        condition="dead" if fighter.falls == FATAL_FALL else "down",
        line=fighter.line if rules.downed_stay else "back",
    )
