"""The scrollable log. Only the visible entries are ever laid out."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.machine.chance import D20
from game.machine.prompts import Event
from game.rules.combat.position import Fight
from game.rules.match.position import Match
from game.text.log import log_entry
from game.text.phrases import LogEntry
from game.text.rule_refs import event_rule
from game.text.translation import _, language
from game.ui.gfx import remembered, shapes, theme, typesetting
from game.ui.gfx.canvas import LINE_HEIGHT, Canvas, Point
from game.ui.widgets.page import Control, Page, bound
from game.ui.widgets.scroller import scroll_bar

_SIZE = 18
_LINE = _SIZE * LINE_HEIGHT
_DIE = 56
_TRACK = 14


class _Logged(NamedTuple):
    moment: int
    position: Match | Fight
    event: Event


class LogView:
    def __init__(self, open_rule: Callable[[str], object]) -> None:
        self._logged: list[_Logged] = []
        self._back = 0  # how many of the newest entries are scrolled out of sight
        self.open_rule = open_rule
        self._entry = lru_cache(maxsize=128)(self._written)

    def _written(self, index: int, _language: str) -> tuple[LogEntry | None, str]:
        """With the rule that it leads to."""
        told = self._logged[index][1:]
        return log_entry(*told), event_rule(*told)

    def add(self, moment: int, position: Match | Fight, event: Event) -> None:
        if log_entry(position, event):
            self._logged.append(_Logged(moment, position, event))
            self._back += bool(self._back)

    def cut(self, moments: int) -> None:
        """Forget what an undo took back."""
        while self._logged and self._logged[-1].moment >= moments:
            self._logged.pop()
        self._back = 0
        self._entry.cache_clear()

    def compose(self, page: Page, box: FRect) -> None:
        hint = _("Click a line for its rule") if self._logged and box.width > 275 else ""
        at = (box.right - 4, box.y + 15)
        noted = page.text(hint, at, 16, theme.QUIET, align="right", room=box.width * 0.62)
        page.heading(_("Log"), FRect(box.x, box.y, noted.x - box.x - 10, 30))
        area = FRect(box.x, box.y + 32, box.width - _TRACK, box.height - 32)
        furthest = self._furthest_back(page, area)
        self._back = max(0, min(self._back, furthest))
        page.add(Control("log", box, wheel=self._scroll, for_onlookers=True))
        newest_first = range(len(self._logged) - 1 - self._back, -1, -1)
        shown = self._fitting(page, area, newest_first)
        y = area.y
        for index, entry, height in reversed(shown):
            row, rule = FRect(area.x, y, area.width, height), self._entry(index, language())[1]
            if page.add(
                Control(f"log:{index}", row, bound(self.open_rule, rule), for_onlookers=True)
            ):
                page.plate(row.inflate(10, 0), shapes.flat(theme.GOLD, 5, 0.16))
            remembered.draw(page, _paint, row, entry)
            y += height
        if furthest:

            def scroll_to(top: float) -> None:
                self._back = furthest - round(top)

            bar = FRect(area.right, area.y, _TRACK + 6, area.height)
            seen = len(self._logged) - furthest
            scroll_bar(page, "log-bar", bar, furthest - self._back, furthest, seen, scroll_to)

    def _scroll(self, notches: int) -> None:
        self._back += 2 * notches

    def _furthest_back(self, page: Page, area: FRect) -> int:
        return len(self._logged) - len(self._fitting(page, area, range(len(self._logged))))

    def _fitting(
        self, page: Page, area: FRect, indices: range
    ) -> list[tuple[int, LogEntry, float]]:
        fitting: list[tuple[int, LogEntry, float]] = []
        room = area.height
        for index in indices:
            if entry := self._entry(index, language())[0]:
                height = _height(entry, area.width, page.scale)
                if height > room and fitting:
                    break
                room -= height
                fitting.append((index, entry, height))
        return fitting


def _rooms(entry: LogEntry, width: float, scale: float) -> tuple[float, float]:
    """The widths left for the headline and the detail."""
    room = width - (_DIE if entry.face else 0)
    verdict = typesetting.width(entry.verdict, _SIZE, "body", scale) + 8 if entry.verdict else 0
    return room - verdict, room


@lru_cache(maxsize=256)
def _height(entry: LogEntry, width: float, scale: float) -> float:
    if entry.weight == "heading":
        return 32
    parts = zip((entry.headline, entry.detail), _rooms(entry, width, scale), strict=True)
    lines = sum(
        len(typesetting.wrapped(words, _SIZE, int(room), "body", scale)) for words, room in parts
    )
    return lines * _LINE + (2 if entry.weight == "minor" else 12)


def _paint(canvas: Canvas, box: FRect, entry: LogEntry) -> None:
    if entry.weight == "heading":
        canvas.plate(box.inflate(0, -6), shapes.flat("#C9A050", 4, 0.14))
        canvas.text(entry.headline, box.center, 18, theme.GOLD, "title", "centre", box.width)
        return
    headline, detail = _rooms(entry, box.width, canvas.scale)
    x, y = box.right - detail, box.y + (1 if entry.weight == "minor" else 6)
    if entry.face:
        draw_die(canvas, entry.face, (box.x + _DIE / 2 - 3, box.centery), 0.8)
    if entry.verdict:
        canvas.text(entry.verdict, (box.right, y + _LINE / 2), _SIZE, align="right")
    colour = theme.QUIET if entry.weight == "minor" else theme.TEXT
    y = canvas.paragraph(entry.headline, FRect(x, y, headline, 0), _SIZE, colour)
    canvas.paragraph(entry.detail, FRect(x, y, detail, 0), _SIZE, theme.QUIET)


def die_art(sides: int) -> str:
    """An odd die looks like the next size up, and a d100 like a d10."""
    return f"ui/d{next((each for each in (4, 6, 8, 10, 12, D20) if each >= sides), 10)}"


def draw_die(canvas: Canvas, face: int, centre: Point, size: float, sides: int = D20) -> None:
    canvas.sprite(die_art(sides), centre, size)
    canvas.text(
        str(face), (centre[0], centre[1] + 2 * size), 23 * size, theme.INK, "bold", "centre"
    )
