"""Random games, listing the legal answers at each decision, beside python-chess playouts.

It needs the `benchmark` extra. Dice are rolled in the time, but not counted as decisions.
"""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import chess

from benchmarks import bundled
from game.machine.chance import Chance, Face
from game.machine.prompts import Done
from game.machine.state import State, apply, legal_answers
from game.rules.combat.commands import Surrender
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.turns import from_lines, muster
from game.rules.match.house_rules import MatchRules
from game.rules.match.kick_off import Placing
from game.rules.match.turns import new_match

Playout = Callable[[random.Random], int]

_LONGEST_CHESS_GAME = 200


def chess_playout(rng: random.Random) -> int:
    """With no tests for a draw, which would slow python-chess down."""
    board = chess.Board()
    for count in range(_LONGEST_CHESS_GAME):
        moves = list(board.legal_moves)
        if not moves:
            return count
        board.push(rng.choice(moves))
    return _LONGEST_CHESS_GAME


def playout(state: State[Any], rng: random.Random) -> int:
    decisions = 0
    while prompt := state.prompt:
        if isinstance(prompt, Chance):
            state, _events = apply(state, Face(rng.randint(1, prompt.sides)))
            continue
        answers = legal_answers(state)
        while isinstance(answer := rng.choice(answers), Surrender):
            pass
        state, _events = apply(state, answer)
        decisions += bool(prompt.teams)
    return decisions


def kicked_off(state: State[Any]) -> State[Any]:
    """Random placing would be a third of all decisions, and cheap ones, so it is left out."""
    while isinstance(state.prompt, Placing):
        state, _events = apply(state, Done())
    return state


def playouts() -> dict[str, Playout]:
    found: dict[str, Playout] = {"python-chess": chess_playout}
    for size in (3, 6):
        teams = bundled.teams(size)
        sides = teams["ember-court"], teams["tidewardens"]
        match = new_match(bundled.stadium(), *sides, MatchRules())[0]
        fight = muster(bundled.battlefields()["ruins"], *sides, CombatRules(round_limit=50))
        found[f"match, {size} a side"] = partial(playout, kicked_off(match))
        found[f"fight, {size} a side"] = partial(playout, from_lines(fight)[0])
    return found


def rate(play: Playout, rng: random.Random, seconds: float) -> float:
    decisions, started = 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        decisions += play(rng)
    return decisions / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1, help="for each of five rounds")
    seconds, rng, games = parser.parse_args().seconds, random.Random(1), playouts()
    rounds = [{name: rate(play, rng, seconds) for name, play in games.items()} for _ in range(5)]
    rates = {name: median(each[name] for each in rounds) for name in games}
    for name, each in rates.items():
        print(f"{name:18} {each:8,.0f} decisions a second  {each / rates['python-chess']:.2f}×")


if __name__ == "__main__":
    main()
