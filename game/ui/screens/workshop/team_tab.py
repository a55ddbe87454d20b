"""Editing a team: its name, colour and crest, and who plays for it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.content.definitions import Definition, Definitions
from game.content.names import spare_name
from game.content.sheets import MAX_TEAM_SIZE, Character, Club, Team
from game.content.validity import length_faults
from game.files.store import Item
from game.files.story_needs import stories_naming
from game.files.team_store import (
    TeamStore,
    defining,
    held_by,
    own_definitions,
    reference_to,
    up_to_date,
)
from game.text.translation import _
from game.text.validity import why_not
from game.ui.gfx import medallions, shapes
from game.ui.gfx.canvas import Point, columns
from game.ui.screens.own_picture.dialog import take_pictures
from game.ui.screens.sharing.exporting import TeamExport
from game.ui.screens.workshop.bench import Bench
from game.ui.screens.workshop.club_form import blank_club, blank_recruit, compose_club
from game.ui.screens.workshop.editing import Editing
from game.ui.screens.workshop.sheet_form import SheetForm
from game.ui.screens.workshop.tab import Tab, first_take_out
from game.ui.shell import routes
from game.ui.shell.dialog import Question
from game.ui.widgets.page import Action, Control, Page, bound

_FOUNDERS = 3


class _TeamBench(Bench):
    """What is defined in the team's own file is changed there."""

    def __init__(self, tab: "TeamTab") -> None:
        super().__init__(tab.inputs, lambda: tab.store, lambda: own_definitions(tab.item.value))
        self._tab = tab

    def known(self) -> Definitions:
        known, team = super().known(), self._tab.item
        if not team.bundled:
            return known
        # The player's replacements do not reach a bundled team.
        return known | Definitions.of(each for s in team.value.characters for each in held_by(s))

    def revise(self, thing: Definition, accept: Callable[[Any], object]) -> None:
        def keep(changed: Definition) -> Definition:
            self._tab.edit(defining(self._tab.item.value, changed))
            return changed

        if thing in self.local().things():
            table = reference_to(thing)[0]
            self.app.go(routes.Invent(table, accept, thing, self.stores(), keep, self.local()))
        else:
            super().revise(thing, accept)


class TeamTab(Tab[Team]):
    store: TeamStore

    def __init__(self, scene: Editing, store: TeamStore, edited: Callable[[], None]) -> None:
        super().__init__(scene, store, edited)
        self._member = 0
        self._bench = _TeamBench(self)
        self._form = SheetForm(self._bench)

    def label(self) -> tuple[str, str]:
        return _("Teams"), "people"

    def blank(self) -> Team:
        club = blank_club(item.value.club for item in self.store.items)
        return Team(club, tuple(map(blank_recruit, range(_FOUNDERS))))

    def emblem(self, page: Page, value: Team, centre: Point) -> None:
        page.image(medallions.crest(value.club, "home", page.px(52)), centre)

    def exporter(self) -> Action:
        app = self.scene.app
        return lambda: app.push(TeamExport(app, self.item.value, self.store.known()))

    def choose(self, item: Item[Team]) -> None:
        super().choose(item)
        self._member = 0

    def _look_at(self, member: int) -> None:
        self._member = member
        self.inputs.drafts.pop("sheet-name", None)

    def _ask_to_look_at(self, member: int) -> None:
        if member != self._member:
            self.unless_lost(bound(self._look_at, member), "sheet-name")

    def _ask_to_enlist(self, sheet: Character) -> None:
        self.unless_lost(bound(self._enlist, sheet), "sheet-name")

    def _set_club(self, club: Club) -> None:
        self.edit(replace(self.item.value, club=club))

    def _replace_member(self, *sheets: Character) -> None:
        team, at = self.item.value, self._member
        characters = (*team.characters[:at], *sheets, *team.characters[at + 1 :])
        self.edit(replace(team, characters=characters))

    def _portray(self, member: int, sheet: Character) -> None:
        self._look_at(member)
        self._replace_member(sheet)

    def _enlist(self, sheet: Character) -> None:
        team = self.item.value
        name = spare_name(sheet.name, (each.name for each in team.characters))
        self.edit(replace(team, characters=(*team.characters, replace(sheet, name=name, id=""))))
        self._look_at(len(team.characters))
        self.scene.focus("sheet-name")

    def _ask_to_dismiss(self, sheet: Character) -> None:
        def dismiss() -> None:
            self._replace_member()
            self._look_at(max(0, self._member - 1))

        app, heading = self.scene.app, _("Delete {name}?").format(name=sheet.name)
        app.push(Question(app, heading, self.farewell(), _("Delete"), dismiss))

    def compose_form(self, page: Page, box: FRect) -> None:
        team = self.item.value
        self._member = min(self._member, len(team.characters) - 1)  # its file may have lost some
        row = box.move_to(height=80)
        compose_club(page, self.inputs, row, team.club, self._set_club, self.name_field)
        self._compose_roster(page, FRect(box.x, box.y + 110, box.width, 70), team)
        sheet = up_to_date(team.characters[self._member], self._bench.known())
        taken = [each.name for at, each in enumerate(team.characters) if at != self._member]

        def name_field(page: Page, box: FRect) -> None:
            def rename(name: str) -> None:
                self._replace_member(replace(sheet, name=name))

            self.inputs.name(page, "sheet-name", box, sheet.name, rename, taken)

        form = FRect(box.x, box.y + 200, box.width, box.height - 200)
        self._form.compose(page, form, sheet, team.club.colour, self._replace_member, name_field)

    def _compose_roster(self, page: Page, box: FRect, team: Team) -> None:
        size = len(team.characters)
        cells = columns(box.move_to(width=box.width - 132), MAX_TEAM_SIZE, 6)
        for index, (cell, each) in enumerate(zip(cells, team.characters, strict=False)):
            hovered = page.add(Control(f"member:{index}", cell, bound(self._ask_to_look_at, index)))
            take_pictures(page, self.scene.app, cell, each, partial(self._portray, index))
            resting = shapes.HOVER if hovered else shapes.ROW
            page.plate(cell, shapes.CHOSEN if index == self._member else resting)
            face = medallions.portrait(each, team.club.colour, "home", page.px(58))
            page.image(face, (cell.x + 36, cell.centery))
            page.text(each.name, (cell.x + 70, cell.centery), 21, face="title", room=cell.w - 78)
        for cell in cells[size + 1 :]:
            page.plate(cell, shapes.DIMMED)
        full = why_not(length_faults("characters", size + 1))
        if not full:
            click = bound(self._ask_to_enlist, blank_recruit(size))
            page.button("member-new", cells[size], _("Add"), click, icon="plus")
        sheet = team.characters[self._member]
        copy, delete = columns(FRect(box.right - 122, box.y, 122, box.height), 2, 6)
        tip, click = _("Copy this character"), bound(self._ask_to_enlist, sheet)
        page.button("member-copy", copy, "", click, icon="copy", tip=tip, why_not=full)
        facing = {
            *stories_naming("characters", sheet.id),
            *stories_naming("characters", sheet.name),
        }
        needing = [story for story in self.needed_by() if story in facing]
        kept = why_not(length_faults("characters", size - 1)) or first_take_out(needing)
        tip, click = _("Delete this character"), bound(self._ask_to_dismiss, sheet)
        page.button("member-delete", delete, "", click, icon="trash", tip=tip, why_not=kept)
