"""Draws a Tiled map's art at any zoom.

Surfaces here hold premultiplied alpha, so that scaling leaves no dark fringe round a shape.
"""

import math
from collections.abc import Callable
from contextlib import suppress

import pygame
from cachetools import LRUCache, cached

from game.files.arenas.art import WHITE, MapArt, Picture, Rgba, Sheet, Sprite, Tile, TileLayer
from game.files.arenas.images import decode
from game.files.pictures import TooLarge, Unreadable
from game.ui.gfx import opaque
from game.ui.gfx.surface_cache import cost, on_release

Pair = tuple[int, int]
Area = tuple[int, int, int, int]  # left, top, width and height
Box = tuple[float, float, float, float]
Dye = Callable[[float, float], pygame.Color]

_PLAIN = (92, 96, 104)
_PIXEL_ART_TILE = 48  # maps with tiles up to this size are enlarged without blurring
_LARGEST_WHOLE = 1536  # a picture that would be drawn larger is cropped before it is scaled
_CROP_MARGIN = 256  # how far out of view a cropped picture may reach
_SMALLEST_REPEAT = 128  # a smaller repeating image is drawn several copies at a time
_MOST_STRETCH = 4


def paint_map(
    target: pygame.Surface,
    art: MapArt,
    a1: Pair,
    square: int,
    dye: Dye | None = None,
    seconds: float = 0,
) -> None:
    """Draws tiles `square` pixels a side, with the top left of square a1 at pixel `a1`.

    `target` is opaque. What the map leaves uncovered stays as it was.
    """
    painter = _Painter(target, art, a1, square, dye)
    for layer in art.layers:
        if isinstance(layer, TileLayer):
            painter.tiles(layer, seconds)
        else:
            for sprite in layer.sprites:
                painter.sprite(sprite, seconds)


def _cache(megabytes: int) -> LRUCache[object, pygame.Surface]:
    room = megabytes * 2**20
    # A surface that is larger than the whole cache is kept alone.
    return LRUCache(room, getsizeof=lambda surface: min(cost(surface), room))


# The first two have room for an image of the largest size, which would be slow to load again.
_sheets = _cache(megabytes=288)
_cutouts = _cache(megabytes=288)
_scaled = _cache(megabytes=96)
on_release(_sheets.clear)
on_release(_cutouts.clear)


class _Painter:
    def __init__(
        self, target: pygame.Surface, art: MapArt, a1: Pair, square: int, dye: Dye | None
    ) -> None:
        self._target, self._art, self._square, self._dye = target, art, square, dye
        self._view = target.get_clip()
        self._left, self._top = a1[0] - art.origin[0] * square, a1[1] - art.origin[1] * square
        self._crisp = max(art.tile_size) <= _PIXEL_ART_TILE

    def tiles(self, layer: TileLayer, seconds: float) -> None:
        square, (offset_x, offset_y) = self._square, layer.offset
        left = self._left + layer.corner[0] * square + round(offset_x * square)
        top = self._top + layer.corner[1] * square + round(offset_y * square)
        view, reach = self._view, layer.reach * square
        columns = _span(
            view.left - left - reach, view.width + 2 * reach, square, len(layer.rows[0])
        )
        rows = _span(view.top - top - reach, view.height + 2 * reach, square, len(layer.rows))
        for row in reversed(rows) if layer.upwards else rows:
            for column in reversed(columns) if layer.leftwards else columns:
                tile = layer.rows[row][column]
                if tile and (picture := tile.picture_at(seconds)):
                    x, y, width, height = (round(length * square) for length in tile.box)
                    place = layer.corner[0] + column, layer.corner[1] + row
                    box = left + column * square + x, top + row * square + y, width, height
                    self._draw(picture, box, self._tint(tile, layer.tint, *place))

    def sprite(self, sprite: Sprite, seconds: float) -> None:
        picture, square = sprite.tile.picture_at(seconds), self._square
        if picture is None:
            return
        tint = self._tint(sprite.tile, sprite.tint, sprite.centre[0] - 0.5, sprite.centre[1] - 0.5)
        width, height = sprite.size[0] * square, sprite.size[1] * square
        left = self._left + sprite.centre[0] * square - width / 2
        top = self._top + sprite.centre[1] * square - height / 2
        if any(sprite.repeats):
            self._draw_repeated(picture, (left, top, width, height), tint, sprite.repeats)
        elif sprite.rotation and min(width, height) >= 1:
            self._draw_part(picture, (left, top, width, height), tint, sprite.rotation)
        else:
            (x, across), (y, down) = _snap(left, width), _snap(top, height)
            self._draw(picture, (x, y, across, down), tint)

    def _tint(self, tile: Tile, tint: Rgba, x: float, y: float) -> Rgba:
        if not (tile.dye and self._dye):
            return tint
        dye = self._dye(x - self._art.origin[0], y - self._art.origin[1])
        return tint[0] * dye.r // 255, tint[1] * dye.g // 255, tint[2] * dye.b // 255, tint[3]

    def _draw(
        self,
        picture: Picture,
        box: Area,
        tint: Rgba,
        copies: Pair = (1, 1),
    ) -> None:
        (left, top, width, height), view = box, self._view
        if max(left, view.left) >= min(left + width, view.right):
            return
        if max(top, view.top) >= min(top + height, view.bottom):
            return
        if max(width, height) > _LARGEST_WHOLE:
            self._draw_part(picture, box, tint, 0, copies)
            return
        self._blit(_whole(picture, copies, (width, height), self._crisp, tint), (left, top))

    def _draw_part(
        self,
        picture: Picture,
        box: Box,
        tint: Rgba,
        rotation: float,
        copies: Pair = (1, 1),
    ) -> None:
        """Scales and turns only what is in view, so that zooming in takes no more memory."""
        # Turning happens in the map's own proportions, which differ if its tiles are not square.
        stretch = self._art.tile_size[0] / self._art.tile_size[1] if rotation else 1
        stretch = min(max(stretch, 1 / _MOST_STRETCH), _MOST_STRETCH)
        left, top, width, height = box
        centre = pygame.Vector2(left + width / 2, top + height / 2)
        height /= stretch
        view = self._view
        corners = view.topleft, view.topright, view.bottomleft, view.bottomright
        seen = [
            pygame.Vector2(x - centre.x, (y - centre.y) / stretch).rotate(-rotation)
            for x, y in corners
        ]
        xs, ys = [at.x + width / 2 for at in seen], [at.y + height / 2 for at in seen]
        if max(min(xs), 0) >= min(max(xs), width) or max(min(ys), 0) >= min(max(ys), height):
            return
        whole = _cutout(picture, copies)
        source_x, source_width, x, across = _crop(min(xs), max(xs), width, whole.width)
        source_y, source_height, y, down = _crop(min(ys), max(ys), height, whole.height)
        area = source_x, source_y, source_width, source_height
        size = across, down
        part = _part(picture, copies, area, size, self._crisp, tint, rotation, stretch)
        shift = pygame.Vector2(x + (across - width) / 2, y + (down - height) / 2).rotate(rotation)
        middle = centre + pygame.Vector2(shift.x, shift.y * stretch)
        self._blit(part, (_round(middle.x - part.width / 2), _round(middle.y - part.height / 2)))

    def _draw_repeated(
        self,
        picture: Picture,
        box: Box,
        tint: Rgba,
        repeats: tuple[bool, bool],
    ) -> None:
        view, (source_width, source_height) = self._view, picture.area[2:]
        across, columns = _repeats(box[0], box[2], source_width, repeats[0], view.left, view.right)
        down, rows = _repeats(box[1], box[3], source_height, repeats[1], view.top, view.bottom)
        for top, height in rows:
            for left, width in columns:
                self._draw(picture, (left, top, width, height), tint, (across, down))

    def _blit(self, surface: pygame.Surface, at: Pair) -> None:
        is_translucent = surface.get_masks()[3]
        self._target.blit(surface, at, None, pygame.BLEND_PREMULTIPLIED if is_translucent else 0)


def _round(value: float) -> int:
    """Halves always go up, so that panning never makes a picture jitter."""
    return math.floor(value + 0.5 + 1e-6)


def _snap(start: float, length: float) -> Pair:
    """Rounds both edges, so that pictures that touch leave no seam."""
    return _round(start), _round(start + length) - _round(start)


def _span(start: float, length: float, square: int, count: int) -> range:
    return range(max(int(start // square), 0), min(math.ceil((start + length) / square), count))


def _crop(low: float, high: float, length: float, pixels: int) -> Area:
    """Along one side: start and length of the source pixels in view, then of where they land."""
    scale = length / pixels
    first = min(max(math.floor(low / scale) - 1, 0), pixels - 1)
    last = min(math.ceil(high / scale) + 1, pixels)
    start, end = max(first * scale, low - _CROP_MARGIN), min(last * scale, high + _CROP_MARGIN)
    landing, span = _snap(start, end - start)
    return first, max(last - first, 1), landing, max(span, 1)


def _repeats(
    start: float, length: float, pixels: int, repeats: bool, low: int, high: int
) -> tuple[int, list[Pair]]:
    """Along one side: how many copies of a small image make one strip, and where strips go."""
    if not repeats:
        return 1, [_snap(start, length)]
    copies = max(min(math.ceil(_SMALLEST_REPEAT / length), _LARGEST_WHOLE // pixels), 1)
    period = max(length * copies, 8)
    strips = range(math.floor((low - start) / period), math.ceil((high - start) / period))
    return copies, [_snap(start + strip * period, period) for strip in strips]


@cached(_sheets)
def _decode(sheet: Sheet) -> pygame.Surface:
    """An empty surface if the image cannot be read. It may have changed since the map was."""
    with suppress(OSError, TooLarge, Unreadable):
        image = decode(sheet)
        return pygame.image.frombuffer(image.tobytes(), image.size, "RGBA")
    return opaque.blank((0, 0))


@cached(_scaled)
def _whole(picture: Picture, copies: Pair, size: Pair, crisp: bool, tint: Rgba) -> pygame.Surface:
    if tint == WHITE:
        return _resize(_cutout(picture, copies), size, crisp)
    return _tinted(_whole(picture, copies, size, crisp, WHITE), tint)


@cached(_scaled)
def _part(
    picture: Picture,
    copies: Pair,
    area: Area,
    size: Pair,
    crisp: bool,
    tint: Rgba,
    rotation: float,
    stretch: float,
) -> pygame.Surface:
    part = _tinted(_resize(_cutout(picture, copies).subsurface(area), size, crisp), tint)
    return _turned(part, rotation, stretch, crisp) if rotation else part


@cached(_cutouts)
def _cutout(picture: Picture, copies: Pair) -> pygame.Surface:
    sheet = _decode(picture.sheet)
    if not sheet.width:
        plain = opaque.blank((1, 1))
        plain.fill(_PLAIN)
        return plain
    width, height = picture.area[2:]
    cut = pygame.Surface((width * copies[0], height * copies[1]), pygame.SRCALPHA, 32)
    for column in range(copies[0]):
        cut.blit(sheet, (column * width, 0), picture.area)
    for row in range(1, copies[1]):
        cut.blit(cut.subsurface(0, 0, cut.width, height).copy(), (0, row * height))
    if picture.sheet.transparent:
        with pygame.PixelArray(cut) as pixels:
            pixels.replace(picture.sheet.transparent, (0, 0, 0, 0))
    if picture.transposed:
        cut = pygame.transform.flip(pygame.transform.rotate(cut, 90), False, True)
    if picture.flipped_across or picture.flipped_down:
        cut = pygame.transform.flip(cut, picture.flipped_across, picture.flipped_down)
    # Without an alpha channel a tile is quicker to draw, and scaling cannot make it translucent.
    if pygame.mask.from_surface(cut, 254).count() == cut.width * cut.height:
        return opaque.copy(cut)
    return cut.premul_alpha()


def _resize(surface: pygame.Surface, size: Pair, crisp: bool) -> pygame.Surface:
    if crisp and size[0] >= surface.width and size[1] >= surface.height:
        return pygame.transform.scale(surface, size)
    return pygame.transform.smoothscale(surface, size)


def _with_alpha(surface: pygame.Surface, border: int = 0) -> pygame.Surface:
    copy = pygame.Surface(
        surface.get_rect().inflate(2 * border, 2 * border).size, pygame.SRCALPHA, 32
    )
    copy.blit(surface, (border, border))
    return copy


def _tinted(surface: pygame.Surface, tint: Rgba) -> pygame.Surface:
    if tint == WHITE:
        return surface
    tinted = surface.copy() if tint[3] == 255 else _with_alpha(surface)
    tinted.fill(pygame.Color(tint).premul_alpha(), None, pygame.BLEND_RGBA_MULT)
    return tinted


def _turned(part: pygame.Surface, clockwise: float, stretch: float, crisp: bool) -> pygame.Surface:
    # pygame fills the corners of a turned surface with its top left pixel, so that must be clear.
    part = _with_alpha(part, border=2)
    if crisp or clockwise % 90 == 0:
        part = pygame.transform.rotate(part, -clockwise)
    else:
        part = pygame.transform.rotozoom(part, -clockwise, 1)
    return _resize(part, (part.width, max(round(part.height * stretch), 1)), crisp)
