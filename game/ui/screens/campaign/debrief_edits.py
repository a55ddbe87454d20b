"""The DM's changes to a debrief: to one line, or to the result."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from msgspec.structs import replace
from pygame import FRect

from game.campaign.charter import Charter, Earnings
from game.campaign.debrief import with_deeds, with_result, with_score
from game.campaign.ledger import Part, Played, Standing
from game.campaign.state import Member
from game.machine.sides import SIDES, Result
from game.text import teams
from game.text.campaign.debrief import reasons
from game.text.campaign.names import standing_name
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.canvas import columns
from game.ui.screens.workshop.inputs import captioned
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.page import Page

_MOST = 999


class LineDialog(Dialog):
    size = (1000, 500)
    holds_work = True

    def __init__(
        self,
        app: App,
        charter: Charter,
        result: Result,
        member: Member,
        part: Part,
        accept: Callable[[Part], object],
    ) -> None:
        super().__init__(app)
        self._charter, self._result, self._member = charter, result, member
        self.part, self._accept = part, accept

    def _set(self, key: str, value: object) -> None:
        self.part = replace(self.part, **{key: value})

    def _set_deeds(self, goals: int, felled: int) -> None:
        self.part = with_deeds(self._charter.experience, self._result, self.part, goals, felled)

    def compose_inside(self, page: Page, box: FRect) -> None:
        part, full = self.part, self._member.sheet.endurance
        self.title(page, box, self._member.sheet.name)
        goals, felled, points = columns(FRect(box.x, box.y + 70, box.width, 84), 3, 24)
        row = captioned(page, goals, _("Goals"))
        page.number(
            "goals", row, part.goals, lambda n: self._set_deeds(n, self.part.felled), 0, _MOST
        )
        row = captioned(page, felled, _("Rivals felled"))
        page.number(
            "felled", row, part.felled, lambda n: self._set_deeds(self.part.goals, n), 0, _MOST
        )
        row = captioned(page, points, _("Experience"))
        page.number("experience", row, part.experience, partial(self._set, "experience"), 0, _MOST)
        why = reasons(self._charter.experience, self._result, part)
        page.text(why, (box.centerx, box.y + 186), 20, theme.QUIET, align="centre", room=box.width)
        state = FRect(box.x, box.y + 226, box.width, 84)
        if self._charter.wounds == "carry":
            state.width = felled.right - box.x
            left = max(1, full - (self._member.wounds if part.wounds is None else part.wounds))
            row = captioned(page, points.move_to(y=state.y), _("Endurance"))
            page.number("endurance", row, left, lambda n: self._set("wounds", full - n), 1, full)
        states = [(each, standing_name(each)) for each in get_args(Standing)]
        row = captioned(page, state, _("After the game"))
        page.options("state", row, states, part.state, partial(self._set, "state"))
        self.cancel_or(page, box, _("Done"), self._done)

    def _done(self) -> None:
        self.app.back()
        self._accept(self.part)


class ResultDialog(Dialog):
    size = (1240, 440)
    holds_work = True

    def __init__(
        self, app: App, rates: Earnings, played: Played, accept: Callable[[Played], object]
    ) -> None:
        super().__init__(app)
        self._rates, self.played, self._accept = rates, played, accept

    def _set_score(self, index: int, tally: int) -> None:
        home, away = self.played.score
        score = (home, tally) if index else (tally, away)
        self.played = with_score(self._rates, self.played, score)

    def _set_result(self, result: Result) -> None:
        self.played = with_result(self._rates, self.played, result)

    def compose_inside(self, page: Page, box: FRect) -> None:
        played = self.played
        self.title(page, box, _("Change the result"))
        home, away = names = [teams.team(played.clubs, side).text for side in SIDES]
        for index, cell in enumerate(columns(FRect(box.x, box.y + 70, box.width, 84), 2, 24)):
            row, change = captioned(page, cell, names[index]), partial(self._set_score, index)
            page.number(f"score:{SIDES[index]}", row, played.score[index], change, 0, _MOST)
        results: list[tuple[Result, str]] = [("home", home), ("draw", _("Draw")), ("away", away)]
        row = captioned(page, FRect(box.x, box.y + 180, box.width, 84), _("Winner"))
        page.options("result", row, results, played.result, self._set_result)
        self.cancel_or(page, box, _("Done"), self._done)

    def _done(self) -> None:
        self.app.back()
        self._accept(self.played)
