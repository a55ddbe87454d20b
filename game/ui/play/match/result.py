"""The screen after the final whistle."""

from game.machine.sides import Side
from game.rules.match.position import Match
from game.ui.play.result import ResultScreen


class MatchResult(ResultScreen[Match]):
    def tally(self, side: Side) -> int:
        return self.position.points(side)
