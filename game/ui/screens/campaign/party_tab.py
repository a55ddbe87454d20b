"""The teams of a campaign, and each one's roster."""

from pygame import FRect

from game.campaign.charter import LEAGUE_SIZES, MAX_ROSTER
from game.campaign.ledger import Rested, TeamJoined
from game.campaign.state import Member, Void
from game.text.campaign.names import void_text
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import centred, columns
from game.ui.screens.campaign.campaign_numbers import NumbersDialog
from game.ui.screens.campaign.character_page import CharacterPage
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.campaign.level_up import LevelUp
from game.ui.screens.campaign.member_card import draw_member, due_text
from game.ui.screens.campaign.recruiting import CharacterRecruiter, TeamRecruiter
from game.ui.screens.campaign.rewarding import reward
from game.ui.screens.campaign.tab import Tab
from game.ui.screens.campaign.workshop_changes import offer_workshop_changes
from game.ui.screens.workshop.club_dialog import ClubDialog
from game.ui.widgets.page import Control, Page, bound
from game.ui.widgets.scroller import Scroller

_SIDE = 340
_GAP = 12


class PartyTab(Tab):
    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper)
        self.team = ""
        self._teams, self._roster = Scroller("teams"), Scroller("roster")

    def label(self) -> tuple[str, str]:
        return _("Party"), "people"

    def _look_at(self, team: str) -> None:
        self.team, self._roster.top = team, 0

    def compose(self, page: Page, box: FRect) -> None:
        campaign = self.keeper.campaign
        if self.team not in campaign.clubs:
            self.team = campaign.party
        self._compose_side(page, box.move_to(width=_SIDE))
        window = FRect(box.x + _SIDE + _GAP, box.y, box.width - _SIDE - _GAP, box.height)
        page.plate(window, shapes.WINDOW)
        if self.team:
            inside = window.inflate(-40, -36)
            self._compose_head(page, inside.move_to(height=72))
            self._compose_roster(page, FRect(inside.x, inside.y + 86, inside.w, inside.h - 86))

    def _compose_side(self, page: Page, box: FRect) -> None:
        keeper, campaign = self.keeper, self.keeper.campaign
        page.plate(box, shapes.WINDOW)
        box = box.inflate(-32, -36)
        is_open = not (campaign.charter.league or campaign.story) or not campaign.clubs
        foot = FRect(box.x, box.bottom - 52, box.width, 52)
        page.button(
            "numbers",
            foot,
            _("The campaign's numbers"),
            lambda: self.app.push(NumbersDialog(keeper)),
            tip=_("Wounds, experience and levels."),
        )
        foot = foot.move(0, -58)
        page.button(
            "bring-in",
            foot,
            _("Workshop's changes"),
            bound(offer_workshop_changes, keeper),
            icon="import",
            tip=_("Bring in the Workshop's changes. You see first what would change."),
        )
        if is_open:
            foot, most = foot.move(0, -58), LEAGUE_SIZES[-1]
            full = _("A campaign holds {most} teams at most.").format(most=most)
            page.button(
                "add-team",
                foot,
                _("Add a team"),
                lambda: self.app.push(TeamRecruiter(keeper, self._look_at)),
                icon="plus",
                why_not=full if len(campaign.clubs) >= most else None,
            )
        area = box.move_to(height=foot.y - box.y - 10)
        height = min(76, (area.height + 4) // max(len(campaign.clubs), 1) - 4)
        for (team, club), row in self._teams.rows(
            page, area, [*campaign.clubs.items()], max(height, 48), 4
        ):
            lit = page.add(Control(f"team:{team}", row, bound(self._look_at, team)))
            resting = shapes.HOVER if lit else shapes.ROW
            page.plate(row, shapes.CHOSEN if team == self.team else resting)
            crest = medallions.crest(club, "home", page.px(row.height - 10))
            page.image(crest, (row.x + row.height / 2 + 2, row.centery))
            at, ink = (row.x + row.height + 6, row.centery), theme.light(club.colour)
            page.text(title(club), at, 23, ink, "title", room=row.right - at[0] - 32)
            if any(member.levels_due for member in campaign.roster(team)):
                page.icon("diamond", (row.right - 20, row.centery), 22, theme.GOLD)

    def _compose_head(self, page: Page, box: FRect) -> None:
        keeper, team, campaign = self.keeper, self.team, self.keeper.campaign
        club, living = campaign.clubs[team], campaign.roster(team, "ready", "captured")
        carries = campaign.charter.wounds == "carry"
        strip = FRect(0, 0, 240 * (2 + carries), 56).move_to(midright=box.midright)
        page.image(medallions.crest(club, "home", page.px(76)), (box.x + 38, box.centery))
        x, ink = box.x + 90, theme.light(club.colour)
        page.text(title(club), (x, box.y + 22), 38, ink, "title", room=strip.x - x - 16)
        count = _("Roster: {count} of {most}").format(count=len(living), most=MAX_ROSTER)
        page.text(count, (x, box.y + 58), 20, theme.QUIET)
        *rest, gift, edit = columns(strip, 2 + carries)
        for cell in rest:
            page.button(
                "rest",
                cell,
                _("Rest"),
                bound(keeper.enter, Rested(team)),
                icon="sleep",
                tip=_("Everyone's wounds heal."),
                why_not=None if any(m.wounds for m in living) else _("Nobody is wounded."),
            )
        ready = campaign.roster(team, "ready")
        page.button(
            "reward-all",
            gift,
            _("Reward all"),
            lambda: reward(keeper, ready, title(club)),
            icon="dm",
            tip=_("For everyone who is neither captured nor dead."),
            why_not=None if ready else _("Nobody is ready."),
        )
        page.button(
            "edit-club",
            edit,
            _("Edit the club"),
            bound(self._edit_club, team),
            icon="pencil",
        )

    def _edit_club(self, team: str) -> None:
        keeper, clubs = self.keeper, dict(self.keeper.campaign.clubs)
        club, others = clubs.pop(team), list(clubs.values())
        self.app.push(
            ClubDialog(self.app, club, lambda new: keeper.enter(TeamJoined(team, new)), others)
        )

    def _compose_roster(self, page: Page, box: FRect) -> None:
        campaign = self.keeper.campaign
        living = campaign.roster(self.team, "ready", "captured")
        slots: list[Member | None] = [*living, None, *campaign.roster(self.team, "dead")]
        across, down = (4, 2) if len(slots) <= 8 else (5, 2) if len(slots) <= 10 else (7, 3)
        height = (box.height + _GAP) // down - _GAP
        for member, cell in self._roster.rows(page, box, slots, height, _GAP, across):
            if member:
                self._compose_member(page, cell, member)
            else:
                self._compose_vacancy(page, cell, len(living) >= MAX_ROSTER)

    def _compose_member(self, page: Page, box: FRect, member: Member) -> None:
        keeper, key, campaign = self.keeper, member.sheet.id, self.keeper.campaign
        lit = page.add(
            Control(f"member:{key}", box, lambda: self.app.push(CharacterPage(keeper, key)))
        )
        colour = campaign.clubs[self.team].colour
        draw_member(page, box, member, colour, campaign.charter.levels, lit)
        if due := len(member.levels_due):
            corner = FRect(box.right - 70, box.y + 12, 58, 40)
            page.glow(corner.center, (130, 100), theme.GOLD, 0.45)
            page.button(
                f"level-up:{key}",
                corner,
                f"+{due}",
                lambda: self.app.push(LevelUp(keeper, key)),
                tip=due_text(member),
                chosen=True,
                size=24,
            )

    def _compose_vacancy(self, page: Page, box: FRect, is_full: bool) -> None:
        def recruit() -> None:
            self.app.push(CharacterRecruiter(self.keeper, self.team))

        why_not = void_text(Void.ROSTER_FULL) if is_full else None
        lit = page.add(Control("add-character", box, recruit, why_not=why_not)) and not is_full
        page.plate(box, shapes.HOVER if lit else shapes.DIMMED._replace(edge=theme.DIM))
        page.icon(
            "plus", (box.centerx, box.centery - 30), 64, theme.DIM if is_full else theme.BRASS
        )
        words = centred((box.width - 24, 64), (box.centerx, box.centery + 48))
        ink = theme.DIM if is_full else theme.TEXT
        page.paragraph(_("Add a character"), words, 22, ink, "bold", "centre")
