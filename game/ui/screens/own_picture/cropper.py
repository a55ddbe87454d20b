"""A picture under a frame, which the mouse drags and the wheel zooms."""

from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import FRect

from game.files.cropping import Crop
from game.ui.gfx import opaque, own_art, theme
from game.ui.gfx.surface_cache import surface_cache
from game.ui.widgets.page import Control, Page

if TYPE_CHECKING:
    from PIL.Image import Image

_SHOWN = 1600  # pixels a side: quick enough to drag
_NOTCH, _ARROW = 0.05, 0.04
_ARROWS = {
    pygame.K_LEFT: (1, 0),
    pygame.K_RIGHT: (-1, 0),
    pygame.K_UP: (0, 1),
    pygame.K_DOWN: (0, -1),
}


class Frame(NamedTuple):
    aspect: float = 1
    is_round: bool = True
    longest: int = 512  # pixels a side of the copy
    down: float = 0.5  # where it starts on a tall picture
    takes_cut_outs: bool = False  # a picture with a shape of its own starts out whole


class Cropper:
    def __init__(self, image: "Image", frame: Frame) -> None:
        self.image, self._frame = image, frame
        shown = image.copy()
        shown.thumbnail((_SHOWN, _SHOWN))
        self._shown = own_art.surface_of(shown)
        self.crop = Crop.filling(image.size, frame.aspect, frame.down)
        if frame.takes_cut_outs and own_art.has_a_shape(self._shown):
            self.zoom_to(0)
        self._first = self.crop

    @property
    def is_untouched(self) -> bool:
        return self.crop == self._first

    def zoom_to(self, zoom: float) -> None:
        self.crop = self.crop.zoomed(zoom)

    def cut(self) -> "Image":
        return self.crop.cut(self.image, self._frame.longest)

    def compose(self, page: Page, box: FRect) -> None:
        area = page.pixels(box)
        view = opaque.blank(area.size)
        window = FRect(0, 0, self.crop.aspect, 1).fit(view.get_frect().scale_by(0.86))
        zoom = window.width / self.crop.width  # of the screen's pixels to one of the picture's

        def mouse(event: pygame.Event) -> None:
            if event.type == pygame.MOUSEMOTION:
                self.crop = self.crop.moved(-event.rel[0] / zoom, -event.rel[1] / zoom)

        def arrows(key: int) -> bool:
            across, down = (by * _ARROW * self.crop.width for by in _ARROWS.get(key, (0, 0)))
            self.crop = self.crop.moved(across, down)
            return key in _ARROWS

        def glide(notches: float) -> None:
            self.zoom_to(self.crop.zoom + notches * _NOTCH)

        page.add(Control("crop", box, mouse=mouse, keys=arrows, glide=glide))
        view.fill(theme.NIGHT)
        self._paint(view, zoom)
        view.blit(_veil(area.size, tuple(pygame.Rect(window)), self._frame.is_round, page.px(3)))
        page.put(view, area.topleft)

    def _paint(self, view: pygame.Surface, zoom: float) -> None:
        """Only the part in view is scaled."""
        shrunk = max(self._shown.size) / max(self.image.size)
        centre, zoom = pygame.Vector2(self.crop.centre) * shrunk, zoom / shrunk
        seen = view.get_frect().scale_by(1 / zoom).move_to(center=centre)
        part = pygame.Rect(seen).inflate(4, 4).clip(self._shown.get_rect())
        size = pygame.Vector2(part.size) * zoom
        scaled = pygame.transform.smoothscale(self._shown.subsurface(part), size)
        view.blit(scaled, (pygame.Vector2(part.topleft) - seen.topleft) * zoom)


@surface_cache
def _veil(
    size: tuple[int, int], window: tuple[int, ...], is_round: bool, line: int
) -> pygame.Surface:
    """It dims what is cut off. It is drawn at twice the size, to smooth its edge."""
    veil = pygame.Surface((2 * size[0], 2 * size[1]), pygame.SRCALPHA)
    veil.fill((*pygame.Color(theme.NIGHT)[:3], 180))
    hole = pygame.Rect([2 * length for length in window])
    draw = pygame.draw.ellipse if is_round else pygame.draw.rect
    draw(veil, theme.GOLD, hole.inflate(4 * line, 4 * line))
    draw(veil, (0, 0, 0, 0), hole)
    return pygame.transform.smoothscale(veil, size)
