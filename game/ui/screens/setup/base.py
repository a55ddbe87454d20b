"""What the new-match and new-fight screens share: two teams, a place and a size."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.content.sheets import MAX_TEAM_SIZE, Character, Team, with_ids
from game.files import library
from game.files.house_rules import HouseRules
from game.files.last_table import LastTable, last_table, remember_table
from game.files.typed import printable
from game.machine.sides import Game, Side
from game.session.seats import Seat, Seating
from game.session.session import Session
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import Words, centred
from game.ui.play.seat_editor import SeatEditor
from game.ui.play.seat_row import compose_seat
from game.ui.screens.backdrop import compose_menu
from game.ui.screens.setup.notices import Notices, compose_notice, notices_of
from game.ui.screens.setup.team_picker import TeamPicker
from game.ui.screens.workshop.rules_screen import HouseRulesScreen
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Page, bound
from game.ui.widgets.search import Entry


class Setup(Scene):
    game: Game

    def __init__(self, app: App) -> None:
        super().__init__(app)
        teams = library.teams()
        self.faults = [
            *library.folder_faults("arenas", "teams", "abilities", "battlefields"),
            # Abilities first, because a broken one also breaks the teams that name it.
            *library.ABILITIES.listed().faults,
            *teams.faults,
            *library.battlefields().faults,
        ]
        self._entries = teams.entries
        self.lay(last_table())

    def lay(self, table: LastTable) -> None:
        usual = LastTable()
        self._home = TeamPicker("home", self._entries, table.home, usual.home)
        self._away = TeamPicker("away", self._entries, table.away, usual.away)
        self.chosen = table

    def choose(self, **changes: Any) -> None:
        self.chosen = replace(self.chosen, **changes)

    @property
    def _table(self) -> LastTable:
        return replace(self.chosen, home=self._home.line_up, away=self._away.line_up)

    # What each game fills in.

    def titles(self) -> tuple[str, str]:
        """The heading, and the words on the golden button."""
        raise NotImplementedError

    def note(self, sheet: Character) -> Words:
        raise NotImplementedError

    def places(self) -> list[Entry[str]]:
        """The arenas or battlefields, by the words that `LastTable` keeps."""
        raise NotImplementedError

    @property
    def place(self) -> str:
        raise NotImplementedError

    def go_to_place(self, place: str) -> None:
        raise NotImplementedError

    def place_note(self, number: int, count: int) -> str:
        raise NotImplementedError

    def compose_preview(self, page: Page, view: FRect) -> None:
        raise NotImplementedError

    def session(self) -> Session:
        raise NotImplementedError

    def why_not_start(self) -> str | None:
        return None

    def teams(self) -> tuple[Team, Team]:
        size = self.chosen.size
        home, away = with_ids(self._home.team(size), self._away.team(size, self._home))
        return home, away

    def compose(self, page: Page) -> None:
        heading, begin = self.titles()
        box, placed = compose_menu(page, heading, 1840)
        if self.faults:
            left = placed.right + 24
            self._compose_faults(page, FRect(left, box.y + 4, box.right - left, 76))
        home, away = self.teams()
        self.palette = page.palette = theme.palette((home.club, away.club))
        seating = self.chosen.seating
        for picker, team, x in ((self._home, home, box.x), (self._away, away, box.right - 430)):
            picker.compose(page, FRect(x, box.y + 96, 430, 690), team, self.note, seating)
            side, row = picker.side, FRect(x, box.y + 794, 430, 0)
            compose_seat(page, row, side, seating.of_team(side), partial(self._seat_team, side))
        self._compose_place(page, FRect(box.x + 454, box.y + 96, box.width - 908, 800))
        back = FRect(box.x, box.bottom - 88, 260, 72)
        page.back_button(back, self.app.back)
        start = centred((460, 88), (box.centerx, back.centery))
        page.primary("start", start, begin, self._start, why_not=self.why_not_start())
        rules = back.move_to(x=start.x - 364, width=340)
        changed = self.chosen.rules != HouseRules()
        page.button(
            "rules", rules, _("House rules"), self._open_rules, icon="book", chosen=changed, size=24
        )
        tip = _("A dungeon master rules on changes and other actions, and has the last word.")
        dm = back.move_to(x=start.right + 24, width=340)
        flip = partial(self.choose, dm=not self.chosen.dm)
        page.toggle("dm", dm, _("With a DM"), flip, self.chosen.dm, icon="dm", tip=tip, size=24)
        tip = _("Give each character to a person, or to the computer.")
        seats = back.move_to(right=box.right)
        page.button(
            "seats", seats, _("Who plays"), self._open_seats, icon="people", tip=tip, size=24
        )
        if self._table != LastTable():
            tip = _("Go back to the usual teams, place, seats and rules.")
            reset = FRect(box.x, box.y + 16, 260, 56)
            page.button(
                "usual", reset, _("Usual table"), bound(self.lay, LastTable()), icon="undo", tip=tip
            )

    def _compose_faults(self, page: Page, box: FRect) -> None:
        notices = notices_of(self.faults)
        names = printable(", ".join(fault.path.name for fault in self.faults))[:200]
        heading = _("Broken, and left out: {files}").format(files=names)

        def show() -> None:
            self.app.push(Notices(self.app, _("Broken files"), notices))

        compose_notice(page, "broken-files", box, heading, notices[0].message, theme.BAD, show)

    def _open_rules(self) -> None:
        rules = self.chosen.rules
        self.app.push(HouseRulesScreen(self.app, rules, lambda new: self.choose(rules=new)))

    def _seat_team(self, side: Side, seat: Seat) -> None:
        self.choose(seating=self.chosen.seating.seat_team(side, seat))

    def _open_seats(self) -> None:
        def reseat(seating: Seating) -> None:
            self.choose(seating=seating)

        seating, fight, dm = self.chosen.seating, self.game == "combat", self.chosen.dm
        self.app.push(SeatEditor(self.app, seating, self.teams(), reseat, fight=fight, dm=dm))

    def _start(self) -> None:
        remember_table(self._table)
        self.app.go(routes.Play(self.session()))

    def _compose_place(self, page: Page, panel: FRect) -> None:
        page.plate(panel, shapes.WINDOW)
        box = panel.inflate(-48, -40)
        for by, icon, x in ((-1, "left", box.x + 30), (1, "right", box.right - 30)):
            arrow = centred((60, 64), (x, box.y + 34))
            page.button(f"arena-{icon}", arrow, "", bound(self._turn_place, by), icon=icon)
        name, places = centred((620, 52), (box.centerx, box.y + 20)), self.places()
        own_first = [each[:2] for each in sorted(places, key=lambda each: not each[2])]
        note = self.place_note([each[0] for each in places].index(self.place) + 1, len(places))
        page.dropdown("place", name, own_first, self.place, self.go_to_place, title=theme.TEXT)
        page.text(note, (box.centerx, box.y + 64), 19, theme.QUIET, align="centre", room=700)
        view = FRect(box.x, box.y + 86, box.width, 548)
        page.plate(view.inflate(6, 6), shapes.flat(theme.BRASS, 3))
        page.layer.set_clip(page.pixels(view))
        self.compose_preview(page, view)
        page.layer.set_clip(None)
        home, away = (len(team.characters) for team in self.teams())
        heading = FRect(box.x, box.bottom - 106, box.width, 30)
        if home == away == self.chosen.size:
            page.heading(_("Players a side"), heading)
        else:
            short = _("Too few on the roster, so it is {home} against {away}")
            page.heading(short.format(home=home, away=away), heading, theme.BAD)
        sizes = [(size, str(size)) for size in range(1, MAX_TEAM_SIZE + 1)]
        row = FRect(box.x, box.bottom - 66, box.width, 62)
        page.options("size", row, sizes, self.chosen.size, lambda size: self.choose(size=size), 28)

    def _turn_place(self, by: int) -> None:
        places = [place for place, _name, _own in self.places()]
        self.go_to_place(places[(places.index(self.place) + by) % len(places)])
