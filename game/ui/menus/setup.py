"""What the new-match and new-fight screens share: two teams, a place and a size."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.files import library
from game.sheets import MAX_TEAM_SIZE, Character, Team
from game.sitting import Sitting
from game.text.translation import _
from game.ui import art, routes, shapes, theme
from game.ui.canvas import Words, centred
from game.ui.menus.team_picker import TeamPicker
from game.ui.page import Page, bound
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App


class Setup(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        teams = library.teams()
        ids = [entry.path.stem for entry in teams.entries]
        self._home = TeamPicker("home", teams.values, ids.index("ember-court"))
        self._away = TeamPicker("away", teams.values, ids.index("tidewardens"))
        self._size = 3
        self.place = 0  # which arena or battlefield; it may run past either end

    # What each game fills in.

    def titles(self) -> tuple[str, str]:
        """The heading, and the words on the golden button."""
        raise NotImplementedError

    def note(self, sheet: Character) -> Words:
        raise NotImplementedError

    def place_caption(self) -> tuple[str, str]:
        raise NotImplementedError

    def compose_preview(self, page: Page, view: FRect) -> None:
        raise NotImplementedError

    def sitting(self) -> Sitting:
        raise NotImplementedError

    def teams(self) -> tuple[Team, Team]:
        return self._home.team(self._size), self._away.team(self._size, self._home)

    def compose(self, page: Page) -> None:
        page.put(art.backdrop("ruins", page.layer.size), (0, 0))
        page.fill(page.box, theme.NIGHT + "90")
        box, (heading, begin) = centred((1840, 1020), page.box.center), self.titles()
        page.text(heading, (box.centerx, box.y + 36), 56, theme.GOLD, "title", "centre")
        home, away = self.teams()
        self.palette = page.palette = theme.palette((home.club, away.club))
        self._home.compose(page, FRect(box.x, box.y + 96, 430, 800), home, self.note)
        self._away.compose(page, FRect(box.right - 430, box.y + 96, 430, 800), away, self.note)
        self._compose_place(page, FRect(box.x + 454, box.y + 96, box.width - 908, 800))
        back = FRect(box.x, box.bottom - 88, 260, 72)
        page.button("back", back, _("Back"), self.app.back, icon="left", size=24)
        start = centred((460, 88), (box.centerx, back.centery))
        page.primary("start", start, begin, lambda: routes.play(self.app, self.sitting()))

    def _compose_place(self, page: Page, panel: FRect) -> None:
        page.plate(panel, shapes.WINDOW)
        box, (name, note) = panel.inflate(-48, -40), self.place_caption()
        for by, icon, x in ((-1, "left", box.x + 30), (1, "right", box.right - 30)):
            arrow = centred((60, 64), (x, box.y + 34))
            page.button(f"arena-{icon}", arrow, "", bound(self._turn_place, by), icon=icon)
        page.text(name, (box.centerx, box.y + 20), 34, face="title", align="centre", room=700)
        page.text(note, (box.centerx, box.y + 56), 19, theme.QUIET, align="centre", room=700)
        view = FRect(box.x, box.y + 86, box.width, 548)
        page.plate(view.inflate(6, 6), shapes.flat(theme.BRASS, 3))
        page.layer.set_clip(page.pixels(view))
        self.compose_preview(page, view)
        page.layer.set_clip(None)
        page.heading(_("Players a side"), FRect(box.x, box.bottom - 106, box.width, 30))
        sizes = [(size, str(size)) for size in range(1, MAX_TEAM_SIZE + 1)]
        row = FRect(box.x, box.bottom - 66, box.width, 62)
        page.options("size", row, sizes, self._size, self._resize, 28)

    def _turn_place(self, by: int) -> None:
        self.place += by

    def _resize(self, size: int) -> None:
        self._size = size
