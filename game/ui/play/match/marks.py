"""What is drawn on the board to explain it: lit squares, arrows and tags."""

from itertools import pairwise

from pygame import Vector2

from game.machine.prompts import Answer
from game.rules.match.actions import (
    THROWS,
    Action,
    Dash,
    Other,
    Pass,
    PickUp,
    PlayerId,
    SelfPass,
    Shoot,
    Wait,
)
from game.rules.match.choices import Verb, aim, verb_of
from game.rules.match.declaration import Declare
from game.rules.match.geometry import Square, line
from game.rules.match.movement import Move, paths
from game.rules.match.passing import self_pass_target
from game.rules.match.position import Match
from game.rules.match.shooting import guards, target_hoop
from game.text.translation import _
from game.ui.gfx import arrows, shapes, theme
from game.ui.gfx.canvas import Canvas, centred
from game.ui.play.match.camera import Camera
from game.ui.play.match.pieces import to_pixels
from game.ui.play.match.stage import HAND_HEIGHT, RING_HEIGHT, Stage, ground

_VERB_COLOURS: dict[Verb, str] = {
    "dash": "#FFF3D0",
    "pass": theme.GOOD,
    "pick-up": theme.GOOD,
    "shoot": theme.GOLD,
    "power": theme.GOLD,
    "hurl": "#FF9A4A",
}


def landing(match: Match, who: PlayerId, action: Action) -> Square:
    if isinstance(action, SelfPass):
        return self_pass_target(match, who, action)
    return aim(match, who, action)


def light_square(canvas: Canvas, camera: Camera, square: Square, colour: str, fill: float) -> None:
    corner = camera.unit * 0.08
    skin = shapes.Skin(colour, colour, colour + "C0", 2, round(corner), "round", fill)
    canvas.plate(camera.box(square).inflate(-corner, -corner), skin)


def light_targets(canvas: Canvas, camera: Camera, targets: dict[Square, list[Answer]]) -> None:
    many = len(targets) > 30
    for square, (answer, *_others) in targets.items():
        if isinstance(answer, Declare):
            verb = verb_of(answer.action)
            light_square(canvas, camera, square, _VERB_COLOURS.get(verb, theme.BAD), 0.2)
        elif many:
            canvas.plate(camera.box(square).inflate(-6, -6), shapes.flat("#FFF3D0", 5, 0.2))
        else:
            light_square(canvas, camera, square, "#FFF3D0", 0.2)


def light_line(canvas: Canvas, camera: Camera, match: Match, who: PlayerId, action: Action) -> None:
    if isinstance(action, Pass | Shoot | SelfPass):
        for square in line(match.players[who].at, landing(match, who, action)):
            there = match.player_at(square)
            hostile = there is not None and match.players[there].side != match.players[who].side
            light_square(canvas, camera, square, theme.BAD if hostile else theme.GOLD, 0.1)


class Marks:
    def __init__(self, canvas: Canvas, camera: Camera, match: Match, clock: float) -> None:
        self._canvas, self._camera = canvas, camera
        self._match, self._clock = match, clock

    def brackets(self, square: Square, colour: str) -> None:
        self._canvas.image(
            shapes.brackets(self._camera.pixels, colour), self._camera.box(square).center
        )

    def intents(self, stage: Stage, on_the_ground: bool) -> None:
        """A dash's arrow lies under the figures, clear of their faces."""
        for who, action in stage.intents.items():
            if isinstance(action, Dash) != on_the_ground:
                continue
            colour = self._canvas.palette[self._match.players[who].side]
            self._arrow(who, action, colour, stage.puppets[who].at, march=0)

    def preview(self, answer: Answer) -> None:
        if isinstance(answer, Declare):
            start = ground(self._match.players[answer.player].at)
            self._arrow(answer.player, answer.action, "#FFF6DC", start, self._clock * 2.5)
            lead = answer.action
            if isinstance(lead, Pass) and lead.lead:
                runner = ground(self._match.players[lead.receiver].at)
                self._arrow(lead.receiver, Dash(lead.lead), "#FFF6DC", runner, 0)
            if isinstance(answer.action, Shoot) and guards(self._match, answer.player):
                hoop = ground(target_hoop(self._match, answer.player)) + (0, 0.55)
                self._canvas.tag(_("Guarded"), self._camera.project(hoop), theme.BAD, "protected")
        elif isinstance(answer, Move):
            path = paths(self._match, answer.player).get(answer.to, ())
            for here, there in pairwise(path):
                self._step(ground(here), ground(there), "#FFF6DC", 0.4 if here == path[0] else 0.1)

    def carry(self, start: Square, end: Square) -> None:
        self._step(ground(start), ground(end), theme.GOLD)

    def _step(self, start: Vector2, end: Vector2, colour: str, gap: float = 0.36) -> None:
        if start != end:
            along = (end - start).normalize()
            tail, head = start + along * gap, end - along * 0.08
            ends = to_pixels(self._camera, tail), to_pixels(self._camera, head)
            arrows.straight(self._canvas.put, *ends, colour, self._camera.pixels * 0.115)

    def _arrow(
        self, who: PlayerId, action: Action, colour: str, start: Vector2, march: float
    ) -> None:
        if isinstance(action, Wait | Other):
            return
        square = landing(self._match, who, action)
        if isinstance(action, Dash | PickUp) or self._match.player_at(square) is None:
            self.brackets(square, colour)
        if not isinstance(action, THROWS):
            short = Vector2() if isinstance(action, Dash) else (start - ground(square)) * 0.14
            self._step(start, ground(square) + short, colour, 0.3)
            return
        end = ground(square) - (0, RING_HEIGHT if isinstance(action, Shoot) else 0.3)
        hand = start + Vector2(0.4 if end.x >= start.x else -0.4, -HAND_HEIGHT)
        pixels = self._camera.pixels
        rise = pixels * min(1.1, 0.25 + 0.16 * hand.distance_to(end))
        ends = to_pixels(self._camera, hand), to_pixels(self._camera, end)
        arrows.dotted(self._canvas.put, *ends, rise, colour, pixels * 0.1, march)

    def pins(self, stage: Stage) -> None:
        size = max(16, self._camera.unit * 0.32)
        for feature in (*stage.features, *stage.ghosts):
            if feature.pinned:
                at = self._camera.project(Vector2(feature.at) + (0.82, 0.18))
                self._canvas.plate(centred((size, size), at), shapes.pill(theme.GOLD))
                self._canvas.icon("pin", at, size * 0.76, theme.GOLD)

    def reservations(self, stage: Stage) -> None:
        for sphere in stage.spheres:
            if sphere.reserved:
                side = self._match.players[sphere.reserved.thrower].side
                self.brackets(sphere.at, self._canvas.palette[side])
