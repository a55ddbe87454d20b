"""Choosing a team and who plays for it."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from pygame import FRect

from game.content.sheets import Character, Team, with_ids
from game.files.last_table import LineUp
from game.files.library import Entry
from game.machine.sides import Side
from game.session.seats import Seating
from game.text.seats import seat_name
from game.text.teams import side_name
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import art, shapes, theme
from game.ui.gfx.canvas import Words, centred
from game.ui.widgets.page import Control, Page, bound


class TeamPicker:
    def __init__(
        self, side: Side, teams: Sequence[Entry[Team]], wanted: LineUp, usual: LineUp
    ) -> None:
        self.side = side
        entries = sorted(teams, key=lambda entry: entry.bundled)
        self._teams = {LineUp(e.path.stem, e.bundled): with_ids(e.value)[0] for e in entries}
        chosen = replace(wanted, first=())
        self._choose(chosen if chosen in self._teams else usual)
        places = {character: place for place, character in enumerate(wanted.first)}
        self._order.sort(key=lambda n: places.get(self._team.characters[n].id, len(places)))

    def _choose(self, chosen: LineUp) -> None:
        self._chosen, self._team = chosen, self._teams[chosen]
        self._order = list(range(len(self._team.characters)))  # those who play come first

    @property
    def line_up(self) -> LineUp:
        if self._order == sorted(self._order):
            return self._chosen
        return replace(self._chosen, first=tuple(self._team.characters[n].id for n in self._order))

    def team(self, size: int, rival: "TeamPicker | None" = None) -> Team:
        """`rival` keeps its colour if the two would clash."""
        club = self._team.club
        if rival:
            club = replace(club, colour=theme.told_apart(rival._team.club.colour, club.colour))
        return Team(club, tuple(self._team.characters[n] for n in sorted(self._order[:size])))

    def _field(self, index: int, size: int) -> None:
        """Whoever was picked longest ago makes room."""
        playing = [n for n in self._order[:size] if n != index][-(size - 1) :] if size > 1 else []
        self._order = [*playing, index, *(n for n in self._order if n not in (*playing, index))]

    def compose(
        self,
        page: Page,
        box: FRect,
        team: Team,
        note: Callable[[Character], Words],
        seating: Seating,
    ) -> None:
        club, side, size = team.club, self.side, len(team.characters)
        colour = theme.light(club.colour)
        page.plate(box, shapes.WINDOW)
        page.glow((box.centerx, box.y + 110), (380, 190), club.colour, 0.4)
        heading = side_name(side)
        page.text(heading, (box.centerx, box.y + 30), 22, theme.BRASS, "title", "centre")
        page.image(art.crest(club, side, page.px(104)), (box.centerx, box.y + 100))
        choices = [(key, title(each.club)) for key, each in self._teams.items()]
        name = centred((box.width - 36, 52), (box.centerx, box.y + 186))
        page.dropdown(f"{side}-team", name, choices, self._chosen, self._choose, title=colour)
        owners = dict(zip(sorted(self._order[:size]), team.characters, strict=True))
        step = (box.height - 236) / 6
        for index, character in enumerate(self._team.characters):
            row = FRect(box.x + 18, box.y + 222 + index * step, box.width - 36, step - 7)
            playing = index in self._order[:size]
            tip = None if playing else _("Click to bring them off the bench.")
            click = bound(lambda chosen: self._field(chosen, size), index)
            hovered = page.add(Control(f"{side}-member:{index}", row, click, tip))
            resting = shapes.HOVER if hovered else shapes.DIMMED
            page.plate(row, shapes.ROW._replace(edge=club.colour) if playing else resting)
            face = art.portrait(character.figure, club.colour, side, page.px(row.height - 8))
            page.image(face, (row.x + row.height / 2 + 4, row.centery))
            left, ink = row.x + row.height + 14, theme.TEXT if playing else theme.QUIET
            room, y = row.right - left - 50, row.centery - 14
            owner = seating.owner(owners[index], side) if playing else None
            named = (
                seat_name(owner, (club, club), side).text
                if owner and owner != seating.of_team(side)
                else ""
            )
            tag = page.text(named, (left + room, y), 18, theme.GOLD, "bold", "right", room / 2)
            page.text(character.name, (left, y), 24, ink, "title", room=tag.x - left - 6)
            page.text(note(character), (left, row.centery + 17), 19, theme.QUIET, room=room)
            if playing:
                page.icon("check", (row.right - 28, row.centery), 28, theme.GOOD)
