"""Running the window until it is closed, whatever goes wrong in a frame."""

import signal
import sys

import pygame

from game.files.disk import sweep_drafts
from game.ui.shell.app import App
from game.ui.shell.recovery import recover

_FAILS_AGAIN = 0.1  # seconds


class Loop:
    def __init__(self, app: App) -> None:
        self._app, self._failed_at = app, -1.0

    def run(self) -> None:
        app, clock = self._app, pygame.time.Clock()
        sweep_drafts()
        # SDL would make these a click on the window's cross, which can stop to ask a question.
        for each in signal.Signals:
            if each.name in ("SIGTERM", "SIGHUP", "SIGBREAK") and (
                signal.getsignal(each) != signal.SIG_IGN
            ):
                signal.signal(each, lambda *_frame: app.quit())
        try:
            while app.running:
                self.guarded_frame(clock.tick(app.frame_rate) / 1000)
        finally:
            app.close()

    def guarded_frame(self, seconds: float) -> None:
        app = self._app
        try:
            app.frame(seconds)
        except Exception as error:
            # If even the message cannot be shown, there is nothing to carry on with.
            if app.clock - self._failed_at < _FAILS_AGAIN:
                raise
            self._failed_at = app.clock
            print(recover(app, error), file=sys.stderr)
