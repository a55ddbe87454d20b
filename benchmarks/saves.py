"""What saving, loading and scrolling the log cost in a short match and in a long one."""

import os
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import mean, median

import pygame

from benchmarks import bundled
from game.files.saves import Autosave, load_save, write_save
from game.machine.dice import Dice
from game.machine.state import legal_answers
from game.match.house_rules import MatchRules
from game.match.turns import new_match
from game.sitting import Sitting
from game.ui import routes
from game.ui.launch import open_app

TURNS = (30, 300)


def random_match(turns: int) -> Sitting:
    rng = random.Random(1)
    home, away = list(bundled.teams().values())[:2]
    rules = MatchRules(turn_limit=turns + 1, points_to_win=99, brawls=0)
    sitting = Sitting(*new_match(bundled.stadium(), home, away, rules), Dice(1))
    sitting.settle()
    while sitting.position.turn < turns:
        sitting.play(rng.choice(legal_answers(sitting.state)))
    return sitting


def milliseconds(work: Callable[[], object]) -> float:
    """Of processor time, in every thread, so waiting for the disk is left out."""
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def autosaving(whole: Sitting) -> float:
    """The mean over the whole game, with the times that the file is written afresh."""
    sitting = whole.up_to(0)
    autosave = Autosave(sitting)

    def answer() -> None:
        sitting.moments.append(whole.moments[len(sitting.moments)])
        autosave.note()
        autosave.wait()

    cost = mean(milliseconds(answer) for _ in whole.moments)
    autosave.close()
    return cost


def scrolling(sitting: Sitting) -> float:
    """One notch of the wheel, with the frame that shows it."""
    app = open_app(lambda app: routes.play(app, sitting, len(sitting.moments)), (1280, 720))
    app.frame(0.1)
    app.pointer = next(each for each in app.scene.page.controls if each.key == "log").box.center

    def scroll() -> None:
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=1))
        app.frame(0.02)

    cost = median(milliseconds(scroll) for _ in range(30))
    app.window.destroy()
    return cost


def measure(turns: int, folder: Path) -> dict[str, float]:
    sitting, paths = random_match(turns), [folder / f"{turns}-{n}.save" for n in range(5)]
    return {
        "Answers": len(sitting.moments),
        "Save, ms": min(milliseconds(partial(write_save, path, sitting)) for path in paths),
        "Load, ms": min(milliseconds(partial(load_save, path)) for path in paths),
        "File, kB": paths[0].stat().st_size / 1000,
        "One autosave, ms": autosaving(sitting),
        "Scrolling the log, ms": scrolling(sitting),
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
