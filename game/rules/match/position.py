"""A match's position: everything on the field, and the plain questions about it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from game.content.sheets import Character, Club
from game.machine.sides import Game, Result, Side
from game.rules.match.actions import Action, PlayerId
from game.rules.match.arena import Arena
from game.rules.match.geometry import Direction, Square, around, distance
from game.rules.match.house_rules import MatchRules

Element = Literal["fire", "water", "earth", "air"]
FeatureKind = Literal["pillar", "hedge", "mud", "gale", "spring", "focus"]
MovementSpent = Literal["no", "stayed", "moved", "stood"]

ELEMENTS: tuple[Element, ...] = get_args(Element)
FEATURE_KINDS: tuple[FeatureKind, ...] = get_args(FeatureKind)
BLOCKING_FEATURES: tuple[FeatureKind, ...] = ("pillar", "hedge")
POINTS: dict[Element, int] = {"fire": 4, "water": 3, "earth": 2, "air": 1}
IGNITION_HEAT = 4
OFF_FIELD: Square = (-99, -99)  # where those who died in a brawl lie, prone for good


class Player(Struct, frozen=True, gc=False, omit_defaults=True):
    sheet: Character
    side: Side
    at: Square
    holds: Element | None = None
    heat: int = 0
    prone: bool = False
    idle_turn: int = 0  # the turn whose action a fumble has cost (M15)
    bonus: int = 0  # the DM's, on their next roll
    # The rest lasts one turn.
    movement: MovementSpent = "no"
    heading: Direction | None = None  # of this turn's movement
    action: Action | None = None  # until it has resolved
    changed: bool = False
    released: bool = False  # a sphere has left their hands since they declared

    @property
    def out(self) -> bool:
        return self.at == OFF_FIELD

    @property
    def ignited(self) -> bool:
        return self.heat >= IGNITION_HEAT


class Reservation(Struct, frozen=True):
    """M13: who threw a self-pass, from where and when."""

    thrower: PlayerId
    origin: Square
    turn: int


class Sphere(Struct, frozen=True):
    """A sphere that nobody holds."""

    element: Element
    at: Square
    reserved: Reservation | None = None


class Feature(Struct, frozen=True):
    kind: FeatureKind
    at: Square


class Terrain(Struct, frozen=True, dict=True, cache_hash=True):
    """The arena with today's features. It changes seldom, so its answers are kept."""

    arena: Arena
    features: tuple[Feature, ...] = ()

    @cached_property
    def feature_at(self) -> dict[Square, FeatureKind]:
        return {feature.at: feature.kind for feature in self.features}

    @cached_property
    def open(self) -> frozenset[Square]:
        return self.arena.floor - {f.at for f in self.features if f.kind in BLOCKING_FEATURES}

    @cached_property
    def _steps(self) -> dict[Square, tuple[Square, ...]]:
        return {}

    def steps(self, square: Square) -> tuple[Square, ...]:
        """The open squares adjacent to one."""
        known = self._steps
        if square not in known:
            known[square] = tuple(filter(self.open.__contains__, around(square)))
        return known[square]

    @cached_property
    def airspace(self) -> frozenset[Square]:
        """The squares that a sphere can pass over."""
        pillars = {feature.at for feature in self.features if feature.kind == "pillar"}
        return self.arena.field - self.arena.walls - pillars


class Match(Struct, frozen=True, gc=False):
    game: ClassVar[Game] = "match"

    terrain: Terrain
    rules: MatchRules
    clubs: tuple[Club, Club]
    players: tuple[Player, ...]
    spheres: tuple[Sphere, ...] = ()
    turn: int = 1
    score: tuple[int, int] = (0, 0)
    scorers: tuple[Side, ...] = ()  # this turn's goals, each owed a new sphere (M19)
    result: Result | None = None
    brawlers: tuple[Side, ...] = ()  # who started each brawl under the house rule
    dm: bool = False
    brawls_this_turn: int = 0  # finished ones

    @property
    def period(self) -> int:
        """What the game's length is counted in."""
        return self.turn

    @property
    def arena(self) -> Arena:
        return self.terrain.arena

    @property
    def order(self) -> tuple[Side, Side]:
        """The leading team, then the other."""
        return ("home", "away") if self.turn % 2 else ("away", "home")

    def club(self, side: Side) -> Club:
        return self.clubs[side == "away"]

    def points(self, side: Side) -> int:
        return self.score[side == "away"]

    def sheet(self, who: PlayerId) -> Character:
        return self.players[who].sheet

    def side(self, who: PlayerId) -> Side:
        return self.players[who].side

    def team(self, side: Side) -> list[PlayerId]:
        return [
            who
            for who, player in enumerate(self.players)
            if player.side == side and player.at != OFF_FIELD
        ]

    def player_at(self, square: Square) -> PlayerId | None:
        for who, player in enumerate(self.players):
            if player.at == square:
                return who
        return None

    def standing_beside(self, square: Square, side: Side) -> list[PlayerId]:
        return [
            who
            for who, player in enumerate(self.players)
            if player.side == side and not player.prone and distance(player.at, square) == 1
        ]

    def taken(self, mover: PlayerId) -> set[Square]:
        """The squares with a player on them, or reserved for someone other than the mover."""
        squares = {player.at for player in self.players}
        for sphere in self.spheres:
            if sphere.reserved and sphere.reserved.thrower != mover:
                squares.add(sphere.at)
        return squares

    def is_free(self, square: Square, mover: PlayerId) -> bool:
        for player in self.players:
            if player.at == square:
                return False
        for sphere in self.spheres:
            if sphere.reserved and sphere.at == square and sphere.reserved.thrower != mover:
                return False
        return square in self.terrain.open

    def free_beside(self, square: Square, mover: PlayerId) -> Sequence[Square]:
        steps, taken = self.terrain.steps(square), self.taken(mover)
        return steps if taken.isdisjoint(steps) else [each for each in steps if each not in taken]

    def with_player(self, who: PlayerId, **changes: Any) -> "Match":
        players = list(self.players)
        players[who] = replace(players[who], **changes)
        return replace(self, players=tuple(players))

    def give(self, who: PlayerId, element: Element) -> "Match":
        return self.with_player(who, holds=element, heat=0)

    def release(self, who: PlayerId) -> tuple["Match", Element]:
        element = self.players[who].holds
        assert element is not None
        return self.with_player(who, holds=None, heat=0, released=True), element

    def with_sphere(self, sphere: Sphere) -> "Match":
        return replace(self, spheres=(*self.spheres, sphere))

    def without_sphere(self, sphere: Sphere) -> "Match":
        index = self.spheres.index(sphere)
        return replace(self, spheres=self.spheres[:index] + self.spheres[index + 1 :])
