"""What can happen in a match. Each event says enough to be logged and animated on its own."""

from typing import Literal

from game.machine.prompts import Event
from game.machine.sides import Result, Side
from game.rules.match.actions import Action, ContactKind, PlayerId
from game.rules.match.geometry import Square
from game.rules.match.position import ElementId, Feature, Sphere
from game.rules.match.reasons import Why

Landing = Literal["scatter", "overshoot", "bounce", "unclaimed", "hurl", "sweep"]


class KickOffBegan(Event, frozen=True, tag="kick-off-began"):
    squares: tuple[Square, ...]  # where everyone now stands


class Placed(Event, frozen=True, tag="placed"):
    player: PlayerId
    at: Square


class SphereAppeared(Event, frozen=True, tag="sphere-appeared"):
    element: ElementId
    at: Square


class TurnBegan(Event, frozen=True, tag="turn-began"):
    turn: int


class FieldChanged(Event, frozen=True, tag="field-changed"):
    features: tuple[Feature, ...]


class Ignited(Event, frozen=True, tag="ignited"):
    player: PlayerId


class StoodUp(Event, frozen=True, tag="stood-up"):
    player: PlayerId


class Moved(Event, frozen=True, tag="moved"):
    player: PlayerId
    path: tuple[Square, ...]  # from the square left to the square reached
    dash: bool = False


class Declared(Event, frozen=True, tag="declared"):
    player: PlayerId
    action: Action
    change: bool = False


class ResolutionBegan(Event, frozen=True, tag="resolution-began"):
    pass


class ActionBegan(Event, frozen=True, tag="action-began"):
    player: PlayerId
    action: Action


class ActionLost(Event, frozen=True, tag="action-lost"):
    player: PlayerId
    action: Action
    reason: Why
    who: PlayerId | None = None
    square: Square | None = None
    number: int | None = None


class Thrown(Event, frozen=True, tag="thrown"):
    """The sphere is in the air; a later event says where it comes down."""

    player: PlayerId
    element: ElementId
    target: Square


class Caught(Event, frozen=True, tag="caught"):
    player: PlayerId
    element: ElementId


class Intercepted(Event, frozen=True, tag="intercepted"):
    player: PlayerId
    element: ElementId


class Landed(Event, frozen=True, tag="landed"):
    element: ElementId
    via: Square
    at: Square
    how: Landing


class Reserved(Event, frozen=True, tag="reserved"):
    sphere: Sphere


class Recovered(Event, frozen=True, tag="recovered"):
    player: PlayerId
    sphere: Sphere


class ReservationEnded(Event, frozen=True, tag="reservation-ended"):
    sphere: Sphere


class Scored(Event, frozen=True, tag="scored"):
    player: PlayerId
    side: Side
    element: ElementId
    score: tuple[int, int]


class Clashed(Event, frozen=True, tag="clashed"):
    player: PlayerId
    rival: PlayerId
    kind: ContactKind
    won: bool


class Stolen(Event, frozen=True, tag="stolen"):
    player: PlayerId
    rival: PlayerId
    element: ElementId


class Dislodged(Event, frozen=True, tag="dislodged"):
    player: PlayerId
    element: ElementId


class Pushed(Event, frozen=True, tag="pushed"):
    player: PlayerId
    start: Square
    end: Square


class Floored(Event, frozen=True, tag="floored"):
    player: PlayerId


class PickedUp(Event, frozen=True, tag="picked-up"):
    player: PlayerId
    sphere: Sphere


class Fumbled(Event, frozen=True, tag="fumbled"):
    player: PlayerId
    sphere: Sphere
    costs_turn: bool


class ChangeRefused(Event, frozen=True, tag="change-refused"):
    player: PlayerId
    action: Action


class BrawlBrokeOut(Event, frozen=True, tag="brawl-broke-out"):
    players: tuple[PlayerId, ...]


class LeftMatch(Event, frozen=True, tag="left-match"):
    player: PlayerId


class MatchEnded(Event, frozen=True, tag="match-ended"):
    result: Result
    score: tuple[int, int]
