"""The cards that appear under the pointer: tips, odds and previews."""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect

from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import LINE_HEIGHT, Canvas, Words

_PADDING = 15
_GAP = 10
_CUT = shapes.CARD.corner
_SHADOW = "#00000059"


class Card:
    """Built row by row, then placed once its height is known."""

    def __init__(self, canvas: Canvas, width: float = 330) -> None:
        self._canvas = canvas
        self._width = width
        self._rows: list[tuple[float, Callable[[FRect], object]]] = []
        self._rules: dict[int, str] = {}
        self.links: list[tuple[FRect, str]] = []  # once shown: the rows that lead to a rule

    def cite(self, rule: str) -> "Card":
        """The last row is explained by this rule of the rulebook."""
        self._rules[len(self._rows) - 1] = rule
        return self

    def custom(self, height: float, paint: Callable[[FRect], object]) -> "Card":
        self._rows.append((height, paint))
        return self

    def title(self, left: Words, right: Words = "") -> "Card":
        def paint(box: FRect) -> None:
            note = self._canvas.text(right, box.midright, 22, theme.GOLD, "bold", "right")
            self._canvas.text(left, box.midleft, 22, face="bold", room=note.x - box.x - 8)

        return self.custom(32, paint)

    def row(self, left: Words, right: Words = "", colour: str = theme.TEXT) -> "Card":
        def paint(box: FRect) -> None:
            note = self._canvas.text(right, box.midright, 19, align="right", room=box.width * 0.6)
            self._canvas.text(left, box.midleft, 19, colour, room=note.x - box.x - 8)

        return self.custom(26, paint)

    def text(self, words: Words, colour: str = theme.TEXT, size: float = 19) -> "Card":
        lines = self._canvas.wrap(words, size, self._width - 2 * _PADDING)
        return self.custom(
            len(lines) * size * LINE_HEIGHT + 2,
            lambda box: self._canvas.paragraph(words, box, size, colour),
        )

    def rule(self) -> "Card":
        def paint(box: FRect) -> None:
            self._canvas.fill(FRect(box.x, box.centery, box.width, 1), theme.EDGE)

        return self.custom(12, paint)

    def show(self, beside: FRect, within: FRect, avoid: Sequence[FRect] = ()) -> FRect:
        box = self.placed(beside, within, avoid)
        list(self.stages(box))
        return box

    def placed(self, beside: FRect, within: FRect, avoid: Sequence[FRect] = ()) -> FRect:
        box = FRect(0, 0, self._width, sum(height for height, _ in self._rows) + 2 * _PADDING - 6)
        return place(box, beside, within, avoid)

    def stages(self, box: FRect) -> Iterator[None]:
        """Paints it a row at a time."""
        # Only the edges of its shadow show, and a whole one is as slow to draw as the card.
        self._canvas.fill(FRect(box.right, box.y + _CUT, 3, box.height - 2 * _CUT), _SHADOW)
        self._canvas.fill(FRect(box.x + _CUT, box.bottom, box.width - 2 * _CUT, 5), _SHADOW)
        self._canvas.plate(box, shapes.CARD)
        y = box.y + _PADDING - 4
        for index, (height, paint) in enumerate(self._rows):
            yield
            row = FRect(box.x + _PADDING, y, box.width - 2 * _PADDING, height)
            paint(row)
            if index in self._rules:
                self.links.append((row, self._rules[index]))
            y += height


def place(box: FRect, beside: FRect, within: FRect, avoid: Sequence[FRect] = ()) -> FRect:
    """The spot around `beside` that covers least of it and of the things to avoid."""
    near = beside.inflate(2 * _GAP, 2 * _GAP)
    spots = [
        box.move_to(midbottom=near.midtop),
        box.move_to(midleft=near.midright),
        box.move_to(midright=near.midleft),
        box.move_to(midtop=near.midbottom),
        box.move_to(bottomleft=near.topright),
        box.move_to(bottomright=near.topleft),
        box.move_to(topleft=near.bottomright),
        box.move_to(topright=near.bottomleft),
    ]

    def covered(spot: FRect) -> float:
        hidden = [spot.clip(other) for other in (*[beside] * 8, *avoid)]
        return sum(part.width * part.height for part in hidden)

    return min((spot.clamp(within.inflate(-12, -12)) for spot in spots), key=covered)


def tip_card(canvas: Canvas, tip: Words | None, why_not: str | None) -> Card:
    widest = max(canvas.measure(tip or "", 19), canvas.measure(why_not or "", 19))
    card = Card(canvas, min(400, widest + 2 * _PADDING + 10))
    if tip:
        card.text(tip)
    if why_not:
        card.text(why_not, theme.BAD)
    return card
