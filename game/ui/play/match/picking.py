"""Which square a click means. A head or a hoop reaches into the square above its own."""

from dataclasses import replace

from pygame import Vector2

from game.rules.match.geometry import Square
from game.ui.gfx.canvas import Point
from game.ui.play.match.camera import Camera
from game.ui.play.match.pieces import figure_box, figure_stroke
from game.ui.play.match.selection import Selection
from game.ui.play.match.stage import SPHERE_RADIUS, Stage, ground

_HAT_LINE = 0.54  # down to here, a square that has a use keeps its clicks from any hat
_SOLID = 128  # of a pixel's opacity


def square_meant(camera: Camera, stage: Stage, selection: Selection, point: Point) -> Square:
    match, square, at = selection.match, camera.square_at(point), camera.on_field(point)
    below = square[0], square[1] + 1
    who = match.player_at(below)
    tall = who is not None or below in (match.arena.home.hoop, match.arena.away.hoop)
    if not tall or any(
        at.distance_to(middle) < SPHERE_RADIUS and middle.y < below[1] - SPHERE_RADIUS
        for middle in stage.spheres_seen()
    ):
        return square
    if square not in selection.targets and match.player_at(square) is None:
        return below if figure_box(camera, below).collidepoint(point) else square
    has_a_use = who != selection.player and (below in selection.targets or who in selection.pending)
    if who is None or at.y % 1 < _HAT_LINE or (square in selection.targets and not has_a_use):
        return square
    picture, corner = figure_stroke(camera, replace(stage.puppets[who], at=ground(below)))
    pixel = Vector2(point) * camera.scale - corner
    on_it = picture.get_rect().collidepoint(pixel) and picture.get_at(pixel).a >= _SOLID
    return below if on_it else square
