"""M4 and M8: movement and the dash."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import repeat

from game.machine.prompts import NOT_NOW, Answer, Done, Refusal
from game.machine.sides import Side
from game.machine.state import Step, Table
from game.rules.match import bonuses
from game.rules.match.actions import Dash, PlayerId
from game.rules.match.events import Moved, Recovered, StoodUp
from game.rules.match.geometry import FEET_PER_SQUARE, Square, around, direction, distance, line
from game.rules.match.position import Match, Sphere, Terrain
from game.rules.match.reasons import Why
from game.rules.match.team_prompt import TeamPrompt

Path = tuple[Square, ...]


def speed(match: Match, who: PlayerId) -> int:
    """In squares."""
    return max(0, 1 + bonuses.added(match, match.players[who], "speed") // FEET_PER_SQUARE)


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


def path_to(match: Match, who: PlayerId, to: Square) -> Path | None:
    start = match.players[who].at
    # Nearly every move is a single step, which needs no search.
    if to in around(start) and match.is_free(to, who) and speed(match, who):
        return start, to
    return paths(match, who).get(to)


def destinations(match: Match, who: PlayerId) -> Iterable[Square]:
    if speed(match, who) != 1 or _waiting_for(match, who):
        return paths(match, who)
    start = match.players[who].at
    return start, *match.free_beside(start, who)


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
            for near in terrain.steps(square):
                if near not in found and near not in taken:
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
    if dash:
        match = match.with_player(who, at=path[-1])
    else:
        heading = direction(path[0], path[-1])
        match = match.with_player(who, at=path[-1], movement="moved", heading=heading)
    for sphere in _waiting_for(match, who):
        if sphere.at == path[-1] and match.players[who].holds is None:
            table.tell(Recovered(who, sphere))
            match = match.without_sphere(sphere).give(who, sphere.element)
    return match


class Move(Answer, frozen=True, tag="move"):
    player: PlayerId
    to: Square


def spent_movement_refusal(match: Match, who: PlayerId) -> Refusal | None:
    movement = match.players[who].movement
    if movement == "no":
        return Refusal(Why.PRONE, who) if match.players[who].prone else None
    return Refusal(Why.STOOD_UP if movement == "stood" else Why.ALREADY_MOVED, who)


class Moving(TeamPrompt[Move | Done], frozen=True, tag="moving"):
    def pending(self, match: Match) -> list[PlayerId]:
        side = self.side
        return [
            who
            for who, player in enumerate(match.players)
            if player.side == side and player.movement == "no" and not player.prone
        ]

    def answers(self, match: Match) -> Sequence[Move | Done]:
        found: list[Move | Done] = [Done()]
        for who in self.pending(match):
            found += map(Move, repeat(who), destinations(match, who))
        return found

    def refusal(self, match: Match, answer: Answer) -> Refusal | None:
        if isinstance(answer, Done):
            return None
        if not isinstance(answer, Move):
            return NOT_NOW
        who, to = answer.player, answer.to
        if why_not := self.stranger(match, who) or spent_movement_refusal(match, who):
            return why_not
        if path_to(match, who, to):
            return None
        reach = speed(match, who)
        why = Why.TOO_FAR if distance(match.players[who].at, to) > reach else Why.NO_PATH
        return square_refusal(match, who, to) or Refusal(why, who, to, reach * FEET_PER_SQUARE)


class StandUp(Step, frozen=True, tag="stand-up"):
    side: Side

    def run(self, match: Match, table: Table) -> Match:
        for who in match.team(self.side):
            if match.players[who].prone:
                table.tell(StoodUp(who))
                match = match.with_player(who, prone=False, movement="stood")
        return match


class Movement(Step, frozen=True, tag="movement"):
    side: Side

    def run(self, match: Match, table: Table) -> Match:
        prompt = Moving(self.side)
        pending = prompt.pending(match)
        if not pending:
            return match
        answer = table.ask(prompt)
        if isinstance(answer, Done):
            for who in pending:
                match = match.with_player(who, movement="stayed")
            return match
        table.then(self)
        who = answer.player
        path = path_to(match, who, answer.to)
        if path is None or len(path) == 1:
            return match.with_player(who, movement="stayed")
        return walk(match, table, who, path, dash=False)


def dashes(match: Match, who: PlayerId) -> Iterator[Dash]:
    return map(Dash, around(match.players[who].at))


def legal_dashes(match: Match, who: PlayerId) -> list[Dash]:
    at = match.players[who].at
    if bonuses.forbidder(match, match.players[who], "dash"):
        return []
    return list(map(Dash, match.free_beside(at, who)))


def dash_refusal(match: Match, who: PlayerId, dash: Dash) -> Refusal | None:
    at = match.players[who].at
    if why_not := bonuses.forbidden(match, who, "dash"):
        return why_not
    if distance(at, dash.to) != 1:
        return Refusal(Why.SQUARE_NOT_ADJACENT, who, dash.to)
    return None if match.is_free(dash.to, who) else square_refusal(match, who, dash.to)


def resolve_dash(match: Match, table: Table, who: PlayerId, dash: Dash) -> Match:
    return walk(match, table, who, (match.players[who].at, dash.to), dash=True)
