"""What the new-match and new-fight screens share: two sides, a place and the rules."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.ai.simulator import Trial
from game.content.sheets import MAX_TEAM_SIZE, Character, Team
from game.files import library
from game.files.arenas import ArenaFile
from game.files.definitions import DEFINITION_KEYS
from game.files.encounter_games import new_game
from game.files.encounters import FOLDER, Encounter, own_encounters
from game.files.house_rules import HouseRules
from game.files.last_table import LastTable, last_table, remember_table
from game.files.line_ups import MOST_A_SIDE, Supplies, fielded, library_supplies, opposed
from game.files.typed import printable
from game.machine.sides import SIDES, Game, Side
from game.rules.combat.position import Battlefield
from game.rules.match.position import Feature
from game.session.seats import Seat, Seating
from game.session.session import Session
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.gfx.canvas import Words, centred
from game.ui.play.seat_editor import SeatEditor
from game.ui.play.seat_row import compose_seat
from game.ui.screens.backdrop import compose_menu
from game.ui.screens.setup.difficulty import Difficulty
from game.ui.screens.setup.encounter_shelf import EncounterShelf
from game.ui.screens.setup.notices import Notices, compose_notice, notices_of
from game.ui.screens.setup.roster import Roster
from game.ui.screens.setup.suggestions import compose_suggestion, suggest
from game.ui.screens.setup.team_picker import TeamPicker
from game.ui.screens.workshop.rules_screen import HouseRulesScreen
from game.ui.shell import routes
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Page, bound
from game.ui.widgets.search import Entry


class Setup(Scene):
    game: Game
    has_party = False  # a campaign's, so the home team is settled

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.supplies = self.stock()
        self.faults = [
            *library.folder_faults("arenas", "teams", "battlefields", FOLDER, *DEFINITION_KEYS),
            *self.supplies.faults,
            *own_encounters(self.supplies).faults,
        ]
        self._difficulty = Difficulty(app)
        self.lay(last_table())

    def stock(self) -> Supplies:
        return library_supplies()

    def lay(self, table: LastTable) -> None:
        usual, most = LastTable(), MOST_A_SIDE[self.game]
        self.home = Roster(self.supplies, most, table.home, table.size, usual.home.team)
        self.away = Roster(self.supplies, most, table.away, table.size, usual.away.team)
        self._pickers = (
            TeamPicker(self, "home", self.home, None if self.has_party else self.restock),
            TeamPicker(self, "away", self.away, self.restock),
        )
        self.chosen, self._name = table, ""

    def restock(self) -> None:
        """After something was invented from here. The teams stay as they were read."""
        fresh = self.stock()._replace(teams=self.supplies.teams)
        self.supplies = self.home.supplies = self.away.supplies = fresh

    def restock_all(self) -> None:
        table, name = self._table, self._name
        self.supplies = self.stock()
        self.lay(table)
        self._name = name

    def take(self, encounter: Encounter) -> None:
        """The party and the seats stay as they are."""
        rivals = replace(encounter.rivals, team=encounter.rivals.team or self.away.team)
        self.lay(replace(self._table, away=rivals, rules=encounter.rules))
        self.go_to_place(encounter.place)
        self.choose(features=encounter.features, first=encounter.first)
        self._name = encounter.name

    def encounter(self) -> Encounter:
        chosen, rivals = self.chosen, self.away.line_up
        return Encounter(
            self._name, self.game, rivals, self.place, chosen.rules, self.features(), chosen.first
        )

    def update(self, seconds: float) -> None:
        self._difficulty.update()

    def close(self) -> None:
        self._difficulty.close()

    def choose(self, **changes: Any) -> None:
        self.chosen = replace(self.chosen, **changes)

    @property
    def _table(self) -> LastTable:
        size = self.chosen.size
        return replace(self.chosen, home=self.home.kept(size), away=self.away.kept(size))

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

    def compose_beside_place(self, page: Page, box: FRect) -> None:
        """A small button by the list of places, if the game has one."""

    def features(self) -> tuple[Feature, ...]:
        return ()

    def ground(self) -> ArenaFile | Battlefield:
        """Only while nothing stops the start."""
        raise NotImplementedError

    def why_not_start(self) -> str | None:
        return None

    def teams(self) -> tuple[Team, Team]:
        home, away = (fielded(each.line_up, self.supplies) for each in (self.home, self.away))
        club = replace(away.club, colour=theme.told_apart(home.club.colour, away.club.colour))
        return opposed(home, replace(away, club=club))

    def session(self) -> Session:
        home, away = self.teams()
        return new_game(
            self.encounter(),
            home,
            self.supplies,
            seating=self.chosen.seating,
            dm=self.chosen.dm,
            party_lines=[pick.line for pick in self.home.line_up.playing],
            rivals_club=away.club,
            ground=self.ground(),
        )

    def _trial(self) -> Trial:
        ground, rules = self.ground(), self.chosen.rules
        place = ground.arena if isinstance(ground, ArenaFile) else ground
        return Trial(
            place,
            self.teams(),
            ("normal", "normal"),
            rules.match,
            rules.combat,
            known=self.supplies.known,
        )

    def compose(self, page: Page) -> None:
        heading, begin = self.titles()
        box, placed = compose_menu(page, heading, 1840)
        if self.faults:
            left = placed.right + 24
            self._compose_faults(page, FRect(left, box.y + 4, box.right - left, 76))
        home, away = self.teams()
        self.palette = page.palette = theme.palette((home.club, away.club))
        seating = self.chosen.seating
        for picker, team, x in zip(
            self._pickers, (home, away), (box.x, box.right - 430), strict=True
        ):
            picker.compose(page, FRect(x, box.y + 96, 430, 690), team, self.note, seating)
        self._compose_place(page, FRect(box.x + 454, box.y + 96, box.width - 908, 800))
        back = FRect(box.x, box.bottom - 88, 260, 72)
        page.back_button(back, bound(self.cancel, False))
        start = centred((460, 88), (box.centerx, back.centery))
        page.primary("start", start, begin, self._start, why_not=self.why_not_start())
        rules = back.move_to(x=start.x - 364, width=340)
        changed = self.chosen.rules != HouseRules()
        page.button(
            "rules", rules, _("House rules"), self._open_rules, icon="book", chosen=changed, size=24
        )
        self.compose_seats(page, box, back)
        tip = _("Keep these rivals, this place and these rules, or bring back some that you kept.")
        shelf = FRect(box.x, box.y + 16, 260, 56)
        page.button("encounters", shelf, _("Encounters"), self._open_shelf, icon="flag", tip=tip)
        if self._table != LastTable():
            tip = _("Go back to the usual teams, place, seats and rules.")
            reset = shelf.move(272, 0)
            page.button(
                "usual", reset, _("Usual table"), bound(self.lay, LastTable()), icon="undo", tip=tip
            )

    def compose_seats(self, page: Page, box: FRect, back: FRect) -> None:
        for side, x in zip(SIDES, (box.x, box.right - 430), strict=True):
            row, seat = FRect(x, box.y + 794, 430, 0), self.chosen.seating.of_team(side)
            compose_seat(page, row, side, seat, partial(self._seat_team, side))
        tip = _("A dungeon master rules on changes and other actions, and has the last word.")
        dm = back.move_to(x=box.centerx + 254, width=340)
        flip = partial(self.choose, dm=not self.chosen.dm)
        page.toggle("dm", dm, _("With a DM"), flip, self.chosen.dm, icon="dm", tip=tip, size=24)
        tip = _("Give each character to a person, or to the computer.")
        seats = back.move_to(right=box.right)
        page.button(
            "seats", seats, _("Who plays"), self._open_seats, icon="people", tip=tip, size=24
        )

    def _compose_faults(self, page: Page, box: FRect) -> None:
        notices = notices_of(self.faults)
        names = printable(", ".join(fault.path.name for fault in self.faults))[:200]
        heading = _("Broken, and left out: {files}").format(files=names)

        def show() -> None:
            self.app.push(Notices(self.app, _("Broken files"), notices))

        compose_notice(page, "broken-files", box, heading, notices[0].message, theme.BAD, show)

    def _open_shelf(self) -> None:
        self.app.push(EncounterShelf(self.app, self.supplies, self.encounter(), self._load))

    def _load(self, encounter: Encounter) -> None:
        if encounter.game == self.game:
            self.take(encounter)
        else:
            self.app.back()
            self.reopen_for(encounter)

    def reopen_for(self, encounter: Encounter) -> None:
        self.app.go(routes.Prepare(encounter))

    def _open_rules(self) -> None:
        def accept(rules: HouseRules) -> None:
            self.restock()
            self.choose(rules=rules)

        self.app.push(HouseRulesScreen(self.app, self.chosen.rules, accept))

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
        self.compose_beside_place(page, name.move_to(x=name.right + 8, width=name.height))
        page.text(note, (box.centerx, box.y + 64), 19, theme.QUIET, align="centre", room=700)
        view = FRect(box.x, box.y + 86, box.width, 548)
        if suggestion := suggest(self.game, self._sizes, self.chosen.rules):
            view.height -= 52
            line = FRect(view.x, view.bottom + 12, view.width, 44)
            flip = partial(self.choose, rules=suggestion.flipped)
            compose_suggestion(page, line, suggestion, flip)
        page.plate(view.inflate(6, 6), shapes.flat(theme.BRASS, 3))
        page.layer.set_clip(page.pixels(view))
        self.compose_preview(page, view)
        page.layer.set_clip(None)
        self._compose_sizes(page, FRect(box.x, box.bottom - 112, box.width, 108))

    @property
    def _sizes(self) -> tuple[int, int]:
        return len(self.home.line_up.playing), len(self.away.line_up.playing)

    def _compose_sizes(self, page: Page, box: FRect) -> None:
        home, away = self._sizes
        line = box.move_to(height=40)
        trial = self.why_not_start() or self._trial()
        heading = line.move_to(width=self._difficulty.compose(page, line, trial) - line.x - 12)
        size = self.chosen.size
        if any(each.is_short_of(size) for each in (self.home, self.away)):
            short = _("Too few on the roster, so it is {home} against {away}")
            page.heading(short.format(home=home, away=away), heading, theme.BAD)
        elif home == away:
            page.heading(_("Players a side"), heading)
        else:
            page.heading(_("{home} against {away}").format(home=home, away=away), heading)
        sizes = [(size, str(size)) for size in range(1, MAX_TEAM_SIZE + 1)]
        row = FRect(box.x, box.bottom - 62, box.width, 62)
        page.options("size", row, sizes, home if home == away else 0, self._resize, 28)

    def _resize(self, size: int) -> None:
        self.choose(size=size)
        self.home.resize(size)
        self.away.resize(size)

    def _turn_place(self, by: int) -> None:
        places = [place for place, _name, _own in self.places()]
        self.go_to_place(places[(places.index(self.place) + by) % len(places)])
