"""The screen after the final whistle."""

from functools import cached_property

from pygame import FRect

from game.match.events import Scored
from game.match.position import Match
from game.sheets import Side
from game.text.translation import ngettext
from game.ui.page import Page
from game.ui.result import ResultScreen

_MOST_SPHERES = 6


class MatchResult(ResultScreen[Match]):
    @cached_property
    def _goals(self) -> list[Scored]:
        return [event for event in self.sitting.events() if isinstance(event, Scored)]

    def subtitle(self) -> str:
        turns = self.position.turn
        return ngettext("after {turns} turn", "after {turns} turns", turns).format(turns=turns)

    def tally(self, side: Side) -> int:
        return self.position.points(side)

    def compose_member(self, page: Page, box: FRect, who: int) -> None:
        goals = [goal for goal in self._goals if goal.player == who]
        for index, goal in enumerate(goals):
            x = box.right - 20 - index * 36 * min(1, _MOST_SPHERES / len(goals))
            page.sprite(f"spheres/{goal.element}", (x, box.centery + 2), 0.55)
