"""Drawing in layout units: a window is usually 1920 × 1080 of them, whatever its pixels."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import pygame
from pygame import FRect

from game.content.sheets import Character
from game.machine.sides import Side
from game.rules.combat.position import Fight
from game.rules.match.position import Match
from game.text.phrases import Phrase, Span, plain
from game.ui.gfx import art, fonts, medallions, shapes, theme, typesetting
from game.ui.gfx.figures import drawing
from game.ui.gfx.figures.rig import Rig
from game.ui.gfx.figures.wardrobe import rig_of
from game.ui.gfx.fonts import Face
from game.ui.gfx.repaint import Put, Stroke, clipped

Point = tuple[float, float]
Words = str | Span | Phrase
Align = Literal["left", "centre", "right"]

LAYOUT = (1920, 1080)
LINE_HEIGHT = 1.32
_ALIGNMENTS = {"left": 0, "centre": 0.5, "right": 1}


class Written(NamedTuple):
    text: str
    box: FRect
    cut_short: bool


class Canvas:
    def __init__(self, put: Put, scale: float, palette: theme.Palette) -> None:
        self.put, self.scale, self.palette = put, scale, palette
        self.written: list[Written] = []
        self._recorded: list[Stroke] | None = None

    def record(self, strokes: list[Stroke]) -> None:
        """From here on, add to `strokes` instead of painting."""
        self._recorded = strokes
        self.put = lambda surface, at: strokes.append((surface, at))

    def put_all(self, strokes: Iterable[Stroke]) -> None:
        if self._recorded is None:
            for stroke in strokes:
                self.put(*stroke)
        else:
            self._recorded += strokes

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, box: FRect) -> pygame.Rect:
        scale = self.scale
        x, y = round(box.x * scale), round(box.y * scale)
        return pygame.Rect(x, y, round(box.right * scale) - x, round(box.bottom * scale) - y)

    def within(self, box: FRect) -> "Canvas":
        """One that cuts off whatever leaves `box`."""
        return Canvas(clipped(self.put, self.pixels(box)), self.scale, self.palette)

    def strokes(self, strokes: Iterable[Stroke], origin: Point) -> None:
        x, y = map(self.px, origin)
        for surface, (left, top) in strokes:
            self.put(surface, (x + left, y + top))

    def image(self, surface: pygame.Surface, centre: Point) -> None:
        x, y = round(centre[0] * self.scale), round(centre[1] * self.scale)
        self.put(surface, (x - surface.width // 2, y - surface.height // 2))

    def sprite(
        self, name: str, at: Point, size: float, colour: str = "#E8922A", flip: bool = False
    ) -> None:
        sprite = art.sprite(name, round(size * self.scale, 3), colour, flip)
        self.put(sprite.surface, sprite.top_left((at[0] * self.scale, at[1] * self.scale)))

    def figure(
        self, sheet: Character, side: Side, at: Point, colour: str, base: float, size: float
    ) -> None:
        """On its base, facing the other side."""
        self.sprite(art.base_name(side), at, base, colour)
        self.still(rig_of(sheet.look, colour), at, size, side == "away")

    def still(
        self, rig: Rig, at: Point, size: float, flip: bool = False, down: bool = False
    ) -> None:
        sprite = drawing.sprite(rig, size * self.scale, "fall" if down else "breathe", down, flip)
        self.put(sprite.surface, sprite.top_left((at[0] * self.scale, at[1] * self.scale)))

    def portrait(self, position: Match | Fight, who: int, centre: Point, size: float) -> None:
        sheet, side = position.sheet(who), position.side(who)
        self.image(
            medallions.portrait(sheet, position.club(side).colour, side, self.px(size)), centre
        )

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
        return typesetting.width(words, size, face, self.scale)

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
        scale = self.scale
        line = typesetting.fitted(words, size, face, room and int(room), scale)
        left = at[0] - line.width * _ALIGNMENTS[align]
        x, baseline = round(left * scale), round((at[1] + line.size * 0.36) * scale)
        for text, style, weight, advance in line.runs:
            drawn = fonts.render(text, line.pixels, weight, self.palette.get(style, colour))
            self.put(drawn.surface, (x, baseline - drawn.baseline))
            x += advance
        box = FRect(left, at[1] - line.size * 0.45, line.width, line.size * 0.9)
        self.written.append(Written(line.whole, box, line.cut_short))
        return box

    def wrap(self, words: Words, size: float, room: float, face: Face = "body") -> Sequence[Phrase]:
        return typesetting.wrapped(words, size, int(room), face, self.scale)

    def cut_to(self, words: str, box: FRect, size: float) -> str:
        """As much as a paragraph of that size can show in `box`."""
        smallest = typesetting.smallest(size)
        lines = self.wrap(words, smallest, box.width)
        most = max(1, int(box.height / (smallest * LINE_HEIGHT)))
        if len(lines) <= most:
            return words
        return " ".join(map(plain, lines[:most]))[:-2].rstrip(" ,") + "…"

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
        smallest = typesetting.smallest(size)
        while box.height and len(lines) * size * LINE_HEIGHT > box.height and size > smallest:
            size -= 1
            lines = self.wrap(words, size, box.width, face)
        while box.height and len(lines) > max(1, box.height / (size * LINE_HEIGHT)):
            if (shorter := typesetting.abridged(words)) is None:
                break
            words, lines = shorter, self.wrap(shorter, size, box.width, face)
        x = {"left": box.left, "centre": box.centerx, "right": box.right}[align]
        for row, line in enumerate(lines):
            y = box.top + (row + 0.5) * size * LINE_HEIGHT
            self.text(line, (x, y), size, colour, face, align, box.width + 2)
        return box.top + len(lines) * size * LINE_HEIGHT

    def tag_size(self, words: Words, has_icon: bool, size: float) -> Point:
        lead = _icon_room(words, size) * has_icon
        return min(self.measure(words, size, "bold"), 260) + lead + size, size * 1.6

    def tag(
        self, words: Words, centre: Point, colour: str, icon: str | None = None, size: float = 18
    ) -> FRect:
        """A small label in a pill."""
        lead = _icon_room(words, size) if icon else 0
        box = centred(self.tag_size(words, bool(icon), size), centre)
        self.plate(box, shapes.pill(colour))
        if icon:
            self.icon(icon, (box.x + size, box.centery), size * 1.2, colour)
        self.text(words, (box.x + lead + size / 2, box.centery), size, face="bold", room=260)
        return box


def recorder(strokes: list[Stroke], scale: float, palette: theme.Palette) -> Canvas:
    canvas = Canvas(lambda _surface, _at: None, scale, palette)
    canvas.record(strokes)
    return canvas


def _icon_room(words: Words, size: float) -> float:
    return size * (1.35 if words else 1)


def columns(box: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (box.width - gap * (count - 1)) / count
    return [FRect(box.x + n * (width + gap), box.y, width, box.height) for n in range(count)]


def centred(size: Point, centre: Point) -> FRect:
    return FRect(centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size)
