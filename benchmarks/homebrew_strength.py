"""One level against another in fights of random homebrew.

Each team meets its own copy twice, once from each end. A draw counts half, and no team is left out.
"""

import argparse
import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks.homebrew import homebrew_team
from game.ai.simulator import Trial, play
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import Battlefield
from game.session.seats import LEVELS

_RULES = CombatRules(round_limit=30)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("rival", choices=LEVELS)
    parser.add_argument("games", type=int)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--each", action="store_true", help="print every game")
    given = parser.parse_args()
    ends = {"home": (given.level, given.rival), "away": (given.rival, given.level)}
    results, started = Counter[str](), time.process_time()
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(given.seed, given.seed + given.games // 2):
            team = homebrew_team(seed, Path(folder))
            for end, levels in ends.items():
                trial = Trial(Battlefield(""), (team, team), levels, combat_rules=_RULES, seed=seed)
                played = play(trial, 0)
                result = {end: "won", "draw": "drawn"}.get(played.result, "lost")
                results[result] += 1
                if given.each:
                    spent = f"({time.process_time() - started:.0f} s so far)"
                    print(seed, end, result, f"in {played.length} rounds", spent, flush=True)
    games = results.total()
    share = (results["won"] + results["drawn"] / 2) / games
    counts = ", ".join(f"{results[each]} {each}" for each in ("won", "drawn", "lost"))
    print(f"{given.level} against {given.rival}: {share:.1%} of {games} ({counts})")
    print(f"{(time.process_time() - started) / games:.2f} s of CPU a game")


if __name__ == "__main__":
    main()
