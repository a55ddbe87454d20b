"""One level against another in fights of random homebrew.

Each team meets its own copy twice, once from each end, and a draw counts half.
"""

import tempfile
import time
from collections import Counter
from itertools import count
from pathlib import Path

from benchmarks.contest import contest_parser, score
from benchmarks.homebrew import homebrew_team
from game.ai.simulator import Played, Trial, play
from game.content.sheets import Team
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import Battlefield
from game.session.seats import Level

_ROUNDS = 30
_TRIAL_ROUNDS = 12


def _mirror(team: Team, levels: tuple[Level, Level], rounds: int, seed: int) -> Played:
    rules = CombatRules(round_limit=rounds)
    return play(Trial(Battlefield(""), (team, team), levels, combat_rules=rules, seed=seed), 0)


def _stalls(team: Team) -> bool:
    return _mirror(team, ("normal", "normal"), _TRIAL_ROUNDS, seed=0).result == "draw"


def main() -> None:
    parser = contest_parser(__doc__)
    parser.add_argument("--each", action="store_true", help="print every game")
    parser.add_argument(
        "--decidable",
        action="store_true",
        help=f"leave out a team if two `normal` players have no winner in {_TRIAL_ROUNDS} rounds",
    )
    given = parser.parse_args()
    ends = {"home": (given.level, given.rival), "away": (given.rival, given.level)}
    results, left_out, seeds = Counter[str](), 0, count(given.seed)
    with tempfile.TemporaryDirectory() as folder:
        while results.total() < given.games:
            team = homebrew_team(seed := next(seeds), Path(folder))
            if given.decidable and _stalls(team):
                left_out += 1
                continue
            for end, levels in ends.items():
                played = _mirror(team, levels, _ROUNDS, seed)
                result = {end: "won", "draw": "drawn"}.get(played.result, "lost")
                results[result] += 1
                if given.each:
                    spent = f"({time.process_time():.0f} s of CPU so far)"
                    print(seed, end, result, f"in {played.length} rounds", spent, flush=True)
    share, counts = score(results)
    print(f"{given.level} against {given.rival}: {share:.1%} ({counts}); {left_out} teams left out")


if __name__ == "__main__":
    main()
