"""The pad that takes the face of a real d20."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.machine.chance import D20, Roll
from game.rules.combat.position import Fight
from game.rules.match.position import Match
from game.text.match.rolls import need, roll_headline, roll_terms
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.widgets.cards import place
from game.ui.widgets.form import RETURNS
from game.ui.widgets.page import Control, Page, bound


class DicePad:
    def __init__(self, enter: Callable[[int], None]) -> None:
        self._enter = enter
        self.typed = ""

    def compose(
        self, page: Page, view: FRect, position: Match | Fight, roll: Roll, roller: FRect
    ) -> None:
        box = place(FRect(0, 0, 690, 236), roller.inflate(160, 120), view)
        page.add(Control("pad", box))
        page.plate(box, shapes.CARD._replace(opacity=1))
        inside = box.inflate(-32, -24)
        which, y = "", inside.y + 16
        if self.typed:
            which = _("{digit}_  (Return, or a second digit)").format(digit=self.typed)
        elif roll.disadvantage or roll.advantage:
            which = _("Second die of two") if roll.count % 2 else _("First die of two")
        note = page.text(which, (inside.right, y), 20, theme.GOLD, "bold", "right")
        page.text(roll_headline(position, roll), (inside.x, y), 24, room=note.x - inside.x - 10)
        wanted = "" if roll.dc is None else need(roll)
        end = page.text(wanted, (inside.right, inside.y + 50), 20, theme.GOOD, "bold", "right").x
        page.text(
            roll_terms(roll), (inside.x, inside.y + 50), 20, theme.QUIET, room=end - inside.x - 10
        )
        rows = (FRect(inside.x, inside.y + 78 + 68 * row, inside.width, 62) for row in (0, 1))
        for face, cell in enumerate(
            (cell for row in rows for cell in columns(row, D20 // 2, 5)), 1
        ):
            page.button(f"face:{face}", cell, str(face), bound(self._enter, face), size=26)
            if roll.dc is not None and roll.succeeds(face):
                mark = FRect(cell.x + 12, cell.bottom - 10, cell.width - 24, 4)
                page.plate(mark, shapes.flat(theme.GOOD, 2))

    def key(self, key: int) -> bool:
        """3 to 9 count at once; 1 and 2 wait for a second digit or Return. Says if it took it."""
        digit = pygame.key.name(key).strip("[]")
        if key == pygame.K_BACKSPACE:
            self.typed = ""
        elif digit.isdecimal() and len(digit) == 1:
            self.typed = (self.typed + digit).lstrip("0")
        elif key not in RETURNS:
            return False
        if self.typed and (key in RETURNS or int(self.typed) * 10 > D20):
            face, self.typed = int(self.typed), ""
            self._enter(face)
        return True
