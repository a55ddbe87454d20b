"""The journal's lines, wrapped and scrolled, each with its icon or its character's portrait."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.campaign.state import Campaign
from game.text.campaign.journal import Line
from game.ui.gfx import medallions, theme
from game.ui.widgets.page import Page
from game.ui.widgets.scroller import Scroller

_SIZE, _HEIGHT, _INDENT, _FACE = 23, 38, 46, 38


def portrait_of(campaign: Campaign, character: str, size: int) -> pygame.Surface | None:
    """None for a guest, and for one who has left."""
    member = campaign.members.get(character)
    club = campaign.clubs.get(member.team) if member else None
    return medallions.portrait(member.sheet, club.colour, "home", size) if member and club else None


def compose_lines(
    page: Page, box: FRect, scroller: Scroller, lines: Sequence[Line], *campaigns: Campaign
) -> None:
    """A portrait comes from the first campaign that has its character."""
    rows: list[tuple[Line, int]] = []
    for line in lines:
        room = box.width - 30 - _INDENT * bool(line.icon)
        wrapped = page.wrap(line.words, _SIZE, room)
        rows += ((line._replace(words=words), index) for index, words in enumerate(wrapped))
    for (line, index), cell in scroller.rows(page, box, rows, _HEIGHT, gap=0):
        indent, mark = _INDENT * bool(line.icon), (cell.x + _FACE / 2, cell.centery)
        if line.icon:
            page.fill(cell, "#0F111990", "#0F111900", across=True)
        page.text(line.words, (cell.x + indent, cell.centery), _SIZE, room=cell.width - indent)
        if line.icon and not index:
            faces = (portrait_of(each, line.character, page.px(_FACE)) for each in campaigns)
            if line.icon == "people" and (face := next(filter(None, faces), None)):
                page.image(face, mark)
            else:
                grave = line.icon in ("skull", "chains", "close")
                page.icon(line.icon, mark, 27, theme.BAD if grave else theme.BRASS)
