"""The teams that a new campaign starts with."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.campaign.charter import LEAGUE_SIZES, MAX_ROSTER
from game.content.sheets import Team
from game.files.line_ups import Supplies
from game.machine.sides import SIDES
from game.session.rematch import team_in
from game.session.session import Session
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import art, medallions, shapes
from game.ui.screens.campaign.scenery import stand_team
from game.ui.widgets.page import Page, bound
from game.ui.widgets.scroller import Scroller

_FACES = 6


def teams_in(session: Session, supplies: Supplies) -> list[Team]:
    """As they started the game, without creatures, and with those who sat on the bench."""
    teams = []
    for side in SIDES:
        team = team_in(session.moments[0].state.position, side)
        played = {sheet.id: sheet for sheet in team.characters if not sheet.creature}
        namesakes = (each for each in supplies.teams.values() if each.club.name == team.club.name)
        whole = next((t for t in namesakes if played.keys() & {s.id for s in t.characters}), team)
        bench = (each for each in whole.characters if each.id not in played and not each.creature)
        if played:
            sheets = (*played.values(), *bench)[:MAX_ROSTER]
            teams.append(replace(whole, characters=sheets))
    return teams


class TeamList:
    def __init__(self, teams: list[Team]) -> None:
        self.teams, self._scroller = teams, Scroller("teams")

    def top_up(self, supplies: Supplies, count: int) -> None:
        """Only a list that is too short for a league."""
        if len(self.teams) < LEAGUE_SIZES[0]:
            clubs = [team.club for team in self.teams]
            spare = [team for team in _own_first(supplies) if team.club not in clubs]
            self.teams += spare[: count - len(self.teams)]

    def _put(self, place: int, team: Team) -> None:
        self.teams[place : place + 1] = [team]
        self._scroller.reveal(place)

    def compose(self, page: Page, box: FRect, supplies: Supplies, only_party: bool) -> None:
        page.heading(_("The party") if only_party else _("Teams"), box.move_to(height=30))
        choices = [(team, title(team.club)) for team in _own_first(supplies)]
        row = FRect(box.x, box.y + 38, box.width, 58)
        if only_party:
            self._compose_party(page, box, row, choices)
            return
        area = FRect(box.x, row.y, box.width, box.bottom - row.y - 70)
        for (place, team), cell in self._scroller.rows(page, area, [*enumerate(self.teams)], 74):
            self._compose_team(page, cell, place, team, choices)
        if (count := len(self.teams)) < LEAGUE_SIZES[-1]:
            add, foot = partial(self._put, count), row.move_to(bottom=box.bottom)
            page.dropdown("add-team", foot, choices, None, add, hint=_("Add a team"))

    def _compose_party(
        self, page: Page, box: FRect, row: FRect, choices: list[tuple[Team, str]]
    ) -> None:
        party = self.teams[0] if self.teams else None
        hint = title(party.club) if party else _("Add a team")
        page.dropdown("team:0", row, choices, party, partial(self._put, 0), hint=hint)
        view = FRect(box.x, row.bottom + 14, box.width, box.bottom - row.bottom - 14)
        area = page.pixels(view)
        page.put(art.backdrop("forest", area.size), area.topleft)
        if party:
            page.layer.set_clip(area)
            stand_team(page, FRect(view.x, view.bottom - 190, view.w, 190), party, "home", 0.85)
            page.layer.set_clip(None)

    def _compose_team(
        self, page: Page, cell: FRect, place: int, team: Team, choices: list[tuple[Team, str]]
    ) -> None:
        club = team.club
        page.plate(cell, shapes.ROW)
        page.image(medallions.crest(club, "home", page.px(58)), (cell.x + 38, cell.centery))
        name = FRect(cell.x + 76, cell.y + 11, 300, 52)
        is_listed = any(team == each for each, _name in choices)
        listed = choices if is_listed else [(team, title(club)), *choices]
        page.dropdown(f"team:{place}", name, listed, team, partial(self._put, place))
        for index, sheet in enumerate(team.characters[:_FACES]):
            face = medallions.portrait(sheet, club.colour, "home", page.px(54))
            page.image(face, (name.right + 38 + 55 * index, cell.centery))
        out, tip = FRect(cell.right - 62, name.y, 52, 52), _("Take this team out.")
        page.button(f"drop:{place}", out, "", bound(self.teams.pop, place), icon="close", tip=tip)


def _own_first(supplies: Supplies) -> list[Team]:
    usual = supplies.teams.get("ember-court")
    return sorted(supplies.teams.values(), key=lambda each: (each.club.bundled, each is not usual))
