"""M4 and M8: movement and the dash."""

from collections.abc import Callable, Mapping, Sequence, Set
from functools import lru_cache
from itertools import repeat
from typing import TypeVar

from msgspec.structs import replace

from game.machine.prompts import NOT_NOW, Answer, Done, Refusal
from game.machine.sides import Side
from game.machine.state import Decision, Step, Table
from game.rules.match import bonuses
from game.rules.match.actions import Dash, PlayerId
from game.rules.match.events import Moved, Recovered, StoodUp
from game.rules.match.geometry import (
    FEET_PER_SQUARE,
    Square,
    adjacent,
    around,
    direction,
    distance,
    line,
)
from game.rules.match.position import Match, Sphere, Terrain
from game.rules.match.reasons import Why
from game.rules.match.team_prompt import TeamPrompt

T = TypeVar("T")
Path = tuple[Square, ...]
_Maker = Callable[[PlayerId, Square], T]  # what stands for one step of a player, in a list


def speed(match: Match, who: PlayerId) -> int:
    """In squares."""
    feet = bonuses.added(match, match.players[who], "speed")
    return max(0, 1 + feet // FEET_PER_SQUARE) if feet else 1


def paths(match: Match, who: PlayerId) -> Mapping[Square, Path]:
    """Every square that a movement can end on, staying included, with a shortest way there."""
    start, terrain, taken = match.players[who].at, match.terrain, match.taken(who)
    reach = speed(match, who)
    found = _walks(terrain, start, reach, _within(start, reach).intersection(taken))
    for sphere in _waiting_for(match, who):
        if sphere.reserved and sphere.reserved.origin == start and sphere.at not in taken:
            past = line(start, sphere.at)
            if terrain.open.issuperset(past):
                found = {sphere.at: (start, *past, sphere.at), **found}
    return found


def can_move(match: Match, who: PlayerId, to: Square) -> bool:
    start = match.players[who].at
    # Nearly every move is a single step, or none, which needs no search.
    if to == start or (to in adjacent(start) and match.is_free(to, who) and speed(match, who)):
        return True
    return to in paths(match, who)


@lru_cache(maxsize=4096)
def _within(square: Square, reach: int) -> frozenset[Square]:
    span = range(-reach, reach + 1)
    return frozenset((square[0] + across, square[1] + down) for across in span for down in span)


@lru_cache(maxsize=1024)
def _walks(
    terrain: Terrain, start: Square, reach: int, taken: frozenset[Square]
) -> Mapping[Square, Path]:
    found: dict[Square, Path] = {start: (start,)}
    ring = [start]
    for length in range(reach):
        if length:
            # Straight steps first, so that a walk does not zigzag for nothing.
            ring.sort(key=lambda near: near[0] != start[0] and near[1] != start[1])
        reached = []
        for square in ring:
            for near in around(square):
                if near not in found and near in terrain.open and near not in taken:
                    found[near] = (*found[square], near)
                    reached.append(near)
        ring = reached
    return found


def _waiting_for(match: Match, who: PlayerId) -> list[Sphere]:
    """M13: the spheres that this player self-passed in the turn before."""
    waiting = []
    for sphere in match.spheres:
        if sphere.reserved and sphere.reserved.thrower == who and sphere.reserved.turn < match.turn:
            waiting.append(sphere)
    return waiting


def square_refusal(match: Match, who: PlayerId, square: Square) -> Refusal | None:
    """Why a square is not free."""
    if square not in match.terrain.open:
        return Refusal(Why.NOT_OPEN if square in match.arena.field else Why.OFF_FIELD, None, square)
    if (occupant := match.player_at(square)) is not None:
        return Refusal(Why.OCCUPIED, occupant, square)
    for sphere in match.spheres:
        if sphere.at == square and sphere.reserved and sphere.reserved.thrower != who:
            return Refusal(Why.RESERVED, sphere.reserved.thrower, square)
    return None


def walk(match: Match, table: Table, who: PlayerId, path: Path, dash: bool) -> Match:
    table.tell(Moved(who, path, dash))
    player, end = match.players[who], path[-1]
    if dash:
        player = replace(player, at=end)
    else:
        player = replace(player, at=end, movement="moved", heading=direction(path[0], end))
    match = match.having(who, player)
    for sphere in _waiting_for(match, who):
        if sphere.at == end and match.players[who].holds is None:
            table.tell(Recovered(who, sphere))
            match = match.without_sphere(sphere).give(who, sphere.element)
    return match


class Move(Answer, frozen=True, tag="move"):
    player: PlayerId
    to: Square


@lru_cache(maxsize=8192)
def _each_way(make: _Maker[T], who: PlayerId, start: Square) -> tuple[tuple[Square, T], ...]:
    return tuple((near, make(who, near)) for near in around(start))


def _free_steps(make: _Maker[T], match: Match, who: PlayerId, taken: Set[Square]) -> list[T]:
    open_squares, found = match.terrain.open, []
    for near, made in _each_way(make, who, match.players[who].at):
        if near in open_squares and near not in taken:
            found.append(made)
    return found


def spent_movement_refusal(match: Match, who: PlayerId) -> Refusal | None:
    movement = match.players[who].movement
    if movement == "no":
        return Refusal(Why.PRONE, who) if match.players[who].prone else None
    return Refusal(Why.STOOD_UP if movement == "stood" else Why.ALREADY_MOVED, who)


class Moving(TeamPrompt[Move | Done], frozen=True, tag="moving"):
    def pending(self, match: Match) -> list[PlayerId]:
        found = []
        for who, player in enumerate(match.players):
            if player.side == self.side and player.movement == "no" and not player.prone:
                found.append(who)
        return found

    def answers(self, match: Match) -> Sequence[Move | Done]:
        found: list[Move | Done] = [Done()]
        taken, plain = match.taken(), True
        for sphere in match.spheres:
            plain = plain and not sphere.reserved
        for who in self.pending(match):
            if plain and speed(match, who) == 1:
                found.append(Move(who, match.players[who].at))
                found += _free_steps(Move, match, who, taken)
            else:
                found += map(Move, repeat(who), paths(match, who))
        return found

    def refusal(self, match: Match, answer: Answer) -> Refusal | None:
        if type(answer) is not Move:
            return None if isinstance(answer, Done) else NOT_NOW
        who, to = answer.player, answer.to
        if why_not := self.stranger(match, who) or spent_movement_refusal(match, who):
            return why_not
        if can_move(match, who, to):
            return None
        reach = speed(match, who)
        why = Why.TOO_FAR if distance(match.players[who].at, to) > reach else Why.NO_PATH
        return square_refusal(match, who, to) or Refusal(why, who, to, reach * FEET_PER_SQUARE)


class StandUp(Step, frozen=True, tag="stand-up"):
    side: Side

    def run(self, match: Match, table: Table) -> Match:
        for who, player in enumerate(match.players):
            if player.prone and player.side == self.side and not player.out:
                table.tell(StoodUp(who))
                match = match.with_player(who, prone=False, movement="stood")
        return match


class Movement(Decision, frozen=True, tag="movement"):
    side: Side

    def prompt(self, match: Match) -> Moving | None:
        prompt = Moving(self.side)
        return prompt if prompt.pending(match) else None

    def answered(self, match: Match, table: Table, prompt: Moving, answer: Move | Done) -> Match:
        if type(answer) is not Move:
            for who in prompt.pending(match):
                match = match.with_player(who, movement="stayed")
            return match
        table.then(self)
        who = answer.player
        start, to = match.players[who].at, answer.to
        if to == start:
            return match.with_player(who, movement="stayed")
        path = (start, to) if to in adjacent(start) else paths(match, who)[to]
        return walk(match, table, who, path, dash=False)


def _dash(who: PlayerId, to: Square) -> Dash:
    return Dash(to)


def dashes(match: Match, who: PlayerId) -> Sequence[Dash]:
    return [Dash(near) for near in around(match.players[who].at)]


def legal_dashes(match: Match, who: PlayerId) -> Sequence[Dash]:
    return legal_dashes_as(_dash, match, who)


def legal_dashes_as(make: _Maker[T], match: Match, who: PlayerId) -> Sequence[T]:
    if bonuses.forbidder(match, match.players[who], "dash"):
        return ()
    return _free_steps(make, match, who, match.taken(who))


def dash_refusal(match: Match, who: PlayerId, dash: Dash) -> Refusal | None:
    player = match.players[who]
    if bonuses.forbidder(match, player, "dash"):
        return bonuses.forbidden(match, who, "dash")
    if dash.to not in adjacent(player.at):
        return Refusal(Why.SQUARE_NOT_ADJACENT, who, dash.to)
    return None if match.is_free(dash.to, who) else square_refusal(match, who, dash.to)


def resolve_dash(match: Match, table: Table, who: PlayerId, dash: Dash) -> Match:
    return walk(match, table, who, (match.players[who].at, dash.to), dash=True)
