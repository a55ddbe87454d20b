"""How long a table watches a computer team of six, at normal speed. Thinking is not counted.

python -m benchmarks.animation
"""

import os
import tempfile
from collections import Counter, defaultdict
from statistics import median

from benchmarks.frames import match
from game.session.seats import Seat, Seating
from game.ui.launch import open_app
from game.ui.play.match.view import MatchView
from game.ui.play.table import TableScreen
from game.ui.shell import routes
from game.ui.shell.app import FRAME_RATE, App

_TURNS = 8


def lengths(app: App) -> dict[str, list[float]]:
    """The seconds of each team's phases, and of each turn's resolution."""
    session = match(6)
    session.reseat(Seating(Seat("home", "normal"), Seat("away", "normal")))
    app.go(routes.Play(session, len(session.moments)))
    table = app.scene
    assert isinstance(table, TableScreen) and isinstance(table.view, MatchView)
    frames: Counter[tuple[str, object]] = Counter()
    turn, prompt = session.position.turn, session.state.prompt
    while table.story.animator.busy or (session.state.prompt and session.position.turn <= _TURNS):
        if not table.story.animator.busy:
            turn, prompt = session.position.turn, session.state.prompt
            app.computer_process.wait()
        table.update(1 / FRAME_RATE)
        resolving = table.view.board.stage.resolving
        frames[("Resolution", turn) if resolving else (type(prompt).__name__, (turn, prompt))] += 1
    found = defaultdict(list)
    for (name, _which), count in frames.items():
        found[name].append(count / FRAME_RATE)
    return found


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SPHERES_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        app = open_app(size=(1280, 720))
        try:
            for name, seconds in lengths(app).items():
                print(f"{name:11} median {median(seconds):.1f} s, longest {max(seconds):.1f} s")
        finally:
            app.close()


if __name__ == "__main__":
    main()
