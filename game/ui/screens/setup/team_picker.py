"""A side's panel: its team, who plays for it, and in what order."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.sheets import Character, Club, Team
from game.files.line_ups import fielded, sheet_of
from game.machine.sides import Side
from game.session.seats import Seating
from game.text.seats import seat_name
from game.text.teams import side_name
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import Point, Words, centred
from game.ui.screens.setup.bestiary import Bestiary, no_room
from game.ui.screens.setup.roster import Roster
from game.ui.screens.workshop.club_dialog import ClubDialog
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Control, Page, bound
from game.ui.widgets.scroller import Scroller

_ALONE = ""  # in place of a team
_GAP = 6


class TeamPicker:
    is_prepared = False  # it only shows who plays

    def __init__(
        self, scene: Scene, side: Side, roster: Roster, restock: Callable[[], object] | None
    ) -> None:
        """With no `restock` the team is settled, and takes no creatures."""
        self.side, self._scene, self._roster, self._restock = side, scene, roster, restock
        self._scroller = Scroller(f"{side}-members")

    def compose(
        self,
        page: Page,
        box: FRect,
        team: Team,
        note: Callable[[Character], Words],
        seating: Seating,
    ) -> None:
        club, side, roster = team.club, self.side, self._roster
        page.plate(box, shapes.WINDOW)
        page.glow((box.centerx, box.y + 110), (380, 190), club.colour, 0.4)
        page.text(side_name(side), (box.centerx, box.y + 30), 22, theme.BRASS, "title", "centre")
        page.image(medallions.crest(club, side, page.px(104)), (box.centerx, box.y + 100))
        if self._restock:
            self._compose_choices(page, box, club, note)
        else:
            at, ink = (box.centerx, box.y + 186), theme.light(club.colour)
            page.text(title(club), at, 32, ink, "title", "centre", box.width - 36)
        # Creatures who are alone have no bench to show.
        has_bench = roster.characters_playing and not self.is_prepared
        places = [n for n, pick in enumerate(roster.picks) if pick.plays or has_bench]
        area = FRect(box.x + 18, box.y + 222, box.width - 36, box.height - 242)
        height = (area.height + _GAP) // min(max(len(places), 6), 8) - _GAP
        rows = self._scroller.rows(page, area, places, height, _GAP)
        playing = [n for n, pick in enumerate(roster.picks) if pick.plays]
        sheets = dict(zip(playing, team.characters, strict=True))
        for place, row in rows:
            sheet = sheets.get(place) or sheet_of(roster.picks[place], roster.team, roster.supplies)
            owner, named = seating.owner(sheet, side), ""
            if place in sheets and owner != seating.of_team(side):
                named = seat_name(owner, (club, club), side).text
            hovered = not self.is_prepared and page.add(self._control(place, row, rows))
            resting = shapes.HOVER if hovered else shapes.DIMMED
            page.plate(row, shapes.ROW._replace(edge=club.colour) if place in sheets else resting)
            face = medallions.portrait(sheet, club.colour, side, page.px(row.height - 8))
            page.image(face, (row.x + row.height / 2 + 4, row.centery))
            self._compose_words(page, row, sheet.name, note(sheet), named, place in sheets)
            if not self.is_prepared:
                self._compose_marks(page, row, place, hovered)

    def _compose_choices(
        self, page: Page, box: FRect, club: Club, note: Callable[[Character], Words]
    ) -> None:
        side, roster = self.side, self._roster
        open_bestiary = partial(self._open_bestiary, note, club.colour)
        page.button(
            f"{side}-creatures",
            FRect(box.right - 136, box.y + 76, 118, 72),
            _("Creatures"),
            lambda: open_bestiary(not roster.characters_playing),
            icon="skull",
            tip=_("Add creatures from the bestiary."),
            stacked=True,
        )
        if not roster.characters_playing:
            page.button(
                f"{side}-club",
                FRect(box.x + 18, box.y + 76, 118, 72),
                _("Name"),
                partial(self._open_club, fielded(roster.line_up, roster.supplies).club),
                icon="pencil",
                tip=_("Give these creatures a name, a crest and a colour."),
                stacked=True,
            )
        alone = title(roster.club) if roster.club else _("Creatures alone")
        teams = sorted(roster.supplies.teams.items(), key=lambda each: each[1].club.bundled)
        page.dropdown(
            f"{side}-team",
            centred((box.width - 36, 52), (box.centerx, box.y + 186)),
            [*((key, title(each.club)) for key, each in teams), (_ALONE, alone)],
            roster.team if roster.characters_playing else _ALONE,
            lambda key: open_bestiary(True) if key == _ALONE else roster.choose_team(key),
            title=theme.light(club.colour),
        )

    def _open_club(self, club: Club) -> None:
        def accept(changed: Club) -> bool:
            self._roster.club = changed
            return True

        self._scene.app.push(ClubDialog(self._scene.app, club, accept))

    def _open_bestiary(self, note: Callable[[Character], Words], colour: str, alone: bool) -> None:
        app = self._scene.app
        assert self._restock
        app.push(Bestiary(app, self._roster, self.side, colour, note, alone, self._restock))

    def _control(self, place: int, row: FRect, rows: list[tuple[int, FRect]]) -> Control:
        roster, pick = self._roster, self._roster.picks[place]

        def drop(at: Point) -> None:
            if row.left <= at[0] <= row.right:
                roster.move(place, min(rows, key=lambda each: abs(each[1].centery - at[1]))[0])

        tip, why_not = _("Click to take them out, or drag to change the order of play."), None
        if not pick.plays:
            tip = _("Click to bring them off the bench.")
            why_not = None if roster.room else no_room(roster.most)
        elif not pick.creature and len(roster.line_up.playing) == 1:
            why_not = _("Somebody has to play. Tick another first.")
        key, click = f"{self.side}-member:{place}", bound(roster.tick, place)
        control = Control(key, row, click, drop=drop, about=(self.side, place))
        return control if self._scene.dragged else control._replace(tip=tip, why_not=why_not)

    def _compose_words(
        self, page: Page, row: FRect, name: str, note: Words, seat: str, plays: bool
    ) -> None:
        left, tall = row.x + row.height + 14, row.height > 60
        room, y = row.right - left - 50, row.centery - row.height * 0.2
        tag = page.text(seat, (left + room, y), 18, theme.GOLD, "bold", "right", room / 2)
        ink = theme.TEXT if plays else theme.QUIET
        page.text(name, (left, y), 24 if tall else 21, ink, "title", room=tag.x - left - 6)
        at = left, row.centery + row.height * 0.24
        page.text(note, at, 19 if tall else 17, theme.QUIET, room=room)

    def _compose_marks(self, page: Page, row: FRect, place: int, hovered: bool) -> None:
        """The tick box, and where a dragged row would go."""
        pick, tick = self._roster.picks[place], centred((30, 30), (row.right - 28, row.centery))
        page.plate(tick, shapes.WELL._replace(corner=5))
        if pick.plays:
            leaves = hovered and pick.creature
            icon, ink = ("close", theme.BAD) if leaves else ("check", theme.GOOD)
            page.icon(icon, tick.center, 24, ink)
        match self._scene.dragged:
            case Control(about=(self.side, int(held))) if held == place:
                page.fill(row, theme.GOLD + "30")
            case Control(about=(self.side, int(held))) if hovered:
                y = row.bottom + 1 if place > held else row.y - _GAP + 1
                page.fill(FRect(row.x, y, row.width, 4), theme.GOLD)
