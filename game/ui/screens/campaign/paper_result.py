"""Typing in a fixture that was played on paper."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.campaign.debrief import earned, paper_game
from game.campaign.league import Fixture
from game.campaign.ledger import Part, Played
from game.campaign.state import Member
from game.files.campaigns.autoplay import choose_levels
from game.files.campaigns.founding import fresh_seed
from game.files.campaigns.habits import peoples_teams
from game.machine.sides import SIDES, Side
from game.text.translation import _
from game.ui.gfx import medallions, shapes, theme
from game.ui.gfx.canvas import centred, columns
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.campaign.level_up import offer_levels
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Page, bound
from game.ui.widgets.scroller import Scroller

_MOST, _NUMBER = 999, 190


class PaperResult(Dialog):
    size = (1360, 860)
    holds_work = True

    def __init__(self, keeper: Keeper, fixture: Fixture) -> None:
        super().__init__(keeper.app)
        self._keeper, self._fixture, self._key = keeper, fixture, fresh_seed()
        self._teams: dict[Side, str] = {"home": fixture.home, "away": fixture.away}
        self._score = dict.fromkeys(SIDES, 0)
        self._deeds: dict[str, int] = {}  # the goals or fellings of each who played
        self._scrollers = {side: Scroller(f"roster:{side}") for side in SIDES}

    @property
    def played(self) -> Played:
        campaign, score = self._keeper.campaign, (self._score["home"], self._score["away"])
        game = paper_game(campaign, self._fixture, score, self._key)

        def part(key: str, side: Side) -> Part:
            deeds = (self._deeds[key], 0) if game.game == "match" else (0, self._deeds[key])
            points = earned(campaign.charter.experience, game.result, side, *deeds)
            return Part(key, side, points, *deeds)

        there = ((m.sheet.id, side) for side in SIDES for m in campaign.roster(self._teams[side]))
        return replace(game, parts=tuple(part(*each) for each in there if each[0] in self._deeds))

    def _flip(self, key: str) -> None:
        if self._deeds.pop(key, None) is None:
            self._deeds[key] = 0

    def compose_inside(self, page: Page, box: FRect) -> None:
        played = self.played
        self.title(page, box, _("Type the result"))
        body = FRect(box.x, box.y + 64, box.width, box.height - 180)
        for side, area in zip(SIDES, columns(body, 2, 40), strict=True):
            self._compose_side(page, area, side, played)
        why_not = _why_not(played)
        note = why_not or _("Only those who are ticked gain experience. The score alone will do.")
        at, ink = (box.centerx, box.bottom - 90), theme.BAD if why_not else theme.QUIET
        page.text(note, at, 20, ink, align="centre", room=box.width)
        self.cancel_or(page, box, _("Enter the result"), self._enter, why_not)

    def _compose_side(self, page: Page, box: FRect, side: Side, played: Played) -> None:
        club, is_match = played.clubs[SIDES.index(side)], played.game == "match"
        page.image(medallions.crest(club, side, page.px(84)), (box.x + 44, box.y + 60))
        ink = theme.GOLD if played.result == side else theme.TEXT
        page.text(club.name, (box.x + 98, box.y + 60), 30, ink, "title", room=box.width - 330)
        field = FRect(box.right - 220, box.y + 28, 220, 64)
        caption = _("Score") if is_match else _("Left standing")
        page.text(caption, (field.centerx, box.y + 10), 19, theme.QUIET, align="centre", room=220)
        change = partial(self._score.__setitem__, side)
        page.number(f"score:{side}", field, self._score[side], change, 0, _MOST)
        line = FRect(box.x, box.y + 116, box.width - _NUMBER - 10, 30)
        page.heading(_("Who played"), line)
        caption, at = _("Goals") if is_match else _("Rivals felled"), line.right + 10 + _NUMBER / 2
        page.text(caption, (at, line.centery), 19, theme.QUIET, align="centre", room=_NUMBER)
        area = FRect(box.x, box.y + 154, box.width, box.height - 154)
        roster = self._keeper.campaign.roster(self._teams[side], "ready")
        gains = {part.character: part.experience for part in played.parts}
        for member, row in self._scrollers[side].rows(page, area, roster, 60):
            self._compose_member(page, row, member, side, gains.get(member.sheet.id))

    def _compose_member(
        self, page: Page, row: FRect, member: Member, side: Side, gain: int | None
    ) -> None:
        key, box = member.sheet.id, row.move_to(width=row.width - _NUMBER - 10)
        page.button(f"played:{key}", box, "", bound(self._flip, key), chosen=gain is not None)
        colour, y = self._keeper.campaign.club(member.team).colour, box.centery
        page.image(medallions.portrait(member.sheet, colour, side, page.px(50)), (box.x + 34, y))
        page.text(member.sheet.name, (box.x + 68, y), 22, face="bold", room=box.width - 170)
        page.plate(centred((30, 30), (box.right - 26, y)), shapes.WELL._replace(corner=5))
        if gain is not None:
            page.text(f"+{gain}", (box.right - 48, y), 22, theme.GOLD, "bold", "right", 50)
            page.icon("check", (box.right - 26, y), 26, theme.GOLD)
        field, change = row.move_to(x=box.right + 10, width=_NUMBER), self._deeds.__setitem__
        page.number(f"deeds:{key}", field, self._deeds.get(key, 0), partial(change, key), 0, _MOST)

    def _enter(self) -> None:
        keeper, played = self._keeper, self.played
        if keeper.settle(played):
            self.app.back()
            peoples = peoples_teams(keeper.folder)
            keeper.attempt(lambda: choose_levels(keeper.folder, lambda team: team not in peoples))
            offer_levels(keeper, [part.character for part in played.parts], lambda: None)


def _why_not(played: Played) -> str | None:
    for side, club, score in zip(SIDES, played.clubs, played.score, strict=True):
        if sum(part.goals for part in played.parts if part.side == side) > score:
            return _("{team} have more goals than their score.").format(team=club.name)
    return None
