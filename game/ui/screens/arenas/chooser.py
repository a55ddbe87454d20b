"""The way into the arena painter: a new battle map, or an arena of the player's own."""

from pathlib import Path

from pygame import FRect

from game.files.arenas.own import own_arenas
from game.files.kinds import VTT_SUFFIXES
from game.files.typed import printable
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import centred
from game.ui.screens.own_picture.browser import PictureBrowser
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Page


class MapChooser(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._own = [path for path in own_arenas() if path.suffix.lower() == ".tmx"]
        self.size = 1200 if self._own else 820, 660

    def compose_inside(self, page: Page, box: FRect) -> None:
        self.title(page, box, _("An arena from a battle map"))
        zone = FRect(box.x, box.y + 70, 740, box.height - 154)
        page.plate(zone, shapes.WELL)
        page.icon("map", (zone.centerx, zone.y + 92), 120, theme.BRASS)
        words, at = _("Drop a battle map on the window"), (zone.centerx, zone.y + 190)
        page.text(words, at, 28, face="bold", align="centre", room=zone.width - 40)
        kinds = _("A picture, or a Universal VTT file (.dd2vtt, .uvtt, .df2vtt) of up to 200 MB.")
        below = FRect(zone.x + 90, zone.y + 224, zone.width - 180, 90)
        page.paragraph(kinds, below, 21, theme.QUIET, align="centre")
        browse = centred((320, 66), (zone.centerx, zone.bottom - 76))
        page.primary("browse", browse, _("Browse…"), self._browse)
        if self._own:
            side = FRect(zone.right + 24, zone.y, box.right - zone.right - 24, 32)
            page.heading(_("Paint again"), side)
            entries = [(path, printable(path.stem)[:80], False) for path in self._own]
            side = side.move_to(y=side.y + 42, height=zone.height - 42)
            page.search_list("own", side, entries, None, self._open)
        page.button(
            "cancel",
            centred((280, 62), (box.centerx, box.bottom - 31)),
            _("Cancel"),
            self.app.back,
            size=23,
        )

    def _browse(self) -> None:
        self.app.push(PictureBrowser(self.app, self._open, VTT_SUFFIXES))

    def _open(self, path: Path | None) -> None:
        if path:
            self.app.go(routes.PaintArena(path))
