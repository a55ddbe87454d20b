"""What a game would change in the campaign. The DM may edit it before it is accepted."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.campaign.debrief import computers_teams, guests
from game.campaign.ledger import Corrected, Part, Played
from game.campaign.story import Way
from game.content.sheets import Character, Team
from game.files.campaigns.autoplay import choose_levels
from game.machine.sides import SIDES, Side
from game.session.session import Session
from game.text import teams
from game.text.campaign.debrief import edit_text, outcome_items, reasons
from game.text.campaign.names import told, void_text
from game.text.translation import _
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import LINE_HEIGHT, columns
from game.ui.screens.backdrop import compose_backdrop
from game.ui.screens.campaign.amending import Amending
from game.ui.screens.campaign.debrief_edits import LineDialog, ResultDialog
from game.ui.screens.campaign.debrief_lines import draw_guest, draw_member
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.campaign.level_up import offer_levels
from game.ui.screens.campaign.scenery import compose_scenery, stand_team
from game.ui.shell import routes
from game.ui.shell.scene import Scene
from game.ui.widgets.page import Page, bound
from game.ui.widgets.scroller import Scroller

_LINE = 106
_PICTURE = 300  # the least height
_PASSAGE_SIZE = 26


class Debrief(Scene):
    """With `correcting`, the number of a past game's entry, it changes that game."""

    def __init__(
        self,
        keeper: Keeper,
        played: Played,
        session: Session | None = None,
        correcting: int | None = None,
    ) -> None:
        super().__init__(keeper.app)
        self._keeper, self._session, self._correcting = keeper, session, correcting
        self.palette = theme.palette(played.clubs)
        campaign = keeper.campaign
        self._first, self._number = played, correcting or keeper.folder.last_number + 1
        self._edits = {part.character: part.edit for part in played.parts}
        self._guests = guests(campaign, session) if session else []
        self._computers = computers_teams(campaign, played, session) if session else set()
        self._computer_chooses = True
        self._scrollers = {side: Scroller(f"lines:{side}") for side in SIDES}
        self._before = keeper.folder.as_of(self._number)
        self._revise(played)

    def _revise(self, played: Played) -> None:
        self.played, self._after = played, self._keeper.folder.as_of(self._number, played)

    def _revise_line(self, new: Part) -> None:
        parts = (new if each.character == new.character else each for each in self.played.parts)
        self._revise(replace(self.played, parts=tuple(parts)))

    def compose(self, page: Page) -> None:
        box = compose_backdrop(page, shade="C0")
        self._compose_banner(page, box)
        body = FRect(box.x, box.y + 184, box.width, box.height - 272)
        way = self._after.ways.get(self._number)
        for side, area in zip(SIDES, columns(body, 2, 28), strict=True):
            if way and side == "away":
                area.top, area.height = (
                    (top := self._compose_way(page, area, way)),
                    body.bottom - top,
                )
            self._compose_side(page, area, side)
        self._compose_buttons(page, FRect(box.x, box.bottom - 68, box.width, 68))

    def _compose_banner(self, page: Page, box: FRect) -> None:
        played, x, y = self.played, box.centerx, box.y + 116
        heading = _("Correct the game") if self._correcting else _("Debrief")
        page.text(heading, (box.x + 8, box.y + 32), 44, theme.GOLD, "title", room=470)
        result = teams.result_phrase(played.clubs, played.result)
        page.text(result, (x, box.y + 32), 40, theme.GOLD, "title", "centre", 860)
        page.text("–", (x, y - 4), 56, theme.QUIET, "bold", "centre")
        if played.game == "combat":
            page.text(_("Left standing"), (x, y + 46), 19, theme.QUIET, align="centre")
        for side, club, tally, out in zip(SIDES, played.clubs, played.score, (-1, 1), strict=True):
            if played.result == side:
                page.glow((x + out * 220, y), (190, 150), club.colour, 0.55)
            page.image(medallions.crest(club, side, page.px(88)), (x + out * 220, y))
            page.text(str(tally), (x + out * 96, y), 76, face="bold", align="centre", room=130)
            name, at = teams.team(played.clubs, side), (x + out * 284, y)
            page.text(name, at, 30, face="title", align="left" if out > 0 else "right", room=630)
        change = FRect(box.right - 340, box.y + 4, 340, 56)
        page.button("result", change, _("Change the result"), self._edit_result, icon="pencil")

    def _compose_way(self, page: Page, box: FRect, way: Way) -> float:
        """What the story says next. Returns where it ends."""
        story, room = self._after.story, box.width - 56
        lines = [told(story, way.text)] if way.text else []
        items = outcome_items(self._after, self._number)
        if way.to == self.played.occasion.chapter:
            items.append(("undo", _("The chapter can be played again.")))
        elif chapter := self._after.chapter:
            items.append(("book", _("Next: {title}").format(title=told(story, chapter.title))))
        else:
            items.append(("book", _("The story has ended.")))
        listed = min(36 * len(items), box.height / 2)
        wrapped = sum(len(page.wrap(line, _PASSAGE_SIZE, room)) for line in lines)
        tall = min(
            wrapped * _PASSAGE_SIZE * LINE_HEIGHT + 14 * len(lines), box.height - listed - 40
        )
        plate = box.move_to(height=tall + listed + 40)
        page.plate(plate, shapes.CARD)
        for line in lines:
            page.paragraph(line, FRect(box.x + 28, box.y + 20, room, tall), _PASSAGE_SIZE)
        for index, (icon, words) in enumerate(items):
            y = box.y + 20 + tall + (index + 0.5) * listed / len(items)
            page.icon(icon, (box.x + 42, y), 26, theme.GOLD)
            page.text(words, (box.x + 68, y), 21, theme.GOLD, "bold", room=room - 40)
        return plate.bottom + 12

    def _compose_side(self, page: Page, box: FRect, side: Side) -> None:
        colour, known = self.played.clubs[SIDES.index(side)].colour, self._before.members
        lines: list[Part | Character] = [
            *(part for part in self.played.parts if part.side == side and part.character in known),
            *(sheet for where, sheet in self._guests if where == side),
        ]
        if box.height < _LINE:
            return
        if side == "away" and all(isinstance(x, Character) and x.creature for x in lines):
            self._compose_picture(page, box)
            return
        for line, row in self._scrollers[side].rows(page, box, lines, _LINE, 8):
            if isinstance(line, Part):
                self._compose_line(page, row, line, colour)
            else:
                draw_guest(page, row, line, colour, side)

    def _compose_picture(self, page: Page, box: FRect) -> None:
        """Creatures take nothing away, so their room shows the place, and who holds it."""
        folder, played = self._keeper.folder, self.played
        key = played.occasion.chapter or played.occasion.encounter
        if box.height < _PICTURE or not (encounter := folder.holdings.encounters.get(key)):
            return
        page.plate(box, shapes.flat(theme.BRASS, 3))
        compose_scenery(page, view := box.inflate(-6, -6), folder, encounter)
        side: Side = "away" if played.result == "away" else "home"
        members = self._after.members
        ours = (members.get(part.character) for part in played.parts if part.side == side)
        sheets = (
            *(each.sheet for each in ours if each and each.state == "ready"),
            *(sheet for where, sheet in self._guests if where == side),
        )
        page.layer.set_clip(page.pixels(view))
        ground = FRect(view.x + 120, view.bottom - 150, view.width - 240, 130)
        stand_team(page, ground, Team(played.clubs[SIDES.index(side)], sheets), side)
        page.layer.set_clip(None)

    def _compose_line(self, page: Page, box: FRect, part: Part, colour: str) -> None:
        key, charter = part.character, self._before.charter
        why = reasons(charter.experience, self.played.result, part)
        change = self._before.members[key], self._after.members[key]
        if edit := self._edits[key]:
            box = box.move_to(width=box.width - 196)
            flip = bound(self._revise_line, replace(part, edit=None if part.edit else edit))
            tip = _("The sheet was edited during the game: {changes}").format(
                changes=edit_text(edit)
            )
            label = _("Sheet’s edit is kept") if part.edit else _("Sheet’s edit is left out")
            button = FRect(box.right + 6, box.y, 190, box.height)
            page.toggle(
                f"sheet:{key}",
                button,
                label,
                flip,
                bool(part.edit),
                icon="close",
                tip=tip,
                stacked=True,
            )
        draw_member(page, box, colour, part, why, change, charter.levels)
        pencil, click = (
            FRect(box.right - 66, box.centery - 26, 52, 52),
            bound(self._edit_line, part),
        )
        page.button(f"line:{key}", pencil, "", click, icon="pencil", tip=_("Change this line"))

    def _compose_buttons(self, page: Page, box: FRect) -> None:
        page.back_button(box.move_to(width=260), self.app.back)
        accept = box.move_to(x=box.right - 460, width=460)
        unchanged = self._correcting and self.played == self._first
        why_not = _("Change a line or the result first.") if unchanged else None
        page.primary("accept", accept, _("Accept"), self._accept, why_not=why_not)
        middle = FRect(box.x + 284, box.y, accept.x - box.x - 308, box.height)
        if void := self._after.void.get(self._number):
            page.text(void_text(void), middle.center, 21, theme.BAD, align="centre", room=middle.w)
        elif any(m.levels_due for team in self._computers for m in self._after.roster(team)):
            label, on = _("The computer chooses its own teams’ levels"), self._computer_chooses
            page.toggle("computer", middle.inflate(-400, -8), label, self._flip_computer, on)

    def _flip_computer(self) -> None:
        self._computer_chooses = not self._computer_chooses

    def _edit_line(self, part: Part) -> None:
        member, charter = self._after.members[part.character], self._before.charter
        self.app.push(
            LineDialog(self.app, charter, self.played.result, member, part, self._revise_line)
        )

    def _edit_result(self) -> None:
        rates = self._before.charter.experience
        self.app.push(ResultDialog(self.app, rates, self.played, self._revise))

    def _accept(self) -> None:
        keeper, app, played = self._keeper, self.app, self.played
        if self._correcting:
            app.push(Amending(keeper, Corrected(self._correcting, played), app.back))
        elif keeper.enter(played, self._session):
            app.back()
            # A story's reward can bring a level to someone who did not play.
            rewarded = (
                keeper.campaign.roster(played.teams[0])
                if self._after.ways.get(self._number)
                else []
            )
            due = [*(part.character for part in played.parts), *(m.sheet.id for m in rewarded)]
            if self._computer_chooses:
                keeper.attempt(partial(choose_levels, keeper.folder, self._computers.__contains__))
            leave = bound(app.go, routes.OpenCampaign(keeper.folder.path))
            offer_levels(keeper, list(dict.fromkeys(due)), leave)
