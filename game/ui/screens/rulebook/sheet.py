"""A long sheet of parchment: set once, then painted wherever it has been scrolled to."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.text.searching import fold
from game.text.translation import _
from game.ui.gfx import shapes
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.fonts import Face
from game.ui.screens.rulebook.markup import Look, Run
from game.ui.widgets.page import Control, Page, bound

INK = "#2A1A10"
FADED = "#66522F"
RUBRIC = "#9A2B16"
LINK = "#17509E"
LEADING = 1.42
_COLOURS: dict[Look, str] = {"term": "#6B3F0C", "mark": RUBRIC, "link": LINK}
# A line never ends between a † or a number and what it belongs to.
_HELD = re.compile(r"(†|(?<![\w.])[+−]?\d+) $")

Paint = Callable[[Canvas, FRect], object]


class Word(NamedTuple):
    run: Run
    box: FRect
    size: float
    colour: str


def _face(run: Run) -> Face:
    return "body" if run.look == "plain" else "bold"


def _unbreakable(runs: Iterable[Run]) -> list[list[Run]]:
    groups: list[list[Run]] = [[]]
    for run in runs:
        for text in re.findall(r"[^ ]+ ?| ", run.text):
            groups[-1].append(run._replace(text=text))
            if text.endswith(" ") and not _HELD.search("".join(r.text for r in groups[-1])):
                groups.append([])
    return groups


class Sheet:
    def __init__(self, canvas: Canvas, width: float) -> None:
        self.canvas, self.width, self.height = canvas, width, 0.0
        self.spans: dict[str, tuple[float, float]] = {}  # the top and bottom of each rule
        self.words: list[Word] = []
        self._drawings: list[tuple[FRect, Paint]] = []

    def draw(self, box: FRect, paint: Paint) -> None:
        self._drawings.append((box, paint))

    def plate(self, box: FRect, skin: shapes.Skin) -> None:
        self.draw(box, lambda canvas, at: canvas.plate(at, skin))

    def write(self, runs: Iterable[Run], box: FRect, size: float, colour: str = INK) -> float:
        """Wrapped from the top of `box`. Returns its bottom."""
        x, y, line = box.x, box.y, size * LEADING
        for group in _unbreakable(runs):
            widths = [self.canvas.measure(run.text, size, _face(run)) for run in group]
            if x > box.x and x + sum(widths) > box.right + size / 4:
                x, y = box.x, y + line
            for run, width in zip(group, widths, strict=True):
                ink = _COLOURS.get(run.look, colour)
                self.words.append(Word(run, FRect(x, y, width, line), size, ink))
                x += width
        return y + line

    def paint(
        self,
        page: Page,
        view: FRect,
        top: float,
        terms: Sequence[str],
        follow: Callable[[str], object],
    ) -> None:
        shift = view.x, view.y - top
        seen = FRect(-40, top, self.width + 80, view.height)
        for box, paint in self._drawings:
            if box.colliderect(seen):
                paint(page, box.move(shift))
        shown = ((n, word) for n, word in enumerate(self.words) if word.box.colliderect(seen))
        # The words of one link light up together.
        for _line, together in groupby(shown, lambda each: (each[1].run[1:], each[1].box.y)):
            numbered = list(together)
            words = [word._replace(box=word.box.move(shift)) for _n, word in numbered]
            self._mark(page, view, numbered[0][0], words, follow)
            for run, box, size, colour in words:
                if any(term in fold(run.text) for term in terms):
                    width = page.measure(run.text.rstrip(), size, _face(run))
                    lit = FRect(box.x - 2, box.y + 2, width + 4, box.height - 3)
                    page.plate(lit, shapes.flat("#FFC93C", 4, 0.75))
                page.text(run.text.rstrip(), box.midleft, size, colour, _face(run))

    def _mark(
        self, page: Page, view: FRect, n: int, words: list[Word], follow: Callable[[str], object]
    ) -> None:
        run, box = words[0].run, words[0].box.union(words[-1].box)
        reach = box.inflate(8, 0).clip(view.inflate(16, 0))
        if run.link:
            if page.add(Control(f"link:{run.link}:{n}", reach, bound(follow, run.link))):
                page.plate(box.inflate(8, -2), shapes.flat(LINK, 5, 0.18))
            page.fill(FRect(box.x, box.bottom - 4, box.width, 1.5), LINK + "90")
        elif run.look == "mark":
            tip = _("Our ruling, where the original game is silent or unclear.")
            page.add(Control(f"mark:{n}", reach, tip=tip))
