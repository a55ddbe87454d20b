"""What the table sees of a match at this instant. Animations move it; the rules never read it."""

from dataclasses import dataclass, field

from pygame import Vector2

from game.machine.chance import Rolled
from game.machine.sides import Side, other
from game.rules.match.actions import Action, PlayerId
from game.rules.match.geometry import Square
from game.rules.match.position import ElementId, Feature, Match, Sphere

HAND_HEIGHT = 0.62


def ground(square: Square) -> Vector2:
    """Where something stands on a square, in squares."""
    return Vector2(square[0] + 0.5, square[1] + 0.66)


@dataclass
class Puppet:
    at: Vector2
    faces_left: bool
    holds: ElementId | None = None
    prone: bool = False
    lift: float = 0

    @property
    def hand(self) -> Vector2:
        return self.at + Vector2(-0.4 if self.faces_left else 0.4, 0.01)

    def face(self, point: Vector2) -> None:
        if abs(point.x - self.at.x) > 0.1:
            self.faces_left = point.x < self.at.x


@dataclass
class Ball:
    """A sphere in the air, on its way from `start` to `end`."""

    element: ElementId
    start: Vector2
    start_height: float
    end: Vector2
    end_height: float = 0
    rise: float = 0
    progress: float = 0

    @property
    def at(self) -> Vector2:
        return self.start.lerp(self.end, self.progress)

    @property
    def height(self) -> float:
        along = self.progress
        climb = (self.end_height - self.start_height) * along
        return self.start_height + climb + 4 * self.rise * along * (1 - along)


@dataclass
class Stage:
    puppets: list[Puppet] = field(default_factory=list)
    spheres: list[Sphere] = field(default_factory=list)
    features: tuple[Feature, ...] = ()
    ghosts: tuple[Feature, ...] = ()  # a set that is only proposed
    risen: float = 1  # how far the features are out of the ground
    intents: dict[PlayerId, Action] = field(default_factory=dict)
    ball: Ball | None = None
    die: tuple[Rolled, float] | None = None
    flare: tuple[Side, ElementId, float] | None = None
    score: tuple[int, int] = (0, 0)
    turn: int = 1
    resolving: bool = False

    def show(self, match: Match) -> None:
        self.puppets = [
            Puppet(
                ground(player.at),
                match.arena.half(other(player.side)).hoop[0]
                < match.arena.half(player.side).hoop[0],
                player.holds,
                player.prone,
            )
            for player in match.players
        ]
        self.spheres = list(match.spheres)
        self.features, self.risen = match.terrain.features, 1
        self.ghosts = ()
        self.intents = {who: p.action for who, p in enumerate(match.players) if p.action}
        self.ball = self.die = self.flare = None
        self.score, self.turn, self.resolving = match.score, match.turn, False
