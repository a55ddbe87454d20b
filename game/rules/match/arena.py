"""M1: the field as the rules see it. How it looks is no business of theirs."""

from collections.abc import Set
from functools import cached_property
from heapq import heappop, heappush

from msgspec import Struct

from game.machine.sides import Side
from game.rules.match.geometry import Square, around, reading_order

_ROUTES = 4


class Half(Struct, frozen=True):
    squares: frozenset[Square]
    hoop: Square
    spawn: Square
    formation: tuple[Square, ...]  # six open squares of this half, in roster order


class Arena(Struct, frozen=True, dict=True, cache_hash=True):
    size: tuple[int, int]
    field: frozenset[Square]
    walls: frozenset[Square]
    centre: frozenset[Square]
    home: Half
    away: Half

    def half(self, side: Side) -> Half:
        return self.home if side == "home" else self.away

    @cached_property
    def floor(self) -> frozenset[Square]:
        """The squares that are open while no feature stands on them."""
        return self.field - self.walls - {self.home.hoop, self.away.hoop}

    @cached_property
    def sites(self) -> tuple[Square, ...]:
        """Where a rolled feature can appear."""
        return tuple(sorted(self.centre & self.floor, key=reading_order))

    @cached_property
    def twins(self) -> dict[Square, Square]:
        """Each site's mirror image, unless it is its own."""
        return {site: self.mirror(site) for site in self.sites if self.mirror(site) != site}

    @cached_property
    def routes(self) -> list[frozenset[Square]]:
        """A few walks between the spawn squares that share no other square."""
        ends = self.home.spawn, self.away.spawn
        routes, left = list[frozenset[Square]](), self.floor
        while len(routes) < _ROUTES and (route := find_walk(*ends, left)):
            routes.append(frozenset(route))
            left = left.difference(route).union(ends)
        return routes

    def can_be_crossed(self, blocked: Set[Square]) -> bool:
        return any(map(blocked.isdisjoint, self.routes)) or bool(
            find_walk(self.home.spawn, self.away.spawn, self.floor - blocked)
        )

    def mirror(self, square: Square) -> Square:
        return self.size[0] - 1 - square[0], self.size[1] - 1 - square[1]


def find_walk(start: Square, end: Square, open_squares: Set[Square]) -> list[Square]:
    """Empty if there is none. Squares nearest the end are tried first, to cross in one line."""
    came_from = {start: start}
    frontier = [(0, start)] if start in open_squares else []
    while frontier:
        square = heappop(frontier)[1]
        if square == end:
            walk = [end]
            while walk[-1] != start:
                walk.append(came_from[walk[-1]])
            return walk[::-1]
        for near in around(square):
            if near not in came_from and near in open_squares:
                came_from[near] = square
                heappush(frontier, (abs(near[0] - end[0]) + abs(near[1] - end[1]), near))
    return []
