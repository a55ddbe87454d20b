"""Drawing in layout units: a window is at least 1920 × 1080 of them, whatever its pixels."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

import pygame
from pygame import FRect

from game.text.phrases import Phrase, Span, phrase, plain
from game.ui import art, fonts, shapes, theme
from game.ui.fonts import Face

Point = tuple[float, float]
Words = str | Span | Phrase
Align = Literal["left", "centre", "right"]
Put = Callable[[pygame.Surface, tuple[int, int]], object]

LINE_HEIGHT = 1.32
_SMALLEST = 0.72  # text shrinks this far to fit, and is then cut short
_BOLD_STYLES = ("strong", "home", "away", "good", "bad", "gold")


class Written(NamedTuple):
    text: str
    box: FRect
    cut_short: bool


class Canvas:
    def __init__(self, put: Put, scale: float, palette: theme.Palette) -> None:
        self.put, self.scale, self.palette = put, scale, palette
        self.written: list[Written] = []

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, box: FRect) -> pygame.Rect:
        x, y = self.px(box.x), self.px(box.y)
        return pygame.Rect(x, y, self.px(box.right) - x, self.px(box.bottom) - y)

    def image(self, surface: pygame.Surface, centre: Point) -> None:
        x, y = self.px(centre[0]), self.px(centre[1])
        self.put(surface, (x - surface.width // 2, y - surface.height // 2))

    def sprite(
        self, name: str, at: Point, size: float, colour: str = "#E8922A", flip: bool = False
    ) -> None:
        sprite = art.sprite(name, round(size * self.scale, 3), colour, flip)
        self.put(sprite.surface, sprite.top_left((at[0] * self.scale, at[1] * self.scale)))

    def icon(self, name: str, centre: Point, size: float, colour: str = theme.TEXT) -> None:
        self.image(art.icon(name, self.px(size), colour), centre)

    def plate(self, box: FRect, skin: shapes.Skin) -> None:
        area = self.pixels(box)
        self.put(shapes.plate(area.width, area.height, skin, self.scale), area.topleft)

    def fill(self, box: FRect, colour: str, to: str | None = None, across: bool = False) -> None:
        area = self.pixels(box)
        size = max(area.width, 1), max(area.height, 1)
        self.put(shapes.gradient(size, colour, to or colour, across), area.topleft)

    def glow(self, centre: Point, size: Point, colour: str, strength: float = 1) -> None:
        self.image(shapes.glow((self.px(size[0]), self.px(size[1])), colour, strength), centre)

    def measure(self, words: Words, size: float, face: Face = "body") -> float:
        pixels = max(1, self.px(size))
        widths = (fonts.width(span.text, pixels, _face(span, face)) for span in phrase(words))
        return sum(widths) / self.scale

    def text(
        self,
        words: Words,
        at: Point,
        size: float = 20,
        colour: str = theme.TEXT,
        face: Face = "body",
        align: Align = "left",
        room: float | None = None,
    ) -> FRect:
        """One line, centred on `at` vertically, no wider than `room`. Returns where it went."""
        spans = whole = phrase(words)
        if room is not None and (wide := self.measure(spans, size, face)) > room:
            size = int(size * self.scale * max(_SMALLEST, room / wide * 0.97)) / self.scale
            spans = self._shortened(spans, size, face, room)
        wide = self.measure(spans, size, face)
        left = at[0] - {"left": 0, "centre": wide / 2, "right": wide}[align]
        x, baseline, pixels = self.px(left), self.px(at[1] + size * 0.36), max(1, self.px(size))
        for span in spans:
            weight = _face(span, face)
            line = fonts.render(span.text, pixels, weight, self.palette.get(span.style, colour))
            self.put(line.surface, (x, baseline - line.baseline))
            x += fonts.width(span.text, pixels, weight)
        box = FRect(left, at[1] - size * 0.45, wide, size * 0.9)
        self.written.append(Written(plain(whole), box, spans != whole))
        return box

    def _shortened(self, spans: Phrase, size: float, face: Face, room: float) -> Phrase:
        """Trim the longest part, which is a long name more often than the sentence around it."""
        parts = list(spans)
        while self.measure(tuple(parts), size, face) > room:
            longest = max(parts, key=lambda span: len(span.text))
            if len(longest.text) <= 2:
                break
            parts[parts.index(longest)] = Span(longest.text[:-2].rstrip() + "…", longest.style)
        return tuple(parts)

    def wrap(self, words: Words, size: float, room: float, face: Face = "body") -> list[Phrase]:
        lines: list[list[Span]] = [[]]
        used = 0.0
        for span in phrase(words):
            for word in re.findall(r"[^ ]{1,32} *| +", span.text):
                if used and used + self.measure(Span(word.rstrip(), span.style), size, face) > room:
                    lines.append([])
                    used = 0
                line = lines[-1]
                if line and line[-1].style == span.style:
                    line[-1] = Span(line[-1].text + word, span.style)
                else:
                    line.append(Span(word, span.style))
                used += self.measure(Span(word, span.style), size, face)
        return [
            (*line[:-1], Span(line[-1].text.rstrip(), line[-1].style)) for line in lines if line
        ]

    def paragraph(
        self,
        words: Words,
        box: FRect,
        size: float = 20,
        colour: str = theme.TEXT,
        face: Face = "body",
        align: Align = "left",
    ) -> float:
        """Wrapped from the top of `box`, and smaller if it would not fit. Returns its bottom."""
        lines = self.wrap(words, size, box.width, face)
        smallest = size * _SMALLEST
        while box.height and len(lines) * size * LINE_HEIGHT > box.height and size > smallest:
            size -= 1
            lines = self.wrap(words, size, box.width, face)
        x = {"left": box.left, "centre": box.centerx, "right": box.right}[align]
        for row, line in enumerate(lines):
            y = box.top + (row + 0.5) * size * LINE_HEIGHT
            self.text(line, (x, y), size, colour, face, align, box.width + 2)
        return box.top + len(lines) * size * LINE_HEIGHT

    def tag(
        self, words: Words, centre: Point, colour: str, icon: str | None = None, size: float = 18
    ) -> FRect:
        """A small label in a pill."""
        lead = size * (1.35 if words else 1) if icon else 0
        box = FRect(0, 0, min(self.measure(words, size, "bold"), 260) + lead + size, size * 1.6)
        box.center = centre
        self.plate(box, shapes.pill(colour))
        if icon:
            self.icon(icon, (box.x + size, box.centery), size * 1.2, colour)
        self.text(words, (box.x + lead + size / 2, box.centery), size, face="bold", room=260)
        return box


def _face(span: Span, face: Face) -> Face:
    return "bold" if face == "body" and span.style in _BOLD_STYLES else face


def columns(box: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (box.width - gap * (count - 1)) / count
    return [FRect(box.x + n * (width + gap), box.y, width, box.height) for n in range(count)]


def centred(size: Point, centre: Point) -> FRect:
    return FRect(centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size)
