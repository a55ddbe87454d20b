"""What saving, loading and scrolling the log cost in a short match and in a long one."""

import os
import random
import tempfile
from functools import partial
from pathlib import Path
from statistics import mean, median

import pygame

from benchmarks import bundled
from benchmarks.timing import milliseconds
from game.files.saves.autosave import Autosave
from game.files.saves.reading import load_save
from game.files.saves.writing import write_save
from game.machine.dice import Dice
from game.machine.state import legal_answers
from game.rules.match.house_rules import MatchRules
from game.rules.match.turns import new_match
from game.session.seats import TABLE
from game.session.session import Session
from game.ui.launch import open_app
from game.ui.shell import routes

TURNS = (30, 300)


def random_match(turns: int) -> Session:
    rng = random.Random(1)
    home, away = list(bundled.teams().values())[:2]
    rules = MatchRules(turn_limit=turns + 1, points_to_win=99, brawls=0)
    session = Session(*new_match(bundled.stadium(), home, away, rules), Dice(1))
    session.settle()
    while session.position.turn < turns:
        session.submit(TABLE, rng.choice(legal_answers(session.state)))
    return session


def autosaving(whole: Session) -> float:
    """The mean over the whole game, with the times that the file is written afresh."""
    session = whole.up_to(0)
    autosave = Autosave(session)

    def answer() -> None:
        session.moments.append(whole.moments[len(session.moments)])
        autosave.note()
        autosave.wait()

    cost = mean(milliseconds(answer) for _ in whole.moments)
    autosave.close()
    return cost


def scrolling(session: Session) -> float:
    """One notch of the wheel, with the frame that shows it."""
    app = open_app(lambda app: app.go(routes.Play(session, len(session.moments))), (1280, 720))
    app.frame(0.1)
    app.pointer = next(each for each in app.scene.page.controls if each.key == "log").box.center

    def scroll() -> None:
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=1))
        app.frame(0.02)

    cost = median(milliseconds(scroll) for _ in range(30))
    app.window.destroy()
    return cost


def measure(turns: int, folder: Path) -> dict[str, float]:
    session, paths = random_match(turns), [folder / f"{turns}-{n}.save" for n in range(5)]
    return {
        "Answers": len(session.moments),
        "Save, ms": min(milliseconds(partial(write_save, path, session)) for path in paths),
        "Load, ms": min(milliseconds(partial(load_save, path)) for path in paths),
        "File, kB": paths[0].stat().st_size / 1000,
        "One autosave, ms": autosaving(session),
        "Scrolling the log, ms": scrolling(session),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SPHERES_HOME=folder)
        short, long = (measure(turns, Path(folder)) for turns in TURNS)
    print(f"| | {TURNS[0]} turns | {TURNS[1]} turns | Ratio |\n|---|--:|--:|--:|")
    for name, cost in short.items():
        print(f"| {name} | {cost:.1f} | {long[name]:.1f} | {long[name] / cost:.1f} |")


if __name__ == "__main__":
    main()
