"""One member of a campaign: their figure, sheet and deeds, and what the DM may do with them."""

from functools import partial

from pygame import FRect

from game.campaign.ledger import Left, Owned, Ruled, Standing
from game.campaign.state import Member
from game.session.seats import person
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import art, medallions, shapes, theme
from game.ui.gfx.canvas import Canvas, Point, centred, columns
from game.ui.gfx.figures import drawing
from game.ui.gfx.figures.wardrobe import rig_of
from game.ui.screens.backdrop import compose_backdrop
from game.ui.screens.campaign import member_card
from game.ui.screens.campaign.character_panels import DeedsPanel, SheetPanel
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.campaign.level_up import LevelUp
from game.ui.screens.campaign.rewarding import edit_sheet, reward
from game.ui.shell.dialog import NameDialog, Question
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Page, bound

_BREATH = 2.4  # seconds
_NOBODY, _SOMEONE_NEW = "", "\n"  # in place of an owner's name


class CharacterPage(Scene):
    sways = True

    def __init__(self, keeper: Keeper, character_id: str) -> None:
        super().__init__(keeper.app)
        self._keeper = keeper
        self._stage = FRect()
        self._turn_to(keeper.campaign.members[character_id])

    def _turn_to(self, member: Member) -> None:
        self._last, self._club = member, self._keeper.campaign.clubs[member.team]
        self._sheet, self._deeds = SheetPanel(), DeedsPanel()

    @property
    def member(self) -> Member:
        """As last seen, if another window has removed them."""
        self._last = self._keeper.campaign.members.get(self._last.sheet.id, self._last)
        return self._last

    def compose(self, page: Page) -> None:
        box, member, campaign = compose_backdrop(page), self.member, self._keeper.campaign
        self._club = campaign.clubs.get(member.team, self._club)
        self._compose_head(page, box.move_to(height=64), member)
        body = FRect(box.x, box.y + 78, box.width, box.height - 154)
        left, right = body.move_to(width=440), body.move_to(x=body.right - 480, width=480)
        middle = FRect(left.right + 12, body.y, right.x - left.right - 24, body.height)
        for window in (left, middle, right):
            page.plate(window, shapes.WINDOW)
        self._compose_person(page, left.inflate(-40, -40), member)
        self._sheet.compose(page, middle.inflate(-40, -40), member.sheet)
        self._deeds.compose(page, right.inflate(-40, -40), campaign, member)
        page.back_button(FRect(box.x, box.bottom - 62, 260, 62), self.app.back)
        tools = FRect(middle.x, box.bottom - 62, box.right - middle.x, 62)
        self._compose_tools(page, tools, member)

    def _compose_head(self, page: Page, box: FRect, member: Member) -> None:
        roster, club = self._keeper.campaign.roster(member.team), self._club
        page.text(member.sheet.name, (box.x + 8, box.centery), 50, theme.GOLD, "title", room=1100)
        before, after = columns(FRect(box.right - 150, box.y, 150, box.height), 2, 6)
        if len(roster) > 1 and member in roster:
            for key, cell, by in (("left", before, -1), ("right", after, 1)):
                other = roster[(roster.index(member) + by) % len(roster)]
                page.button(
                    key, cell, "", bound(self._turn_to, other), icon=key, tip=other.sheet.name
                )
        at, ink = (before.x - 24, box.centery), theme.light(club.colour)
        name = page.text(title(club), at, 30, ink, "title", "right", 460)
        page.image(medallions.crest(club, "home", page.px(58)), (name.x - 40, box.centery))

    def _compose_person(self, page: Page, box: FRect, member: Member) -> None:
        self._stage = stage = box.move_to(height=500)
        colour = self._club.colour
        page.plate(stage, shapes.WELL._replace(corner=12, cut="chamfer"))
        if member.state == "dead":
            member_card.draw_standing(page, stage.inflate(-4, -4), member, colour)
        else:
            page.glow(stage.center, (stage.width - 8, stage.height - 8), colour, 0.45)
            page.sprite(art.base_name("home"), self._feet, 1.2, colour)
        member_card.standing_tag(page, (stage.centerx, stage.y + 34), member, 22)
        y = stage.bottom + 14
        member_card.level_badge(page, (box.x + 36, y + 36), member.level, 72)
        bar = FRect(box.x + 86, y + 40, box.width - 86, 30)
        level = _("Level {level}").format(level=member.level)
        page.text(level, (bar.x, y + 17), 28, theme.GOLD, "title", room=bar.width)
        member_card.experience_gauge(page, bar, member, self._keeper.campaign.charter.levels)
        if member.wounds and member.state != "dead":
            member_card.wound_gauge(page, FRect(box.x, y + 84, box.width, 30), member)
        if member.levels_due:
            page.primary(
                "level-up",
                centred((box.width - 8, 62), (box.centerx, y + 166)),
                _("Level up"),
                lambda: self.app.push(LevelUp(self._keeper, member.sheet.id)),
                member_card.due_text(member),
            )
        self._compose_owner(page, FRect(box.x, box.bottom - 86, box.width, 86), member)

    def _compose_owner(self, page: Page, box: FRect, member: Member) -> None:
        members = self._keeper.campaign.members.values()
        people = sorted({each.owner for each in members} - {_NOBODY}, key=str.casefold)

        def own(name: str) -> None:
            seat = person(name)
            name = next((each for each in people if person(each).is_same(seat)), seat.name)
            if name != member.owner:
                self._keeper.enter(Owned(member.sheet.id, name))

        def choose(name: str) -> None:
            if name == _SOMEONE_NEW:
                self.app.push(NameDialog(self.app, _("Name the player"), "", own))
            else:
                own(name)

        page.heading(_("Played by"), box.move_to(height=26))
        page.dropdown(
            "owner",
            FRect(box.x, box.bottom - 52, box.width, 52),
            [
                (_NOBODY, _("Whoever has the team")),
                *((name, name) for name in people),
                (_SOMEONE_NEW, _("Someone new…")),
            ],
            member.owner,
            choose,
            tip=_("They get a seat of their own in this character's games."),
        )

    def _compose_tools(self, page: Page, box: FRect, member: Member) -> None:
        keeper, name = self._keeper, member.sheet.name
        edit, gift, chains, life, remove = columns(box, 5)
        page.button(
            "edit", edit, _("Edit the sheet"), lambda: edit_sheet(keeper, member), icon="pencil"
        )
        page.button(
            "reward", gift, _("Give a reward"), lambda: reward(keeper, [member], name), icon="dm"
        )
        if member.state == "captured":
            page.button("free", chains, _("Set free"), partial(self._rule, "ready"), icon="chains")
        else:
            page.button(
                "capture",
                chains,
                _("Take captive"),
                partial(self._rule, "captured"),
                icon="chains",
                tip=_("A captive cannot play until set free."),
                why_not=_("{name} is dead.").format(name=name) if member.state == "dead" else None,
            )
        if member.state == "dead":
            page.button(
                "revive", life, _("Bring back"), partial(self._rule, "ready"), icon="revive"
            )
        else:
            page.button("kill", life, _("Kill"), self._ask_to_kill, icon="skull")
        page.button("remove", remove, _("Remove"), self._ask_to_remove, icon="trash")

    def _rule(self, state: Standing) -> None:
        self._keeper.enter(Ruled(self.member.sheet.id, state))

    def _ask_to_kill(self) -> None:
        heading = _("Kill {name}?").format(name=self.member.sheet.name)
        body = _("The dead are remembered in the roster, and the DM can bring them back.")
        self.app.push(Question(self.app, heading, body, _("Kill"), partial(self._rule, "dead")))

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            if self._keeper.enter(Left(self.member.sheet.id)):
                self.app.back()

        heading = _("Remove {name}?").format(name=self.member.sheet.name)
        body = _("Their games stay in the journal. Striking out this entry there brings them back.")
        self.app.push(Question(self.app, heading, body, _("Remove"), remove))

    @property
    def _feet(self) -> Point:
        return self._stage.centerx - 6, self._stage.bottom - 72

    def draw_moving(self, canvas: Canvas) -> None:
        if self.member.state == "dead":
            return
        rig = rig_of(self.member.sheet.look, self._club.colour)
        scale = round(min(1.45, 350 / rig.height) * canvas.scale, 3)
        strokes = drawing.strokes(rig, scale, "breathe", self.app.sway / _BREATH % 1)
        canvas.within(self._stage.inflate(-4, -4)).strokes(strokes, self._feet)
