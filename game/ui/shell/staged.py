"""A scene that is laid out in the middle of animations, and so a little in each frame."""

import time
from collections import deque
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

import pygame

from game.ui.gfx.repaint import Stroke
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Page

Stages = Iterator[None]

_SPARE = 0.001  # seconds more than a frame usually takes, in which a stage may still start
_HURRIES_EVERY = 4  # frames behind, which each spare that long again
_MOST_BEHIND = 12  # frames


class _Shown(NamedTuple):
    page: Page
    strokes: list[Stroke]
    footing: object


class StagedScene(Scene):
    """The last page stays on show meanwhile. A click or a key always meets the new one, whole."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shown: _Shown | None = None
        self._rest: Iterator[Page | None] | None = None  # of the layout in hand
        self.frames_behind = 0  # that the page on show has been out of date
        self._drawing_times: deque[float] = deque(maxlen=31)
        self.is_behind = False  # the last frame did not show the newest page

    def stages(self, page: Page) -> Stages:
        """As `compose`, but it yields where it may pause, and never paints on `page.layer`.

        A refresh drops it part-way. Without one, animations go on during a pause.
        """
        raise NotImplementedError

    def footing(self) -> object:
        """While it stays the same, the moving parts fit the last page. With none, they never do."""

    @property
    def shown_page(self) -> Page:
        may_lag = self._page is None and self.frames_behind < _MOST_BEHIND and self._still_fits()
        return self._shown.page if self._shown and may_lag else self.page

    def refresh(self) -> None:
        super().refresh()
        self._rest = None

    def draw(self, screen: pygame.Surface) -> None:
        page = self.shown_page
        self.is_behind = page is not self._page
        self.frames_behind += self.is_behind
        self._show(screen, page)

    def work_ahead(self, began: float) -> None:
        # After the drawing, so that a frame with much to draw has little to lay out.
        self._drawing_times.append(time.perf_counter() - began)
        spare = _SPARE * (1 + self.frames_behind // _HURRIES_EVERY)
        latest = began + median(self._drawing_times) + spare
        while self._page is None and time.perf_counter() < latest and self._still_fits():
            self._rest = self._rest or self._all_stages()
            if page := next(self._rest):
                self._page = page
                self._track(page)

    def _still_fits(self) -> bool:
        """Whether the last page can stay on show."""
        shown, app = self._shown, self.app
        if shown is None or shown.footing is None:
            return False
        is_intact = app.page_painter.shows(app.layer, shown.strokes)
        return is_intact and (shown.page.scale, shown.footing) == (app.scale, self.footing())

    def _lay_out(self) -> Page:
        return next(filter(None, self._rest or self._all_stages()))

    def _all_stages(self) -> Iterator[Page | None]:
        """The page comes last."""
        page, app = self._blank_page(), self.app
        strokes: list[Stroke] = []
        page.record(strokes)
        yield from self.stages(page)
        self._top_off(page)
        yield None
        app.page_painter.plan(page.layer, strokes)
        yield None
        app.screen_painter.touch(app.page_painter.paint(page.layer, strokes))
        self._shown = _Shown(page, strokes, self.footing())
        self._rest, self.frames_behind = None, 0
        yield page
