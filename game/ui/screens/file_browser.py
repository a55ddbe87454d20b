"""Finding a file among the computer's folders."""

from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from game.files.bringing import path_in
from game.files.picture_folders import folders_and_files, is_folder, usual_folders
from game.files.typed import printable
from game.text.failures import os_cause
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.canvas import centred
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Page, bound
from game.ui.widgets.scroller import Scroller


class FileBrowser(Dialog):
    size = (1400, 920)
    suffixes: tuple[str, ...]  # of the files that it lists
    _last: Path | None = None  # files of one sort tend to share a folder

    def __init__(self, app: App, choose: Callable[[Path | None], object]) -> None:
        super().__init__(app)
        self._choose, self._places = choose, usual_folders()
        self._enter(type(self)._last or self.first_folder())

    def words(self) -> tuple[str, str]:
        """Its heading, and what it says of a folder with nothing to choose."""
        raise NotImplementedError

    def compose_face(self, page: Page, path: Path, face: FRect) -> None:
        raise NotImplementedError

    def folder_look(self, path: Path) -> tuple[str, str]:
        """Its icon and colour."""
        return "folder", theme.BRASS

    def first_folder(self) -> Path:
        return self._places[0][1]

    def is_choice(self, path: Path) -> bool:
        return path.suffix.lower() in self.suffixes

    def _enter(self, folder: Path) -> None:
        self._folder, self._typed, self._fault = folder, printable(str(folder)), ""
        self._scroller = Scroller("files")
        try:
            self._folders, self._files = folders_and_files(folder, self.suffixes)
        except OSError as error:
            self._folders, self._files = [], []
            self._fault = _("This folder cannot be read ({cause}).").format(cause=os_cause(error))

    def _open(self, path: Path) -> None:
        if is_folder(path) or not self.is_choice(path):
            self._enter(path)
            return
        type(self)._last = path.parent if is_folder(path.parent) else None
        self._take(path)

    def _take(self, path: Path | None) -> None:
        self.app.back()
        self._choose(path)

    def _type(self, text: str) -> None:
        self._typed = text

    def phase(self) -> object:
        return self._folder

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, self.words()[0])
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
        paths = [*self._folders, *self._files]
        if not paths:
            words = self._fault or self.words()[1]
            page.paragraph(words, area.inflate(-80, -200), 24, theme.QUIET, align="centre")
        for path, cell in self._scroller.rows(page, area, paths, 156, 8, across=5):
            name, face = printable(path.name), FRect(cell.x + 8, cell.y + 8, cell.w - 16, 110)
            page.button(f"file:{name}", cell, "", bound(self._open, path), tip=name)
            label = page.cut_to(name, centred((face.width, 26), face.center), 18)
            page.text(label, (cell.centerx, cell.bottom - 20), 18, align="centre", room=face.width)
            if path in self._folders:
                icon, colour = self.folder_look(path)
                page.icon(icon, face.center, 76, colour)
            else:
                self.compose_face(page, path, face)
