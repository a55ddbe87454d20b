"""Bringing a character or a whole team into a campaign."""

from collections.abc import Callable

from msgspec.structs import replace
from pygame import FRect

from game.campaign.joining import enlisting, new_team
from game.content.names import spare_name
from game.content.sheets import Character, Club, Team
from game.files.line_ups import library_supplies
from game.files.team_store import newcomer
from game.text.combat import names
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import medallions, shapes, theme
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.campaign.rewarding import enter_with
from game.ui.screens.workshop.club_form import blank_club, blank_recruit
from game.ui.shell import routes
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Action, Control, Page, bound
from game.ui.widgets.search import Search


class _Recruiter(Dialog):
    size = (1500, 900)

    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper.app)
        self._keeper, self._search = keeper, Search("recruits")
        teams = library_supplies().teams.items()
        self._teams = dict(sorted(teams, key=lambda each: each[1].club.bundled))

    def _compose_frame(
        self, page: Page, box: FRect, heading: str, label: str, invent: Action
    ) -> FRect:
        self.title(page, box, heading)
        new = FRect(box.right - 400, box.bottom - 62, 400, 62)
        page.button("cancel", new.move_to(x=box.x, width=300), _("Cancel"), self.app.back, size=23)
        page.button("new", new, label, invent, icon="plus", size=23)
        return FRect(box.x, box.y + 64, box.width, box.height - 142)


class CharacterRecruiter(_Recruiter):
    def __init__(self, keeper: Keeper, team: str) -> None:
        super().__init__(keeper)
        self._team = team

    def _enlist(self, sheet: Character, source: Team | None = None) -> None:
        self.app.back()
        deed = enlisting(self._keeper.campaign, self._team, sheet)
        enter_with(self._keeper, deed, deed.characters, source)

    def _invent(self) -> None:
        campaign = self._keeper.campaign
        taken = [member.sheet.name for member in campaign.roster(self._team)]
        sheet = newcomer(blank_recruit(len(taken)))
        sheet = replace(sheet, name=spare_name(sheet.name, taken))
        self.app.go(routes.EditSheet(sheet, campaign.clubs[self._team].colour, self._enlist, taken))

    def compose_inside(self, page: Page, box: FRect) -> None:
        area = self._compose_frame(
            page, box, _("Add a character"), _("New character"), self._invent
        )
        here = self._keeper.campaign.members
        entries = [
            ((key, sheet), f"{sheet.name} {title(team.club)}", sheet.id not in here)
            for key, team in self._teams.items()
            for sheet in team.characters
        ]
        for (key, sheet), cell in self._search.over(page, area, entries, 100, 8, across=4):
            team = self._teams[key]
            tip = _("In the campaign already. This adds a double.") if sheet.id in here else None
            click = bound(lambda pair: self._enlist(*pair), (sheet, team))
            lit = page.add(Control(f"recruit:{key}:{sheet.id}", cell, click, tip))
            page.plate(cell, shapes.HOVER if lit else shapes.DIMMED if tip else shapes.ROW)
            face = medallions.portrait(sheet, team.club.colour, "home", page.px(84))
            page.image(face, (cell.x + 50, cell.centery))
            x, room = cell.x + 100, cell.width - 108
            page.text(sheet.name, (x, cell.y + 24), 24, face="title", room=room)
            ink = theme.light(team.club.colour)
            page.text(title(team.club), (x, cell.y + 52), 19, ink, room=room)
            page.text(names.stats(sheet), (x, cell.y + 78), 17, theme.QUIET, room=room)


class TeamRecruiter(_Recruiter):
    def __init__(self, keeper: Keeper, joined: Callable[[str], object]) -> None:
        super().__init__(keeper)
        self._joined = joined

    def _enlist(self, team: Team) -> None:
        self.app.back()
        deed = new_team(self._keeper.campaign, team)
        if enter_with(self._keeper, deed, deed.characters, team):
            self._joined(deed.team)

    def _invent(self) -> None:
        worn: list[Club] = [*self._keeper.campaign.clubs.values()]
        self._enlist(Team(blank_club(worn), ()))

    def compose_inside(self, page: Page, box: FRect) -> None:
        area = self._compose_frame(page, box, _("Add a team"), _("New team"), self._invent)
        entries = [(key, title(team.club), False) for key, team in self._teams.items()]
        for key, cell in self._search.over(page, area, entries, 150, 8, across=2):
            team = self._teams[key]
            club = team.club
            lit = page.add(Control(f"recruit:{key}", cell, bound(self._enlist, team)))
            page.plate(cell, shapes.HOVER if lit else shapes.ROW)
            page.image(medallions.crest(club, "home", page.px(116)), (cell.x + 76, cell.centery))
            at, ink = (cell.x + 150, cell.y + 32), theme.light(club.colour)
            page.text(title(club), at, 30, ink, "title", room=cell.width - 166)
            for place, sheet in enumerate(team.characters):
                face = medallions.portrait(sheet, club.colour, "home", page.px(78))
                page.image(face, (cell.x + 188 + place * 84, cell.y + 100))
