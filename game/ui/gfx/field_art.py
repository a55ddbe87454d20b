"""How a kind of feature or of sphere looks, from its definition."""

import zlib
from functools import cache

import pygame

from game.content.field import Element, FeatureKind
from game.files.own_pictures import is_kept
from game.paths import ASSETS
from game.text.titles import title
from game.ui.gfx import art, fonts, own_art, own_pieces, theme
from game.ui.gfx.canvas import Canvas, Point
from game.ui.gfx.effects import SPRAYS, Spray
from game.ui.gfx.surface_cache import surface_cache

Piece = FeatureKind | Element

_COLOURS = {
    "spheres/fire": "#F4561E",
    "spheres/water": "#3585F0",
    "spheres/earth": "#5E9A3A",
    "spheres/air": "#DCE7F7",
    "spheres/lightning": "#F5C218",
    "spheres/shadow": "#9A68DC",
    "features/ice": "#A9E2F5",
    "features/lava": "#FF8A2A",
}
_SOUNDS = {"lightning": "spell"}  # the other pictures have sounds of their own name
_UPRIGHT = ("pillar", "hedge", "gale", "crystal")
_AIRY = ("gale", "fog")
_PLAIN_FEATURES = ("field/plain-ground", "field/plain-low", "field/plain-tall")
_INITIAL_HEIGHTS = {"field/plain-low": 3, "field/plain-tall": -26, "field/plain-ground": -2}
_SPHERE_SPAN = 104  # of its drawing, without the faint edge of the glow


@cache
def pictures(sort: type[Piece]) -> tuple[str, ...]:
    """The words that a definition's `picture` may be."""
    return tuple(sorted(path.stem for path in (ASSETS / "art" / _folder(sort)).glob("*.svg")))


def _folder(sort: type[Piece]) -> str:
    return "spheres" if sort is Element else "features"


def picture(piece: Piece) -> str | None:
    return next((word for word in (piece.picture, piece.id) if word in pictures(type(piece))), None)


def drawing(piece: Piece) -> str:
    """With no picture, a feature's shape says what it blocks."""
    if word := picture(piece):
        return f"{_folder(type(piece))}/{word}"
    if isinstance(piece, Element):
        return "field/plain-sphere"
    return _PLAIN_FEATURES[len(piece.blocks)]


def is_flat(kind: FeatureKind) -> bool:
    return not kind.blocks and picture(kind) not in _UPRIGHT


def sways(kind: FeatureKind) -> bool:
    return picture(kind) in _AIRY


def colour(piece: Piece) -> str:
    if is_kept(piece.picture):
        return own_art.colour(piece.picture)
    if known := _COLOURS.get(drawing(piece)):
        return known
    hue = 15 * (zlib.crc32(piece.id.encode()) % 24)
    return pygame.Color.from_hsva(hue, 68, 82, 100).hex[:7]


def spray(piece: Piece) -> Spray:
    own = colour(piece)
    plain = Spray((theme.mix(own, "#FFFFFF", 0.55), own), "chip", 0.09, 0.9, 1.5, 0.55)
    return SPRAYS.get(picture(piece) or "", plain)


def sound(element: Element) -> str:
    word = picture(element)
    return _SOUNDS.get(word, word) if word else "swing"


def sprite(piece: Piece, scale: float) -> art.Sprite:
    """`scale` is in pixels per unit of the drawing, in which a square is 96."""
    if is_kept(piece.picture):
        if isinstance(piece, Element):
            return own_pieces.sphere(piece.picture, round(scale, 3))
        return own_pieces.feature(piece.picture, len(piece.blocks), round(scale, 3))
    if picture(piece):
        return art.sprite(drawing(piece), round(scale, 3))
    return _initialled(drawing(piece), colour(piece), title(piece)[:1].upper(), round(scale, 3))


@surface_cache
def _initialled(name: str, dye: str, initial: str, scale: float) -> art.Sprite:
    plain = art.sprite(name, scale, dye)
    surface = plain.surface.copy()
    centre = pygame.Vector2(plain.anchor) + (0, _INITIAL_HEIGHTS.get(name, 0) * scale)
    outline = [(theme.INK, pygame.Vector2(2 * scale, 0).rotate(45 * n)) for n in range(8)]
    for ink, shift in (*outline, ("#FFFBE6", pygame.Vector2())):
        letter = fonts.render(initial or "?", max(6, round(36 * scale)), "title", ink).surface
        used = letter.get_bounding_rect()
        surface.blit(letter, centre + shift - used.center)
    return plain._replace(surface=surface)


def place_piece(canvas: Canvas, piece: Piece, at: Point, size: float) -> None:
    """On a field: `at` is the centre of its square, and `size` is as in `Canvas.sprite`."""
    drawn = sprite(piece, size * canvas.scale)
    canvas.put(drawn.surface, drawn.top_left((at[0] * canvas.scale, at[1] * canvas.scale)))


def draw_piece(canvas: Canvas, piece: Piece, centre: Point, size: float) -> None:
    """Centred in a box of `size` layout units a side, whatever its shape."""
    if isinstance(piece, Element):
        place_piece(canvas, piece, centre, size / _SPHERE_SPAN)
    else:
        drawn = sprite(piece, size * canvas.scale / max(96, sprite(piece, 1).surface.height))
        left = canvas.px(centre[0]) - drawn.anchor[0]
        canvas.put(drawn.surface, (left, canvas.px(centre[1]) - drawn.surface.height // 2))
