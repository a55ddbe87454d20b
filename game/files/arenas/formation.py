"""Where the teams stand by default: the start tiles, then a spread over the half."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.match.arena import Arena, Half
from game.rules.match.geometry import Square, around

# The stadium's formation, as shares of the way from the hoop to the front and to the side.
_SPREAD = ((0.4, 0.0), (0.8, -0.5), (0.8, 0.5), (0.2, -0.25), (0.6, 0.0), (0.2, 0.25))
FORMATION_SIZE = len(_SPREAD)


def with_formations(arena: Arena, starts: Sequence[Square]) -> Arena:
    home, away = arena.home, arena.away
    turned = {arena.mirror(square) for square in home.squares & arena.floor}
    is_half_turn = turned == away.squares & arena.floor and arena.mirror(home.hoop) == away.hoop
    # Each half is measured from its own hoop, so equal halves get equal spreads. Where one half
    # is the other's reflection rather than its half turn, left and right change places.
    return replace(
        arena,
        home=_with_formation(arena, home, away.hoop, 1, starts),
        away=_with_formation(arena, away, home.hoop, 1 if is_half_turn else -1, starts),
    )


def _with_formation(
    arena: Arena, half: Half, goal: Square, handedness: int, starts: Sequence[Square]
) -> Half:
    squares = half.squares & arena.floor
    formation = [square for square in starts if square in squares][:FORMATION_SIZE]
    across, down = goal[0] - half.hoop[0], goal[1] - half.hoop[1]
    bearings: dict[Square, tuple[int, int]] = {}
    for square in squares:
        x, y = square[0] - half.hoop[0], square[1] - half.hoop[1]
        bearings[square] = x * across + y * down, handedness * (y * across - x * down)
    front = max(forward for forward, _aside in bearings.values())
    left = min(aside for _forward, aside in bearings.values())
    right = max(aside for _forward, aside in bearings.values())
    reachable = _reachable(half.spawn, arena.floor)

    for forward, aside in _SPREAD[len(formation) :]:
        ideal = forward * front, abs(aside) * (left if aside < 0 else right)
        ranked = (
            (square not in reachable, square == half.spawn, math.dist(at, ideal), at, square)
            for square, at in bearings.items()
            if square not in formation
        )
        formation.append(min(ranked)[-1])
    return replace(half, formation=tuple(formation))


def _reachable(start: Square, floor: frozenset[Square]) -> set[Square]:
    reached, frontier = {start}, [start]
    while frontier:
        fresh = floor.intersection(around(frontier.pop())) - reached
        reached |= fresh
        frontier += fresh
    return reached
