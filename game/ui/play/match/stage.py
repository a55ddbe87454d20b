"""What the table sees of a match at this instant. Animations move it; the rules never read it."""

from dataclasses import dataclass, field
from itertools import pairwise

from pygame import Vector2

from game.machine.chance import Rolled
from game.machine.sides import Side, other
from game.rules.match.actions import Action, PlayerId
from game.rules.match.geometry import Square
from game.rules.match.position import ElementId, Feature, Match, Sphere
from game.ui.gfx.figures import drawing
from game.ui.gfx.figures.acts import Act
from game.ui.gfx.figures.pacing import Pacer
from game.ui.gfx.figures.rig import Rig
from game.ui.gfx.figures.wardrobe import rig_of

# In squares.
HAND_HEIGHT = 0.62
RING_HEIGHT = 0.68  # of a hoop's opening
REST_HEIGHT = 0.2  # of the middle of a sphere on the ground
SPHERE_RADIUS = 0.22
_DRAWING_UNIT = 0.0058
_TALLEST = 1.35  # so that a giant does not hide the square behind
_PALM = 0.04  # from a hand to the middle of its sphere

_BREATH_SECONDS, _BREATH_FRAMES = 2.4, 8

Doing = tuple[Act, float]  # an act, and how far through it


def ground(square: Square) -> Vector2:
    """Where something stands on a square, in squares."""
    return Vector2(square[0] + 0.5, square[1] + 0.66)


@dataclass
class Puppet:
    rig: Rig
    colour: str  # its team's
    at: Vector2
    faces_left: bool
    holds: ElementId | None = None
    prone: bool = False
    acting: Doing | None = None
    die: tuple[Rolled, float] | None = None  # a routine roll of theirs, overhead

    @property
    def size(self) -> float:
        """Squares to a unit of its drawing."""
        return min(_DRAWING_UNIT, _TALLEST / self.rig.height)

    def pose(self, clock: float = 0) -> Doing:
        if self.acting:
            return self.acting
        if self.prone:
            return "fall", 1
        frame = int(clock / _BREATH_SECONDS * _BREATH_FRAMES) % _BREATH_FRAMES
        frame = min(frame, _BREATH_FRAMES - frame)  # in, and out by the same pictures
        return "hold" if self.holds else "breathe", frame / _BREATH_FRAMES

    def grip(self, act: Act, progress: float) -> tuple[Vector2, float]:
        """The ground beneath a sphere in its hand in that pose, and the sphere's height."""
        x, y = drawing.hand(self.rig, act, progress, self.faces_left)
        return self.at + (x * self.size, 0), _PALM - y * self.size

    @property
    def hand(self) -> Vector2:
        """Where a sphere that it holds is seen."""
        beneath, height = self.grip(*self.pose())
        return beneath - (0, height)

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
    end_height: float = REST_HEIGHT
    rise: float = 0
    seconds: float = 0.45
    progress: float = 0

    @property
    def at(self) -> Vector2:
        return self.start.lerp(self.end, self.progress)

    def seen(self, earlier: float = 0) -> Vector2:
        along = max(0, self.progress - earlier)
        climb = (self.end_height - self.start_height) * along
        height = self.start_height + climb + 4 * self.rise * along * (1 - along)
        return self.start.lerp(self.end, along) - (0, height)

    @property
    def height(self) -> float:
        return self.at.y - self.seen().y


@dataclass
class Stage:
    puppets: list[Puppet] = field(default_factory=list)
    pacer: Pacer[Doing] = field(default_factory=Pacer)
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
                rig_of(player.sheet.look, match.club(player.side).colour, armed=False),
                match.club(player.side).colour,
                ground(player.at),
                match.arena.half(other(player.side)).hoop[0]
                < match.arena.half(player.side).hoop[0],
                player.holds,
                player.prone,
            )
            for player in match.players
        ]
        self._shield_spheres()
        self.spheres = list(match.spheres)
        self.features, self.risen = match.terrain.features, 1
        self.ghosts = ()
        self.intents = {who: p.action for who, p in enumerate(match.players) if p.action}
        self.ball = self.die = self.flare = None
        self.score, self.turn, self.resolving = match.score, match.turn, False

    def _shield_spheres(self) -> None:
        """Of two carriers face to face, one turns away, or one sphere would hide the other."""
        carriers = sorted((p for p in self.puppets if p.holds), key=lambda p: (p.at.y, p.at.x))
        for left, right in pairwise(carriers):
            if left.at.distance_to(right.at) < 1.1 and left.at.x < right.at.x:
                right.faces_left &= left.faces_left

    def puppet_on(self, square: Square) -> Puppet | None:
        return next((each for each in self.puppets if each.at == ground(square)), None)

    def resting_place(self, index: int) -> Vector2:
        """Spheres that share a square with something stand apart, so that each is seen."""
        at = self.spheres[index].at
        sharing = [n for n, sphere in enumerate(self.spheres) if sphere.at == at]
        if len(sharing) == 1 and not self.puppet_on(at):
            return ground(at)
        return ground(at) + (-0.28 + 0.56 * sharing.index(index) / max(1, len(sharing) - 1), 0.2)

    def spheres_seen(self) -> list[Vector2]:
        """The middle of each that is held or on the ground."""
        loose = (self.resting_place(n) - (0, REST_HEIGHT) for n in range(len(self.spheres)))
        return [*loose, *(puppet.hand for puppet in self.puppets if puppet.holds)]
