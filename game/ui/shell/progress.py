"""A sign of life while one frame takes long, as when the art is first drawn."""

import time

import pygame

from game.text.translation import _
from game.ui.gfx import fonts, theme
from game.ui.gfx.canvas import LAYOUT

_PATIENCE = 0.25  # seconds
_EVERY = 0.08
_TYPICAL = 12  # drawings; the bar slows down rather than reach its end early


class Progress:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self.begin_frame()

    def begin_frame(self) -> None:
        self._due, self._done = time.monotonic() + _PATIENCE, 0

    def advance(self) -> None:
        self._done += 1
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + _EVERY
        screen = self._window.get_surface()
        unit = min(screen.width / LAYOUT[0], screen.height / LAYOUT[1])
        box = pygame.FRect(0, 0, 520 * unit, 110 * unit).move_to(center=screen.get_rect().center)
        # The frame under it may be half drawn, and goes on afterwards.
        clip = screen.get_clip()
        screen.set_clip(None)
        beneath = screen.subsurface(pygame.Rect(box).inflate(2, 2)).copy()
        screen.fill(theme.BAR, box)
        pygame.draw.rect(screen, theme.BRASS, box, max(1, round(2 * unit)))
        words = fonts.render(_("Drawing the art…"), round(26 * unit), "body", theme.TEXT).surface
        screen.blit(words, words.get_rect(center=(box.centerx, box.y + 36 * unit)))
        bar = pygame.FRect(
            box.x + 30 * unit, box.bottom - 38 * unit, box.width - 60 * unit, 14 * unit
        )
        screen.fill(theme.PANEL, bar)
        screen.fill(theme.GOLD, bar.move_to(width=bar.width * self._done / (self._done + _TYPICAL)))
        self._window.flip()
        screen.blit(beneath, pygame.Rect(box).inflate(2, 2))
        screen.set_clip(clip)
