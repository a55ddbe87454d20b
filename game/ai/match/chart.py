"""Walking distances, which walls, pillars and hedges make longer than the rules' distance."""

from functools import lru_cache

from game.rules.match.geometry import Square, around
from game.rules.match.position import Terrain

FAR = 40  # no walk counts for more, and a square that cannot be reached counts for this


class Steps(dict[Square, int]):
    """The length of the walk to each square from one."""

    def __missing__(self, square: Square) -> int:
        return FAR


class Chart(dict[Square, Steps]):
    """`chart[a][b]` is the walk from a to b. Each row is worked out when it is first needed."""

    def __init__(self, open_squares: frozenset[Square]) -> None:
        self._open = open_squares
        self._beside = {square: self._open_beside(square) for square in open_squares}

    def _open_beside(self, square: Square) -> list[Square]:
        return [near for near in around(square) if near in self._open]

    def __missing__(self, start: Square) -> Steps:
        steps = self[start] = Steps({start: 0})
        frontier = set(self._open_beside(start))
        for length in range(1, FAR):
            if not frontier:
                break
            steps.update(dict.fromkeys(frontier, length))
            frontier = set().union(*map(self._beside.__getitem__, frontier)).difference(steps)
        return steps


_shared = lru_cache(maxsize=8)(Chart)  # most changes of field block nothing new


@lru_cache(maxsize=8)
def chart_of(terrain: Terrain) -> Chart:
    return _shared(terrain.open)


@lru_cache(maxsize=8)
def across(terrain: Terrain) -> dict[Square, float]:
    """How far each square is to one side, or the other, of the line between the hoops."""
    start, end = (complex(*half.hoop) for half in (terrain.arena.home, terrain.arena.away))
    along = (end - start) / abs(end - start)
    return {at: ((complex(*at) - start) / along).imag for at in terrain.arena.field}
