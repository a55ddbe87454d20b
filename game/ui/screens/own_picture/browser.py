"""Finding a picture among the computer's folders."""

from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import FRect

from game.files.bringing import SUFFIXES, looks_like_picture, open_picture
from game.files.faults import FileFault
from game.text.translation import _
from game.ui.gfx import own_art, theme
from game.ui.screens.file_browser import FileBrowser
from game.ui.shell.app import App
from game.ui.widgets.page import Page

_THUMB = 256  # pixels a side
_THUMB_PIXELS = 17_000_000  # a larger picture would hold up the list
_MOST_THUMBS = 200


class PictureBrowser(FileBrowser):
    def __init__(
        self, app: App, choose: Callable[[Path | None], object], maps: tuple[str, ...] = ()
    ) -> None:
        """Files with the suffixes in `maps` are offered too."""
        self._maps, self.suffixes = maps, (*SUFFIXES, *maps)
        self._unseen: list[Path] = []
        super().__init__(app, choose)

    def _enter(self, folder: Path) -> None:
        super()._enter(folder)
        self._thumbs: dict[Path, pygame.Surface | None] = {}

    def words(self) -> tuple[str, str]:
        heading = _("Choose a battle map") if self._maps else _("Choose a picture")
        return heading, _("There is no picture in this folder.")

    def is_choice(self, path: Path) -> bool:
        return looks_like_picture(path) or super().is_choice(path)

    def update(self, seconds: float) -> None:
        """One thumbnail a frame."""
        if not self._unseen:
            return
        if len(self._thumbs) >= _MOST_THUMBS:
            self._thumbs.clear()
        path = self._unseen.pop(0)
        try:
            self._thumbs[path] = own_art.surface_of(open_picture(path, _THUMB, _THUMB_PIXELS))
        except FileFault:
            self._thumbs[path] = None
        self.refresh()

    def compose_inside(self, page: Page, box: FRect) -> None:
        self._unseen = []
        page.take_pictures(box, self._take)
        super().compose_inside(page, box)

    def compose_face(self, page: Page, path: Path, face: FRect) -> None:
        if path.suffix.lower() in self._maps:
            page.icon("map", face.center, 76, theme.GOLD)
        elif thumb := self._thumbs.get(path):
            fitted = thumb.get_rect().fit(page.pixels(face))
            page.put(pygame.transform.smoothscale(thumb, fitted.size), fitted.topleft)
        else:
            page.icon("picture", face.center, 64, theme.DIM)
            self._unseen += [path] * (path not in self._thumbs)
