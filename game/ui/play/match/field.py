"""The picture of an arena: its tiles, the teams' halves, lines and light."""

from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import Vector2

from game.content.sheets import Club
from game.files.arenas import MapArt, load_arena
from game.files.faults import FileFault
from game.files.own_pictures import is_kept
from game.machine.sides import SIDES
from game.rules.match.arena import Arena
from game.rules.match.geometry import Square, column_name, distance
from game.ui.gfx import art, opaque, shapes, theme
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.map_painter import paint_map
from game.ui.gfx.moving_tiles import MovingTiles, animated_places
from game.ui.play.match.camera import Camera

_SIDES_OF_A_SQUARE = (
    ((0, -1), (0, 0), (1, 0)),
    ((0, 1), (0, 1), (1, 1)),
    ((-1, 0), (0, 0), (0, 1)),
    ((1, 0), (1, 0), (1, 1)),
)


def arena_art(path: Path | None, arena: Arena) -> MapArt | None:
    """None if the map has gone, or no longer shows this arena."""
    with suppress(FileFault):
        if path and (file := load_arena(path)).arena == arena:
            return file.art
    return None


class Field:
    def __init__(self, arena: Arena, tiles: MapArt | None, clubs: tuple[Club, Club]) -> None:
        self._arena, self._tiles, self._clubs = arena, tiles, clubs
        self._painted: tuple[object, pygame.Surface] | None = None
        self._places = animated_places(tiles) if tiles else []
        self._moving: MovingTiles | None = None
        self._corner = 0, 0

    def draw(self, canvas: Canvas, camera: Camera, labels: bool = True) -> None:
        area = canvas.pixels(camera.view)
        origin = camera.origin[0] - area.x, camera.origin[1] - area.y
        view = (area.size, origin, camera.pixels)
        if self._painted is None or self._painted[0] != view:
            finish = partial(self._finish, origin, camera.pixels, labels)
            paint = partial(self._paint_ground, camera.pixels)
            picture = opaque.blank(area.size)
            paint(picture, origin, 0)
            finish(picture, True)
            self._painted = view, picture
            if self._places:
                self._moving = MovingTiles(self._places, *view, paint, finish)
        self._corner = area.topleft
        canvas.put(self._painted[1], area.topleft)

    def draw_moving(self, canvas: Canvas, seconds: float) -> None:
        """The animated tiles, over what `draw` left. At 0 they are as it left them."""
        if self._moving and seconds:
            self._moving.draw(canvas.put, self._corner, seconds)

    def _paint_ground(
        self, side: int, picture: pygame.Surface, origin: tuple[int, int], seconds: float
    ) -> None:
        picture.fill(theme.NIGHT)
        if self._tiles:
            paint_map(picture, self._tiles, origin, side, self._dye, seconds)
        else:
            self._paint_plain(picture, Vector2(origin), side)

    def _finish(
        self, origin: tuple[int, int], side: int, labels: bool, picture: pygame.Surface, lit: bool
    ) -> None:
        corner, size = Vector2(origin), picture.size
        self._dusk(picture, corner, side)
        self._wash_halves(picture, corner, side)
        self._rule_lines(picture, corner, side)
        picture.blit(shapes.vignette(size, "#4A4062"), special_flags=pygame.BLEND_RGB_MULT)
        torchlight = _torchlight(side * 5)
        for light in self._tiles.lights if self._tiles and lit else ():
            at = corner + (Vector2(light) - Vector2(2)) * side
            picture.blit(torchlight, at, special_flags=pygame.BLEND_RGB_ADD)
        if labels and side >= 24:
            self._label(Canvas(picture.blit, 1, {}), corner, side)

    def _paint_plain(self, picture: pygame.Surface, corner: Vector2, side: int) -> None:
        for square in self._arena.field:
            box = pygame.Rect(corner + Vector2(square) * side, (side, side))
            picture.fill("#8A8078" if sum(square) % 2 else "#827870", box)
            if square in self._arena.walls:
                pygame.draw.rect(picture, "#34303C", box.inflate(-4, -4), border_radius=side // 8)

    def _dye(self, column: float, row: float) -> pygame.Color:
        home, away = (Vector2(self._arena.half(side).hoop) for side in SIDES)
        nearer_away = away.distance_to((column, row)) < home.distance_to((column, row))
        return pygame.Color(self._clubs[nearer_away].colour)

    def _dusk(self, picture: pygame.Surface, corner: Vector2, side: int) -> None:
        """A darker floor, so that figures and lit squares stand out from any art."""
        shade = shapes.gradient((side, side), "#140C2A4C", "#140C2A4C")
        squares = self._arena.field - self._arena.walls
        picture.fblits([(shade, corner + Vector2(square) * side) for square in squares])

    def _wash_halves(self, picture: pygame.Surface, corner: Vector2, side: int) -> None:
        for team, club in zip(SIDES, self._clubs, strict=True):
            squares = self._arena.half(team).squares - self._arena.walls
            wash = shapes.gradient((side, side), club.colour + "34", club.colour + "34")
            picture.fblits([(wash, corner + Vector2(square) * side) for square in squares])
            total = sum((Vector2(square) for square in squares), Vector2())
            middle = total / len(squares)
            if all(distance((round(middle.x), round(middle.y)), w) > 1 for w in self._arena.walls):
                emblem = _emblem(club, round(side * 2.6))
                at = corner + (middle + Vector2(0.5)) * side
                picture.blit(emblem, emblem.get_rect(center=at))

    def _rule_lines(self, picture: pygame.Surface, corner: Vector2, side: int) -> None:
        arena, thin = self._arena, max(1, side // 40)
        for square in arena.field:
            box = (corner + Vector2(square) * side, (side, side))
            picture.fill("#B4ACB4", (box[0], (side, 1)), pygame.BLEND_RGB_MULT)
            picture.fill("#B4ACB4", (box[0], (1, side)), pygame.BLEND_RGB_MULT)
        for start, end in border(arena.centre):
            for dash in (0.05, 0.3, 0.55, 0.8):
                ends = (corner + start.lerp(end, at) * side for at in (dash, dash + 0.13))
                pygame.draw.line(picture, "#C8BFB0", next(ends), next(ends), thin)
        for team, club in zip(SIDES, self._clubs, strict=True):
            for start, end in border(arena.half(team).squares):
                ends = (corner + point * side for point in (start, end))
                pygame.draw.line(picture, club.colour, next(ends), next(ends), thin * 2)
        for start, end in border(arena.field):
            pygame.draw.line(
                picture, "#D9AE68", corner + start * side, corner + end * side, thin * 2
            )

    def _label(self, canvas: Canvas, corner: Vector2, side: int) -> None:
        size = max(11, side * 0.22)
        # When the field's edge is out of view the labels stay at the window's.
        left, top = max(size, corner.x - side * 0.17), max(size, corner.y - side * 0.17)
        columns, rows = self._arena.size
        labels = [(column_name(n), corner.x + (n + 0.5) * side, top) for n in range(columns)]
        labels += [(str(n + 1), left, corner.y + (n + 0.5) * side) for n in range(rows)]
        for text, x, y in labels:
            canvas.text(text, (x + 1, y), size, theme.INK, "bold", "centre")
            canvas.text(text, (x, y - 1), size, "#E3D6C0", "bold", "centre")


def border(squares: frozenset[Square]) -> list[tuple[Vector2, Vector2]]:
    return [
        (Vector2(square) + start, Vector2(square) + end)
        for square in squares
        for (across, down), start, end in _SIDES_OF_A_SQUARE
        if (square[0] + across, square[1] + down) not in squares
    ]


@lru_cache(maxsize=4)
def _torchlight(size: int) -> pygame.Surface:
    light = opaque.blank((size, size))
    light.blit(shapes.glow((size, size), "#FF6A28", 0.2))
    return light


@lru_cache(maxsize=8)
def _emblem(club: Club, size: int) -> pygame.Surface:
    colour = theme.light(club.colour)
    emblem = art.icon(
        club.picture if is_kept(club.picture) else f"crest-{club.crest}", size, colour
    )
    painted = pygame.Surface((size, size), pygame.SRCALPHA)
    painted.blit(pygame.transform.smoothscale_by(emblem, 0.74), (size * 0.13, size * 0.13))
    for radius, line in ((0.49, 0.022), (0.43, 0.01)):
        pygame.draw.aacircle(
            painted, colour, (size / 2, size / 2), size * radius, max(1, round(size * line))
        )
    painted.set_alpha(40)
    return painted
