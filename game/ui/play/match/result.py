"""The screen after the final whistle."""

from game.rules.match.position import Match
from game.ui.play.result import ResultScreen


class MatchResult(ResultScreen[Match]):
    """A match needs nothing beyond what both games show."""
