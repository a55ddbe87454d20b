"""How long `hard` thinks in a fight, in processor time, against `normal` with bundled teams.

A phase's figure is all that its team decides in it, responses included.
"""

import argparse
import time
from collections import defaultdict
from statistics import quantiles

from benchmarks import bundled
from game.ai.players import decide, decision_seed
from game.content.sheets import Team
from game.machine.dice import Dice
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.turns import from_lines, muster
from game.session.seats import Seat, Seating
from game.session.session import Session


def thoughts(thinkers: Team, rivals: Team, seed: int) -> tuple[list[float], list[float]]:
    """In each phase of their own turns, and in each whole turn of a minion of theirs."""
    rules, seating = (
        CombatRules(round_limit=8),
        Seating(Seat("home", "hard"), Seat("away", "normal")),
    )
    fight = muster(bundled.battlefields()["ruins"], thinkers, rivals, rules)
    session = Session(*from_lines(fight), Dice(seed), seating, rules)
    phases: dict[tuple[int, str], float] = defaultdict(float)
    minions: dict[int, float] = defaultdict(float)
    while not (fight := session.position).result:
        prompt = session.state.prompt
        if not (prompt and prompt.teams):
            session.go_on()
            continue
        seat, started = seating.of_team(prompt.teams[0]), time.process_time()
        choice = decision_seed(seed, len(session.moments))
        answer = decide(session.state, seat.level or "random", choice)
        taken = time.process_time() - started
        if seat.level == "hard" and fight.active.side == "home":
            phases[fight.turn.number, fight.phase] += taken
            if fight.active.sheet.minion:
                minions[fight.turn.number] += taken
        session.submit(seat, answer, settle=False)
    return [*phases.values()], [*minions.values()]


def _report(what: str, times: list[float]) -> None:
    slow = quantiles(times, n=20, method="inclusive")[-1]
    print(f"{what}: {len(times)}, 95th percentile {slow:.2f} s, longest {max(times):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, help="of each kind")
    parser.add_argument("--seed", type=int, default=1000)
    given = parser.parse_args()
    teams, eight = [*bundled.teams().values()], bundled.eight_heroes()
    seeds = range(given.seed, given.seed + given.games)
    small = [thoughts(teams[seed % 4], teams[(seed + 1) % 4], seed)[0] for seed in seeds]
    _report("Phases at 3 a side", [each for game in small for each in game])
    large = [thoughts(eight, eight, seed)[0] for seed in seeds]
    _report("Phases at 8 a side", [each for game in large for each in game])
    hordes = (
        (bundled.horde("lich", *["skeleton"] * 4), teams[0]),
        (bundled.horde(*["skeleton", "goblin"] * 4), eight),
    )
    crowds = [thoughts(*sides, seed)[1] for seed in seeds for sides in hordes]
    _report("Minions' whole turns", [each for game in crowds for each in game])


if __name__ == "__main__":
    main()
