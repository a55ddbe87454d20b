"""How long the odds of a huge blast take: dice, with saves, on eight rivals who all differ."""

import time
from statistics import median

from msgspec.structs import replace

from game.content.abilities import Ability, Cost, Effect, SavingThrow
from game.content.sheets import Character, Club
from game.content.statuses import Status
from game.rules.combat.commands import Cast
from game.rules.combat.foresight import forecast
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import Battlefield, Fight, Fighter

_THORN = Ability("thorns", "Thorns", "other", (Effect("damage", "1d4"),), when="hurt")
_THORNS = Status("thorns", "Thorns", triggers=(_THORN,))


def blast(dice: str, *traits: Status) -> Fight:
    effects, save = (Effect("damage", dice, saved="half"),), SavingThrow("dex", 13)
    card = Ability("blast", "Blast", "rivals", effects, Cost(), save=save)
    fighters = [Fighter(Character("Mage", endurance=99, knows=(card,)), "home", "front", 99)]
    for n in range(8):
        sheet = Character(f"Rival {n}", dexterity=n - 2, endurance=30 + 9 * n, traits=traits)
        fighters.append(Fighter(sheet, "away", "front", sheet.endurance, shield=4 * n))
    clubs = Club("Home", "", "sun"), Club("Away", "", "moon")
    return replace(Fight(Battlefield(""), CombatRules(), clubs, tuple(fighters)), phase="main")


def main() -> None:
    fights = {dice: blast(dice) for dice in ("2d6", "20d6", "20d100")}
    for name, fight in (fights | {"20d6, thorns": blast("20d6", _THORNS)}).items():
        spent = []
        for _ in range(9):
            started = time.process_time()
            exact = forecast.__wrapped__(fight, Cast(0, 0)).exact
            spent.append(1000 * (time.process_time() - started))
        print(f"{name:14} {median(spent):5.1f} ms  {'exact' if exact else 'an estimate'}")


if __name__ == "__main__":
    main()
