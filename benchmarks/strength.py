"""One level against another, with equal teams, both ends played and a draw counting half."""

import argparse
import time

from benchmarks import bundled
from game.ai.simulator import Tally, Trial, play_all
from game.session.seats import LEVELS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("match", "combat"))
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("rival", choices=LEVELS)
    parser.add_argument("games", type=int)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    place = bundled.stadium() if given.game == "match" else bundled.battlefields()["ruins"]
    team, started = bundled.teams()["ember-court"], time.process_time()
    wins = draws = games = 0
    for end, levels in enumerate(((given.level, given.rival), (given.rival, given.level))):
        trial = Trial(place, (team, team), levels, seed=given.seed + end)
        tally = Tally(play_all(trial, given.games // 2, given.jobs))
        wins += tally.results["away" if end else "home"]
        draws += tally.results["draw"]
        games += tally.games
    print(f"{given.level} against {given.rival}: {(wins + draws / 2) / games:.1%}", end=" ")
    print(f"({wins} won, {draws} drawn, {games - wins - draws} lost)")
    if given.jobs == 1:
        print(f"{(time.process_time() - started) / games:.2f} s of CPU a game")


if __name__ == "__main__":
    main()
