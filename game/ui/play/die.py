"""The d20 as it tumbles over the board, and the sum that it comes to."""

import pygame
from pygame import FRect

from game.machine.chance import D20, Rolled
from game.rules.combat.position import Fight
from game.rules.match.position import Match
from game.text.match.rolls import roll_headline, roll_sum, verdict
from game.ui.gfx import art, shapes, theme
from game.ui.gfx.animation import ease_out
from game.ui.gfx.canvas import Canvas
from game.ui.play.log_view import draw_die
from game.ui.widgets.cards import place

TUMBLE = 0.42  # the share of the animation before the die lies still
_DIE = 76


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


def _tumble(canvas: Canvas, centre: tuple[float, float], progress: float, offset: int) -> None:
    still = ease_out(progress)
    die = art.sprite("ui/d20", round(1.25 * canvas.scale, 3)).surface
    hop = 26 * (1 - progress) * abs((progress * 5) % 2 - 1)
    at = (centre[0] - 50 * (1 - still), centre[1] - hop)
    canvas.image(pygame.transform.rotozoom(die, 720 * (1 - still), 1), at)
    passing = (offset + 7 * int(still * 9)) % D20 + 1
    canvas.text(str(passing), at, 26, "#6E604C", "bold", "centre")
