"""How each event of a match is acted out on the stage."""

import math
from itertools import pairwise

from pygame import Vector2

from game.machine.chance import Rolled
from game.machine.prompts import Event
from game.machine.sides import other
from game.rules.match import events
from game.rules.match.actions import Dash, Pass, PlayerId
from game.rules.match.position import ElementId, Feature, Match, Sphere
from game.text.combat.cards import capitalised
from game.text.match import names
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import field_art, theme
from game.ui.gfx.animation import Announce, Beat, Script, arch, ease, ease_out
from game.ui.gfx.effects import SPRAYS, Effects, Spray
from game.ui.play.match.pieces import RING_HEIGHT
from game.ui.play.match.stage import HAND_HEIGHT, Ball, Stage, ground

_OVERHEAD = Vector2(0, 1.25)


class Choreography:
    def __init__(self, match: Match, stage: Stage, effects: Effects, announce: Announce) -> None:
        self._match = match  # for who is who; the stage says where they are
        self._stage, self._effects, self._announce = stage, effects, announce

    def act(self, event: Event) -> Script:
        yield from self._turn(event)
        yield from self._players(event)
        yield from self._spheres(event)

    def _turn(self, event: Event) -> Script:
        stage = self._stage
        match event:
            case events.TurnBegan(turn):
                stage.turn, stage.resolving, stage.intents = turn, False, {}
            case events.KickOffBegan(squares):
                stage.spheres = []
                for puppet, square in zip(stage.puppets, squares, strict=True):
                    puppet.at, puppet.holds, puppet.prone = ground(square), None, False
            case events.Declared(who, action):
                stage.intents[who] = action
                if isinstance(action, Pass) and action.lead:
                    stage.intents[action.receiver] = Dash(action.lead)
            case events.ResolutionBegan():
                stage.resolving = True
            case events.ActionBegan(who):
                stage.intents.pop(who, None)
            case events.ActionLost(who):
                stage.intents.pop(who, None)
                self._say(who, _("Action lost"), theme.BAD)
                yield Beat(0.7)
            case events.FieldChanged(features):
                yield from self._change_field(features)
            case events.BrawlBrokeOut():
                yield from self._announce(_("A brawl breaks out!"), theme.BAD, 1.2)
            case events.ChangeRefused(who):
                self._say(who, _("Refused"), theme.BAD)
            case Rolled():
                yield from self._roll(event)

    def _players(self, event: Event) -> Script:
        puppets = self._stage.puppets
        match event:
            case events.Placed(who, at):
                yield from self._hop(who, ground(at), 0.14)
            case events.Moved(who, path, dash):
                self._stage.intents.pop(who, None)
                for start, end in pairwise(path):
                    self._effects.spray(SPRAYS["dust"], ground(start), 9 if dash else 3)
                    yield from self._hop(who, ground(end), 0.24 if dash else 0.2)
            case events.StoodUp(who):
                puppets[who].prone = False
                self._say(who, _("Stands up"), theme.TEXT)
                yield from self._hop(who, puppets[who].at, 0.3)
            case events.Clashed(who, rival, _kind, won):
                yield from self._lunge(who, rival, won)
            case events.Pushed(who, _start, end):
                yield from self._slide(who, ground(end))
            case events.Floored(who):
                puppets[who].prone = True
                self._effects.spray(SPRAYS["dust"], puppets[who].at, 16, 1.8)
                yield from self._hop(who, puppets[who].at, 0.3)
            case events.Ignited(who):
                yield from self._ignite(who)
            case events.Fumbled(who, sphere):
                self._say(who, _("Fumbled"), theme.BAD)
                self._effects.spray(SPRAYS["dust"], ground(sphere.at), 8)
                yield Beat(0.4)

    def _spheres(self, event: Event) -> Script:
        stage = self._stage
        match event:
            case events.SphereAppeared(element, at):
                stage.ball = Ball(element, ground(at), 3, ground(at))
                yield from self._fly(0.45)
                self._effects.ring(ground(at), self._colour(element), 0.9)
                self._rest(Sphere(element, at))
            case events.Thrown(who, element, target):
                stage.puppets[who].face(ground(target))
                self._let_go(who, element)
                self._aim(ground(target), RING_HEIGHT * 0.7)
                yield from self._fly(until=0.3)
            case events.Dislodged(who, element):
                self._let_go(who, element)
            case events.Caught(who):
                yield from self._fly()
                self._hold(who)
            case events.Intercepted(who):
                self._say(who, _("Intercepted!"), theme.GOLD)
                yield from self._to_hand(who)
                yield from self._hop(who, stage.puppets[who].at, 0.4)
            case events.Stolen(who, rival, element):
                self._let_go(rival, element)
                self._say(who, _("Stolen!"), theme.GOLD)
                yield from self._to_hand(who)
            case events.PickedUp(who, sphere) | events.Recovered(who, sphere):
                stage.spheres = _without(stage.spheres, sphere)
                stage.ball = Ball(sphere.element, ground(sphere.at), 0, ground(sphere.at))
                yield from self._to_hand(who)
            case events.Landed(element, _via, at):
                yield from self._bounce_to(Sphere(element, at))
            case events.Reserved(sphere):
                yield from self._bounce_to(sphere)
            case events.ReservationEnded(sphere):
                stage.spheres = _without(stage.spheres, sphere)
                stage.spheres.append(Sphere(sphere.element, sphere.at))
            case events.Scored():
                yield from self._goal(event)

    def _say(self, who: PlayerId, text: str, colour: str) -> None:
        self._effects.say(text, self._stage.puppets[who].at - _OVERHEAD, colour)

    def _colour(self, element: ElementId) -> str:
        return field_art.colour(self._match.element(element))

    def _trail(self, element: ElementId) -> Spray:
        return field_art.spray(self._match.element(element))

    def _ignite(self, who: PlayerId) -> Script:
        puppet = self._stage.puppets[who]
        if element := puppet.holds:
            hand, colour = puppet.hand - (0, HAND_HEIGHT), self._colour(element)
            self._effects.spray(self._trail(element), hand, 70, 5)
            self._effects.ring(hand, colour, 1.6)
            words = _("{sphere} ignites!").format(sphere=names.sphere(self._match.element(element)))
            yield from self._announce(capitalised(words), theme.light(colour), 1.2)

    def _brave(self, who: PlayerId) -> Script:
        """The ground flares up under them, and they teeter."""
        puppet = self._stage.puppets[who]
        start = puppet.at
        for feature in self._stage.features:
            if feature.at == (int(start.x), int(start.y)):
                kind = self._match.terrain.kinds[feature.kind]
                self._effects.spray(field_art.spray(kind), start, 40, 2.4)
                self._effects.ring(start, field_art.colour(kind), 0.9)
                self._say(who, title(kind), theme.light(field_art.colour(kind)))

        def show(progress: float) -> None:
            puppet.at = start + (0.09 * math.sin(progress * 6 * math.pi) * arch(progress), 0)

        yield Beat(0.6, show)
        puppet.at = start

    def _roll(self, rolled: Rolled) -> Script:
        def show(progress: float) -> None:
            self._stage.die = rolled, progress

        if rolled.roll.purpose in ("stretch", "guard"):
            yield from self._fly(until=0.8)
        elif rolled.roll.purpose == "hazard":
            yield from self._brave(rolled.roll.roller)
        yield Beat(1.35, show)
        self._stage.die = None

    def _hop(self, who: PlayerId, end: Vector2, seconds: float) -> Script:
        puppet = self._stage.puppets[who]
        start = puppet.at
        puppet.face(end)

        def show(progress: float) -> None:
            puppet.at, puppet.lift = start.lerp(end, ease(progress)), 0.16 * arch(progress)

        yield Beat(seconds, show)

    def _slide(self, who: PlayerId, end: Vector2) -> Script:
        puppet = self._stage.puppets[who]
        start = puppet.at

        def show(progress: float) -> None:
            puppet.at = start.lerp(end, ease_out(progress))
            self._effects.spray(SPRAYS["dust"], puppet.at)

        yield Beat(0.45, show)

    def _lunge(self, who: PlayerId, rival: PlayerId, won: bool) -> Script:
        puppet, target = self._stage.puppets[who], self._stage.puppets[rival]
        start, meeting = puppet.at, puppet.at.lerp(target.at, 0.55)
        puppet.face(target.at)

        def show(progress: float) -> None:
            puppet.at = start.lerp(meeting, progress**2)

        yield Beat(0.16, show)
        impact = meeting.lerp(target.at, 0.5) - (0, 0.5)
        self._effects.spray(SPRAYS["spark"], impact, 22 if won else 8)
        self._effects.ring(impact, theme.GOLD if won else theme.QUIET, 0.7)
        if not won:
            self._say(rival, _("Holds firm"), theme.TEXT)
        yield Beat(0.25, lambda progress: show(1 - progress))

    def _let_go(self, who: PlayerId, element: ElementId) -> None:
        puppet = self._stage.puppets[who]
        puppet.holds = None
        self._stage.ball = Ball(element, puppet.hand, HAND_HEIGHT - 0.2, puppet.hand, progress=1)

    def _aim(self, end: Vector2, end_height: float) -> None:
        if ball := self._stage.ball:
            rise = min(1.3, 0.2 + 0.2 * ball.at.distance_to(end))
            self._stage.ball = Ball(ball.element, ball.at, ball.height, end, end_height, rise)

    def _fly(self, seconds: float | None = None, until: float = 1) -> Script:
        ball = self._stage.ball
        if ball is None or ball.progress >= until:
            return
        begun = ball.progress

        def show(progress: float) -> None:
            ball.progress = min(1, begun + (until - begun) * progress)
            self._effects.spray(self._trail(ball.element), ball.at - (0, ball.height + 0.2), 2)

        whole = seconds or 0.32 + 0.11 * ball.start.distance_to(ball.end)
        yield Beat(whole * (until - begun), show)

    def _to_hand(self, who: PlayerId) -> Script:
        self._aim(self._stage.puppets[who].hand, HAND_HEIGHT - 0.2)
        yield from self._fly()
        self._hold(who)

    def _hold(self, who: PlayerId) -> None:
        if ball := self._stage.ball:
            puppet = self._stage.puppets[who]
            puppet.holds, self._stage.ball = ball.element, None
            self._effects.ring(puppet.hand - (0, HAND_HEIGHT), self._colour(ball.element), 0.55)

    def _bounce_to(self, sphere: Sphere) -> Script:
        yield from self._fly()
        for seconds in (None, 0.25):
            self._aim(ground(sphere.at), 0)
            yield from self._fly(seconds)
            self._effects.spray(SPRAYS["dust"], ground(sphere.at), 5)
        self._rest(sphere)

    def _rest(self, sphere: Sphere) -> None:
        self._stage.ball = None
        self._stage.spheres.append(sphere)

    def _goal(self, goal: events.Scored) -> Script:
        stage, defenders = self._stage, other(goal.side)
        yield from self._fly()
        stage.ball, stage.score = None, goal.score
        ring = ground(self._match.arena.half(defenders).hoop) - (0, RING_HEIGHT)
        self._effects.spray(self._trail(goal.element), ring, 70, 5)
        self._effects.spray(SPRAYS["spark"], ring, 50, 1.6)
        self._effects.ring(ring, theme.GOLD, 2.4)

        def show(progress: float) -> None:
            stage.flare = defenders, goal.element, progress
            for who in self._match.team(goal.side):
                stage.puppets[who].lift = 0.22 * arch(progress * 2 % 1)

        yield Beat(0.7, show)
        stage.flare = None
        element = self._match.element(goal.element)
        words = _("Goal! {element} +{points}").format(element=title(element), points=element.points)
        yield from self._announce(words, theme.light(self._match.club(goal.side).colour), 1.2)

    def _change_field(self, features: tuple[Feature, ...]) -> Script:
        stage = self._stage

        def rise(progress: float) -> None:
            stage.risen = ease(progress)
            for feature in stage.features:
                if not feature.pinned:
                    self._effects.spray(SPRAYS["dust"], ground(feature.at) + (0, 0.2), 1, 1.6)

        stage.ghosts = ()
        yield from self._announce(_("The field changes"), theme.GOLD, 0.9)
        if stage.features:
            yield Beat(0.5, lambda progress: rise(1 - progress))
        stage.features = features
        yield Beat(0.7, rise)


def _without(spheres: list[Sphere], sphere: Sphere) -> list[Sphere]:
    rest = list(spheres)
    if sphere in rest:
        rest.remove(sphere)
    return rest
