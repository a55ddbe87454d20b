"""The new-match screen: arena, teams and team size."""

import secrets
from typing import TYPE_CHECKING

from pygame import FRect

from game.files.arenas import ArenaFile, bundled_arenas, load_arena
from game.files.teams import bundled_teams, load_team
from game.machine.dice import Dice
from game.machine.history import History
from game.match.house_rules import MatchRules
from game.match.turns import new_match
from game.sheets import MAX_TEAM_SIZE, Team
from game.text.match.names import stats
from game.text.translation import _
from game.ui import art, shapes, theme
from game.ui.canvas import centred
from game.ui.match.camera import Camera
from game.ui.match.field import Field
from game.ui.match.pieces import Pieces
from game.ui.match.scene import MatchScene
from game.ui.match.stage import Stage
from game.ui.menus.team_picker import TeamPicker
from game.ui.page import Page, bound
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App


def start_match(app: "App", arena: ArenaFile, home: Team, away: Team, rules: MatchRules) -> Scene:
    history = History(*new_match(arena.arena, home, away, rules), Dice(secrets.randbits(62)))
    return MatchScene(app, history, arena.art, lambda: start_match(app, arena, home, away, rules))


class MatchSetup(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._arenas = [load_arena(path) for path in bundled_arenas().values()]
        teams = [load_team(path) for path in bundled_teams().values()]
        names = list(bundled_teams())
        self._home = TeamPicker("home", teams, names.index("ember-court"))
        self._away = TeamPicker("away", teams, names.index("tidewardens"))
        self._arena, self._size, self._rules = 0, 3, MatchRules()
        self._preview: tuple[object, Field] | None = None

    def _teams(self) -> tuple[Team, Team]:
        return self._home.team(self._size), self._away.team(self._size, self._home)

    def compose(self, page: Page) -> None:
        page.put(art.backdrop("ruins", page.layer.size), (0, 0))
        page.fill(page.box, theme.NIGHT + "90")
        box = centred((1840, 1020), page.box.center)
        page.text(_("New match"), (box.centerx, box.y + 36), 56, theme.GOLD, "title", "centre")
        home, away = self._teams()
        self._home.compose(page, FRect(box.x, box.y + 96, 430, 800), home, stats)
        self._away.compose(page, FRect(box.right - 430, box.y + 96, 430, 800), away, stats)
        self._compose_arena(page, FRect(box.x + 454, box.y + 96, box.width - 908, 800))
        back = FRect(box.x, box.bottom - 88, 260, 72)
        page.button("back", back, _("Back"), self.app.back, icon="left", size=24)
        page.primary(
            "start", centred((460, 88), (box.centerx, back.centery)), _("Kick off"), self._start
        )

    def _compose_arena(self, page: Page, panel: FRect) -> None:
        page.plate(panel, shapes.WINDOW)
        box, arena = panel.inflate(-48, -40), self._arenas[self._arena]
        for by, icon, x in ((-1, "left", box.x + 30), (1, "right", box.right - 30)):
            arrow = centred((60, 64), (x, box.y + 34))
            page.button(f"arena-{icon}", arrow, "", bound(self._turn_arena, by), icon=icon)
        page.text(
            arena.title, (box.centerx, box.y + 20), 34, face="title", align="centre", room=700
        )
        columns, rows = arena.arena.size
        note = _("{columns} × {rows} squares · arena {number} of {count}").format(
            columns=columns, rows=rows, number=self._arena + 1, count=len(self._arenas)
        )
        page.text(note, (box.centerx, box.y + 56), 19, theme.QUIET, align="centre", room=700)
        self._compose_preview(page, FRect(box.x, box.y + 86, box.width, 548), arena)
        page.heading(_("Players a side"), FRect(box.x, box.bottom - 106, box.width, 30))
        sizes = [(size, str(size)) for size in range(1, MAX_TEAM_SIZE + 1)]
        row = FRect(box.x, box.bottom - 66, box.width, 62)
        page.options("size", row, sizes, self._size, self._resize, 28)

    def _compose_preview(self, page: Page, view: FRect, arena: ArenaFile) -> None:
        match = new_match(arena.arena, *self._teams(), self._rules)[0].position
        if self._preview is None or self._preview[0] != (self._arena, match.clubs):
            self._preview = (self._arena, match.clubs), Field(arena.arena, arena.art, match.clubs)
        camera, stage = Camera(arena.arena.size), Stage()
        camera.frame(view, page.scale)
        stage.show(match)
        page.plate(view.inflate(6, 6), shapes.flat(theme.BRASS, 3))
        self._preview[1].draw(page, camera, labels=False)
        page.layer.set_clip(page.pixels(view))
        pieces = Pieces(page, camera, stage, match, 0)
        pieces.draw_ground(None)
        pieces.draw_standing()
        page.layer.set_clip(None)

    def _turn_arena(self, by: int) -> None:
        self._arena = (self._arena + by) % len(self._arenas)

    def _resize(self, size: int) -> None:
        self._size = size

    def _start(self) -> None:
        arena = self._arenas[self._arena]
        self.app.go_home(start_match(self.app, arena, *self._teams(), self._rules))
