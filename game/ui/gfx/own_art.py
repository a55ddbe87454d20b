"""Players' own pictures as surfaces, and inside drawings. Ask `is_kept` before any of these."""

import base64
import io
from functools import lru_cache
from typing import TYPE_CHECKING

import pygame

from game.files.own_pictures import LONGEST_KEPT, kept_content
from game.files.pictures import read_picture
from game.ui.gfx.surface_cache import surface_cache

if TYPE_CHECKING:
    from PIL.Image import Image

_EMBEDDED = 384  # pixels a side


@surface_cache
def whole(name: str) -> pygame.Surface:
    if not (content := kept_content(name)):  # it went in the instant since it was asked about
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    return surface_of(read_picture(content, LONGEST_KEPT))


def surface_of(image: "Image") -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA").convert_alpha()


def cover(picture: pygame.Surface, size: tuple[int, int], down: float = 0.5) -> pygame.Surface:
    """Cropped to fill `size`. `down` is the share of any spare height that is cut from the top."""
    zoom = max(size[0] / picture.width, size[1] / picture.height, 1e-6)
    crop = pygame.Rect(0, 0, max(1, size[0] / zoom), max(1, size[1] / zoom))
    crop.topleft = (picture.width - crop.width) // 2, int((picture.height - crop.height) * down)
    return pygame.transform.smoothscale(picture.subsurface(crop.clip(picture.get_rect())), size)


@surface_cache
def disc(name: str, size: int) -> pygame.Surface:
    """Its middle, where an icon would be."""
    mask = pygame.Surface((size, size), pygame.SRCALPHA)
    mask.fill((255, 255, 255, 0))
    pygame.draw.aacircle(mask, "#FFFFFF", (size // 2, size // 2), max(1, size / 2 - 1))
    mask.blit(cover(whole(name), (size, size)), special_flags=pygame.BLEND_RGBA_MULT)
    return mask


@lru_cache(maxsize=256)
def is_cut_out(name: str) -> bool:
    """Whether it has a shape of its own, and so needs no frame."""
    return has_a_shape(whole(name))


def has_a_shape(picture: pygame.Surface) -> bool:
    small = pygame.transform.smoothscale(picture, (32, 32))
    return pygame.mask.from_surface(small).count() < 0.92 * 32 * 32


@lru_cache(maxsize=256)
def colour(name: str) -> str:
    """Its main hue, bright enough to glow."""
    # What is transparent counts as black, which has no hue. `consider_alpha` overflows.
    average = pygame.transform.average_color(whole(name).premul_alpha())
    hue, saturation, *_rest = pygame.Color(average).hsva
    return pygame.Color.from_hsva(hue % 360, min(80, saturation * 1.6), 88, 100).hex[:7]


@lru_cache(maxsize=32)
def _address(name: str, entire: bool) -> str:
    picture, png = whole(name), io.BytesIO()
    if entire:
        picture = picture.subsurface(picture.get_bounding_rect() or picture.get_rect())
        fitted = picture.get_rect().fit((0, 0, _EMBEDDED, _EMBEDDED))
        picture = pygame.transform.smoothscale(picture, (fitted.w or 1, fitted.h or 1))
    else:
        picture = cover(picture, (_EMBEDDED, _EMBEDDED), 0.15)  # a face is seldom low down
    pygame.image.save(picture, png, "picture.png")
    return f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"


def svg_image(name: str, left: float, top: float, side: float, align: str = "") -> str:
    """It fills a square. With an `align` such as "xMidYMax", all of it is fitted in instead."""
    return (
        f'<image x="{left}" y="{top}" width="{side}" height="{side}" '
        f'preserveAspectRatio="{align or "none"}" href="{_address(name, bool(align))}"/>'
    )
