"""How hard is it? The computer plays the set-up, in other processes, while the window goes on."""

from functools import partial

from pygame import FRect

from game.ai.simulator import Played, Tally, Trial, play
from game.ai.workers import Workers, WorkersLost, cores
from game.text.difficulty import FEWEST_GAMES, verdict, wins_text
from game.text.failures import workers_lost
from game.text.simulation import share_text
from game.text.translation import _
from game.ui.shell.app import App
from game.ui.shell.dialog import Message
from game.ui.widgets.page import Page

GAMES = 40


class Difficulty:
    """While it is on, it starts again whenever the set-up changes."""

    def __init__(self, app: App) -> None:
        self._app, self._on = app, False
        self._trial: Trial | None = None
        self._processes = max(1, cores() - 1)
        self._workers: Workers[Played] = Workers(self._processes)
        self.tally = Tally()

    def close(self) -> None:
        self._on, self._trial = False, None
        self._workers.close()

    def _switch(self) -> None:
        if self._on:
            self.close()
        else:
            self._on = True

    def update(self) -> None:
        workers, app = self._workers, self._app
        try:
            while workers.ready():
                self.tally.add(workers.take())
                app.scene.refresh()
        except WorkersLost:
            self.close()
            app.push(Message(app, _("The computer cannot think"), workers_lost()))
        # Few are queued, so that a change need not wait for games that no longer matter.
        while self._trial and len(workers) < min(self._processes, GAMES - self.tally.games):
            workers.add(partial(play, self._trial, self.tally.games + len(workers)))

    def compose(self, page: Page, line: FRect, trial: Trial | str) -> float:
        """At the right of `line`, with a trial or why there is none. Returns where it begins."""
        why_not = trial if isinstance(trial, str) else None
        wanted = trial if self._on and isinstance(trial, Trial) else None
        if wanted != self._trial:
            self._trial, self.tally = wanted, Tally()
            self._workers.forget()
        tally, label = self.tally, _("How hard?")
        tip = _("The computer plays both sides at Normal, and says how hard it is for Home.")
        if wanted and tally.games:
            judged = verdict(tally) if tally.games >= min(FEWEST_GAMES, GAMES) else _("Playing…")
            label = f"{judged} · {wins_text(tally)}"
            tip += f" {share_text(tally, tally.results['home'])}. "
            tip += _("The true share very likely lies in the range in brackets (95%).")
        elif wanted:
            label = _("Playing…")
        box = line.move_to(width=560 if wanted else 220).move_to(right=line.right)
        page.button(
            "difficulty",
            box,
            label,
            self._switch,
            chosen=bool(wanted),
            size=19,
            icon="chart",
            tip=tip,
            why_not=why_not,
        )
        return box.x
