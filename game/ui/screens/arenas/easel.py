"""The painter's picture: the map, with its grid and its rules over it."""

import math
from collections.abc import Iterator
from itertools import groupby

import pygame
from pygame import FRect, Vector2

from game.files.battle_maps.draft import Ground, Step
from game.files.battle_maps.grid import Grid
from game.rules.match.geometry import Square
from game.ui.gfx import opaque, theme
from game.ui.gfx.canvas import Point, centred
from game.ui.gfx.map_painter import paint_map
from game.ui.play.match.camera import Camera
from game.ui.play.match.field import border
from game.ui.widgets.page import Page

COLOURS = {
    "home": "#E8922A",
    "away": "#2AA5BD",
    "neutral": "#B8B0C0",
    "centre": "#FFFFFF",
    "hoop": theme.GOLD,
    "wall": "#0A0612",
    "scenery": "#4A4458",
}
GUIDE = "#FF5FD2"
_FAULTY = "#FF3B30"


class Easel:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self.camera = Camera(ground.extent)
        self._painted: tuple[object, pygame.Surface] | None = None

    @property
    def picture(self) -> FRect:
        return FRect(
            self.camera.project(Vector2()), Vector2(self._ground.extent) * self.camera.unit
        )

    def frame(self, grid: Grid) -> FRect:
        (left, top, right, bottom), whole = grid.frame, self.picture
        size = (right - left) * whole.width, (bottom - top) * whole.height
        return FRect((whole.x + left * whole.width, whole.y + top * whole.height), size)

    def box(self, grid: Grid, square: Square, length: int = 1) -> FRect:
        frame = self.frame(grid)
        width, height = frame.width / grid.columns, frame.height / grid.rows
        left, top = frame.x + square[0] * width, frame.y + square[1] * height
        return FRect(left, top, width * length, height)

    def square_at(self, grid: Grid, at: Point) -> Square:
        """It may be off the grid."""
        first = self.box(grid, (0, 0))
        return math.floor((at[0] - first.x) / first.w), math.floor((at[1] - first.y) / first.h)

    def compose_ground(self, page: Page, view: FRect) -> None:
        camera, area = self.camera, page.pixels(view)
        camera.frame(view, page.scale)
        origin = camera.origin[0] - area.x, camera.origin[1] - area.y
        look = area.size, origin, camera.pixels
        if self._painted is None or self._painted[0] != look:
            picture = opaque.blank(area.size)
            picture.fill(theme.NIGHT)
            paint_map(picture, self._ground.art, origin, camera.pixels)
            self._painted = look, picture
        page.put(self._painted[1], area.topleft)

    def compose_grid(self, page: Page, grid: Grid, colour: str) -> None:
        frame, view = self.frame(grid), self.camera.view
        seen = frame.clip(view)
        for ink, shift in (("#00000070", 1 / page.scale), (colour, 0)):
            for column in range(grid.columns + 1):
                x = frame.x + frame.width * column / grid.columns + shift
                page.fill(FRect(x, seen.y, 0, seen.height), ink)
            for row in range(grid.rows + 1):
                y = frame.y + frame.height * row / grid.rows + shift
                page.fill(FRect(seen.x, y, seen.width, 0), ink)

    def compose_handles(self, page: Page, grid: Grid) -> None:
        frame = self.frame(grid)
        pygame.draw.rect(page.layer, theme.GOLD, page.pixels(frame), max(2, page.px(3)))
        for x in (frame.left, frame.centerx, frame.right):
            for y in (frame.top, frame.centery, frame.bottom):
                page.fill(centred((26, 26), (x, y)), theme.INK)
                page.fill(centred((20, 20), (x, y)), theme.GOLD, theme.BRASS)

    def compose_plan(self, page: Page, step: Step, faulty: frozenset[Square]) -> None:
        grid, plan = step.grid, step.plan
        washes = ("neutral", "38"), ("home", "58"), ("away", "58"), ("centre", "38")
        for kind, opacity in (*washes, ("wall", "D0"), ("hoop", "90")):
            for box in self._runs(grid, plan[kind]):
                page.fill(box, COLOURS[kind] + opacity)
        self.compose_grid(page, grid, "#FFFFFF48")
        for kind, colour in (("centre", theme.TEXT), ("wall", theme.QUIET)):
            self._outline(page, grid, plan[kind], colour)
        for box in self._runs(grid, faulty):
            page.fill(box, _FAULTY + "90")
        self._outline(page, grid, faulty, _FAULTY)
        for square in sorted(plan["hoop"]):
            box, side = self.box(grid, square), "away" if square in plan["away"] else "home"
            size = min(max(round(box.width / 100, 1), 0.2), 2)  # few sizes, as each is drawn afresh
            page.sprite("field/hoop", box.center, size, COLOURS[side])

    def compose_guides(self, page: Page) -> None:
        corner, size = (Vector2(pair) * page.scale for pair in (self.picture[:2], self.picture[2:]))
        for guide in self._ground.guides:
            start, end = (corner + size.elementwise() * Vector2(point) for point in guide)
            pygame.draw.line(page.layer, theme.INK, start, end, page.px(6) + 2)
            pygame.draw.line(page.layer, GUIDE, start, end, page.px(6))

    def _outline(self, page: Page, grid: Grid, squares: frozenset[Square], colour: str) -> None:
        first = self.box(grid, (0, 0))
        corner, size = Vector2(first.topleft) * page.scale, Vector2(first.size) * page.scale
        for ends in border(squares):
            start, end = (corner + size.elementwise() * point for point in ends)
            pygame.draw.line(page.layer, colour, start, end, max(1, page.px(2.5)))

    def _runs(self, grid: Grid, squares: frozenset[Square]) -> Iterator[FRect]:
        """One box for the neighbours in a row, so that a large field is quick to draw."""
        ordered = enumerate(sorted((y, x) for x, y in squares))
        for _run, found in groupby(ordered, lambda each: (each[1][0], each[1][1] - each[0])):
            (_number, (y, x)), *others = found
            if box := self.box(grid, (x, y), 1 + len(others)).clip(self.camera.view):
                yield box
