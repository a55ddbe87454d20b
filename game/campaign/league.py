"""A league's fixtures, table and final."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from game.campaign.charter import League
from game.campaign.ledger import Played
from game.machine.sides import Result

_TURNED: dict[Result, Result] = {"home": "away", "away": "home", "draw": "draw"}


class Fixture(NamedTuple):
    round: int
    home: str
    away: str
    result: Result | None = None
    score: tuple[int, int] = (0, 0)
    entry: int = 0  # the ledger's number of its game

    def settled_by(self, game: Played, entry: int) -> "Fixture":
        """The game may have had the sides the other way round."""
        if game.teams[0] == self.home:
            return self._replace(result=game.result, score=game.score, entry=entry)
        return self._replace(result=_TURNED[game.result], score=game.score[::-1], entry=entry)


class Place(NamedTuple):
    team: str
    played: int
    won: int
    drawn: int
    lost: int
    scored: int
    conceded: int
    points: int

    @property
    def difference(self) -> int:
        return self.scored - self.conceded


def schedule(league: League) -> list[Fixture]:
    """With an odd number of teams, one has a bye in each round."""
    first = list(_round_robin(league.teams))
    rounds = first[-1].round if first else 0
    back = [Fixture(each.round + rounds, each.away, each.home) for each in first]
    return first + back * league.home_and_away


def _round_robin(teams: Sequence[str]) -> Iterator[Fixture]:
    fixed, *ring = [""] * (len(teams) % 2) + list(teams)
    for turn in range(len(ring)):
        if fixed:
            yield Fixture(turn + 1, *((ring[turn], fixed) if turn % 2 else (fixed, ring[turn])))
        for step in range(1, len(ring) // 2 + 1):
            ahead, behind = ring[(turn + step) % len(ring)], ring[turn - step]
            yield Fixture(turn + 1, *((ahead, behind) if step % 2 else (behind, ahead)))


def byes(league: League) -> dict[int, str]:
    """Who rests, by round."""
    rounds = groupby(schedule(league), lambda each: each.round)
    playing = {n: {team for f in games for team in (f.home, f.away)} for n, games in rounds}
    return {n: team for n, teams in playing.items() for team in league.teams if team not in teams}


def open_fixture(fixtures: Sequence[Fixture], teams: tuple[str, str]) -> int | None:
    """The first that these two have yet to play, the same way round if there is one."""
    waiting = {(f.home, f.away): i for i, f in enumerate(fixtures) if f.result is None}
    return waiting.get(teams, waiting.get(teams[::-1]))


def standings(league: League, fixtures: Sequence[Fixture]) -> list[Place]:
    """Best first: by points, then score difference, then the games between those who tie."""

    def rank(place: Place) -> tuple[int, int]:
        return -place.points, -place.difference

    table: list[Place] = []
    for _rank, group in groupby(sorted(_places(league, league.teams, fixtures), key=rank), rank):
        tied = {place.team: place for place in group}
        table += (tied[own.team] for own in sorted(_places(league, tied, fixtures), key=rank))
    return table


def _places(league: League, teams: Collection[str], fixtures: Iterable[Fixture]) -> list[Place]:
    games: dict[str, list[tuple[Result, int, int]]] = {team: [] for team in teams}
    for each in fixtures:
        if each.result and each.home in games and each.away in games:
            games[each.home].append((each.result, *each.score))
            games[each.away].append((_TURNED[each.result], *each.score[::-1]))

    def place(team: str) -> Place:
        results = [result for result, _for, _against in games[team]]
        won, drawn, lost = (results.count(each) for each in ("home", "draw", "away"))
        scored = sum(own for _result, own, _theirs in games[team])
        conceded = sum(theirs for _result, _own, theirs in games[team])
        points = won * league.win + drawn * league.draw
        return Place(team, len(results), won, drawn, lost, scored, conceded, points)

    return [place(team) for team in teams]


def final_due(league: League, fixtures: Sequence[Fixture]) -> Fixture | None:
    if not (league.final and fixtures and all(each.result for each in fixtures)):
        return None
    first, second, *_others = standings(league, fixtures)
    return Fixture(fixtures[-1].round + 1, first.team, second.team)


def champion(league: League, fixtures: Sequence[Fixture], final: Fixture | None) -> str | None:
    """A drawn final goes to whoever topped the table."""
    if final and final.result:
        return final.away if final.result == "away" else final.home
    is_over = not league.final and all(each.result for each in fixtures)
    return standings(league, fixtures)[0].team if is_over else None
