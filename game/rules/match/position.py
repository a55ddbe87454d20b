"""A match's position: everything on the field, and the plain questions about it."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from game.content.field import (
    ORIGINAL_ELEMENTS,
    ORIGINAL_FEATURE_KINDS,
    ORIGINALS,
    Element,
    FeatureKind,
    Hazard,
)
from game.content.sheets import Character, Club
from game.machine.sides import Game, Result, Side
from game.rules.match.actions import Action, PlayerId
from game.rules.match.arena import Arena
from game.rules.match.geometry import Direction, Square, distance
from game.rules.match.house_rules import MatchRules

ElementId = str
FeatureId = str
MovementSpent = Literal["no", "stayed", "moved", "stood"]

OFF_FIELD: Square = (-99, -99)  # where the dead and the sent off lie, prone


class Player(Struct, frozen=True, gc=False, omit_defaults=True):
    sheet: Character
    side: Side
    at: Square
    holds: ElementId | None = None
    heat: int = 0
    prone: bool = False
    idle_turn: int = 0  # the turn whose action a fumble has cost (M15)
    bonus: int = 0  # the DM's, on their next roll
    sent_off: bool = False  # out, but alive
    markers: tuple[str, ...] = ()  # the DM's own words, which no rule reads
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
    def dead(self) -> bool:
        return self.out and not self.sent_off


class Reservation(Struct, frozen=True):
    """M13: who threw a self-pass, from where and when."""

    thrower: PlayerId
    origin: Square
    turn: int


class Sphere(Struct, frozen=True):
    """A sphere that nobody holds."""

    element: ElementId
    at: Square
    reserved: Reservation | None = None


class Feature(Struct, frozen=True, omit_defaults=True):
    kind: FeatureId
    at: Square
    pinned: bool = False  # it stays when the field changes


@lru_cache(maxsize=32)
def _by_id(things: tuple[Any, ...]) -> dict[str, Any]:
    return {thing.id: thing for thing in things}


class Terrain(Struct, frozen=True, dict=True, cache_hash=True, omit_defaults=True):
    """The arena with today's features. It changes seldom, so its answers are kept."""

    arena: Arena
    features: tuple[Feature, ...] = ()
    # H1: the definitions that this game can reach, besides or instead of the original ones.
    own_kinds: tuple[FeatureKind, ...] = ()
    own_elements: tuple[Element, ...] = ()

    @property
    def own(self) -> tuple[FeatureKind | Element, ...]:
        return self.own_kinds + self.own_elements

    @cached_property
    def kinds(self) -> dict[FeatureId, FeatureKind]:
        return _by_id(ORIGINAL_FEATURE_KINDS + self.own_kinds)

    @cached_property
    def elements(self) -> dict[ElementId, Element]:
        return _by_id(ORIGINAL_ELEMENTS + self.own_elements)

    def with_features(self, features: tuple[Feature, ...]) -> "Terrain":
        return Terrain(self.arena, features, self.own_kinds, self.own_elements)

    def knowing(self, things: Iterable[FeatureKind | Element]) -> "Terrain":
        """Each replaces any that has its id."""
        kinds, elements = dict(self.kinds), dict(self.elements)
        for thing in things:
            if isinstance(thing, Element):
                elements[thing.id] = thing
            else:
                kinds[thing.id] = thing
        return Terrain(
            self.arena,
            self.features,
            tuple(kind for kind in kinds.values() if kind not in ORIGINALS),
            tuple(element for element in elements.values() if element not in ORIGINALS),
        )

    @cached_property
    def kind_at(self) -> dict[Square, FeatureKind]:
        return {feature.at: self.kinds[feature.kind] for feature in self.features}

    @cached_property
    def hazard_at(self) -> dict[Square, Hazard]:
        return {at: kind.hazard for at, kind in self.kind_at.items() if kind.hazard}

    @cached_property
    def feature_at(self) -> dict[Square, FeatureId]:
        return {feature.at: feature.kind for feature in self.features}

    @cached_property
    def open(self) -> frozenset[Square]:
        return self.arena.floor - {at for at, kind in self.kind_at.items() if kind.blocks}

    @cached_property
    def airspace(self) -> frozenset[Square]:
        """The squares that a sphere can pass over."""
        tall = {at for at, kind in self.kind_at.items() if "throws" in kind.blocks}
        return self.arena.field - self.arena.walls - tall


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

    def element(self, key: ElementId) -> Element:
        return self.terrain.elements[key]

    def turns_to_ignite(self, who: PlayerId) -> int | None:
        """None unless they hold a sphere that ignites, and 0 or less once it has."""
        player = self.players[who]
        limit = self.element(player.holds).ignites_after if player.holds else None
        return None if limit is None else limit + 1 - player.heat

    def ignited(self, who: PlayerId) -> bool:
        if not self.players[who].heat:
            return False
        left = self.turns_to_ignite(who)
        return left is not None and left <= 0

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

    def taken(self, mover: PlayerId | None = None) -> set[Square]:
        """The squares with a player on them, or reserved for someone other than the mover."""
        squares = set()
        for player in self.players:
            squares.add(player.at)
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

    def with_player(self, who: PlayerId, **changes: Any) -> "Match":
        return self.having(who, replace(self.players[who], **changes))

    def having(self, who: PlayerId, player: Player) -> "Match":
        """For the commonest steps, since passing keywords on takes as long as all the rest."""
        players = [*self.players]
        players[who] = player
        return replace(self, players=(*players,))

    def give(self, who: PlayerId, element: ElementId) -> "Match":
        return self.with_player(who, holds=element, heat=0)

    def release(self, who: PlayerId) -> tuple["Match", ElementId]:
        element = self.players[who].holds
        assert element is not None
        return self.with_player(who, holds=None, heat=0, released=True), element

    def with_sphere(self, sphere: Sphere) -> "Match":
        return replace(self, spheres=(*self.spheres, sphere))

    def without_sphere(self, sphere: Sphere) -> "Match":
        index = self.spheres.index(sphere)
        return replace(self, spheres=self.spheres[:index] + self.spheres[index + 1 :])
