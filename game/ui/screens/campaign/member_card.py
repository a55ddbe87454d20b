"""A member of a campaign as a figure on a card, and the gauges that their page shares."""

import pygame
from pygame import FRect

from game.campaign.charter import Levels
from game.campaign.state import Member
from game.text.campaign.names import standing_name
from game.text.translation import _, ngettext
from game.ui.gfx import art, shapes, theme
from game.ui.gfx.canvas import Canvas, Point, centred
from game.ui.gfx.figures.wardrobe import rig_of
from game.ui.widgets.page import Page

_STANDING_MARKS = {"captured": ("chains", theme.BRASS), "dead": ("skull", theme.BAD)}


def gauge(canvas: Canvas, box: FRect, share: float, colour: str, words: str) -> None:
    canvas.plate(box, shapes.WELL)
    if share > 0:
        filled = box.inflate(-4, -4)
        filled.width *= min(share, 1)
        canvas.fill(filled, colour, theme.mix(colour, theme.INK, 0.45))
    size = min(19, box.height * 0.72)
    canvas.text(words, box.center, size, "#FFFFFF", "bold", "centre", box.width - 8)


def experience_gauge(canvas: Canvas, box: FRect, member: Member, levels: Levels) -> None:
    low, high = levels.needed(member.level), levels.needed(member.level + 1)
    words = _("{have} / {need} XP").format(have=member.experience, need=high)
    gauge(canvas, box, (member.experience - low) / (high - low), "#B0842C", words)


def wound_gauge(canvas: Canvas, box: FRect, member: Member) -> None:
    whole = member.sheet.endurance
    words = _("Endurance {left} / {whole}").format(left=member.endurance, whole=whole)
    gauge(canvas, box, member.endurance / whole, "#D2453A", words)


def level_badge(canvas: Canvas, centre: Point, level: int, size: float) -> None:
    badge = centred((size, size), centre)
    canvas.plate(badge, shapes.PRIMARY._replace(corner=size * 0.29, line=2))
    canvas.text(str(level), centre, size * 0.58, "#2A1A10", "bold", "centre", size - 6)


def standing_tag(canvas: Canvas, centre: Point, member: Member, size: float = 18) -> None:
    if mark := _STANDING_MARKS.get(member.state):
        canvas.tag(standing_name(member.state), centre, mark[1], mark[0], size)


def due_text(member: Member) -> str:
    due = len(member.levels_due)
    return ngettext("{count} choice due", "{count} choices due", due).format(count=due)


def draw_standing(page: Page, niche: FRect, member: Member, colour: str) -> None:
    """The dead are statues."""
    feet = niche.centerx, niche.bottom - niche.height * 0.14
    rig = rig_of(member.sheet.look, colour)
    size = min(niche.height / 320, niche.height * 0.76 / rig.height, niche.width / 240)
    page.layer.set_clip(page.pixels(niche))
    canvas: Canvas = page
    if member.state == "dead":
        canvas = Canvas(
            lambda surface, at: page.put(pygame.transform.grayscale(surface), at),
            page.scale,
            page.palette,
        )
    canvas.glow(niche.center, (niche.width * 1.3, niche.height * 1.2), colour, 0.35)
    canvas.sprite(art.base_name("home"), feet, size * 0.85, colour)
    canvas.still(rig, feet, size)
    page.layer.set_clip(None)


def draw_member(
    page: Page, box: FRect, member: Member, colour: str, levels: Levels, lit: bool
) -> None:
    edge = theme.GOLD if lit else theme.EDGE if member.state == "dead" else colour
    page.plate(box, (shapes.HOVER if lit else shapes.CARD)._replace(edge=edge, corner=11))
    large = box.height > 300
    foot = 108 if large else 70
    niche = FRect(box.x + 6, box.y + 6, box.width - 12, box.height - foot - 6)
    draw_standing(page, niche, member, colour)
    badge = 50 if large else 38
    level_badge(page, (box.x + badge / 2 + 10, box.y + badge / 2 + 10), member.level, badge)
    room, ink = box.width - 24, theme.QUIET if member.state == "dead" else theme.TEXT
    at = box.centerx, niche.bottom + (22 if large else 14)
    page.text(member.sheet.name, at, 30 if large else 23, ink, "title", "centre", room)
    if large:
        page.text(member.owner, (at[0], at[1] + 31), 20, theme.GOLD, align="centre", room=room)
    bar = FRect(box.x + 12, box.bottom - 36, room, 24)
    experience_gauge(page, bar, member, levels)
    y = niche.bottom - 16
    if member.wounds and member.state != "dead":
        wound_gauge(page, bar.move_to(centery=y), member)
        y -= 30
    standing_tag(page, (box.centerx, y), member)
