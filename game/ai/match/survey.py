"""A position as numbers for the network: a row for each of its two spheres.

Every number is clipped to about what training saw, so that no arena or homebrew is far outside it.
After changing any, run `python -m tools.train_judgement`.
"""

from typing import NamedTuple

from game.ai.match.chart import across
from game.ai.match.form import Form, form_of
from game.ai.match.worth import Outlook
from game.content.field import Element
from game.machine.sides import Side, other
from game.rules.match.geometry import Square, around
from game.rules.match.position import ElementId, Match, Player

MATES, RIVALS = 2, 3  # the nearest, who each get numbers of their own
LONGEST_GAME = 30  # turns
_BUSY = 3  # the steps that full hands add to a player's way to a sphere
_NOBODY = (0, 0, 2) + (0,) * 10  # far away


class Row(NamedTuple):
    side: Side
    promise: float  # in points, as `worth` has it
    numbers: list[float]


class _Play(NamedTuple):
    """A sphere that is held, lying or about to appear, and who has it or is nearest."""

    at: Square
    element: Element | None
    player: Player
    form: Form  # theirs, with this sphere
    held: bool
    promise: float
    points: float
    to_go: int


def survey(match: Match) -> list[Row]:
    return _Survey(match).rows()


def _scaled(value: float, most: float) -> float:
    """From −2 to 2."""
    return 2 if value > most else -2 if value < -most else 2 * value / most


class _Survey:
    def __init__(self, match: Match) -> None:
        self.match, self.outlook = match, Outlook(match)
        self.chart, self.across = self.outlook.chart, across(match.terrain)
        self.players = [player for player in match.players if not player.out]

    def rows(self) -> list[Row]:
        one, two = self._plays()
        return [self._row(one, two), self._row(two, one)]

    def _row(self, play: _Play, second: _Play) -> Row:
        numbers = self._sphere(play) + self._stakes(play, second) + self._company(play, second)
        return Row(play.player.side, play.promise, numbers)

    def _plays(self) -> list[_Play]:
        match, outlook, plays = self.match, self.outlook, []
        for player in self.players:
            if player.holds:
                promise = outlook.held(player, player.at, player.holds, player.heat, outlook.turns)
                plays.append(self._play(player.at, player.holds, player, promise, held=True))
        for sphere in match.spheres:
            if sphere.reserved:
                owner = match.players[sphere.reserved.thrower]
                promise = outlook.reserved(owner, sphere)
                plays.append(self._play(sphere.at, sphere.element, owner, promise))
            else:
                plays.append(self._loose(sphere.at, sphere.element))
        return plays + [self._loose(match.arena.half(side).spawn, None) for side in match.scorers]

    def _loose(self, at: Square, element: ElementId | None) -> _Play:
        steps, leads = self.chart[at], self.outlook.leads_next
        nearest = min(
            self.players,
            key=lambda p: (steps[p.at] + p.prone + _BUSY * bool(p.holds), p.side != leads),
        )
        promise = self.outlook.loose(at, element)
        return self._play(at, element, nearest, promise if nearest.side == "home" else -promise)

    def _play(
        self, at: Square, key: ElementId | None, by: Player, promise: float, held: bool = False
    ) -> _Play:
        element = self.match.element(key) if key else None
        form = form_of(self.match.rules, by.sheet, element, None)
        points = element.points if element else self.outlook.new_points
        to_go = self.chart[self.match.arena.half(other(by.side)).hoop][at]
        return _Play(at, element, by, form, held, promise, points, to_go)

    def _sphere(self, play: _Play) -> list[float]:
        match, player, to_go = self.match, play.player, play.to_go
        element, form, ours = play.element, play.form, match.arena.half(player.side)
        cool = 9  # turns
        if element and element.ignites_after is not None:
            cool = element.ignites_after - player.heat * play.held
        fetching = 0 if play.held else 1 + self.chart[play.at][player.at] // 2
        spare_turns = self.outlook.turns - fetching - (to_go - form.aim) / max(0.5, form.pace)
        return [
            play.held,
            element is None,
            _scaled(play.promise, 8),
            _scaled(play.points, 5),
            min(2, form.stride - 1),
            min(2, form.pace - 2),
            _scaled(form.aim - 3, 2.5),
            form_of(match.rules, player.sheet, None, None).grip * 3 - 2,
            _scaled(form.hindrance, 2) * (play.at in ours.squares),
            *(cool <= turns for turns in (0, 1, 2, 8)),
            _scaled(to_go, 12),
            *(to_go <= steps for steps in (2, 3, 4, 5, 6)),
            _scaled(self.chart[ours.hoop][play.at], 12),
            _scaled(abs(self.across[play.at]), 4),
            _scaled(fetching, 4),
            _scaled(spare_turns, 4),
        ]

    def _stakes(self, play: _Play, second: _Play) -> list[float]:
        """The clock, the score and the other sphere."""
        match, side, turns = self.match, play.player.side, self.outlook.turns
        we_need, they_need = (self.outlook.target - match.points(s) for s in (side, other(side)))
        ours = 1 if second.player.side == side else -1
        return [
            1 if side == self.outlook.leads_next else -1,
            _scaled(turns, LONGEST_GAME),
            _scaled(turns, 8),
            *(turns <= few for few in (1, 2, 3)),
            _scaled(they_need - we_need, 8),
            _scaled(we_need, 12),
            _scaled(they_need, 12),
            we_need <= play.points,
            they_need <= play.points,
            we_need <= play.points + second.points,
            ours,
            ours * second.held,
            ours * _scaled(second.promise, 8),
            _scaled(second.points, 5),
            _scaled(second.to_go, 12),
            _scaled(self.chart[second.at][play.player.at], 10),
        ]

    def _company(self, play: _Play, second: _Play) -> list[float]:
        match, chart, carrier = self.match, self.chart, play.player
        to_it, to_hoop = chart[play.at], chart[match.arena.half(other(carrier.side)).hoop]
        to_spawn, to_second = chart[match.arena.half(carrier.side).spawn], chart[second.at]
        element, form = play.element, play.form
        nearest = sorted(self.players, key=lambda p: (to_it[p.at], to_hoop[p.at]))
        rivals = [p for p in nearest if p.side != carrier.side]
        mates = [p for p in nearest if p.side == carrier.side and p is not carrier]
        mates.sort(key=lambda mate: bool(mate.holds))

        def room(at: Square, crowd: list[Player]) -> int:
            return min([chart[each.at][at] for each in crowd], default=10)

        free = match.terrain.open.intersection(around(play.at)).difference(p.at for p in nearest)
        ways_on = [room(at, rivals) for at in free if to_hoop[at] < play.to_go]
        numbers: list[float] = [
            _scaled(len(ways_on), 4),
            *(max(ways_on, default=0) >= steps for steps in (2, 3)),
            _scaled(len(mates) - MATES, 3),
            _scaled(len(rivals) - RIVALS, 3),
        ]
        line = self.across[play.at]
        for team, count, against in ((mates, MATES, rivals), (rivals, RIVALS, mates)):
            fetchers = (to_spawn[each.at] for each in team if not each.holds)
            numbers.append(_scaled(min(fetchers, default=10), 10))
            for each in team[:count]:
                at, theirs = each.at, form_of(match.rules, each.sheet, element, None)
                outwards = line - self.across[at] if line < 0 else self.across[at] - line
                numbers += (
                    to_it[at] <= 1,
                    to_it[at] <= 2,
                    _scaled(to_it[at], 10),
                    _scaled(play.to_go - to_hoop[at], 6),
                    _scaled(outwards, 4),
                    _scaled(abs(outwards), 4),
                    _scaled(to_spawn[at], 10),
                    _scaled(to_second[at], 8),
                    _scaled(room(at, against), 6),
                    bool(each.holds),
                    _scaled(theirs.aim - form.aim, 2),
                    form.loss_to(each.sheet) * 4 - 2,
                    theirs.loss_to(carrier.sheet) * 4 - 2,
                )
            numbers += _NOBODY * (count - len(team))
        return numbers
