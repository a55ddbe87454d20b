"""A sphere's way on the stage: out of one hand, through the air, and into another."""

from pygame import Vector2

from game.rules.match.geometry import Square
from game.rules.match.position import ElementId, Match, Sphere
from game.ui.gfx import field_art
from game.ui.gfx.animation import Beat, Script
from game.ui.gfx.effects import SPRAYS, Effects
from game.ui.gfx.figures.acts import Act
from game.ui.play.match.acting import CROUCHED, IMPACT, Acting, perform
from game.ui.play.match.stage import REST_HEIGHT, RING_HEIGHT, Ball, Puppet, Stage, ground

_RELEASE, _FOLLOWED_THROUGH = 0.25, 0.55  # of "throw"
_MEETS: dict[Act, float] = {"catch": 0.4, "reach": 0.55}  # when the hand is out
_UNDECIDED = 0.3  # of a throw's flight, before the next event says how it ends


class SpherePlay:
    def __init__(self, match: Match, stage: Stage, effects: Effects) -> None:
        self._match, self._stage, self._effects = match, stage, effects
        self._together = Acting(effects).together

    def _sparks(self, element: ElementId, at: Vector2, count: int, force: float = 1) -> None:
        self._effects.spray(field_art.spray(self._match.element(element)), at, count, force)

    def _ring(self, element: ElementId, at: Vector2, radius: float) -> None:
        self._effects.ring(at, field_art.colour(self._match.element(element)), radius)

    def drop_in(self, sphere: Sphere) -> Script:
        at = ground(sphere.at)
        self._stage.ball = Ball(sphere.element, at, 3, at, rise=0.7)
        yield from self.fly()
        self._ring(sphere.element, at, 0.9)
        self._rest(sphere)

    def wind_up(self, puppet: Puppet, seconds: float) -> Script:
        if puppet.acting != ("wind-up", 1):
            yield from perform(puppet, "wind-up", seconds)
            if puppet.holds:
                self._sparks(puppet.holds, puppet.hand, 10, 1.5)
            yield Beat(IMPACT)

    def throw(self, puppet: Puppet, element: ElementId, target: Square) -> Script:
        arena, receiver = self._match.arena, self._stage.puppet_on(target)
        shot = target in (arena.home.hoop, arena.away.hoop)
        puppet.face(ground(target))
        if receiver and not receiver.prone:
            receiver.face(puppet.at)
        yield from self.wind_up(puppet, 0.32)
        yield from perform(puppet, "throw", 0.1, 0, _RELEASE)
        self._ring(element, puppet.hand, 0.7 if shot else 0.4)
        self._effects.spray(SPRAYS["dust"], puppet.at + (0, 0.1), 4, 2)
        self.let_go(puppet, element)
        if shot:
            self._aim(ground(target), RING_HEIGHT, loft=0.6)
        elif receiver and not receiver.prone:
            self._aim(*receiver.grip("catch", _MEETS["catch"]))
        else:
            self._aim(ground(target), REST_HEIGHT, loft=1.6)
        follow_through = perform(puppet, "throw", 0.12, _RELEASE, _FOLLOWED_THROUGH)
        yield from self._together(self._travel(_UNDECIDED), follow_through)

    def let_go(self, puppet: Puppet, element: ElementId) -> None:
        beneath, height = puppet.grip(*puppet.pose())
        self._stage.ball = Ball(element, beneath, height, beneath, height, progress=1)
        puppet.holds = None

    def _aim(self, end: Vector2, height: float, loft: float = 1) -> None:
        if ball := self._stage.ball:
            far = ball.at.distance_to(end)
            rise, seconds = loft * min(1.1, 0.1 + 0.2 * far), 0.24 + 0.085 * far
            self._stage.ball = Ball(ball.element, ball.at, ball.height, end, height, rise, seconds)

    def _time_left(self, until: float = 1) -> float:
        ball = self._stage.ball
        return max(0, until - ball.progress) * ball.seconds if ball else 0

    def _travel(self, until: float) -> Script:
        ball = self._stage.ball
        if ball is None or ball.progress >= until:
            return
        begun = ball.progress

        def show(progress: float) -> None:
            ball.progress = min(1, begun + (until - begun) * progress)
            self._sparks(ball.element, ball.seen(), 1)

        yield Beat(self._time_left(until), show)

    def fly(self, until: float = 1) -> Script:
        """Meanwhile the thrower straightens up."""
        throwers = (p for p in self._stage.puppets if p.acting and p.acting[0] == "throw")
        seconds = self._time_left(until)
        recoveries = (perform(each, "throw", seconds, _FOLLOWED_THROUGH) for each in throwers)
        return self._together(self._travel(until), *recoveries)

    def _receive(self, puppet: Puppet, act: Act, start: float = 0, pause: float = IMPACT) -> Script:
        meets, ball = _MEETS[act], self._stage.ball
        if ball is None:
            return
        if puppet.grip(act, meets) != (ball.end, ball.end_height):
            self._aim(*puppet.grip(act, meets), loft=0.5)
        yield from self._together(self.fly(), perform(puppet, act, self._time_left(), start, meets))
        puppet.holds, self._stage.ball = ball.element, None
        self._ring(ball.element, puppet.hand, 0.55)
        self._sparks(ball.element, puppet.hand, 12, 2.5)
        yield Beat(pause)
        yield from perform(puppet, act, 0.3, meets)

    def catch(self, puppet: Puppet) -> Script:
        return self._receive(puppet, "catch")

    def take(self, puppet: Puppet) -> Script:
        return self._receive(puppet, "catch", pause=0)

    def stretch_for(self, puppet: Puppet, success: bool) -> Script:
        """They crouch for the leap that the next event brings, or leap in vain."""
        if self._stage.ball:
            puppet.face(self._stage.ball.start)
        yield from perform(puppet, "reach", 0.2, 0, CROUCHED)
        if not success:
            yield from perform(puppet, "reach", 0.5, CROUCHED)

    def intercept(self, puppet: Puppet) -> Script:
        if self._stage.ball:
            puppet.face(self._stage.ball.start)
        yield from self._receive(puppet, "reach", CROUCHED, 2 * IMPACT)

    def pick_up(self, puppet: Puppet, sphere: Sphere) -> Script:
        at = ground(sphere.at)
        puppet.face(at)
        self.remove(sphere)
        self._stage.ball = Ball(sphere.element, at, REST_HEIGHT, at)
        yield from self.take(puppet)

    def bounce_to(self, sphere: Sphere) -> Script:
        """Whoever was crouching for it springs, too late or to knock it away."""
        ready = (p for p in self._stage.puppets if p.acting == ("reach", CROUCHED))
        leaps = [perform(each, "reach", 0.5, CROUCHED) for each in ready]
        yield from self._together(self._bounce(sphere), *leaps)

    def _bounce(self, sphere: Sphere) -> Script:
        yield from self.fly()
        for loft in (1.4, 1.2):
            self._aim(ground(sphere.at), REST_HEIGHT, loft)
            yield from self.fly()
            self._effects.spray(SPRAYS["dust"], ground(sphere.at), 5)
        self._rest(sphere)

    def _rest(self, sphere: Sphere) -> None:
        self._stage.ball = None
        self._stage.spheres.append(sphere)

    def remove(self, sphere: Sphere) -> None:
        if sphere in self._stage.spheres:
            self._stage.spheres.remove(sphere)
