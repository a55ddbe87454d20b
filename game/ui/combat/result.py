"""The screen after a fight."""

from pygame import FRect

from game.combat.events import FightEnded
from game.combat.position import Fight
from game.sheets import Side
from game.text.combat import names
from game.text.combat.log import ending_text
from game.text.translation import _, ngettext
from game.ui import theme
from game.ui.page import Page
from game.ui.result import ResultScreen


class FightResult(ResultScreen[Fight]):
    def compose_inside(self, page: Page, box: FRect) -> None:
        super().compose_inside(page, box)
        # Unlabelled, the tally reads as a score, and the winners' may be the lower.
        page.text(_("Still alive"), (box.centerx, box.y + 256), 21, theme.QUIET, align="centre")

    def subtitle(self) -> str:
        rounds = self.position.round
        length = ngettext("after {rounds} round", "after {rounds} rounds", rounds)
        endings = [event.how for event in self.sitting.events() if isinstance(event, FightEnded)]
        return " · ".join([length.format(rounds=rounds), *map(ending_text, endings[-1:])])

    def tally(self, side: Side) -> int:
        return sum(self.position.fighters[who].alive for who in self.position.team(side))

    def compose_member(self, page: Page, box: FRect, who: int) -> None:
        fighter = self.position.fighters[who]
        state = f"{fighter.endurance} / {fighter.sheet.endurance}" if fighter.alive else _("Dead")
        words = names.fate(fighter.fate) if fighter.fate else state
        page.text(
            words, box.midright, 22, theme.TEXT if fighter.alive else theme.BAD, align="right"
        )
