"""How each event of a match is acted out on the stage."""

from collections.abc import Collection

from pygame import Vector2

from game.machine.chance import Rolled
from game.machine.prompts import Event
from game.machine.sides import other
from game.rules.match import events
from game.rules.match.actions import (
    CONTACT_KINDS,
    Action,
    Contact,
    ContactKind,
    Dash,
    Other,
    Pass,
    PlayerId,
    SelfPass,
    Wait,
)
from game.rules.match.choices import aim
from game.rules.match.position import Feature, Match, Sphere
from game.text.combat.cards import capitalised
from game.text.match import names
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import field_art, theme
from game.ui.gfx.animation import Announce, Beat, Script, after, ease
from game.ui.gfx.effects import SPRAYS, Effects
from game.ui.play.match.acting import Acting
from game.ui.play.match.pace import THROWS, is_routine
from game.ui.play.match.sphere_play import SpherePlay
from game.ui.play.match.stage import RING_HEIGHT, Stage, ground

_OVERHEAD = Vector2(0, 1.25)
_GLANCE = 0.6  # seconds for a routine roll


class Choreography:
    def __init__(
        self,
        match: Match,
        stage: Stage,
        effects: Effects,
        announce: Announce,
        computers: Collection[PlayerId] = (),
    ) -> None:
        self._computers = computers
        self._match = match  # for who is who; the stage says where they are
        self._stage, self._effects, self._announce = stage, effects, announce
        self._acting = Acting(effects)
        self._play = SpherePlay(match, stage, effects)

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
                    puppet.acting = None
            case events.Declared(who, action):
                stage.intents[who] = action
                if isinstance(action, Pass) and action.lead:
                    stage.intents[action.receiver] = Dash(action.lead)
                if not isinstance(action, Wait):
                    yield from self._acting.get_set(stage.puppets[who])
            case events.ResolutionBegan():
                stage.resolving = True
            case events.ActionBegan(who, action):
                stage.intents.pop(who, None)
                if not isinstance(action, Wait | Other):
                    stage.puppets[who].face(self._aimed_at(who, action))
            case events.ActionLost(who):
                stage.intents.pop(who, None)
                self._say(who, _("Action lost"), theme.BAD)
                yield from self._acting.flinch(stage.puppets[who], 0.7)
            case events.FieldChanged(features):
                yield from self._change_field(features)
            case events.BrawlBrokeOut():
                yield from self._announce(_("A brawl breaks out!"), theme.BAD, 1.2)
            case events.ChangeRefused(who):
                self._say(who, _("Refused"), theme.BAD)
            case Rolled():
                yield from self._roll(event)

    def _aimed_at(self, who: PlayerId, action: Action) -> Vector2:
        if isinstance(action, Pass) and not action.lead:
            return self._stage.puppets[action.receiver].at
        if isinstance(action, Contact | SelfPass):
            return self._stage.puppets[action.rival].at
        return ground(aim(self._match, who, action))

    def _players(self, event: Event) -> Script:
        puppets, acting = self._stage.puppets, self._acting
        match event:
            case events.Placed(who, at):
                yield from acting.run(puppets[who], [ground(at)], 0.3)
            case events.Moved(who, path, dash):
                self._stage.intents.pop(who, None)
                way = [ground(square) for square in path[1:]]
                yield from acting.run(puppets[who], way, 0.12 + 0.2 * len(way), 9 if dash else 3)
            case events.StoodUp(who):
                self._say(who, _("Stands up"), theme.TEXT)
                yield from acting.get_up(puppets[who])
            case events.Clashed(who, rival, kind, won):
                yield from self._clash(who, rival, kind, won)
            case events.Pushed(who, _start, end):
                yield from acting.skid(puppets[who], ground(end))
            case events.Floored(who):
                yield from acting.fall(puppets[who])
            case events.Ignited(who):
                yield from self._ignite(who)
            case events.Fumbled(who, sphere):
                self._say(who, _("Fumbled"), theme.BAD)
                self._effects.spray(SPRAYS["dust"], ground(sphere.at), 8)
                yield from acting.flinch(puppets[who], 0.45)

    def _spheres(self, event: Event) -> Script:
        stage, play = self._stage, self._play
        match event:
            case events.SphereAppeared(element, at):
                yield from play.drop_in(Sphere(element, at))
            case events.Thrown(who, element, target):
                yield from play.throw(stage.puppets[who], element, target)
            case events.Dislodged(who, element):
                play.let_go(stage.puppets[who], element)
            case events.Caught(who):
                yield from play.catch(stage.puppets[who])
            case events.Intercepted(who):
                self._say(who, _("Intercepted!"), theme.GOLD)
                yield from play.intercept(stage.puppets[who])
            case events.Stolen(who, rival, element):
                play.let_go(stage.puppets[rival], element)
                self._say(who, _("Stolen!"), theme.GOLD)
                yield from play.take(stage.puppets[who])
            case events.PickedUp(who, sphere) | events.Recovered(who, sphere):
                yield from play.pick_up(stage.puppets[who], sphere)
            case events.Landed(element, _via, at):
                yield from play.bounce_to(Sphere(element, at))
            case events.Reserved(sphere):
                yield from play.bounce_to(sphere)
            case events.ReservationEnded(sphere):
                play.remove(sphere)
                stage.spheres.append(Sphere(sphere.element, sphere.at))
            case events.Scored():
                yield from self._goal(event)

    def _say(self, who: PlayerId, text: str, colour: str) -> None:
        self._effects.say(text, self._stage.puppets[who].at - _OVERHEAD, colour)

    def _ignite(self, who: PlayerId) -> Script:
        puppet = self._stage.puppets[who]
        if puppet.holds:
            element = self._match.element(puppet.holds)
            colour = field_art.colour(element)
            self._effects.spray(field_art.spray(element), puppet.hand, 70, 5)
            self._effects.ring(puppet.hand, colour, 1.6)
            words = _("{sphere} ignites!").format(sphere=names.sphere(element))
            banner = self._announce(capitalised(words), theme.light(colour), 1.2)
            yield from self._acting.together(banner, self._acting.flinch(puppet, 0.6))

    def _brave(self, who: PlayerId) -> Script:
        """The ground flares up under them."""
        puppet = self._stage.puppets[who]
        for feature in self._stage.features:
            if feature.at == (int(puppet.at.x), int(puppet.at.y)):
                kind = self._match.terrain.kinds[feature.kind]
                self._effects.spray(field_art.spray(kind), puppet.at, 40, 2.4)
                self._effects.ring(puppet.at, field_art.colour(kind), 0.9)
                self._say(who, title(kind), theme.light(field_art.colour(kind)))
        yield from self._acting.flinch(puppet, 0.6)

    def _roll(self, rolled: Rolled) -> Script:
        roller, purpose = rolled.roll.roller, rolled.roll.purpose
        puppet, routine = self._stage.puppets[roller], is_routine(rolled, self._computers)

        def show(progress: float) -> None:
            if routine:
                puppet.die = rolled, progress
            else:
                self._stage.die = rolled, progress

        # The first roll of a clash has no verdict to read.
        seconds = _GLANCE if routine else 1.0 if purpose in CONTACT_KINDS else 1.35
        meanwhile: Script = iter(())
        if purpose in ("stretch", "guard"):
            yield from self._play.fly(until=0.8)
        elif purpose == "hazard":
            yield from self._brave(roller)
        if purpose in THROWS:
            meanwhile = after(0.5, self._play.wind_up(puppet, 0.75))
        elif purpose in ("intercept", "guard"):
            leap = self._play.stretch_for(puppet, rolled.success)
            meanwhile = after(max(0, seconds - 0.7), leap)
        yield from self._acting.together(iter([Beat(seconds, show)]), meanwhile)
        if routine:
            puppet.die = None
        else:
            self._stage.die = None

    def _clash(self, who: PlayerId, rival: PlayerId, kind: ContactKind, won: bool) -> Script:
        puppet, target = self._stage.puppets[who], self._stage.puppets[rival]
        if not won:
            self._say(rival, _("Holds firm"), theme.TEXT)
        yield from self._acting.clash(puppet, target, "slide" if kind == "sweep" else "shove", won)

    def _goal(self, goal: events.Scored) -> Script:
        stage, defenders = self._stage, other(goal.side)
        element = self._match.element(goal.element)
        ring = ground(self._match.arena.half(defenders).hoop) - (0, RING_HEIGHT)

        def flare(progress: float) -> None:
            stage.flare = defenders, goal.element, progress

        yield from self._play.fly()
        flare(0)
        yield Beat(0.16)  # it hangs in the ring
        stage.ball, stage.score = None, goal.score
        self._effects.spray(field_art.spray(element), ring, 70, 5)
        self._effects.spray(SPRAYS["spark"], ring, 50, 1.6)
        self._effects.ring(ring, theme.GOLD, 2.4)
        words = _("Goal! {element} +{points}").format(element=title(element), points=element.points)
        banner = self._announce(words, theme.light(self._match.club(goal.side).colour), 1.2)
        cheers = (
            after(0.07 * index, self._acting.cheer(stage.puppets[who]))
            for index, who in enumerate(self._match.team(goal.side))
        )

        def burst() -> Script:
            yield Beat(0.6, flare)
            stage.flare = None
            yield from banner

        yield from self._acting.together(burst(), *cheers)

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
