"""One level against another in matches: the score, what each side does, and how long it thinks.

Each pair of games has equal teams and the same dice, once from each end. A draw counts half.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from statistics import quantiles
from typing import Any
from unittest.mock import patch

from benchmarks import bundled
from benchmarks.contest import contest_parser, score
from benchmarks.homebrew_matches import homebrew_trial
from game.ai import players, simulator
from game.ai.match import footwork, tactics
from game.machine.prompts import Answer
from game.machine.sides import SIDES, Side, other
from game.machine.state import State
from game.rules.match.actions import Action, Contact, Pass, PlayerId, SelfPass
from game.rules.match.declaration import Declare
from game.rules.match.house_rules import MatchRules
from game.rules.match.position import Match
from game.session.seats import Level

DEEDS: dict[str, Callable[[Action | None], bool]] = {
    "passes": lambda action: isinstance(action, Pass),
    "self-passes": lambda action: isinstance(action, SelfPass),
    "tackles": lambda action: isinstance(action, Contact) and action.kind == "tackle",
    "pushes": lambda action: isinstance(action, Contact) and action.kind == "push",
}
BANS = {"pass": ("passes", "self-passes"), "tackle": ("tackles",)}


@contextmanager
def banned(side: Side, deeds: tuple[str, ...]) -> Iterator[None]:
    """The team neither declares these nor moves for them. Its rivals are not told."""

    def without(options: Callable[[Match, PlayerId], Any]) -> Callable[..., list[Action]]:
        return lambda match, who: [
            action
            for action in options(match, who)
            if match.side(who) != side or not any(DEEDS[deed](action) for deed in deeds)
        ]

    def passers(match: Match, who: PlayerId) -> list[tuple[PlayerId, float]]:
        return [] if match.side(who) == side and "passes" in deeds else ready(match, who)

    ready = footwork._passers
    with (
        patch.object(footwork, "_passers", passers),
        patch.object(tactics, "_ideas", without(tactics._ideas)),
        patch.object(footwork, "ventures", without(tactics.ventures)),
    ):
        yield


class Watch:
    """Stands between the simulator and the players, and notes what one team does."""

    def __init__(self, side: Side) -> None:
        self.side = side
        self.lead = 0  # in points, at the last decision
        self.phases: dict[object, float] = defaultdict(float)
        self.actions: dict[tuple[int, PlayerId], Action | None] = {}

    def decide(self, state: State[Match], level: Level, seed: int) -> Answer:
        started, match = time.process_time(), state.position
        self.lead = match.points(self.side) - match.points(other(self.side))
        answer = players.decide(state, level, seed)
        if state.prompt and state.prompt.teams[0] == self.side:
            self.phases[match.turn, state.prompt] += time.process_time() - started
            if isinstance(answer, Declare):
                self.actions[match.turn, answer.player] = answer.action
        return answer


def main() -> None:
    parser = contest_parser(__doc__)
    parser.add_argument("--size", type=int, default=3, help="players a side")
    parser.add_argument("--turns", type=int, default=MatchRules().turn_limit)
    parser.add_argument("--homebrew", action="store_true", help="not the bundled teams in turn")
    parser.add_argument("--ban", choices=BANS, help="what the rival may not do")
    given = parser.parse_args()
    teams, stadium = list(bundled.teams(given.size).values()), bundled.stadium()
    results, deeds, phases = Counter[str](), Counter[str](), list[float]()
    started, lead = time.process_time(), 0
    for seed in range(given.seed, given.seed + given.games // 2):
        team = teams[seed % len(teams)]
        trial = simulator.Trial(stadium, (team, team), (given.level, given.rival), seed=seed)
        trial = trial._replace(match_rules=MatchRules(turn_limit=given.turns))
        if given.homebrew:
            trial = homebrew_trial(Random(seed), trial)
        for ours, theirs in (SIDES, SIDES[::-1]):
            watch = Watch(ours)
            levels = trial.levels if ours == "home" else trial.levels[::-1]
            with (
                banned(theirs, BANS.get(given.ban, ())),
                patch.object(simulator, "decide", watch.decide),
            ):
                played = simulator.play(trial._replace(levels=levels), 0)
            results[{ours: "won", "draw": "drawn"}.get(played.result, "lost")] += 1
            lead += watch.lead
            phases += watch.phases.values()
            for deed, is_it in DEEDS.items():
                deeds[deed] += sum(map(is_it, watch.actions.values()))
    games = results.total()
    share, counts = score(results)
    print(f"{given.level} against {given.rival}: {share:.1%} of {games} ({counts})")
    print(f"Its mean lead at the last decision: {lead / games:+.1f} points")
    print("Its team, a match:", ", ".join(f"{deeds[each] / games:.1f} {each}" for each in DEEDS))
    print(f"95% of its {len(phases)} phases take at most {quantiles(phases, n=20)[-1]:.2f} s")
    print(f"{(time.process_time() - started) / games:.2f} s of CPU a game")


if __name__ == "__main__":
    main()
