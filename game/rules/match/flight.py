"""A sphere in the air: its line, who may intercept it (M12), and where it lands."""

from typing import Literal

from game.machine.chance import Roll, Rolled
from game.machine.prompts import Refusal
from game.machine.state import Step, Table
from game.rules.match import bonuses
from game.rules.match.actions import PlayerId
from game.rules.match.events import Intercepted, Landed, Landing, Thrown
from game.rules.match.geometry import Direction, Square, around, distance, line, nearest, step
from game.rules.match.position import ElementId, Match, Sphere
from game.rules.match.reasons import Why

ThrowKind = Literal["pass", "self-pass", "shot"]

INTERCEPT_DC = 10
LOW_ROLL = 5
OVERRUN = 2  # how far a wild, dropped or swept sphere flies


def line_refusal(match: Match, start: Square, target: Square) -> Refusal | None:
    for square in line(start, target):
        if square not in match.terrain.airspace:
            return Refusal(Why.LINE_BLOCKED, None, square)
    return None


def rivals_in_line(match: Match, thrower: PlayerId, target: Square) -> list[PlayerId]:
    start, side = match.players[thrower].at, match.players[thrower].side
    squares = line(start, target)
    rivals = [
        who
        for who, player in enumerate(match.players)
        if player.side != side and not player.prone and player.at in squares
    ]
    return sorted(rivals, key=lambda who: distance(start, match.players[who].at))


def flight_end(match: Match, start: Square, towards: Direction, length: int) -> Square:
    end = square = start
    for _ in range(length):
        square = step(square, towards)
        if square not in match.terrain.airspace:
            break
        if square in match.terrain.open:
            end = square
    return end


def throw(match: Match, table: Table, who: PlayerId, target: Square) -> tuple[Match, ElementId]:
    match, element = match.release(who)
    table.tell(Thrown(who, element, target))
    return match, element


def land(
    match: Match, table: Table, element: ElementId, via: Square, at: Square, how: Landing
) -> Match:
    if at not in match.terrain.open:
        # The DM has blocked the square while the sphere was in the air.
        at = nearest(at, match.terrain.open)
    table.tell(Landed(element, via, at, how))
    return match.with_sphere(Sphere(element, at))


def overrun(
    match: Match, table: Table, element: ElementId, via: Square, towards: Direction, how: Landing
) -> Match:
    return land(match, table, element, via, flight_end(match, via, towards, OVERRUN), how)


class Scatter(Step, frozen=True, tag="scatter"):
    cause: PlayerId
    element: ElementId
    origin: Square
    how: Landing = "scatter"

    def run(self, match: Match, table: Table) -> Match:
        squares = [square for square in around(self.origin) if square in match.terrain.open]
        at = table.draw(squares or [self.origin], match.turn, "scatter", self.cause)
        return land(match, table, self.element, self.origin, at, self.how)


def low_roll_cut(match: Match, modifiers: bonuses.Modifiers) -> int:
    """The lowest face that does not hand a failed throw to the first rival in its line."""
    if match.rules.low_roll == "die":
        return LOW_ROLL
    return LOW_ROLL - sum(modifier.amount for modifier in modifiers)


def is_low(match: Match, rolled: Rolled) -> bool:
    return rolled.natural < low_roll_cut(match, rolled.roll.modifiers)


class FailedThrow(bonuses.RollingStep, frozen=True, tag="failed-throw"):
    thrower: PlayerId
    element: ElementId
    target: Square
    kind: ThrowKind
    low: bool

    def resolve(self, match: Match, table: Table) -> Match:
        for who in rivals_in_line(match, self.thrower, self.target):
            if match.players[who].holds:
                continue
            if self.low or table.roll(self._interception(match, who)).success:
                table.tell(Intercepted(who, self.element))
                return match.give(who, self.element)
        if self.kind == "self-pass":
            return land(match, table, self.element, self.target, self.target, "unclaimed")
        table.then(Scatter(self.thrower, self.element, self.target))
        return match

    def _interception(self, match: Match, who: PlayerId) -> Roll:
        modifiers = bonuses.stat(match, who, "dex", "intercept")
        if self.kind != "shot":
            element = match.element(self.element)
            modifiers += bonuses.named(element, element.interception)
        return Roll(match.turn, "intercept", who, modifiers, INTERCEPT_DC, against=self.thrower)
