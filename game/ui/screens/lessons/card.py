"""The coach's card: what to do now, or what has been learned."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import LINE_HEIGHT, centred, columns
from game.ui.screens.lessons.beacon import COLOUR
from game.ui.widgets.page import Action, Control, Page

_PADDING, _HEAD, _SIZE, _NUDGE, _BUTTONS = 22, 58, 24, 36, 72


class CoachCard(NamedTuple):
    title: str
    words: str
    done: int
    steps: int
    nudge: str | None
    back: Action
    onward: tuple[str, Action] | None  # on the closing card

    def compose(self, page: Page, area: FRect, avoid: Sequence[FRect]) -> None:
        """Along the top of `area`, or along its bottom to keep clear of something."""
        room = area.width - 2 * _PADDING
        written = len(page.wrap(self.words, _SIZE, room)) * _SIZE * LINE_HEIGHT
        foot = _BUTTONS if self.onward else _NUDGE if self.nudge else 0
        box = area.move_to(height=_HEAD + written + foot + 16)
        if box.collidelist(avoid) >= 0:
            box.bottom = area.bottom
        page.add(Control("lesson-card", box))
        page.cover(box)
        page.plate(box.move(3, 5), shapes.flat("#000000", 12, 0.35))
        page.plate(box, shapes.CARD._replace(edge=COLOUR, line=2.5))
        self._compose_head(page, FRect(box.x + _PADDING, box.y + 12, room, 40))
        text = FRect(box.x + _PADDING, box.y + _HEAD, room, 0)
        y = page.paragraph(self.words, text, _SIZE)
        if self.onward:
            back, onward = columns(FRect(text.x, y + 14, room, 54), 2, 20)
            page.button("lesson-back", back, _("Back"), self.back, icon="left", size=23)
            page.primary("lesson-next", onward, *self.onward)
        elif self.nudge:
            page.text(self.nudge, (text.x, y + 20), 22, COLOUR, "bold", room=room)

    def _compose_head(self, page: Page, row: FRect) -> None:
        page.icon("check" if self.onward else "school", (row.x + 17, row.centery), 34, COLOUR)
        right = row.right
        if not self.onward:
            close = centred((40, 40), (right - 14, row.centery))
            page.button(
                "lesson-back", close, "", self.back, icon="close", tip=_("Leave the lesson")
            )
            right = close.x - 10
        left = right - 20 * self.steps
        for step in range(self.steps):
            fill = COLOUR if step < self.done else theme.BAR
            dot = centred((13, 13), (left + 20 * step + 10, row.centery))
            page.plate(dot, shapes.pill(COLOUR if step <= self.done else theme.DIM, fill))
        at = (row.x + 44, row.centery)
        page.text(self.title, at, 25, theme.GOLD, "title", room=left - at[0] - 10)


def compose_curtain(page: Page, foot: float) -> None:
    """Over the table's controls, which would invite a move when the lesson is over."""
    bar = FRect(0, page.box.bottom - foot + 3, page.box.width, foot - 3)
    page.add(Control("lesson-curtain", bar))
    page.cover(bar)
    page.bar(bar)
    page.text(_("Lesson complete!"), bar.center, 44, COLOUR, "title", "centre", bar.width)
