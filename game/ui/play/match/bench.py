"""The DM's list of those who can come on: the sent off, and everyone in the library."""

from collections.abc import Callable

from game.content.sheets import Character
from game.files import library
from game.machine.prompts import Answer
from game.machine.state import State, refusal
from game.rules.match.actions import PlayerId
from game.rules.match.geometry import distance
from game.rules.match.position import Match
from game.rules.match.team_edits import BringOn, Substitute, bench
from game.text.match import names
from game.text.match.refusals import refusal_text
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import medallions
from game.ui.play.dm.column import Column
from game.ui.widgets.page import bound
from game.ui.widgets.search import Entry, Search


class Bench:
    def __init__(self, choose: Callable[[Answer], None]) -> None:
        self._choose, self._teams = choose, library.teams().values
        self._search = Search("dm-bench")
        self._replaces = True

    def _entries(self, match: Match, who: PlayerId) -> list[Entry[Character]]:
        """The team's own come first."""
        side, here = match.side(who), {player.sheet.name for player in match.players}
        return [(sheet, sheet.name, True) for sheet in bench(match, side)] + [
            (sheet, f"{sheet.name} {title(team.club)}", team.club.name == match.club(side).name)
            for team in self._teams
            for sheet in team.characters
            if sheet.name not in here
        ]

    def _edit(self, match: Match, who: PlayerId, sheet: Character) -> Answer:
        if self._replaces:
            return Substitute(who, sheet)
        side = match.side(who)
        spawn = match.arena.half(side).spawn
        free = sorted(match.terrain.open - match.taken(-1))
        return BringOn(sheet, side, min(free, key=lambda at: distance(at, spawn), default=spawn))

    def _set_replaces(self, replaces: bool) -> None:
        self._replaces = replaces

    def compose(self, column: Column, state: State[Match], who: PlayerId) -> None:
        page, match = column.page, state.position
        ways = [(True, _("In their place")), (False, _("As an extra"))]
        page.options("dm-replaces", column.row(), ways, self._replaces, self._set_replaces, 18)
        side, area = match.side(who), column.row(column.rest.height)
        listed = self._search.over(page, area, self._entries(match, who), 46)
        for index, (sheet, row) in enumerate(listed):
            edit = self._edit(match, who, sheet)
            why_not = refusal(state, edit)
            reason = refusal_text(match, why_not) if why_not else None
            click, tip = bound(self._choose, edit), names.stats(sheet)
            page.button(f"dm-bring:{index}", row, "", click, tip=tip, why_not=reason)
            face = medallions.portrait(sheet, match.club(side).colour, side, page.px(42))
            page.image(face, (row.x + 28, row.centery))
            page.text(sheet.name, (row.x + 58, row.centery), 20, face="title", room=row.width - 66)
