"""The screen after the final whistle."""

from game.match.position import Match
from game.sheets import Side
from game.ui.result import ResultScreen


class MatchResult(ResultScreen[Match]):
    def tally(self, side: Side) -> int:
        return self.position.points(side)
