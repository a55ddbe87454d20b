"""The screen after a fight."""

from pygame import FRect

from game.rules.combat.position import Fight
from game.text.combat.log import ending_text
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.play.result import ResultScreen
from game.ui.widgets.page import Page


class FightResult(ResultScreen[Fight]):
    def compose_inside(self, page: Page, box: FRect) -> None:
        super().compose_inside(page, box)
        # Unlabelled, the tally reads as a score, and after a surrender the winners' may be lower.
        page.text(_("Left standing"), (box.centerx, box.y + 170), 19, theme.QUIET, align="centre")

    def subtitle(self) -> str:
        how = self.outcome.ending
        return " · ".join([super().subtitle(), *([ending_text(how)] if how else [])])
