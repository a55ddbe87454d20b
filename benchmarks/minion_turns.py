"""How long the table watches one turn of a computer's minion, at normal speed.

    SDL_VIDEODRIVER=dummy python -m benchmarks.minion_turns

The clock is the game's own, at 60 frames a second, and stands still while the computer thinks.
So the figures hold every pause, die and banner, and are the same on any machine.
"""

import os
import tempfile
import time
from collections import Counter
from statistics import median

from benchmarks.frames import crowded_fight
from game.files import library
from game.machine.prompts import Answer, Done
from game.rules.combat.commands import EndTurn, LetGo
from game.rules.combat.position import Fight
from game.rules.combat.stack import Responding
from game.session.seats import Seat, Seating
from game.ui.launch import open_app
from game.ui.play.table import TableScreen
from game.ui.shell import routes
from game.ui.shell.app import FRAME_RATE, App

_ROUNDS = 2


def _pass(fight: Fight) -> Answer:
    return Done() if fight.phase in ("lines", "over") else EndTurn(fight.turn.active)


def turns(app: App, creature: str) -> list[float]:
    """Eight of them against eight heroes, who only end their turns."""
    session = crowded_fight(*[creature] * 8)
    session.reseat(Seating(away=Seat("away", "normal")))
    app.go(routes.Play(session, len(session.moments)))
    table, frames = app.scene, Counter[tuple[int, int]]()
    assert isinstance(table, TableScreen)
    while session.state.prompt and session.position.round <= _ROUNDS:
        busy, seat = table.story.animator.busy, session.computer_to_move()
        if not busy and not seat:
            responding = isinstance(session.state.prompt, Responding)
            table.submit(LetGo() if responding else _pass(session.position))
        elif busy or table.computer.has_decided():
            table.update(1 / FRAME_RATE)
            fight = table.view.board.stage.fight  # type: ignore[attr-defined]
            frames[fight.round, fight.turn.active] += fight.active.sheet.minion
        else:
            time.sleep(0.005)
    app.go_home()
    return [count / FRAME_RATE for count in frames.values() if count]


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPHERES_HOME"] = home
        app = open_app(size=(960, 540))
        try:
            for key, creature in library.definitions().creatures.items():
                if creature.minion:
                    taken = turns(app, key)
                    print(
                        f"{key:10} {len(taken)} turns, "
                        f"median {median(taken):.2f} s, longest {max(taken):.2f} s"
                    )
        finally:
            app.close()


if __name__ == "__main__":
    main()
