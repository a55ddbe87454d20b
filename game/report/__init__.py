"""What a game came to: how it swung, what each player did, and how the dice fell.

It is read from events, because most moments of a loaded game carry only a stand-in state.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.machine.history import Moment
from game.machine.sides import Side
from game.report.figures import FighterFigures, PlayerFigures, fighter_figures, player_figures
from game.report.luck import Luck, luck
from game.report.series import Mark, endurance_series, score_series
from game.rules.combat.position import Fight
from game.rules.match.position import Match


class Report(NamedTuple):
    position: Match | Fight  # the latest
    series: list[Mark]
    figures: Sequence[PlayerFigures | FighterFigures]  # in roster order
    luck: dict[Side, Luck]  # empty if nobody rolled

    def roster(self, side: Side) -> list[int]:
        """Everyone who took part, even if they have left since."""
        return [who for who in range(len(self.figures)) if self.position.side(who) == side]


def report_of(moments: Sequence[Moment[Any]]) -> Report:
    last = moments[-1].state
    position = (last.waiting or last).position
    # A brawl is a game of its own, with its own numbering of the players.
    own = [moment for moment in moments if moment.state.position.game == position.game]
    events = [event for moment in own for event in moment.events]
    fortunes = luck(events, position.side)
    if isinstance(position, Match):
        series = score_series(own[0].state.position if own else position, events)
        return Report(position, series, player_figures(position, events), fortunes)
    return Report(position, endurance_series(own), fighter_figures(position, own), fortunes)
