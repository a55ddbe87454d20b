"""The picture of a map that cannot be played: what is painted on it, and where it is wrong."""

import pygame
from pygame import FRect

from game.content.sheets import Club
from game.files.arenas import FieldFault
from game.files.arenas.marks import Marks
from game.files.faults import FileFault
from game.rules.match.geometry import square_name
from game.ui.gfx import opaque, theme
from game.ui.gfx.map_painter import paint_map
from game.ui.play.match.camera import Camera
from game.ui.widgets.page import Control, Page

_FAULTY = "#FF3B30"


def compose_broken(page: Page, view: FRect, fault: FileFault, clubs: tuple[Club, Club]) -> None:
    if not isinstance(fault, FieldFault):
        page.icon("map", view.center, 180, theme.DIM)
        return
    camera, area = Camera(fault.marks.size), page.pixels(view)
    camera.frame(view, page.scale)
    picture = opaque.blank(area.size)
    picture.fill(theme.NIGHT)
    a1 = camera.origin[0] - area.x, camera.origin[1] - area.y
    paint_map(picture, fault.art, a1, camera.pixels)
    picture.fill("#8C8898", special_flags=pygame.BLEND_RGB_MULT)
    page.put(picture, area.topleft)
    _show_marks(page, camera, fault.marks, clubs)
    for square in sorted(fault.squares):
        box, name = camera.box(square), square_name(square)
        page.add(Control(f"faulty:{name}", box, tip=name))
        page.fill(box, _FAULTY + "70")
        pygame.draw.rect(page.layer, _FAULTY, page.pixels(box), max(1, camera.pixels // 12))
        if camera.unit >= 30:
            at = (box.centerx, box.bottom - 12)
            page.text(name, at, 16, "#FFFFFF", "bold", "centre", box.width)


def _show_marks(page: Page, camera: Camera, marks: Marks, clubs: tuple[Club, Club]) -> None:
    """The rules are painted with tiles that are never drawn, and here they are what matters."""
    washes = {"home": clubs[0].colour + "58", "away": clubs[1].colour + "58"}
    washes |= {"centre": "#FFFFFF28", "neutral": "#FFFFFF18", "wall": "#0A0612B8"}
    for kind, colour in washes.items():
        for square in marks.painted[kind] & marks.field:
            page.fill(camera.box(square).inflate(-1, -1), colour)
    for kind, radius, line in (("hoop", 0.34, camera.pixels // 9), ("spawn", 0.14, camera.pixels)):
        for square in marks.painted[kind] & marks.field:
            centre = page.pixels(camera.box(square)).center
            pygame.draw.circle(page.layer, theme.GOLD, centre, camera.pixels * radius, line)
