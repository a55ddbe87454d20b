"""M2 and M19: placement, the kick-off, and the spheres that follow goals."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.machine.prompts import NOT_NOW, Answer, Done, Refusal
from game.machine.sides import SIDES, Side
from game.machine.state import Step, Table
from game.rules.match.actions import PlayerId
from game.rules.match.events import KickOffBegan, Placed, SphereAppeared
from game.rules.match.geometry import Square, nearest
from game.rules.match.position import ElementId, Match, Sphere, Terrain
from game.rules.match.reasons import Why
from game.rules.match.team_prompt import TeamPrompt


def _room(match: Match, side: Side) -> frozenset[Square]:
    return match.arena.half(side).squares & match.terrain.open


def _formations(match: Match) -> dict[PlayerId, Square]:
    """The default squares; a player whose square is not free takes the nearest that is."""
    squares = {
        who: square
        for side in SIDES
        for who, square in zip(match.team(side), match.arena.half(side).formation, strict=False)
    }
    blocked = [who for who, square in squares.items() if square not in match.terrain.open]
    for who in blocked:
        if free := _room(match, match.players[who].side).difference(squares.values()):
            squares[who] = nearest(squares[who], free)
    # Features can leave a tiny half too small, and then any square left over has to do.
    for who in blocked:
        if squares[who] not in match.terrain.open:
            squares[who] = nearest(squares[who], match.terrain.open.difference(squares.values()))
    return squares


class KickOff(Step, frozen=True, tag="kick-off"):
    def run(self, match: Match, table: Table) -> Match:
        match = replace(match, spheres=(), scorers=())
        for who, square in _formations(match).items():
            match = match.with_player(who, at=square, holds=None, heat=0, prone=False)
        table.tell(KickOffBegan(tuple(player.at for player in match.players)))
        table.then(*map(Placement, match.order), OpeningSpheres())
        return match


class Place(Answer, frozen=True, tag="place"):
    """Placing a player on a team-mate's square swaps the two."""

    player: PlayerId
    at: Square


@lru_cache(maxsize=4)
def _places(terrain: Terrain, side: Side, team: tuple[PlayerId, ...]) -> tuple[Place | Done, ...]:
    room = sorted(terrain.arena.half(side).squares & terrain.open)
    return Done(), *(Place(who, square) for who in team for square in room)


class Placing(TeamPrompt[Place | Done], frozen=True, tag="placing"):
    def answers(self, match: Match) -> Sequence[Place | Done]:
        places = _places(match.terrain, self.side, tuple(self.pending(match)))
        half = match.arena.half(self.side).squares
        if rivals := {p.at for p in match.players if p.side != self.side and p.at in half}:
            return [each for each in places if isinstance(each, Done) or each.at not in rivals]
        return places

    def refusal(self, match: Match, answer: Answer) -> Refusal | None:
        if isinstance(answer, Done):
            return None
        if not isinstance(answer, Place):
            return NOT_NOW
        if why_not := self.stranger(match, answer.player):
            return why_not
        if answer.at not in match.arena.half(self.side).squares:
            return Refusal(Why.OWN_HALF_ONLY, answer.player)
        if answer.at not in match.terrain.open:
            return Refusal(Why.NOT_OPEN, None, answer.at)
        there = match.player_at(answer.at)
        if there is not None and match.players[there].side != self.side:
            return Refusal(Why.OCCUPIED, there, answer.at)
        return None


class Placement(Step, frozen=True, tag="placement"):
    side: Side

    def run(self, match: Match, table: Table) -> Match:
        answer = table.ask(Placing(self.side))
        if isinstance(answer, Done):
            return match
        table.then(self)
        table.tell(Placed(answer.player, answer.at))
        left, there = match.players[answer.player].at, match.player_at(answer.at)
        if there is not None and there != answer.player:
            table.tell(Placed(there, left))
            match = match.with_player(there, at=left)
        return match.with_player(answer.player, at=answer.at)


def _spawn(match: Match, table: Table, side: Side, element: ElementId) -> Match:
    square = match.arena.half(side).spawn
    if square not in match.terrain.open:
        square = nearest(square, match.terrain.open)
    table.tell(SphereAppeared(element, square))
    return match.with_sphere(Sphere(element, square))


class OpeningSpheres(Step, frozen=True, tag="opening-spheres"):
    def run(self, match: Match, table: Table) -> Match:
        element = table.draw(match.rules.elements, match.turn, "element")
        for side in SIDES:
            match = _spawn(match, table, side, element)
        return match


class NewSpheres(Step, frozen=True, tag="new-spheres"):
    def run(self, match: Match, table: Table) -> Match:
        elements = [
            table.draw(match.rules.elements, match.turn, "element", goal)
            for goal in range(len(match.scorers))
        ]
        for side, element in zip(match.scorers, elements, strict=True):
            match = _spawn(match, table, side, element)
        return replace(match, scorers=())
