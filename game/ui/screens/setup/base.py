"""What the new-match and new-fight screens share: two teams, a place and a size."""

from functools import partial

from pygame import FRect

from game.content.sheets import MAX_TEAM_SIZE, Character, Team
from game.files import library
from game.files.house_rules import HouseRules
from game.files.typed import printable
from game.machine.sides import SIDES, Side
from game.session.seats import Seat, Seating
from game.session.session import Session
from game.text.translation import _
from game.ui.gfx import art, shapes, theme
from game.ui.gfx.canvas import Words, centred
from game.ui.play.seat_row import compose_seat
from game.ui.screens.setup.notices import Notices, compose_notice, notices_of
from game.ui.screens.setup.team_picker import TeamPicker
from game.ui.screens.workshop.rules_screen import HouseRulesScreen
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Page, bound


class Setup(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        teams = library.teams()
        self.faults = [
            *library.folder_faults("arenas", "teams", "abilities", "battlefields"),
            # Abilities first, because a broken one also breaks the teams that name it.
            *library.ability_files().faults,
            *teams.faults,
            *library.battlefields().faults,
        ]
        ids = [entry.path.stem for entry in teams.entries]
        self._home = TeamPicker("home", teams.values, ids.index("ember-court"))
        self._away = TeamPicker("away", teams.values, ids.index("tidewardens"))
        self._size = 3
        self.dm, self.rules = False, HouseRules()
        self._seats: dict[Side, Seat] = {side: Seat(side) for side in SIDES}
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

    def session(self) -> Session:
        raise NotImplementedError

    def why_not_start(self) -> str | None:
        return None

    def teams(self) -> tuple[Team, Team]:
        return self._home.team(self._size), self._away.team(self._size, self._home)

    def compose(self, page: Page) -> None:
        page.put(art.backdrop("ruins", page.layer.size), (0, 0))
        page.fill(page.box, theme.NIGHT + "90")
        box, (heading, begin) = centred((1840, 1020), page.box.center), self.titles()
        placed = page.text(heading, (box.centerx, box.y + 36), 56, theme.GOLD, "title", "centre")
        if self.faults:
            left = placed.right + 24
            self._compose_faults(page, FRect(left, box.y + 4, box.right - left, 76))
        home, away = self.teams()
        self.palette = page.palette = theme.palette((home.club, away.club))
        self._home.compose(page, FRect(box.x, box.y + 96, 430, 690), home, self.note)
        self._away.compose(page, FRect(box.right - 430, box.y + 96, 430, 690), away, self.note)
        for side, x in zip(SIDES, (box.x, box.right - 430), strict=True):
            reseat = partial(self._seats.__setitem__, side)
            compose_seat(page, FRect(x, box.y + 794, 430, 0), side, self._seats[side], reseat)
        self._compose_place(page, FRect(box.x + 454, box.y + 96, box.width - 908, 800))
        back = FRect(box.x, box.bottom - 88, 260, 72)
        page.button("back", back, _("Back"), self.app.back, icon="left", size=24)
        start = centred((460, 88), (box.centerx, back.centery))
        page.primary("start", start, begin, self._start, why_not=self.why_not_start())
        rules = back.move_to(x=start.x - 364, width=340)
        changed = self.rules != HouseRules()
        page.button(
            "rules", rules, _("House rules"), self._open_rules, icon="book", chosen=changed, size=24
        )
        tip = _("A dungeon master rules on changes and other actions, and has the last word.")
        dm = back.move_to(x=start.right + 24, width=340)
        page.button(
            "dm",
            dm,
            _("With a DM"),
            self._toggle_dm,
            icon="check" if self.dm else "dm",
            tip=tip,
            chosen=self.dm,
            size=24,
        )

    def _compose_faults(self, page: Page, box: FRect) -> None:
        notices = notices_of(self.faults)
        names = printable(", ".join(fault.path.name for fault in self.faults))[:200]
        heading = _("Broken, and left out: {files}").format(files=names)

        def show() -> None:
            self.app.push(Notices(self.app, _("Broken files"), notices))

        compose_notice(page, "broken-files", box, heading, notices[0].message, theme.BAD, show)

    def _toggle_dm(self) -> None:
        self.dm = not self.dm

    def _open_rules(self) -> None:
        def accept(rules: HouseRules) -> None:
            self.rules = rules

        self.app.push(HouseRulesScreen(self.app, self.rules, accept))

    def _start(self) -> None:
        session = self.session()
        session.seating, session.brawl_rules = (
            Seating(self._seats["home"], self._seats["away"]),
            self.rules.combat,
        )
        self.app.go(routes.Play(session))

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
        home, away = (len(team.characters) for team in self.teams())
        heading = FRect(box.x, box.bottom - 106, box.width, 30)
        if home == away == self._size:
            page.heading(_("Players a side"), heading)
        else:
            short = _("Too few on the roster, so it is {home} against {away}")
            page.heading(short.format(home=home, away=away), heading, theme.BAD)
        sizes = [(size, str(size)) for size in range(1, MAX_TEAM_SIZE + 1)]
        row = FRect(box.x, box.bottom - 66, box.width, 62)
        page.options("size", row, sizes, self._size, self._resize, 28)

    def _turn_place(self, by: int) -> None:
        self.place += by

    def _resize(self, size: int) -> None:
        self._size = size
