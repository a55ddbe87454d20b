"""Portraits and crests, in their side's frame."""

import math

import pygame

from game.content.looks import Look
from game.content.sheets import Character, Club
from game.files.own_pictures import is_kept
from game.machine.sides import Side
from game.ui.gfx import own_art, theme
from game.ui.gfx.art import ICON_COLOUR, rasterise, source
from game.ui.gfx.figures.rig import posed_svg
from game.ui.gfx.figures.wardrobe import rig_of
from game.ui.gfx.surface_cache import surface_cache


def _frame(side: Side) -> str:
    """Home is round and away is six-sided, so that colour is never the only signal."""
    if side == "home":
        return '<circle r="46" {}/>'
    return '<path d="M-47 0L-24-42H24L47 0L24 42H-24Z" stroke-linejoin="round" {}/>'


def _medallion(side: Side, colour: str, fill: str, content: str, size: int) -> pygame.Surface:
    frame = _frame(side)
    ground = frame.format('fill="url(#ground)"')
    outline = frame.format(f'fill="none" stroke="{theme.INK}" stroke-width="8"')
    rim = frame.format(f'fill="none" stroke="{colour}" stroke-width="5"')
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="-52 -52 104 104"
        width="104" height="104"><linearGradient id="ground" x2="0" y2="1">
        <stop stop-color="{theme.mix(fill, "#FFFFFF", 0.2)}"/>
        <stop offset="1" stop-color="{theme.mix(fill, theme.INK, 0.3)}"/></linearGradient>
        <clipPath id="frame">{frame.format("")}</clipPath>
        {ground}<g clip-path="url(#frame)">{content}</g>{outline}{rim}</svg>"""
    # One drawing serves every size up to its own.
    master = _master(svg, 128 * math.ceil(max(size, 1) / 128))
    return pygame.transform.smoothscale(master, (max(size, 4), max(size, 4)))


@surface_cache
def _master(svg: str, size: int) -> pygame.Surface:
    return rasterise(svg, size / 104)


def portrait(sheet: Character, colour: str, side: Side, size: int) -> pygame.Surface:
    if is_kept(sheet.picture):
        return _own(sheet.picture, colour, theme.mix(colour, theme.INK, 0.6), side, size)
    return _head(sheet.drawn_look, colour, side, size)


@surface_cache
def _own(picture: str, colour: str, fill: str, side: Side, size: int) -> pygame.Surface:
    return _medallion(side, colour, fill, own_art.svg_image(picture, -46, -46, 92), size)


@surface_cache
def _head(look: Look, colour: str, side: Side, size: int) -> pygame.Surface:
    rig = rig_of(look, colour, armed=False)
    x, y, radius = rig.head
    drawing = posed_svg(rig, dict(rig.stance))
    head = f'<g transform="scale({50 / radius}) translate({-x} {-y})">{drawing}</g>'
    return _medallion(side, colour, theme.mix(colour, theme.INK, 0.6), head, size)


def crest(club: Club, side: Side, size: int) -> pygame.Surface:
    if is_kept(club.picture):
        return _own(club.picture, theme.light(club.colour), club.colour, side, size)
    return _drawn_crest(club, side, size)


@surface_cache
def _drawn_crest(club: Club, side: Side, size: int) -> pygame.Surface:
    svg = source(f"icons/crest-{club.crest}").replace(ICON_COLOUR, theme.INK)
    emblem = svg[svg.index(">") + 1 : svg.rindex("</svg>")]
    content = f'<g transform="scale(1.35)">{emblem}</g>'
    return _medallion(side, theme.light(club.colour), club.colour, content, size)
