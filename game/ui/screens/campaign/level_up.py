"""A level: the figure cheers, and one of three offers is taken."""

from pygame import FRect, Vector2

from game.campaign.boons import Boon, improved
from game.campaign.ledger import Chose
from game.campaign.state import Member
from game.content.definitions import Definitions
from game.files import library
from game.text.campaign.debrief import boon_help
from game.text.translation import _
from game.ui.gfx import art, shapes, theme
from game.ui.gfx.canvas import Canvas, centred
from game.ui.gfx.effects import SPRAYS, Effects
from game.ui.gfx.figures import drawing
from game.ui.gfx.figures.wardrobe import rig_of
from game.ui.screens.backdrop import compose_backdrop
from game.ui.screens.campaign.boon_cards import CARD_SIZE, boon_kind, boon_width, draw_boon
from game.ui.screens.campaign.boon_picker import BoonPicker
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.campaign.rewarding import enter_with
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Action, Control, Page, bound

_CHEER, _CHEERS = 1.1, 3  # seconds, and how many times
_BREATH = 3.2  # seconds
_UNIT = 150  # of the sparks
_CONFETTI = SPRAYS["spark"]._replace(size=0.05, speed=1.8, gravity=2, life=1)
_GAP, _FRAME = 36, 14


class LevelUp(Scene):
    """For each level that is due to the character. `then` follows, once it has closed."""

    sways = True

    def __init__(self, keeper: Keeper, character_id: str, then: Action | None = None) -> None:
        super().__init__(keeper.app)
        self._keeper, self._id, self._then = keeper, character_id, then
        self._sparks, self._feet = Effects(), (0.0, 0.0)
        self._begin(keeper.campaign.members[character_id])

    def _begin(self, member: Member) -> None:
        self.member, self.level = member, next(iter(member.levels_due), member.level)
        self.offers = self._keeper.folder.offers(member, self.level)
        self.picked: Boon | None = None
        self._colour = self._keeper.campaign.clubs[member.team].colour
        self._age = 0.0
        self._sparks.still = self.app.settings.reduced_motion
        self._burst()
        self.app.speaker.play("victory")

    def _burst(self) -> None:
        for side in (-1, 1):
            self._sparks.spray(_CONFETTI, Vector2(1.3 * side, -1.6), 30)

    def phase(self) -> object:
        return self.level

    @property
    def is_lively(self) -> bool:
        return self._age < _CHEER * _CHEERS and not self.app.settings.reduced_motion

    def update(self, seconds: float) -> None:
        cheered, self._age = self._age // _CHEER, self._age + seconds
        if cheered < self._age // _CHEER < _CHEERS:
            self._burst()
        self._sparks.update(seconds)

    @property
    def _known(self) -> Definitions:
        return self._keeper.folder.holdings.known

    def compose(self, page: Page) -> None:
        box = compose_backdrop(page, shade="B8")
        self._feet = x, y = box.centerx - 330, box.y + 352
        page.glow((x, y - 150), (760, 520), self._colour, 0.5)
        page.glow((x, y - 150), (420, 380), theme.GOLD, 0.45)
        page.sprite(art.base_name("home"), self._feet, 1.35, self._colour)
        x, room = box.centerx - 70, box.width / 2 + 50
        page.text(self.member.sheet.name, (x, y - 250), 52, face="title", room=room)
        level = _("Level {level}").format(level=self.level)
        page.text(level, (x, y - 160), 104, theme.GOLD, "title", room=room)
        ask = (
            _("Choose one.")
            if self.offers
            else _("Nothing is left to offer. The DM may give something.")
        )
        page.text(ask, (x + 4, y - 72), 26, theme.QUIET, room=room)
        self._compose_offers(page, FRect(box.x, box.y + 470, box.width, CARD_SIZE[1] + 52))
        self._compose_buttons(page, FRect(box.x, box.bottom - 68, box.width, 68))

    def _compose_offers(self, page: Page, box: FRect) -> None:
        is_gift = self.picked is not None and self.picked not in self.offers
        shown = [*self.offers, self.picked] if is_gift and self.picked else self.offers
        widths = [boon_width(boon) for boon in shown]
        room = box.width - len(shown) * (_GAP + 2 * _FRAME) + _GAP
        fit = min(1, room / max(1, sum(widths)))
        x = box.centerx - (box.width - room + sum(widths) * fit) / 2
        for index, (boon, width) in enumerate(zip(shown, widths, strict=True)):
            frame = FRect(x, box.y, width * fit + 2 * _FRAME, box.height + _FRAME)
            x, click = frame.right + _GAP, bound(self._pick, boon)
            hovered = page.add(Control(f"offer:{index}", frame, click, boon_help(boon), about=boon))
            chosen = boon == self.picked
            page.plate(frame, shapes.CHOSEN if chosen else shapes.HOVER if hovered else shapes.ROW)
            kind = boon_kind(boon) if boon in self.offers else _("From the DM")
            ink, at = theme.GOLD if chosen else theme.BRASS, (frame.centerx, frame.y + 27)
            page.text(kind, at, 23, ink, "title", "centre", frame.width - 20)
            card = FRect(frame.x + _FRAME, frame.y + 52, width * fit, CARD_SIZE[1])
            draw_boon(page, boon, self.member.sheet, self._known, card)

    def _compose_buttons(self, page: Page, box: FRect) -> None:
        tip = _("The same offers will wait on the character’s page.")
        page.button(
            "later", box.move_to(width=360), _("Choose later"), self._leave, tip=tip, size=24
        )
        why_not = None if self.picked else _("Click a card to choose it.")
        page.primary(
            "take", centred((460, 68), box.center), _("Take it"), self._take, None, why_not
        )
        other = box.move_to(x=box.right - 440, width=440)
        tip = _("The DM may give anything in its place.")
        page.button("other", other, _("Something else…"), self._other, icon="dm", tip=tip, size=24)

    def _other(self) -> None:
        known = library.definitions() | self._known
        self.app.push(BoonPicker(self.app, known, self._pick, [self.member.sheet]))

    def _pick(self, boon: Boon) -> None:
        self.picked = boon

    def _take(self) -> None:
        assert self.picked
        keeper, chose = self._keeper, Chose(self._id, self.level, self.picked)
        if self.picked in self.offers:
            is_entered = keeper.enter(chose)
        else:  # it may come from the Workshop
            sheet = self.member.sheet
            is_entered = enter_with(keeper, chose, [improved(sheet, self.picked) or sheet])
        if not is_entered:
            return
        if (member := keeper.campaign.members[self._id]).levels_due:
            self._begin(member)
        else:
            self.app.speaker.play("heal")
            self._leave()

    def cancel(self, escape: bool) -> None:
        self._leave()

    def _leave(self) -> None:
        self.app.back()
        if self._then:
            self._then()

    def draw_moving(self, canvas: Canvas) -> None:
        rig = rig_of(self.member.sheet.look, self._colour)
        scale = round(min(1.35, 300 / rig.height) * canvas.scale, 3)
        if self.app.settings.reduced_motion:
            strokes = drawing.strokes(rig, scale, "cheer", 0.5)
        elif self.is_lively:
            strokes = drawing.strokes(rig, scale, "cheer", self._age / _CHEER % 1)
        else:
            strokes = drawing.strokes(rig, scale, "breathe", self._age / _BREATH % 1)
        canvas.strokes(strokes, self._feet)
        across, down = self._feet
        self._sparks.draw(canvas, lambda at: (across + at.x * _UNIT, down + at.y * _UNIT), _UNIT)


def offer_levels(keeper: Keeper, characters: list[str], then: Action) -> None:
    """To each of them in turn who has one due."""
    members = keeper.campaign.members
    if due := [key for key in characters if key in members and members[key].levels_due]:
        keeper.app.push(LevelUp(keeper, due[0], lambda: offer_levels(keeper, due[1:], then)))
    else:
        then()
