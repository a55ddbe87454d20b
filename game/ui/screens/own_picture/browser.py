"""Finding a picture among the computer's folders."""

from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import FRect

from game.files.bringing import looks_like_picture, open_picture, path_in
from game.files.faults import FileFault
from game.files.picture_folders import folders_and_pictures, is_folder, usual_folders
from game.files.typed import printable
from game.text.failures import os_cause
from game.text.translation import _
from game.ui.gfx import own_art, theme
from game.ui.gfx.canvas import centred
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Page, bound
from game.ui.widgets.scroller import Scroller

_THUMB = 256  # pixels a side
_THUMB_PIXELS = 17_000_000  # a larger picture would hold up the list
_MOST_THUMBS = 200


class PictureBrowser(Dialog):
    size = (1400, 920)
    _last: Path | None = None  # a table's pictures tend to share a folder

    def __init__(
        self, app: App, choose: Callable[[Path | None], object], maps: tuple[str, ...] = ()
    ) -> None:
        """Files with the suffixes in `maps` are offered too."""
        super().__init__(app)
        self._maps = maps
        self._choose, self._places = choose, usual_folders()
        self._unseen: list[Path] = []
        self._enter(PictureBrowser._last or self._places[0][1])

    def _enter(self, folder: Path) -> None:
        self._folder, self._typed, self._fault = folder, printable(str(folder)), ""
        self._scroller = Scroller("files")
        self._thumbs: dict[Path, pygame.Surface | None] = {}
        try:
            self._folders, self._pictures = folders_and_pictures(folder, self._maps)
        except OSError as error:
            self._folders, self._pictures = [], []
            self._fault = _("This folder cannot be read ({cause}).").format(cause=os_cause(error))

    def _open(self, path: Path) -> None:
        if is_folder(path) or not (looks_like_picture(path) or path.suffix.lower() in self._maps):
            self._enter(path)
            return
        PictureBrowser._last = path.parent if is_folder(path.parent) else None
        self._take(path)

    def _take(self, path: Path | None) -> None:
        self.app.back()
        self._choose(path)

    def _type(self, text: str) -> None:
        self._typed = text

    def phase(self) -> object:
        return self._folder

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
        self.title(page, box, _("Choose a battle map") if self._maps else _("Choose a picture"))
        page.take_pictures(box, self._take)
        for index, (name, place) in enumerate(self._places):
            cell, here = FRect(box.x, box.y + 132 + index * 64, 240, 56), place == self._folder
            click = bound(self._enter, place)
            page.button(f"place:{index}", cell, name, click, icon="folder", chosen=here)
        up = FRect(box.x, box.y + 66, 240, 54)
        page.button(
            "up", up, _("Folder above"), bound(self._enter, self._folder.parent), icon="left"
        )
        line = FRect(up.right + 16, up.y, box.right - up.right - 16, up.height)
        page.field(
            "path",
            line,
            self._typed,
            self._type,
            limit=1000,
            enter=lambda: self._open(self._folder / path_in(self._typed)),
        )
        self._compose_files(page, FRect(line.x, line.bottom + 12, line.width, box.height - 208))
        cancel = FRect(box.x, box.bottom - 62, 240, 62)
        page.button("cancel", cancel, _("Cancel"), self.app.back, size=23)

    def _compose_files(self, page: Page, area: FRect) -> None:
        paths, self._unseen = [*self._folders, *self._pictures], []
        if not paths:
            words = self._fault or _("There is no picture in this folder.")
            page.paragraph(words, area.inflate(-80, -200), 24, theme.QUIET, align="centre")
        for path, cell in self._scroller.rows(page, area, paths, 156, 8, across=5):
            name, face = printable(path.name), FRect(cell.x + 8, cell.y + 8, cell.w - 16, 110)
            page.button(f"file:{name}", cell, "", bound(self._open, path), tip=name)
            label = page.cut_to(name, centred((face.width, 26), face.center), 18)
            page.text(label, (cell.centerx, cell.bottom - 20), 18, align="centre", room=face.width)
            if path in self._folders:
                page.icon("folder", face.center, 76, theme.BRASS)
            elif path.suffix.lower() in self._maps:
                page.icon("map", face.center, 76, theme.GOLD)
            elif thumb := self._thumbs.get(path):
                fitted = thumb.get_rect().fit(page.pixels(face))
                page.put(pygame.transform.smoothscale(thumb, fitted.size), fitted.topleft)
            else:
                page.icon("picture", face.center, 64, theme.DIM)
                self._unseen += [path] * (path not in self._thumbs)
