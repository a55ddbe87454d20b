"""Self-play by rule of thumb, mostly at the usual table, with each turn's positions kept."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from unittest.mock import patch

from benchmarks import bundled
from benchmarks.homebrew_matches import homebrew_trial
from game.ai.match import TEMPERS
from game.ai.match.instinct import Temper
from game.ai.players import decide
from game.ai.simulator import Trial
from game.files.arenas import bundled_arenas, load_arena
from game.machine.chance import Chance, Face
from game.machine.prompts import Done
from game.machine.state import State, Step, Table, apply, legal_answers
from game.rules.match.arena import Arena
from game.rules.match.kick_off import Place, Placing
from game.rules.match.position import Match
from game.rules.match.resolution import Resolution
from game.rules.match.turns import EndTurn, Play, new_match

TEMPER = Temper(slip=0.1, wary=True)
ODD_SIZES = (1, 2, 2, 4, 4, 5, 6)
MISPLACED = 0.3  # of the players at a kick-off, so that more sorts of position are seen

_teams = cache(bundled.teams)


class Game(NamedTuple):
    began: list[Match]  # by turn, before anyone moves
    declared: list[Match]
    resolved: list[Match]  # without a turn that a goal cut short
    ended: Match


@cache
def _arenas() -> list[Arena]:
    return [load_arena(path).arena for path in bundled_arenas().values()]


def _trial(rng: Random) -> Trial:
    teams = list(_teams(3 if rng.random() < 0.85 else rng.choice(ODD_SIZES)).values())
    home = rng.choice(teams)
    away = home if rng.random() < 0.6 else rng.choice(teams)
    arena = _arenas()[0] if rng.random() < 0.88 else rng.choice(_arenas())
    trial = Trial(arena, (home, away), ("normal", "normal"))
    return homebrew_trial(rng, trial) if rng.random() < 0.1 else trial


@contextmanager
def _seen_by(step: type[Step]) -> Iterator[list[Match]]:
    """The machine stops only at prompts, and these positions lie between them."""
    seen: list[Match] = []
    run = step.run

    def noting(self: Step, match: Match, table: Table) -> Any:
        seen.append(match)
        return run(self, match, table)

    with patch.object(step, "run", noting):
        yield seen


def _misplaced(state: State[Match], placing: Placing, rng: Random) -> State[Match]:
    for who in state.position.team(placing.side):
        if rng.random() < MISPLACED:
            places = [a for a in legal_answers(state) if isinstance(a, Place) and a.player == who]
            state = apply(state, rng.choice(places))[0]
    return state


def _answered(state: State[Match], rng: Random) -> State[Match]:
    prompt = state.prompt
    if isinstance(prompt, Chance):
        return apply(state, Face(rng.randint(1, prompt.sides)))[0]
    answer = decide(state, "normal", rng.getrandbits(60)) if prompt and prompt.teams else Done()
    if isinstance(prompt, Placing) and isinstance(answer, Done):
        state = _misplaced(state, prompt, rng)
    return apply(state, answer)[0]


def self_play(seed: int) -> Game:
    rng = Random(seed)
    trial = _trial(rng)
    assert isinstance(trial.place, Arena)
    with (
        patch.dict(TEMPERS, normal=TEMPER),
        _seen_by(Play) as began,
        _seen_by(Resolution) as declared,
        _seen_by(EndTurn) as resolved,
    ):
        state = new_match(trial.place, *trial.teams, trial.match_rules, known=trial.known)[0]
        while state.prompt:
            state = _answered(state, rng)
    return Game(began, declared, resolved, state.position)


def kept_game(folder: Path, seed: int) -> Game:
    """Playing is most of the work, and a new survey or network needs no new games."""
    path = folder / f"{seed}.pickle"
    if path.exists():
        return Game._make(pickle.loads(path.read_bytes()))
    game = self_play(seed)
    path.write_bytes(pickle.dumps(game))
    return game
