"""Finding a pack among the computer's folders."""

from pathlib import Path

import platformdirs
from pygame import FRect

from game.files.picture_folders import is_folder
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.screens.file_browser import FileBrowser
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.widgets.page import Page


class PackBrowser(FileBrowser):
    suffixes = (".zip",)

    def __init__(self, app: App) -> None:
        super().__init__(app, lambda path: app.go(routes.OpenFile(path)) if path else None)

    def words(self) -> tuple[str, str]:
        return _("Choose a pack"), _("There is no pack in this folder.")

    def first_folder(self) -> Path:
        downloads = platformdirs.user_downloads_path()
        return downloads if is_folder(downloads) else Path.home()

    def compose_face(self, page: Page, path: Path, face: FRect) -> None:
        page.icon("import", face.center, 68, theme.GOLD)
