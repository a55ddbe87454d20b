"""How often two people are stopped by a response window, in fights of 3 a side.

python -m benchmarks.prompts [FIGHTS] [SEED]

`normal` chooses for both, but only when the table asks. A prompt is one team being asked.
"""

import sys
from collections import Counter
from itertools import cycle, permutations
from statistics import median

from benchmarks import bundled
from game.ai.players import decide, decision_seed
from game.ai.simulator import ROUND_LIMIT
from game.content.sheets import Team
from game.machine.dice import Dice
from game.machine.prompts import Done
from game.rules.combat.commands import Cast
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import Battlefield
from game.rules.combat.stack import Responding
from game.rules.combat.turns import from_lines, muster
from game.session.seats import TABLE, Seat, Seating, Stop
from game.session.session import Session


def count(
    field: Battlefield, teams: tuple[Team, Team], stops: tuple[Stop, ...], seed: int
) -> Counter[str]:
    rules = CombatRules(round_limit=ROUND_LIMIT)
    seating = Seating(Seat("home", stops=stops), Seat("away", stops=stops))
    session = Session(*from_lines(muster(field, *teams, rules)), Dice(seed), seating, rules)
    session.settle()
    found: Counter[str] = Counter()
    while (prompt := session.state.prompt) and not session.position.result:
        if not prompt.teams:
            session.submit(TABLE, Done())
            continue
        answer = decide(session.state, "normal", decision_seed(seed, len(session.moments)))
        if isinstance(prompt, Responding):
            fight = session.position
            found["prompts"] += 1
            found["of them about its own item"] += any(
                fight.side(i.owner) == prompt.side for i in fight.stack[-1:]
            )
            found["on an empty stack"] += not fight.stack
            found["responses"] += isinstance(answer, Cast)
            attackers = (item.owner for item in fight.stack[-1:] if not item.ability)
            found["about a minion's attack"] += any(fight.sheet(who).minion for who in attackers)
        session.submit(seating.of_team(prompt.teams[0]), answer)
    return found


def main(fights: int = 120, seed: int = 0) -> None:
    heroes = bundled.teams().values()
    horde = bundled.horde("goblin", "skeleton", "skeleton")
    tables = {
        "Bundled teams": list(permutations(heroes, 2)),
        "Against three minions": [(team, horde) for team in heroes],
    }
    wishes: dict[str, tuple[Stop, ...]] = {
        "by default": (),
        "stopping at every response": ("stack",),
    }
    for name, pairs in tables.items():
        for wish, stops in wishes.items():
            games = zip(range(fights), cycle(bundled.battlefields().values()), cycle(pairs))
            counts = [
                count(field, teams, stops, decision_seed(seed, n)) for n, field, teams in games
            ]
            medians = (f"{median(each[key] for each in counts):g} {key}" for key in counts[0])
            print(f"{name}, {wish} (median of {fights}): {', '.join(medians)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
