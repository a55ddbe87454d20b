"""A game as examples: each position between turns, and what the next turn could have made of it.

The dice are averaged out, so a few thousand games are enough.
"""

from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.ai.match.judgement import settled, spread
from game.ai.match.resolving import Branches, after_action
from game.ai.match.survey import survey
from game.ai.match.worth import essence
from game.rules.match.position import Match, Sphere
from game.rules.match.resolution import resolution_order
from tools.train_judgement.games import kept_game

MOST_OUTCOMES = 8
LIKELY = 0.12  # an outcome that is never left out
OPEN = -1  # the result of a position that has none yet
_FOR_HOME = {"home": 1, "draw": 0.5, "away": 0, None: OPEN}


class Positions(NamedTuple):
    numbers: np.ndarray  # a row for each of the two spheres
    signs: np.ndarray  # of each sphere: 1 for home's, and −1 for away's
    advantages: np.ndarray  # home's lead and promises
    spreads: np.ndarray
    results: np.ndarray

    def some(self, which: np.ndarray | slice) -> "Positions":
        return Positions._make(column[which] for column in self)


class Examples(NamedTuple):
    positions: Positions
    # For each turn.
    starts: np.ndarray  # the position that it began from
    is_last: np.ndarray
    # For each outcome.
    turns: np.ndarray
    ends: np.ndarray  # the position that it is
    chances: np.ndarray


def _thinned(branches: Branches, most: int, rng: Random) -> Branches:
    """An even sample of the unlikely outcomes stands for all of them."""
    if len(branches) <= most:
        return branches
    kept = [branch for branch in branches if branch[0] >= LIKELY]
    chances, rare = zip(*(branch for branch in branches if branch[0] < LIKELY), strict=True)
    count, running = max(2, most - len(kept)), np.cumsum(chances)
    share = running[-1] / count
    points = share * (np.arange(count) + rng.random())
    return kept + [(share, rare[index]) for index in np.searchsorted(running, points)]


def _outcomes(declared: Match, rng: Random) -> Branches:
    branches: Branches = [(1, declared)]
    for who in resolution_order(declared):
        branches = _thinned(after_action(branches, who), MOST_OUTCOMES + 4, rng)
    return _thinned(branches, MOST_OUTCOMES, rng)


def _without_the_draw(before: Match, began: Match) -> Branches:
    """Weights that add up to nothing, and take out the luck of the new spheres' elements."""
    elements, scorers, found = before.rules.elements, before.scorers, []
    for index, drawn in enumerate(began.spheres[len(began.spheres) - len(scorers) :]):
        owed = replace(before, scorers=scorers[:index] + scorers[index + 1 :])
        for element in elements:
            weight = 1 / len(elements) - (element == drawn.element)
            found.append((weight, owed.with_sphere(Sphere(element, drawn.at))))
    return found


def examples(folder: Path, seed: int) -> Examples:
    game, rng = kept_game(folder, seed), Random(seed)
    known: dict[object, tuple[int, Match]] = {}

    def number(match: Match) -> int:
        return known.setdefault(essence(match), (len(known), match))[0]

    starts, outcomes = [], []
    befores = [replace(game.began[0], turn=0), *game.resolved]
    for turn, declared in enumerate(game.declared):
        starts.append(number(befores[turn]))
        branches = _outcomes(declared, rng) + _without_the_draw(befores[turn], game.began[turn])
        outcomes += [(turn, number(match), chance) for chance, match in branches]
    columns = zip(*(_position(match) for _, match in known.values()), strict=True)
    return Examples(
        Positions._make(map(np.array, columns)),
        np.array(starts),
        np.arange(len(starts)) == len(starts) - 1,
        *map(np.array, zip(*outcomes, strict=True)),
    )


def _position(match: Match) -> tuple[np.ndarray, list[int], float, float, float]:
    rows = survey(match)
    signs = [1 if row.side == "home" else -1 for row in rows]
    advantage = match.score[0] - match.score[1] + np.dot(signs, [row.promise for row in rows])
    numbers = np.array([row.numbers for row in rows], np.float16)
    return numbers, signs, advantage, spread(match), _FOR_HOME[settled(match)]


def joined(games: list[Examples]) -> Examples:
    shifted, positions, turns = [], 0, 0
    for game in games:
        starts, ends = game.starts + positions, game.ends + positions
        shifted.append((starts, game.is_last, game.turns + turns, ends, game.chances))
        positions, turns = positions + len(game.positions.results), turns + len(starts)
    columns = zip(*(game.positions for game in games), strict=True)
    return Examples(
        Positions._make(map(np.concatenate, columns)),
        *map(np.concatenate, zip(*shifted, strict=True)),
    )
