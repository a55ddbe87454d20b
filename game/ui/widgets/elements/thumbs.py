"""The slider and the scroll bar: a thumb that is some share of the way along a track."""

from collections.abc import Mapping

import pygame
from pygame_gui.elements import UIButton, UIHorizontalSlider, UIVerticalScrollBar

from game.ui.widgets.elements.element import Element, Size
from game.ui.widgets.elements.look import Font, Look

_ANYWHERE = (99999, 99999)


class Thumbed(Element):
    axis: int
    _thumb: UIButton

    def __init__(self, size: Size, plates: Mapping[str, pygame.Surface]) -> None:
        self._length = plates["normal"].size[self.axis]
        self._travel = max(1, size[self.axis] - self._length)
        # It has no text, so its font is of a size that is usually open already.
        super().__init__(size, Look(Font(16, 1), plates, sliding_button_width=self._length))

    def _hold(self, thumb: UIButton | None) -> None:
        assert thumb
        self._thumb = thumb
        thumb.set_hold_range(_ANYWHERE)

    def _place(self, share: float) -> None:
        raise NotImplementedError

    @property
    def share(self) -> float:
        return float(self._thumb.rect.topleft[self.axis] / self._travel)

    def show(self, share: float, hovered: bool) -> None:
        if not self._thumb.held:
            if abs(share - self.share) * self._travel >= 1:
                self._place(share)
                self.settle()
            self.hover(pygame.Rect(self._thumb.rect).center if hovered else None)

    def mouse(self, event: pygame.Event) -> float | None:
        """Returns the share, if it moved. A press beside the thumb first brings the thumb there."""
        before = self.share
        if event.type == pygame.MOUSEBUTTONDOWN:
            at = pygame.Vector2(event.pos) - self.origin
            if not self._thumb.rect.collidepoint(at):
                self._place(
                    pygame.math.clamp((at[self.axis] - self._length / 2) / self._travel, 0, 1)
                )
        self.send(event)
        return None if self.share == before else self.share


class Slider(Thumbed):
    axis = 0

    def __init__(self, size: Size, plates: Mapping[str, pygame.Surface]) -> None:
        super().__init__(size, plates)
        self._slider = UIHorizontalSlider(self.rect, 0.0, (0.0, 1.0), self.manager)
        self._hold(self._slider.sliding_button)

    def _place(self, share: float) -> None:
        self._slider.set_current_value(share, warn=False)


class ScrollBar(Thumbed):
    axis = 1

    def __init__(self, size: Size, plates: Mapping[str, pygame.Surface]) -> None:
        super().__init__(size, plates)
        self._bar = UIVerticalScrollBar(self.rect, (self._length + 0.5) / size[1], self.manager)
        self._hold(self._bar.sliding_button)

    def _place(self, share: float) -> None:
        self._bar.set_scroll_from_start_percentage((share * self._travel + 0.5) / self.rect.height)
