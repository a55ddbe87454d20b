"""A campaign's first tab: what is next, the party, and the story so far."""

from functools import cached_property, partial

from pygame import FRect

from game.campaign.state import Member
from game.files.campaigns.recent import link_game
from game.files.campaigns.waiting import Waiting, waiting_games
from game.files.faults import FileFault
from game.text.campaign.entries import entry_phrase, journal_rows
from game.text.campaign.names import standing_name
from game.text.phrases import plain
from game.text.translation import _
from game.ui.gfx import shapes, theme
from game.ui.screens.campaign.character_page import CharacterPage
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.campaign.level_up import LevelUp
from game.ui.screens.campaign.next_panel import NextPanel
from game.ui.screens.campaign.next_up import next_up
from game.ui.screens.campaign.tab import Tab
from game.ui.screens.setup.notices import Notices, compose_notice, notices_of
from game.ui.widgets.page import Control, Page
from game.ui.widgets.scroller import Scroller

_SIDE_WIDTH = 470
_PARTY_HEIGHT = 232


class _Findings:
    """What has to be looked for on the disk, once for each state of the campaign."""

    def __init__(self, keeper: Keeper) -> None:
        self.campaign = keeper.campaign
        self.damage: list[FileFault] = keeper.folder.damage()
        self.waiting: list[Waiting] = waiting_games(self.campaign)
        for game in self.waiting:  # the folder may have moved
            link_game(game.begun.game_id, keeper.folder.path)


class HomeTab(Tab):
    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper)
        self._next, self._party, self._past = NextPanel(), Scroller("party"), Scroller("so-far")

    def label(self) -> tuple[str, str]:
        return _("What is next"), "play"

    @cached_property
    def _found(self) -> _Findings:
        return _Findings(self.keeper)

    def compose(self, page: Page, box: FRect) -> None:
        if self._found.campaign is not self.keeper.campaign:
            del self._found
        stage = FRect(box.x + 3, box.y + 3, box.w - _SIDE_WIDTH - 22, box.h - _PARTY_HEIGHT - 18)
        up = next_up(self.keeper, self._found.waiting, self.open_tab)
        self._next.compose(page, stage, self.keeper.folder, up)
        self._compose_party(page, FRect(box.x, stage.bottom + 15, stage.width + 6, _PARTY_HEIGHT))
        side = FRect(box.right - _SIDE_WIDTH, box.y, _SIDE_WIDTH, box.height)
        if notices := notices_of(self._found.damage):
            heading = _("Damaged files: {count}").format(count=len(self._found.damage))
            notice = side.move_to(height=124)

            def show() -> None:
                self.app.push(Notices(self.app, heading, notices))

            compose_notice(page, "damage", notice, heading, notices[0].message, theme.BAD, show)
            side = FRect(side.x, notice.bottom + 12, side.width, side.bottom - notice.bottom - 12)
        self._compose_past(page, side)

    def _compose_party(self, page: Page, box: FRect) -> None:
        """The party, and then whoever of another team has a choice to make."""
        campaign = self.keeper.campaign
        others = (each for each in campaign.members.values() if each.team != campaign.party)
        members = campaign.roster(campaign.party, "ready", "captured")
        members += (each for each in others if each.levels_due)
        members.sort(key=lambda each: not each.levels_due)
        across = min(max(len(members), 6), 8)
        for member, cell in self._party.rows(page, box, members, box.height, 8, across):
            self._compose_member(page, cell, member)

    def _compose_member(self, page: Page, cell: FRect, member: Member) -> None:
        sheet, x = member.sheet, cell.centerx
        colour, due = self.keeper.campaign.clubs[member.team].colour, member.levels_due
        scene = partial(LevelUp if due else CharacterPage, self.keeper, sheet.id)
        hovered = page.add(Control(f"member:{sheet.id}", cell, lambda: self.app.push(scene())))
        page.plate(cell, shapes.HOVER if hovered else shapes.CHOSEN if due else shapes.CARD)
        page.glow((x, cell.y + 100), (cell.width, 170), colour, 0.3)
        page.layer.set_clip(page.pixels(cell.inflate(-6, -6)))
        page.figure(sheet, "home", (x, cell.y + 146), colour, 0.42, 0.55)
        page.layer.set_clip(None)
        if member.state == "captured":
            page.fill(cell.inflate(-6, -6), theme.NIGHT + "90")
            page.tag(standing_name("captured"), (x, cell.y + 144), theme.BAD, "chains", 17)
        elif due:
            page.tag(_("New level"), (x, cell.y + 150), theme.GOLD, size=17)
        elif member.wounds:
            left = f"{member.endurance}/{sheet.endurance}"
            page.tag(left, (x, cell.y + 150), theme.BAD, "heart", 17)
        room = cell.width - 16
        page.text(sheet.name, (x, cell.bottom - 48), 23, face="title", align="centre", room=room)
        level = _("Level {level}").format(level=member.level)
        line = " · ".join(filter(None, (level, member.owner)))
        page.text(line, (x, cell.bottom - 21), 19, theme.QUIET, align="centre", room=room)

    def _compose_past(self, page: Page, box: FRect) -> None:
        campaign = self.keeper.campaign
        page.plate(box, shapes.WINDOW)
        inside = box.inflate(-36, -32)
        page.heading(_("The story so far"), inside.move_to(height=32))
        rows = [
            row
            for row in reversed(journal_rows(campaign))
            if not (row.struck or row.number in campaign.void)
        ]
        area = FRect(inside.x, inside.y + 42, inside.width, inside.height - 42)
        for row, cell in self._past.rows(page, area, rows, 74):
            page.plate(cell, shapes.ROW)
            words, room = entry_phrase(campaign, row), cell.inflate(-28, -14)
            if (cut := page.cut_to(plain(words), room, 20)) != plain(words):
                page.paragraph(cut, room, 20)
            else:
                lines = min(2, len(page.wrap(words, 20, room.width)))
                page.paragraph(words, room.move(0, 17 if lines == 1 else 3), 20)
