"""A real match and a real fight in a window, beside a bare full-screen blit and flip.

Run it under Xvfb, with software rendering:

    SDL_FRAMEBUFFER_ACCELERATION=0 xvfb-run -s "-screen 0 3840x2160x24" python -m benchmarks.frames
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from types import ModuleType
from typing import NamedTuple

import pygame

from benchmarks import bundled
from game.ai.players import decide
from game.files.arenas import bundled_arenas
from game.machine.dice import Dice
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.turns import from_lines, muster
from game.rules.match.house_rules import MatchRules
from game.rules.match.turns import new_match
from game.session.seats import TABLE, Level, Seat, Seating
from game.session.session import Session
from game.ui.launch import open_app
from game.ui.play.table import TableScreen
from game.ui.shell import routes
from game.ui.shell.app import FRAME_RATE, App

_HOVER_EVERY = 6  # frames
_FLOOR_EVERY = 20
_CLOCKS = "on the clock", "of processor"  # the second is steadier on a busy machine
_ANSWERS_A_FRAME = 5  # while memory is measured
_LAUNCHES = 9
_HOVERS = 3  # before each answer
_BARE_START = "import pygame; pygame.display.init(); w = pygame.Window(); w.get_surface(); w.flip()"
_GAME_START = (
    "import sys; from game.cli import main; from game.ui.shell.loop import Loop\n"
    "Loop.run = lambda loop: loop._app.frame(0); sys.exit(main([]))"
)


def match(size: int, seed: int = 1, turn: int = 1) -> Session:
    teams, rules = (
        bundled.teams(size),
        MatchRules(points_to_win=99, turn_limit=999) if turn > 1 else MatchRules(),
    )
    session = Session(
        *new_match(bundled.stadium(), teams["ember-court"], teams["tidewardens"], rules), Dice(seed)
    )
    session.arena_file, rng = bundled_arenas()["stadium"], random.Random(seed)
    while session.position.turn < turn:
        session.submit(TABLE, decide(session.state, "random", rng.getrandbits(60)))
    return session


def fight(size: int, seed: int = 1) -> Session:
    teams, fields = bundled.teams(size), list(bundled.battlefields().values())
    mustered = muster(
        fields[seed % len(fields)],
        teams["ember-court"],
        teams["tidewardens"],
        CombatRules(round_limit=50),
    )
    return Session(*from_lines(mustered), Dice(seed))


def crowded_fight(*creatures: str, seed: int = 1) -> Session:
    """Eight heroes against a horde: by default a lich and seven minions."""
    horde = bundled.horde(*creatures or ("lich", *["skeleton"] * 5, "wolf", "goblin"))
    field = next(iter(bundled.battlefields().values()))
    mustered = muster(field, bundled.eight_heroes(), horde, CombatRules(round_limit=50))
    return Session(*from_lines(mustered), Dice(seed))


def clocks() -> pygame.Vector2:
    """In the order of `_CLOCKS`."""
    return pygame.Vector2(time.perf_counter(), time.thread_time())


def bare_frame(app: App) -> pygame.Vector2:
    screen = app.window.get_surface()
    started = clocks()
    screen.blit(app.layer, (0, 0))
    app.window.flip()
    spent = clocks() - started
    app.screen_painter.forget()
    app.scene.draw(screen)  # the next frame builds on the last
    return spent


class Times(NamedTuple):
    floor: list[pygame.Vector2]  # taken between the game's frames, at the same pace
    animated: list[pygame.Vector2]
    drawn: list[pygame.Vector2]
    lags: list[int]  # for each layout, the frames that still showed the last


def hover(app: App, rng: random.Random) -> None:
    """On a control half of the time, and otherwise anywhere."""
    x, y = rng.uniform(0, app.layer.width), rng.uniform(0, app.layer.height)
    if rng.random() < 0.5:
        # Asking for the newest page would finish its layout off the clock.
        page = app.scene.shown_page if isinstance(app.scene, TableScreen) else app.scene.page
        x, y = (along * app.scale for along in rng.choice(page.controls).box.center)
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(x, y), rel=(1, 1), buttons=(0, 0, 0)))


def play(app: App, session: Session, seconds: float) -> Times:
    """Home hovers and answers, and `hard` plays away."""
    session.reseat(Seating(away=Seat("away", "hard")))
    app.go(routes.Play(session, len(session.moments)))
    app.frame(0)
    rng, clock, waited = random.Random(1), pygame.time.Clock(), 0
    times, ticks = Times([], [], [], []), count(1)
    end = time.monotonic() + seconds
    while (
        time.monotonic() < end
        and isinstance(scene := app.scene, TableScreen)
        and session.state.prompt
    ):
        step, answer = clock.tick(FRAME_RATE) / 1000, None
        if next(ticks) % _FLOOR_EVERY == 0:
            times.floor.append(bare_frame(app))
            continue
        if not (scene.watching or scene.story.animator.busy):
            waited += 1
            if waited > _HOVER_EVERY * _HOVERS:
                waited, answer = 0, decide(session.state, "normal", rng.getrandbits(60))
            elif waited % _HOVER_EVERY == 1:
                hover(app, rng)
        behind, started = scene.frames_behind, clocks()
        if answer:
            scene.submit(answer)
        app.frame(step)
        spent = clocks() - started
        times.drawn.extend([spent] * (app.drawn_at == app.clock))
        times.animated.extend([spent] * scene.story.animator.busy)
        if scene.frames_behind < behind:
            times.lags.append(behind + scene.is_behind)
    app.go_home()
    return times


def frames(app: App, seconds: float) -> None:
    games: dict[str, Callable[[], Session]] = {
        "match, 3 a side": lambda: match(3),
        "fight, 3 a side": lambda: fight(3),
        "match, 6 a side, turn 300": lambda: match(6, turn=300),
        "fight, 6 a side": lambda: fight(6),
        "fight, 8 a side": crowded_fight,
    }
    for name, game in games.items():
        times = play(app, game(), seconds)
        print(f"{name}: {len(times.drawn)} frames, {len(times.animated)} of them animated")
        lags = times.lags or [0]
        print(f"  the page lags by {median(lags):.0f} frames at the median, {max(lags)} at most")
        for clock, which in enumerate(_CLOCKS):
            floors, animated, drawn = ([each[clock] * 1000 for each in kind] for kind in times[:3])
            floor, typical, worst = median(floors), median(animated), quantiles(drawn, n=100)[-1]
            print(
                f"  {which}: floor {floor:.2f} ms, "
                f"median {typical:.1f} ms ({typical / floor:.1f}×), "
                f"99th percentile {worst:.1f} ms ({worst / floor:.1f}×)"
            )


def start(app: App, _seconds: float) -> None:
    # A second launch finds the first one's bytecode, even where the shell forbids writing it.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}

    def launch(code: str) -> tuple[float, float]:
        started, used = time.perf_counter(), os.times()
        subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, env=env)
        return time.perf_counter() - started, sum(os.times()[2:4]) - sum(used[2:4])

    app.configure(welcomed=True)  # only the first launch has the welcome
    launch(_GAME_START)
    pairs = [(launch(_BARE_START), launch(_GAME_START)) for _ in range(_LAUNCHES)]
    for clock, name in enumerate(_CLOCKS):
        bare, game = (median(pair[which][clock] for pair in pairs) for which in (0, 1))
        print(
            f"second launch {game:.2f} s {name}, bare window {bare:.2f} s ({game / bare:.1f}×), "
            f"medians of {_LAUNCHES}"
        )


def waiting(app: App, _seconds: float) -> None:
    def share_of_a_core() -> float:
        app.frame(0)
        app.frame(2)  # long enough to come to rest
        clock, cpu, started = pygame.time.Clock(), time.process_time(), time.monotonic()
        while time.monotonic() - started < 3:
            app.frame(clock.tick(app.frame_rate) / 1000)
        return (time.process_time() - cpu) / (time.monotonic() - started)

    for name, session in (("match", match(3, turn=2)), ("fight", fight(3))):
        app.go(routes.Play(session, len(session.moments)))
        plain = share_of_a_core()
        app.configure(reduced_motion=True)
        still = share_of_a_core()
        app.configure(reduced_motion=False)
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
        print(
            f"waiting in a {name}: {plain:.1%}, reduced motion {still:.1%}, "
            f"minimised {share_of_a_core():.1%}"
        )
        pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
    app.go_home()


def megabytes(process: str) -> int:
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") // 2**20


def children() -> list[str]:
    """They include the one that multiprocessing starts, to tidy up after the others."""
    asked = ["pgrep", "--parent", str(os.getpid())]
    return subprocess.run(asked, check=True, capture_output=True, text=True).stdout.split()


def memory(app: App, _seconds: float) -> None:
    """On Linux, at the result screen. The computer's process answers for both teams."""
    rng, answers = random.Random(1), count()
    # Or that process would import this module, and pygame with it, as the game's does not.
    sys.modules["__main__"] = ModuleType("__main__")
    app.configure(speed="instant")
    for number in range(20):
        session = (fight if number % 2 else match)(3, number)
        app.go(routes.Play(session))
        while session.state.prompt and isinstance(scene := app.scene, TableScreen):
            # `hard` keeps the most, but would take too long over every game.
            level: Level = "hard" if number >= 18 else "normal"
            asked = session.state, level, rng.getrandbits(60), None
            while not (advice := app.computer_process.advice(*asked)):
                app.computer_process.wait()
            scene.submit(advice.answer)
            if next(answers) % _ANSWERS_A_FRAME == 0:
                hover(app, rng)
                app.frame(0.1)
        app.frame(0.1)
        app.frame(0.1)
        alone, others = megabytes("self"), sum(map(megabytes, children()))
        print(f"game {number + 1}: {alone} MB, {alone + others} MB with the computer's process")
        app.go_home()
    app.configure(speed="normal")


MEASURES = {each.__name__: each for each in (frames, start, waiting, memory)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=MEASURES)
    parser.add_argument("--height", type=int, default=1080)
    parser.add_argument("--seconds", type=float, default=30, help="of play in each game")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPHERES_HOME"] = home
        app = open_app(size=(given.height * 16 // 9, given.height))
        try:
            for name, measure in MEASURES.items():
                if given.only in (None, name):
                    measure(app, given.seconds)
        finally:
            app.close()


if __name__ == "__main__":
    main()
