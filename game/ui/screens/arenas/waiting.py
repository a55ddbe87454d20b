"""A word to the player while a large file is read or written, away from the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

from pygame import FRect

from game.files.faults import FileFault
from game.text.failures import write_failure
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog, Message
from game.ui.widgets.page import Page

T = TypeVar("T")

_REDRAW_EVERY = 0.08  # seconds; drawing takes time from the work


class Waiting(Dialog, Generic[T]):
    size = (820, 260)

    def __init__(
        self, app: App, heading: str, failed: str, work: Callable[[], T], then: Callable[[T], None]
    ) -> None:
        super().__init__(app)
        self._heading, self._failed, self._work, self._then = heading, failed, work, then
        self.job: Future[T] | None = None

    def cancel(self, escape: bool) -> None:
        """The work cannot be stopped half way."""

    def update(self, seconds: float) -> None:
        if self.job is None and self._picture:  # its words are on the screen by now
            worker = ThreadPoolExecutor(1)
            self.job = worker.submit(self._work)
            worker.shutdown(wait=False)
        elif self.job and self.job.done():
            self.app.back()
            try:
                result = self.job.result()
            except FileFault as fault:
                self.app.push(Message(self.app, self._failed, str(fault)))
            except OSError as error:
                self.app.push(Message(self.app, self._failed, write_failure(error)))
            else:
                self._then(result)
        elif self.app.clock - self.app.drawn_at > _REDRAW_EVERY:
            self.refresh()

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, self._heading)
        words = _("A large map can take some seconds.")
        page.text(words, (box.centerx, box.y + 90), 23, align="centre", room=box.width)
        track = FRect(box.x + 60, box.bottom - 44, box.width - 120, 16)
        page.plate(track, shapes.WELL._replace(corner=7))
        along = abs(self.app.sway % 2 - 1) * (track.width - 140)
        page.plate(FRect(track.x + along, track.y, 140, 16), shapes.flat(theme.BRASS, 7))
