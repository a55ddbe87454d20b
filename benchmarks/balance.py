"""Every bundled team against every other, from both ends, played by `normal`."""

import argparse
from collections import Counter
from itertools import permutations

from benchmarks import bundled
from game.ai.simulator import Tally, Trial, play
from game.files.definitions import bundled_abilities
from game.rules.combat.position import Battlefield
from game.rules.match.arena import Arena


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("match", "combat"))
    parser.add_argument("games", type=int, help="for each pair of teams")
    parser.add_argument("size", type=int, nargs="?", default=3)
    parser.add_argument("--seed", type=int, default=1000)
    given = parser.parse_args()
    places: list[Arena | Battlefield] = [bundled.stadium()]
    if given.game == "combat":
        places = [*bundled.battlefields().values()]
    teams, tally = bundled.teams(given.size), Tally()
    halves: Counter[tuple[str, str]] = Counter()  # half-points won by one team from another
    for pair, (home, away) in enumerate(permutations(teams, 2)):
        for number in range(given.games // 2):
            place, sides = places[number % len(places)], (teams[home], teams[away])
            played = play(Trial(place, sides, ("normal", "normal"), seed=given.seed + pair), number)
            tally.add(played)
            won = {"home": 2, "draw": 1, "away": 0}[played.result]
            halves.update({(home, away): won, (away, home): 2 - won})
    for team in teams:
        shares = {
            rival: halves[team, rival] / (given.games // 2 * 4) for rival in teams if rival != team
        }
        each = ", ".join(f"{share:.0%} against {rival}" for rival, share in shares.items())
        print(f"{team}: {sum(shares.values()) / len(shares):.1%} ({each})")
    print(f"home wins {tally.share(tally.results['home']):.0%}; endings {dict(tally.endings)}")
    print(f"mean length {tally.mean_length:.1f}")
    if given.game == "combat":
        print(f"4 to 8 rounds: {tally.share(sum(4 <= n <= 8 for n in tally.lengths)):.0%}")
        print(
            "never used:", ", ".join(sorted(set(bundled_abilities()) - set(tally.uses))) or "none"
        )


if __name__ == "__main__":
    main()
