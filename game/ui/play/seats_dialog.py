"""The seats in the middle of a game, where a team can also surrender."""

from pygame import FRect

from game.content.sheets import Team
from game.machine.sides import SIDES, Side
from game.rules.combat.commands import Surrender
from game.session.seats import TABLE
from game.session.session import Session
from game.text.translation import _
from game.ui.play.seat_editor import SeatEditor
from game.ui.play.table import TableScreen
from game.ui.shell.dialog import Question
from game.ui.widgets.page import Page, bound


class SeatsDialog(SeatEditor):
    def __init__(self, table: TableScreen) -> None:
        self._table, session = table, table.session
        fight = session.position.game == "combat"
        self.foot = 66 * fight
        teams = _team(session, SIDES[0]), _team(session, SIDES[1])
        super().__init__(
            table.app, session.seating, teams, table.reseat, fight=fight, dm=session.position.dm
        )

    def compose_side(self, page: Page, box: FRect, side: Side) -> None:
        super().compose_side(page, box, side)
        if self.foot:
            why_not = self._table.session.why_not(TABLE, Surrender(side))
            page.button(
                f"surrender:{side}",
                box.move_to(y=box.bottom - 54, height=54),
                _("Surrender"),
                bound(self._ask_surrender, side),
                icon="flag",
                why_not=self._table.explain(why_not) if why_not else None,
            )

    def _ask_surrender(self, side: Side) -> None:
        def agree() -> None:
            self.app.back()
            self._table.submit(Surrender(side))

        body = _("The rivals win, and decide the losers’ fate.")
        self.app.push(Question(self.app, _("Surrender?"), body, _("Surrender"), agree))


def _team(session: Session, side: Side) -> Team:
    position = session.position
    return Team(position.club(side), tuple(map(position.sheet, position.team(side))))
