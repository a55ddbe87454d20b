"""M20: the end of a match."""

from msgspec.structs import replace

from game.machine.sides import Result
from game.machine.state import Table
from game.rules.match.events import MatchEnded
from game.rules.match.position import Match


def finish(match: Match, table: Table, result: Result) -> Match:
    table.tell(MatchEnded(result, match.score))
    table.end_game()
    return replace(match, result=result)


def result_on_time(match: Match) -> Result | None:
    """The result, if the turn that is ending is the last."""
    home, away = match.score
    if match.turn < match.rules.turn_limit:
        return None
    if home == away:
        return "draw" if match.rules.tiebreak == "draw" else None
    return "home" if home > away else "away"
