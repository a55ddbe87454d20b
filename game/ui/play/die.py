"""Dice as they tumble over the board, and the sum that they come to."""

import pygame
from pygame import FRect

from game.content.amounts import Throw
from game.machine.chance import D20, Rolled, Threw
from game.rules.combat.position import Fight
from game.rules.match.position import Match
from game.text.match.rolls import roll_headline, roll_sum, verdict
from game.text.phrases import fill
from game.text.teams import member
from game.text.translation import _
from game.ui.gfx import art, shapes, theme
from game.ui.gfx.animation import ease_out
from game.ui.gfx.canvas import Canvas, Point
from game.ui.play.log_view import die_art, draw_die
from game.ui.widgets.cards import place

TUMBLE = 0.42  # the share of the animation before the die lies still
_DIE = 76
_ACROSS = 10


def draw_roll(
    canvas: Canvas,
    position: Match | Fight,
    rolled: Rolled,
    progress: float,
    beside: FRect,
    within: FRect,
) -> None:
    headline, total = roll_headline(position, rolled.roll), roll_sum(rolled)
    room = min(520, max(canvas.measure(headline, 21), canvas.measure(total, 19), 150))
    dice_width = _DIE * len(rolled.faces)
    box = place(FRect(0, 0, dice_width + room + 44, 98), beside, within)
    canvas.plate(box, shapes.CARD)
    left = box.x + dice_width + 22
    canvas.text(headline, (left, box.y + 22), 21, room=room)
    for index, face in enumerate(rolled.faces):
        centre = (box.x + 12 + _DIE * (index + 0.5), box.centery)
        if progress < TUMBLE:
            _tumble(canvas, centre, progress / TUMBLE, face + index * 7)
        else:
            kept = index == rolled.faces.index(rolled.natural)
            draw_die(canvas, face, centre, 1.25 if kept else 0.85)
    if progress >= TUMBLE:
        canvas.text(total, (left, box.y + 49), 19, theme.QUIET, room=room)
        canvas.text(verdict(rolled) or "", (left, box.y + 76), 22, room=room)


def draw_glance(canvas: Canvas, rolled: Rolled, progress: float, at: Point) -> None:
    """Only the die that counts, its total, and a tick or a cross if it had a DC to meet."""
    if progress < TUMBLE:
        _tumble(canvas, at, progress / TUMBLE, rolled.natural, 0.8)
        return
    judged = rolled.roll.dc is not None
    label = FRect(at[0], at[1] - 16, 88 + 24 * judged, 32)
    canvas.plate(label, shapes.CARD)
    draw_die(canvas, rolled.natural, at, 0.8)
    colour = (theme.GOOD if rolled.success else theme.BAD) if judged else theme.TEXT
    if judged:
        canvas.icon("check" if rolled.success else "close", (label.right - 18, at[1]), 20, colour)
    canvas.text(f"= {rolled.total}", (label.x + 28, at[1]), 21, colour, "bold", room=56)


def draw_throw(
    canvas: Canvas, fight: Fight, threw: Threw, progress: float, beside: FRect, within: FRect
) -> None:
    count = len(threw.faces)
    dice = str(Throw(count, threw.sides, threw.bonus)).replace("-", "−")
    headline = fill(_("{fighter} throws {dice}"), fighter=member(fight, threw.roller), dice=dice)
    size = 1.1 if count <= _ACROSS / 2 else 0.8
    pitch, across, rows = 64 * size, min(count, _ACROSS), -(-count // _ACROSS)
    room = max(pitch * across + 110, min(520, canvas.measure(headline, 21)))
    box = place(FRect(0, 0, room + 32, 54 + pitch * rows), beside, within)
    canvas.plate(box, shapes.CARD)
    canvas.text(headline, (box.x + 16, box.y + 22), 21, room=room)
    for index, face in enumerate(threw.faces):
        row, column = divmod(index, _ACROSS)
        centre = (box.x + 16 + pitch * (column + 0.5), box.y + 42 + pitch * (row + 0.5))
        if progress < TUMBLE:
            _tumble(canvas, centre, progress / TUMBLE, face + index * 7, size, threw.sides)
        else:
            draw_die(canvas, face, centre, size, threw.sides)
    if progress >= TUMBLE:
        at = (box.right - 16, box.y + 42 + pitch * rows / 2)
        canvas.text(f"= {threw.total}", at, 32, theme.GOLD, "bold", "right", 104)


def _tumble(
    canvas: Canvas,
    centre: Point,
    progress: float,
    offset: int,
    size: float = 1.25,
    sides: int = D20,
) -> None:
    still = ease_out(progress)
    die = art.sprite(die_art(sides), round(size * canvas.scale, 3)).surface
    hop = 26 * (1 - progress) * abs((progress * 5) % 2 - 1)
    at = (centre[0] - 50 * (1 - still), centre[1] - hop)
    canvas.image(pygame.transform.rotozoom(die, 720 * (1 - still), 1), at)
    passing = (offset + 7 * int(still * 9)) % sides + 1
    canvas.text(str(passing), at, 21 * size, "#6E604C", "bold", "centre")
