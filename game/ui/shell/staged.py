"""A scene that is laid out in the middle of animations, and so a little in each frame."""

import time
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from game.ui.gfx.repaint import Stroke
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Page

Stages = Iterator[None]

_LATEST_START = 0.001  # seconds into a frame, for one more stage
_MOST_BEHIND = 6  # frames


class _Shown(NamedTuple):
    page: Page
    strokes: list[Stroke]
    footing: object


class StagedScene(Scene):
    """The last page stays on show meanwhile. A click or a key always meets the new one, whole."""

    _shown: _Shown | None = None
    _rest: Iterator[Page | None] | None = None  # of the layout in hand
    _behind = 0  # frames
    is_behind = False

    def stages(self, page: Page) -> Stages:
        """As `compose`, but it yields where it may pause, and never paints on `page.layer`.

        A refresh drops it part-way. Without one, animations go on during a pause.
        """
        raise NotImplementedError

    def footing(self) -> object:
        """While it stays the same, the moving parts fit the last page. With none, they never do."""

    @property
    def shown_page(self) -> Page:
        return self._shown.page if self._shown and self.is_behind else self.page

    def refresh(self) -> None:
        super().refresh()
        self._rest, self.is_behind = None, False

    def prepare(self, began: float) -> None:
        while self._page is None and self._still_fits():
            if time.perf_counter() - began > _LATEST_START and self._behind < _MOST_BEHIND:
                self._behind, self.is_behind = self._behind + 1, True
                return
            self._rest = self._rest or self._all_stages()
            if page := next(self._rest):
                self._page = page
                self._track(page)
        self.is_behind = False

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
        self._rest, self._behind, self.is_behind = None, 0, False
        yield page

    def draw(self, screen: pygame.Surface) -> None:
        self._show(screen, self.shown_page)
