"""The new-match screen."""

from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.files.arenas import ArenaFile, bundled_arenas, load_arena
from game.match.turns import new_match
from game.sheets import Character
from game.sitting import Sitting
from game.text.match.names import stats
from game.text.translation import _
from game.ui import routes
from game.ui.canvas import Words
from game.ui.match.camera import Camera
from game.ui.match.field import Field
from game.ui.match.pieces import Pieces
from game.ui.match.stage import Stage
from game.ui.menus.setup import Setup
from game.ui.page import Page

if TYPE_CHECKING:
    from game.ui.app import App


class MatchSetup(Setup):
    def __init__(self, app: "App", arena: Path | None = None) -> None:
        super().__init__(app)
        self._arenas = [load_arena(path) for path in bundled_arenas().values()]
        self._preview: tuple[object, Field] | None = None

    @property
    def _arena(self) -> ArenaFile:
        return self._arenas[self.place % len(self._arenas)]

    def titles(self) -> tuple[str, str]:
        return _("New match"), _("Kick off")

    def note(self, sheet: Character) -> Words:
        return stats(sheet)

    def place_caption(self) -> tuple[str, str]:
        (columns, rows), count = self._arena.arena.size, len(self._arenas)
        note = _("{columns} × {rows} squares · arena {number} of {count}")
        number = self.place % count + 1
        return self._arena.title, note.format(
            columns=columns, rows=rows, number=number, count=count
        )

    def compose_preview(self, page: Page, view: FRect) -> None:
        arena, match = self._arena, self.sitting().position
        if self._preview is None or self._preview[0] != (self.place, match.clubs):
            self._preview = (self.place, match.clubs), Field(arena.arena, arena.art, match.clubs)
        camera, stage = Camera(arena.arena.size), Stage()
        camera.frame(view, page.scale)
        stage.show(match)
        self._preview[1].draw(page, camera, labels=False)
        page.layer.set_clip(page.pixels(view))
        pieces = Pieces(page, camera, stage, match, 0)
        pieces.draw_ground(None)
        pieces.draw_standing()

    def sitting(self) -> Sitting:
        opening = new_match(self._arena.arena, *self.teams(), self.rules.match, self.dm)
        sitting = Sitting(*opening, routes.fresh_dice())
        sitting.arena_file = self._arena.path
        return sitting
