"""How both teams stood at the start, and after each turn or round."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.machine.history import Moment
from game.machine.prompts import Event
from game.machine.sides import SIDES
from game.machine.state import Edited
from game.rules.combat import events as fought
from game.rules.combat.position import Fight
from game.rules.match.edits import SetScore, SetTurn
from game.rules.match.events import Scored, TurnBegan
from game.rules.match.position import Match


class Mark(NamedTuple):
    number: int | None  # none at the start; the DM can make turns jump or repeat
    home: int
    away: int


def score_series(opening: Match, events: Iterable[Event]) -> list[Mark]:
    marks = [Mark(None, *opening.score)]
    for event in events:
        now = marks[-1]
        match event:
            case TurnBegan(turn):
                marks.append(now._replace(number=turn))
            case Scored(score=score):
                marks[-1] = Mark(now.number, *score)
            case Edited(SetScore(side="home", points=points)):
                marks[-1] = now._replace(home=points)
            case Edited(SetScore(points=points)):
                marks[-1] = now._replace(away=points)
            case Edited(SetTurn(turn=turn)) if now.number is not None:
                marks[-1] = now._replace(number=turn)
    return marks


def with_endurance(moments: Sequence[Moment[Fight]]) -> Iterator[tuple[Event, dict[int, int]]]:
    """Each event, with what everyone had left before it. One dict is kept up to the result."""
    left, over = _opening_endurance(moments[0]), False
    for moment in moments:
        helped_up = set()
        for event in moment.events:
            yield event, left
            match event:
                case fought.FightEnded():
                    over = True
                case fought.Rose(who) if over:
                    helped_up.add(who)
                case fought.Rose(who, endurance) | fought.Damaged(int(who), left=endurance):
                    left[who] = endurance
                case fought.Healed(who, amount):
                    left[who] += amount
                case fought.Summoned(fighter=who, arrival=arrival):
                    left[who] = arrival.endurance
                case fought.WentDown(who):
                    left[who] = 0
        if any(isinstance(event, Edited) for event in moment.events):
            for who, fighter in enumerate(moment.state.position.fighters):
                left[who] = 0 if who in helped_up else fighter.endurance
        if over:
            return


def endurance_series(moments: Sequence[Moment[Fight]]) -> list[Mark]:
    """It stops at the result, before the downed get up and the losers meet their fate."""
    roster, left = moments[-1].state.position, _opening_endurance(moments[0])

    def mark(number: int | None, left: dict[int, int]) -> Mark:
        totals = (sum(n for who, n in left.items() if roster.side(who) == side) for side in SIDES)
        return Mark(number, *totals)

    marks: list[Mark] = []
    number = None
    for event, left in with_endurance(moments):
        if isinstance(event, fought.RoundBegan):
            marks.append(mark(number, left))
            number = event.round
    return [*marks, mark(number, left)]


def _opening_endurance(first: Moment[Fight]) -> dict[int, int]:
    """A scenario's first moment can already hold a burn or a recovery, so those are taken back."""
    left = {who: each.endurance for who, each in enumerate(first.state.position.fighters)}
    for event in reversed(first.events):
        match event:
            case fought.Damaged(int(who), lost):
                left[who] += lost
            case fought.Healed(who, amount):
                left[who] -= amount
            case fought.Rose(who) | fought.Summoned(fighter=who):
                left[who] = 0
    return left
