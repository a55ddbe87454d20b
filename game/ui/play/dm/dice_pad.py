"""The pad that takes the face of a real die, or the total of several."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect

from game.machine.chance import D20, Die, OwnDie, Roll
from game.rules.combat.position import Fight
from game.rules.match.position import Match
from game.text.match.rolls import need, roll_headline, roll_terms
from game.text.phrases import fill
from game.text.teams import member
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import columns
from game.ui.widgets.cards import place
from game.ui.widgets.form import RETURNS
from game.ui.widgets.page import Control, Page, bound

_ACROSS = 10


class DicePad:
    def __init__(self, enter: Callable[[Sequence[int]], None]) -> None:
        self._enter = enter
        self.typed = ""
        self._by_total = False

    def _dice(self, die: OwnDie) -> int:
        """How many the next number stands for."""
        return die.of - die.index if isinstance(die, Die) and self._by_total else 1

    def compose(
        self, page: Page, view: FRect, position: Match | Fight, die: OwnDie, roller: FRect
    ) -> None:
        has_faces = die.sides <= D20 and self._dice(die) == 1
        count = 1 if has_faces and die.sides <= _ACROSS else 2
        box = place(FRect(0, 0, 690, 236), roller.inflate(160, 120), view)
        box.height -= 68 * (2 - count)
        page.add(Control("pad", box))
        page.cover(box)
        page.plate(box, shapes.CARD._replace(opacity=1))
        inside = box.inflate(-32, -24)
        if isinstance(die, Roll):
            self._head_roll(page, inside, position, die)
        elif isinstance(die, Die):
            self._head_throw(page, inside, position, die)
        rows = [FRect(inside.x, inside.y + 78 + 68 * row, inside.width, 62) for row in range(count)]
        if has_faces:
            self._faces(page, rows, die)
        else:
            self._digits(page, rows, die)

    def _head_roll(self, page: Page, inside: FRect, position: Match | Fight, roll: Roll) -> None:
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

    def _head_throw(self, page: Page, inside: FRect, position: Match | Fight, die: Die) -> None:
        def choose(by_total: bool) -> None:
            self._by_total, self.typed = by_total, ""

        dice, who = self._dice(die), member(position, die.roller)
        words = fill(_("{fighter} throws {dice}"), fighter=who, dice=f"{die.of}d{die.sides}")
        page.text(words, (inside.x, inside.y + 16), 24, room=inside.width - 320)
        if die.of > 1:
            ways = [(False, _("One by one")), (True, _("Their total"))]
            box = FRect(inside.right - 310, inside.y, 310, 36)
            page.options("pad-total", box, ways, self._by_total, choose, 18)
        if dice > 1:
            asked = _("Add up {dice}, with no bonus.").format(dice=f"{dice}d{die.sides}")
        elif self.typed and die.sides <= D20:
            asked = _("{digit}_  (Return, or a second digit)").format(digit=self.typed)
        elif die.of == 1:
            asked = _("Which face is up?")
        else:
            asked = _("Die {number} of {count}").format(number=die.index + 1, count=die.of)
        page.text(asked, (inside.x, inside.y + 54), 20, theme.GOLD, "bold", room=inside.width)

    def _faces(self, page: Page, rows: list[FRect], die: OwnDie) -> None:
        cells = (cell for row in rows for cell in columns(row, -(-die.sides // len(rows)), 5))
        for face, cell in zip(range(1, die.sides + 1), cells, strict=False):
            page.button(f"face:{face}", cell, str(face), bound(self._enter, [face]), size=26)
            if isinstance(die, Roll) and die.dc is not None and die.succeeds(face):
                mark = FRect(cell.x + 12, cell.bottom - 10, cell.width - 24, 4)
                page.plate(mark, shapes.flat(theme.GOOD, 2))
        # Each click is another die, even two quick ones on one face.
        if isinstance(die, Die):
            page.controls[-die.sides :] = [
                c._replace(repeats=True) for c in page.controls[-die.sides :]
            ]

    def _digits(self, page: Page, rows: list[FRect], die: OwnDie) -> None:
        def press(digit: str) -> None:
            self.typed = (self.typed + digit).lstrip("0")[:4]

        def erase() -> None:
            self.typed = self.typed[:-1]

        for digit, cell in zip("1234567890", columns(rows[0], _ACROSS, 5), strict=True):
            page.button(f"digit:{digit}", cell, digit, bound(press, digit), size=26)
            page.controls[-1] = page.controls[-1]._replace(repeats=True)
        shown, back, done = columns(rows[1], 3, 5)
        low, high = self._dice(die), self._dice(die) * die.sides
        span = _("From {low} to {high}").format(low=low, high=high)
        fits = low <= int(self.typed or 0) <= high
        page.plate(shown, shapes.WELL)
        size, colour = (32, theme.GOLD if fits else theme.BAD) if self.typed else (19, theme.QUIET)
        page.text(
            self.typed or span, shown.center, size, colour, "bold", "centre", shown.width - 12
        )
        page.button("digit-erase", back, _("Erase"), erase, icon="left")
        why_not = None if fits else span
        page.button(
            "digit-done",
            done,
            _("Confirm"),
            bound(self._confirm, die),
            icon="check",
            why_not=why_not,
        )

    def _confirm(self, die: OwnDie) -> None:
        """A total is shared out evenly, since the rules ask for each die."""
        number, dice = int(self.typed), self._dice(die)
        if dice == 1:
            self.typed = ""
        if dice == 1 or dice <= number <= dice * die.sides:
            self._enter([(number + index) // dice for index in range(dice)])

    def key(self, key: int, die: OwnDie) -> bool:
        """A number counts as soon as no further digit could fit, or on Return."""
        digit = pygame.key.name(key).strip("[]")
        if key == pygame.K_BACKSPACE:
            self.typed = ""
        elif digit.isdecimal() and len(digit) == 1:
            self.typed = (self.typed + digit).lstrip("0")[:4]
        elif key not in RETURNS:
            return False
        if self.typed and (key in RETURNS or int(self.typed) * 10 > self._dice(die) * die.sides):
            self._confirm(die)
        return True
