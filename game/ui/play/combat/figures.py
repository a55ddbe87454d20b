"""Drawing the battlefield and those who stand on it."""

import math
from collections.abc import Mapping
from functools import cache, partial
from itertools import pairwise

import pygame
from pygame import FRect, Vector2

from game.machine.sides import SIDES, Side
from game.rules.combat.position import Fight, Target
from game.ui.gfx import art, medallions, repaint, shapes, sketch, theme
from game.ui.gfx.animation import arch
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.figures import drawing
from game.ui.gfx.surface_cache import surface_cache
from game.ui.play.combat import glyphs
from game.ui.play.combat.ranks import Layout
from game.ui.play.combat.stage import Doing, Missile, Stage

_SHADOW = "#0A0612"
_BREATH = 2.6  # seconds


def draw_field(canvas: Canvas, fight: Fight, view: FRect, layout: Layout) -> None:
    for rank in layout.ranks:
        lean = ((view.centerx - rank.floor.left) * 0.1, (view.centerx - rank.floor.right) * 0.1)
        colour = fight.club(rank.side).colour
        floor = _floor(rank.floor.size, lean, colour, canvas.scale)
        canvas.image(floor, rank.floor.center)
    for side, x in zip(SIDES, (view.left + 110, view.right - 110), strict=True):
        club = fight.club(side)
        canvas.sprite("scenery/banner", (x, view.top), 1.3, club.colour)
        canvas.image(medallions.crest(club, side, canvas.px(62)), (x, view.top + 66))


@surface_cache
def _floor(
    size: tuple[float, float], lean: tuple[float, float], colour: str, scale: float
) -> pygame.Surface:
    width, height = size
    corners = (0, height), (lean[0], 0), (width + lean[1], 0), (width, height)
    points = [(Vector2(corner) + (100, 0)) * scale for corner in corners]
    # Not by the SVG renderer, which would hold up the frame in which the lines shift.
    floor = pygame.Surface(Vector2(width + 200, height + 2) * scale, pygame.SRCALPHA)
    pygame.draw.polygon(floor, "#FFFFFF47", points)
    for start, end in pairwise([*points, points[0]]):
        pygame.draw.aaline(floor, "#FFFFFF", start, end, max(1, round(2 * scale)))
    fade = shapes.fade(floor.size, colour + "0D", colour)
    floor.blit(fade, special_flags=pygame.BLEND_RGBA_MULT)
    return floor


def warm_up(canvas: Canvas, stage: Stage) -> None:
    """Draws ahead whatever would otherwise be first needed in the middle of an animation."""
    for target, spot in stage.layout.spots.items():
        if isinstance(target, int):
            rig, flip = stage.rigs[target], stage.fight.side(target) == "away"
            for progress in set(_breaths(rig.acts)):
                drawing.sprite(rig, spot.size * canvas.scale, "breathe", progress, flip)
        for colour in (theme.GOLD, theme.GOOD, theme.BAD):
            _ring(colour, round(spot.girth * canvas.scale, 3))


def draw_bases(canvas: Canvas, stage: Stage, rings: Mapping[Target, str]) -> None:
    """`rings` are the colours that glow under the chosen and the targets."""
    for target, spot in stage.layout.spots.items():
        size, side, (x, y) = spot.girth, stage.fight.side(target), spot.feet
        scale = round(size * canvas.scale, 3)
        canvas.glow((x, y + 12), (240 * size, 90 * size), _SHADOW, 0.75)
        if target in rings:
            canvas.glow((x, y + 4), (330 * size, 150 * size), rings[target], 1)
            canvas.image(_ring(rings[target], scale), (x, y + 8))
        if isinstance(target, int):
            canvas.image(_base(side, stage.fight.club(side).colour, scale), (x, y + 6))


def draw_figures(canvas: Canvas, stage: Stage, clock: float) -> None:
    fight, spots = stage.fight, stage.layout.spots
    feet = {target: spot.feet + stage.shifts[target] for target, spot in spots.items()}
    for target, spot in spots.items():
        if stage.shifts[target]:
            x, y = feet[target]
            canvas.glow((x, y + 4), (170 * spot.girth, 56 * spot.girth), _SHADOW, 0.75)
    wanted = {who: stage.doing.get(who) or _at_rest(stage, who, clock) for who in stage.rigs}
    poses = stage.pacer.poses(wanted, stage.doing, partial(_bones, canvas.scale, stage))
    for target in sorted(spots, key=lambda each: (feet[each].y, bool(stage.shifts[each]))):
        if isinstance(target, str):
            _barricade(canvas, stage, target, feet[target])
        else:
            _figure(canvas, stage, target, feet[target], poses[target])
    for who, fighter in enumerate(fight.fighters):
        if fighter.revival and who in spots and fighter.revival.reviver in spots:
            _tether(canvas, spots[fighter.revival.reviver].chest, feet[who] - (0, 40), clock)
    for missile in stage.missiles:
        _missile(canvas, missile)


@surface_cache
def _ring(colour: str, scale: float) -> pygame.Surface:
    """Whole around the chosen and dashed around a target, so colour is not the only signal."""
    dashes = "none" if colour == theme.GOLD else "20 12"
    return art.rasterise(
        f"""<svg xmlns="http://www.w3.org/2000/svg" width="220" height="90">
        <ellipse cx="110" cy="45" rx="100" ry="38" fill="none" stroke="{theme.light(colour)}"
        stroke-width="5" stroke-dasharray="{dashes}"/></svg>""",
        scale,
    )


@surface_cache
def _base(side: Side, colour: str, scale: float) -> pygame.Surface:
    """Flattened, since a fight is seen from lower down than a match."""
    return pygame.transform.smoothscale_by(
        art.sprite(art.base_name(side), scale, colour).surface, (1, 0.6)
    )


def _barricade(canvas: Canvas, stage: Stage, side: Side, at: Vector2) -> None:
    size, colour = stage.spot(side).size * 0.92, stage.fight.club(side).colour
    canvas.sprite("field/barricade", (at.x, at.y + 12), size, colour, side == "away")


def _bones(scale: float, stage: Stage, who: int, doing: Doing) -> list[repaint.Stroke]:
    flip = (stage.fight.side(who) == "away") != doing.turned
    size = round(stage.spot(who).size * scale, 3)
    return drawing.strokes(stage.rigs[who], size, doing.act, doing.progress, flip)


def _figure(canvas: Canvas, stage: Stage, who: int, at: Vector2, doing: Doing) -> None:
    fighter, size, risen = stage.fight.fighters[who], stage.spot(who).size, stage.arriving.get(who)
    rig, scale = stage.rigs[who], round(size * canvas.scale, 3)
    if lying := {"fall": doing.progress, "get-up": 1 - doing.progress}.get(doing.act):
        at = at + Vector2(lying * _room_to_lie(canvas, stage, who, scale), 0)
    if who in stage.doing and risen is None and stage.flashing != who:
        # Bone by bone, as whole pictures of every act would crowd out all others.
        canvas.strokes(_bones(canvas.scale, stage, who, doing), (at.x, at.y))
    else:
        sprite = drawing.sprite(rig, scale, doing.act, doing.progress, fighter.side == "away")
        surface = sprite.surface
        if not fighter.alive:
            surface = _ashen(surface)
        elif stage.flashing == who:
            surface = _flashed(surface)
        whole = surface, sprite.top_left((at.x * canvas.scale, at.y * canvas.scale))
        canvas.put(*repaint.risen(whole, 1 if risen is None else risen))
    if fighter.shield:
        tall = rig.height * size
        canvas.glow((at.x, at.y - tall / 2), (1.3 * tall, 1.45 * tall), glyphs.SHIELD, 0.3)


def _room_to_lie(canvas: Canvas, stage: Stage, who: int, scale: float) -> float:
    """How far one at the end of a line must slide, to fall wholly in view."""
    body = drawing.sprite(stage.rigs[who], scale, "fall", 1, stage.fight.side(who) == "away")
    left = stage.spot(who).feet.x - body.anchor[0] / canvas.scale
    right = left + body.surface.width / canvas.scale
    floors = [rank.floor for rank in stage.layout.ranks]
    first, last = min(floor.left for floor in floors), max(floor.right for floor in floors)
    return max(0, first - left) - max(0, right - last)


@cache
def _breaths(acts: str) -> tuple[float, ...]:
    """In, and out by the same pictures, to keep them few. A person moves least."""
    frames = 2 if acts == "person" else 6
    return tuple(min(n, 2 * frames - n) / frames / 2 for n in range(2 * frames))


def _at_rest(stage: Stage, who: int, clock: float) -> Doing:
    if not stage.fight.fighters[who].standing:
        return Doing("fall", 1)
    breaths = _breaths(stage.rigs[who].acts)
    return Doing("breathe", breaths[int((clock / _BREATH + who * 0.37) % 1 * len(breaths))])


@surface_cache
def _ashen(surface: pygame.Surface) -> pygame.Surface:
    grey = pygame.transform.grayscale(surface)
    grey.fill("#9088A0", special_flags=pygame.BLEND_RGB_MULT)
    return grey


@surface_cache
def _flashed(surface: pygame.Surface) -> pygame.Surface:
    lit = surface.copy()
    lit.fill("#907860", special_flags=pygame.BLEND_RGB_ADD)
    return lit


def _tether(canvas: Canvas, start: Vector2, end: Vector2, clock: float) -> None:
    count = max(8, min(90, int(start.distance_to(end) / 6)))
    for index in range(count + 1):
        along = index / count
        wave = 9 * math.sin(along * 11 - clock * 5) * arch(along)
        at = start.lerp(end, along) - (0, 46 * arch(along) + wave)
        canvas.glow((at.x, at.y), (40, 40), theme.GOOD, 0.4)
        canvas.glow((at.x, at.y), (14, 14), "#F0FFE8")


def _missile(canvas: Canvas, missile: Missile) -> None:
    at = missile.at
    if missile.shape == "orb":
        canvas.glow((at.x, at.y), (120, 120), missile.colour)
        canvas.glow((at.x, at.y), (48, 48), "#FFFFFF")
        return
    tip, along = at * canvas.scale, (missile.heading or Vector2(1, 0)).normalize() * canvas.scale
    side, tail = along.rotate(90), tip - along * 84
    for colour, width in ((theme.INK, 8), ("#C89A5A", 4)):
        canvas.put(*sketch.lines([tail, tip], colour, max(1, canvas.px(width))))
    for point, colour in ((tip + along * 18, "#E6ECF5"), (tail + along * 24, missile.colour)):
        back = point - along * 26
        canvas.put(*sketch.polygon([point, back + side * 9, back - side * 9], colour))
