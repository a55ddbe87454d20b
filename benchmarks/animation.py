"""How long a table waits for a computer team of six, at normal speed.

python -m benchmarks.animation [MATCHES] [FIRST_SEED]

Animation is on the game's own clock. All of `normal`'s thought is added, as processor time,
though at the table some of it is done during the animation before.
"""

import os
import sys
import tempfile
import time
from collections import defaultdict
from itertools import pairwise
from statistics import median

from benchmarks.frames import match
from game.ai.players import decide
from game.session.seats import Seat, Seating
from game.ui.launch import open_app
from game.ui.play.match.view import MatchView
from game.ui.play.table import TableScreen
from game.ui.shell import routes
from game.ui.shell.app import FRAME_RATE, App

_TURNS = 8


def lengths(app: App, seed: int) -> dict[tuple[str, object], float]:
    """The seconds of each team's phases, and of each turn's resolution."""
    session = match(6, seed)
    session.reseat(Seating(Seat("home", "normal"), Seat("away", "normal")))
    app.go(routes.Play(session, len(session.moments)))
    table = app.scene
    assert isinstance(table, TableScreen) and isinstance(table.view, MatchView)
    seconds: dict[tuple[str, object], float] = defaultdict(float)
    turn, prompt = session.position.turn, session.state.prompt
    while table.story.animator.busy or (session.state.prompt and session.position.turn <= _TURNS):
        if not table.story.animator.busy:
            turn, prompt = session.position.turn, session.state.prompt
            app.computer_process.wait()
        table.update(1 / FRAME_RATE)
        resolving = table.view.board.stage.resolving
        phase = ("Resolution", turn) if resolving else (type(prompt).__name__, (turn, prompt))
        seconds[phase] += 1 / FRAME_RATE
    for before, moment in pairwise(session.moments):
        if moment.source == "computer":
            state, began = before.state, time.process_time()
            decide(state, "normal", seed)
            phase = type(state.prompt).__name__, (state.position.turn, state.prompt)
            seconds[phase] += time.process_time() - began
    return seconds


def main(matches: int = 2, first_seed: int = 1) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SPHERES_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        app = open_app(size=(1280, 720))
        try:
            found = defaultdict(list)
            for seed in range(first_seed, first_seed + matches):
                for (name, _which), seconds in lengths(app, seed).items():
                    found[name].append(seconds)
            for name, each in found.items():
                figures = f"median {median(each):.1f} s, longest {max(each):.1f} s"
                print(f"{name:11} {figures}, of {len(each)}")
        finally:
            app.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
