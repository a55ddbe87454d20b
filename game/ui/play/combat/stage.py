"""What the table sees of a fight at this instant. Animations move it; the rules never read it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pygame import FRect, Vector2

from game.content.definitions import Definitions
from game.machine.chance import Rolled, Threw
from game.rules.combat.position import Fight, FighterId, Item, Target
from game.text.combat.log import known_in
from game.ui.gfx.figures.acts import Act
from game.ui.gfx.figures.pacing import Pacer
from game.ui.gfx.figures.rig import Rig
from game.ui.play.combat.places import Places, take_places
from game.ui.play.combat.ranks import Layout, Spot, lay_out, rig_for

UNIT = 100  # layout units to one unit of the particles


class Doing(NamedTuple):
    act: Act
    progress: float
    turned: bool = False  # away from the rivals


@dataclass
class Missile:
    shape: Literal["arrow", "orb"]
    colour: str
    at: Vector2
    heading: Vector2


@dataclass
class Stage:
    fight: Fight  # as far as the animation has got, even inside one answer
    view: FRect
    layout: Layout = field(init=False)
    rigs: dict[FighterId, Rig] = field(init=False)  # of those on the field
    _scene: object = None  # all that the layout depends on
    shifts: dict[Target, Vector2] = field(default_factory=lambda: defaultdict(Vector2))
    doing: dict[Target, Doing] = field(default_factory=dict)  # the others breathe, or lie
    pacer: Pacer[Doing] = field(default_factory=Pacer)
    flashing: Target | None = None
    withdrawal: Callable[[float], None] | None = None  # of one who has just struck a blow
    places: Places = field(default_factory=dict)
    die: tuple[Rolled | Threw, float] | None = None
    firing: tuple[Item, float] | None = None  # a trigger
    arriving: dict[Target, float] = field(default_factory=dict)  # how far out of the ground
    veiled: frozenset[FighterId] = frozenset()  # their endurance and cards are not shown
    _seen: dict[Target, Spot] = field(default_factory=dict)
    missiles: list[Missile] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.show(self.fight)

    def show(self, fight: Fight) -> None:
        self.change(fight)
        self.shifts.clear()
        self.doing.clear()
        self.flashing = self.withdrawal = None
        self.missiles.clear()

    def change(self, fight: Fight) -> None:
        # Most changes move nobody, and one comes with nearly every event.
        standing = [(each.sheet, each.side, each.line, each.condition) for each in fight.fighters]
        scene = standing, fight.clubs, [bool(cover) for cover in fight.covers], tuple(self.view)
        self.fight = fight
        if scene != self._scene:
            self._scene, self.places = scene, take_places(fight, self.places)
            self.layout = lay_out(fight, self.view, self.places)
            self._seen |= self.layout.spots
            self.rigs = {t: rig_for(fight, t) for t in self.layout.spots if isinstance(t, int)}

    @property
    def known(self) -> Definitions:
        return known_in(self.fight)

    def frame(self, view: FRect) -> None:
        if view != self.view:
            self.view = view
            self.change(self.fight)

    def spot(self, target: Target) -> Spot:
        """Whatever has left the field is taken to be where it last was, or in the middle."""
        middle = Vector2(self.view.centerx, self.view.bottom - 210)
        return self._seen.get(target) or Spot(middle, 1, 0, FRect(middle, (0, 0)))
