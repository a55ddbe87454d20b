"""Short-lived decoration in a scene's own coordinates: sparks, rings and rising words."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from pygame import Vector2

from game.ui.gfx import shapes, sketch, theme
from game.ui.gfx.animation import ease_out
from game.ui.gfx.canvas import Canvas, Point
from game.ui.gfx.repaint import Stroke
from game.ui.gfx.surface_cache import pose_cache


class Spray(NamedTuple):
    """A kind of particle. Lengths are in the scene's unit: a square, in a match."""

    colours: tuple[str, ...]
    shape: Literal["glow", "drop", "chip", "wisp"]
    size: float
    speed: float
    gravity: float
    life: float


SPRAYS = {
    "fire": Spray(("#FFD45A", "#FF8A2A", "#F4561E"), "glow", 0.26, 0.5, -2.2, 0.55),
    "water": Spray(("#BFE6FF", "#5FB0FF", "#3585F0"), "drop", 0.07, 0.9, 5, 0.55),
    "earth": Spray(("#8CC45A", "#8A6238", "#5E9A3A"), "chip", 0.09, 0.7, 3.5, 0.6),
    "air": Spray(("#FFFFFF", "#DCE7F7"), "wisp", 0.16, 0.5, -0.3, 0.6),
    "shadow": Spray(("#A873E8", "#5A3A8A", "#2A1A40"), "glow", 0.3, 0.6, -1.6, 0.7),
    "lightning": Spray(("#FFFFFF", "#FFF27A", "#F5C218"), "chip", 0.08, 2.4, 0, 0.3),
    "lava": Spray(("#FFD45A", "#FF8A2A", "#C9261A"), "drop", 0.08, 1, 4, 0.6),
    "dust": Spray(("#CDBFA8", "#A09484"), "glow", 0.22, 0.8, -0.4, 0.45),
    "spark": Spray(("#FFF6D0", theme.GOLD), "chip", 0.07, 2.6, 3, 0.45),
}
_MOST_PARTICLES = 260
_READ_IN = 0.5  # seconds, for a rising word
_RING_STEPS = 16  # a ring is large, and so too slow to draw afresh at every frame


@dataclass(slots=True)
class _Particle:
    spray: Spray
    colour: str
    at: Vector2
    velocity: Vector2
    age: float = 0


@dataclass(slots=True)
class _Mark:
    at: Vector2
    colour: str
    life: float
    text: str = ""  # rising words; a ring if empty
    size: float = 1
    age: float = 0


class Effects:
    def __init__(self) -> None:
        self._particles: list[_Particle] = []
        self._marks: list[_Mark] = []
        self.still = False  # only words, and they stay put: for reduced motion

    @property
    def busy(self) -> bool:
        return bool(self._particles or self._marks)

    def spray(self, spray: Spray, at: Vector2, count: int = 1, force: float = 1) -> None:
        for _ in range(0 if self.still else min(count, _MOST_PARTICLES - len(self._particles))):
            velocity = Vector2(spray.speed * force * random.uniform(0.3, 1), 0)
            velocity.rotate_ip(random.uniform(0, 360))
            self._particles.append(
                _Particle(spray, random.choice(spray.colours), Vector2(at), velocity)
            )

    def ring(self, at: Vector2, colour: str, radius: float = 1) -> None:
        if not self.still:
            self._marks.append(_Mark(Vector2(at), colour, 0.55, size=radius))

    def say(self, text: str, at: Vector2, colour: str, size: float = 26) -> None:
        # Words that start together stack. Older ones have been read, and make way.
        column = [each for each in self._marks if each.text and abs(each.at.x - at.x) < 0.8]
        at = at - (0, 0.36 * sum(each.age < _READ_IN for each in column))
        for each in column:
            if each.age >= _READ_IN and abs(each.at.y - at.y) < 0.7:
                self._marks.remove(each)
        self._marks.append(_Mark(at, colour, 1.3, text, size))

    def clear(self) -> None:
        self._particles.clear()
        self._marks.clear()

    def update(self, seconds: float) -> None:
        for particle in self._particles:
            particle.age += seconds
            particle.velocity.y += particle.spray.gravity * seconds
            particle.at += particle.velocity * seconds
        for mark in self._marks:
            mark.age += seconds
        self._particles = [each for each in self._particles if each.age < each.spray.life]
        self._marks = [mark for mark in self._marks if mark.age < mark.life]

    def draw(
        self,
        canvas: Canvas,
        project: Callable[[Vector2], Point],
        unit: float,
    ) -> None:
        """`project` gives layout units, and `unit` is how many of them the scene's own is."""
        pixels = unit * canvas.scale
        for particle in self._particles:
            canvas.put(*_stroke(particle, Vector2(project(particle.at)) * canvas.scale, pixels))
        for mark in self._marks:
            progress = 1 if self.still else mark.age / mark.life
            x, y = project(mark.at)
            if mark.text:
                outlined(
                    canvas, mark.text, (x, y - 34 * ease_out(progress)), mark.size, mark.colour
                )
            else:
                centre, step = (x * canvas.scale, y * canvas.scale), int(progress * _RING_STEPS)
                canvas.put(*_ring(centre, mark.size * pixels, 0.09 * pixels, mark.colour, step))


def outlined(canvas: Canvas, text: str, at: Point, size: float, colour: str) -> None:
    for across, down in ((-2, -1), (2, -1), (-2, 2), (2, 2), (0, 3)):
        canvas.text(text, (at[0] + across, at[1] + down), size, theme.INK, "bold", "centre")
    canvas.text(text, at, size, colour, "bold", "centre")


def _stroke(particle: _Particle, at: Vector2, pixels: float) -> Stroke:
    spray = particle.spray
    fading = 1 - particle.age / spray.life
    radius = max(1.0, spray.size * pixels * fading)
    if spray.shape == "glow":
        size = 4 * int(radius / 2 + 1)  # few sizes, so that they stay cached
        corner = int(at.x - size / 2), int(at.y - size / 2)
        return shapes.glow((size, size), particle.colour), corner
    turn = 0.0
    if spray.shape == "chip":
        turn = particle.age * 500 % 180
    elif spray.shape == "wisp":
        turn = (particle.age * 700 + particle.velocity.x * 900) % 360
    speck, (left, top) = _speck(spray.shape, particle.colour, round(radius), turn // 20 * 20)
    return speck, (int(at.x) + left, int(at.y) + top)


@pose_cache
def _speck(shape: str, colour: str, radius: int, turn: float) -> Stroke:
    if shape == "drop":
        return sketch.circle(Vector2(), radius, colour)
    if shape == "chip":
        tip = Vector2(radius, 0).rotate(turn)
        return sketch.polygon([tip.rotate(corner) for corner in (0, 100, 180, 280)], colour)
    curl = [Vector2(radius * n / 6, 0).rotate(turn + n * 50) for n in range(2, 10)]
    return sketch.lines(curl, colour, 2)


@lru_cache(maxsize=16)
def _ring(centre: Point, reach: float, line: float, colour: str, step: int) -> Stroke:
    progress = step / _RING_STEPS
    width = max(1, round(line * (1 - progress)))
    return sketch.circle(Vector2(centre), reach * ease_out(progress), colour, width)
