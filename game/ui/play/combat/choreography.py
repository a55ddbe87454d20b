"""How each event of a fight is acted out on the stage."""

import math

from msgspec.structs import replace
from pygame import Vector2

from game.machine.chance import Rolled, Threw
from game.machine.prompts import Event
from game.machine.sides import Side
from game.rules.combat import events, mana, statuses
from game.rules.combat.position import Fight, Fighter, FighterId, Item, Revival, Target
from game.text.combat import cards, names
from game.text.titles import title
from game.text.translation import _
from game.ui.gfx import theme
from game.ui.gfx.animation import Announce, Beat, Script, ease_out
from game.ui.gfx.effects import SPRAYS, Effects, Spray
from game.ui.play.combat import glyphs, tags
from game.ui.play.combat.acting import Acting
from game.ui.play.combat.stage import UNIT, Stage

WORDS, NUMBERS = 32, 72  # the sizes of what rises over a fighter


class Choreography:
    def __init__(self, stage: Stage, effects: Effects, announce: Announce) -> None:
        self._stage, self._effects, self._announce = stage, effects, announce
        self._acting = Acting(stage, effects)

    @property
    def _fight(self) -> Fight:
        return self._stage.fight

    def act(self, event: Event) -> Script:
        yield from self._turn(event)
        yield from self._boons_and_banes(event)
        yield from self._homebrew(event)
        yield from self._life(event)

    def _turn(self, event: Event) -> Script:
        stage, fight = self._stage, self._fight
        match event:
            case Rolled() | Threw():

                def tumble(progress: float, rolled: Rolled | Threw = event) -> None:
                    stage.die = rolled, progress

                # A blast asks a whole side for saves, one after another.
                is_save = isinstance(event, Rolled) and event.roll.purpose == "save"
                yield Beat(0.95 if is_save else 1.35, tumble)
                stage.die = None
            case events.RoundBegan(number):
                stage.change(replace(fight, round=number))
            case events.FighterTurnBegan(who):
                again = who == fight.turn.active and fight.phase == "end"
                streak = min(fight.turn.streak + 1, fight.sheet(who).turns_a_round) if again else 1
                stage.change(statuses.count_down(fight.with_turn(active=who, streak=streak), who))
                self._effects.ring(self._chest(who), theme.GOLD, 1.4)
            case events.PhaseBegan(phase):
                stage.change(replace(fight, phase=phase))
                if phase == "main" and fight.active.is_helpless:
                    yield from self._pass_turn()
            case events.ChangedLine(who, line):
                yield from self._acting.regroup(fight.with_fighter(who, line=line))
            case events.CaughtUp(who, energy, colour, amount):  # the whole team at once
                self._set(who, energy=fight.fighters[who].energy + energy)
                if colour:
                    self._set(who, mana=mana.plus(fight.fighters[who].mana, colour, amount))
                    self._say(who, "+" + names.mana_of(colour, amount), glyphs.MANA[colour])
            case events.Channelled(who, colour, amount) | events.ManaGained(who, colour, amount):
                self._set(who, mana=mana.plus(fight.fighters[who].mana, colour, amount))
                self._say(who, "+" + names.mana_of(colour, amount), glyphs.MANA[colour])
                yield from self._well_up(who, glyphs.MANA[colour], caster=who)
            case events.Stacked(item):
                stage.change(replace(fight, stack=(*fight.stack, item)))
                self._effects.ring(self._chest(item.owner), glyphs.tint(item.ability), 1)
                yield Beat(0.3)
            case events.Resolved(item, targets):
                # The card stays up until it lands, to say what is in the air.
                yield from self._acting.deliver(item, targets)
                stage.change(replace(fight, stack=fight.stack[:-1]))
            case events.Fizzled(item) | events.Countered(item):
                stage.change(replace(fight, stack=fight.stack[:-1]))
                countered = isinstance(event, events.Countered)
                top = Vector2(stage.view.centerx, stage.view.top + 110) / UNIT
                self._effects.spray(SPRAYS["spark" if countered else "dust"], top, 40, 2)
                self._effects.say(_("Countered") if countered else _("Fizzles"), top, theme.BAD, 40)
                yield Beat(0.6)

    def _boons_and_banes(self, event: Event) -> Script:
        fight = self._fight
        match event:
            case events.Healed(who, amount):
                self._set(who, endurance=fight.fighters[who].endurance + amount)
                if amount:
                    self._say(who, f"+{amount}", theme.GOOD, NUMBERS)
                yield from self._well_up(who, theme.GOOD, 0.3)
            case events.Shielded(who, amount):
                self._set(who, shield=fight.fighters[who].shield + amount)
                yield from self._mark(
                    who, _("Shield {amount}").format(amount=amount), glyphs.SHIELD
                )
            case events.ShieldFaded(who):
                self._set(who, shield=0)
            case events.Afflicted(who, lasting):
                self._set(who, lasting=(*fight.fighters[who].lasting, lasting))
                yield from self._mark(
                    who, cards.kind_name(lasting.kind), glyphs.LASTING_COLOURS[lasting.kind]
                )
            case events.Cleansed(who):
                yield from self._mark(who, cards.kind_name("cleanse"), glyphs.SHIELD)
            case events.ApDrained(who, amount):
                yield from self._mark(who, _("−{amount} AP").format(amount=amount), glyphs.ENERGY)
            case events.ManaDrained(who, lost):
                yield from self._mark(
                    who, _("−{amount} mana").format(amount=sum(lost)), glyphs.ENERGY
                )
            case events.CoverRaised(side, amount):
                yield from self._acting.regroup(fight.with_cover(side, fight.cover(side) + amount))
                self._effects.spray(SPRAYS["dust"], self._stage.spot(side).feet / UNIT, 24, 3)
                yield from self._mark(side, f"+{amount}", theme.TEXT)

    def _homebrew(self, event: Event) -> Script:
        fight = self._fight
        match event:
            case events.ApGained(who, amount):
                yield from self._mark(who, _("+{amount} AP").format(amount=amount), theme.GOLD)
            case events.EnergyGained(who, amount):
                self._set(who, energy=fight.fighters[who].energy + amount)
                words = _("+{amount} energy").format(amount=amount)
                yield from self._mark(who, words, glyphs.ENERGY)
            case events.StatusGiven(who, borne):
                had = {each.status.id: each for each in fight.fighters[who].statuses}
                self._set(who, statuses=tuple((had | {borne.status.id: borne}).values()))
                yield from self._mark(who, title(borne.status), glyphs.status_colour(borne.status))
            case events.StatusEnded(who, status):
                kept = (each for each in fight.fighters[who].statuses if each.status != status)
                self._set(who, statuses=tuple(kept))
                words = _("{status} ends").format(status=title(status))
                yield from self._mark(who, words, theme.QUIET)
            case events.Triggered(item, targets):
                yield from self._fire(item, targets)
            case events.Summoned(_owner, who, arrival):
                yield from self._arrive(who, arrival)

    def _fire(self, item: Item, targets: tuple[Target, ...]) -> Script:
        def show(progress: float) -> None:
            self._stage.firing = item, progress

        self._effects.ring(self._chest(item.owner), theme.GOLD, 1.6)
        self._effects.spray(SPRAYS["spark"], self._chest(item.owner), 24, 1.4)
        yield Beat(1, show)
        yield from self._acting.deliver(item, targets)
        self._stage.firing = None

    def _arrive(self, who: FighterId, arrival: Fighter) -> Script:
        stage, fighters = self._stage, self._fight.fighters

        def rise(progress: float) -> None:
            stage.arriving[who] = ease_out(progress)

        rise(0)
        joined = (*fighters[:who], arrival, *fighters[who + 1 :])
        yield from self._acting.regroup(replace(self._fight, fighters=joined))
        self._effects.spray(SPRAYS["shadow"], stage.spot(who).feet / UNIT, 36, 2.5)
        self._effects.ring(self._chest(who), glyphs.ENERGY, 1.4)
        yield Beat(0.45, rise)
        del stage.arriving[who]

    def _sink(self, who: FighterId) -> Script:
        if self._fight.fighters[who].standing:
            yield from self._acting.perform(who, "fall", 0.36)
            self._set(who, condition="down")
        yield Beat(0.22, lambda progress: self._stage.arriving.update({who: 1 - progress}))
        del self._stage.arriving[who]

    def _celebrate(self, winner: Side | None) -> Script:
        cheering = self._fight.standing(winner) if winner else []
        for beat in self._announce(_("The fight is over."), theme.GOLD, 1.5):

            def show(progress: float, banner: Beat = beat) -> None:
                if banner.show:
                    banner.show(progress)
                for who in cheering:
                    leaps = progress * 2.3 - 0.1 * (who % 3)
                    self._acting.pose(who, "cheer", leaps % 1 if 0 < leaps < 2 else 1)

            yield Beat(beat.seconds, show)

    def _pass_turn(self) -> Script:
        fighter = self._fight.active
        why = ", ".join(title(status) for status in fighter.bearing if status.forbids)
        words = _("{status}: {fighter} loses the turn")
        yield from self._announce(
            words.format(status=why, fighter=fighter.sheet.name), theme.GOLD, 1.3
        )

    def _life(self, event: Event) -> Script:
        fight = self._fight
        match event:
            case events.Damaged():
                yield from self._hit(event)
            case events.WentDown(who, falls, line):
                yield from self._acting.perform(who, "fall", 0.42)
                self._effects.spray(SPRAYS["dust"], self._stage.spot(who).feet / UNIT, 26, 3)
                fallen = fight.with_fighter(
                    who,
                    condition="down",
                    falls=falls,
                    line=fight.fighters[who].line if fight.sheet(who).minion else line,
                    shield=0,
                    lasting=(),
                    statuses=(),
                    turns_down=0,
                )
                yield from self._acting.regroup(fallen)
            case events.Lingered(who):
                self._set(who, turns_down=fight.fighters[who].turns_down + 1)
                self._effects.ring(self._chest(who), theme.BAD, 1)
                yield Beat(0.5)
            case events.Died(who):
                self._effects.spray(SPRAYS["shadow"], self._chest(who), 60, 3)
                yield from self._sink(who) if fight.sheet(who).minion else [Beat(0.4)]
                dead = fight.with_fighter(who, condition="dead", revival=None)
                yield from self._acting.regroup(dead)
            case events.RevivalBegan(reviver, patient):
                self._set(patient, revival=Revival(reviver, 0))
                yield from self._well_up(patient, theme.GOOD, caster=reviver)
            case events.RevivalFailed(reviver, patient):
                self._set(patient, revival=None)
                for along in range(9):
                    at = self._chest(reviver).lerp(self._chest(patient), along / 8)
                    self._effects.spray(SPRAYS["earth"], at, 7, 3)
                yield from self._mark(patient, _("Revival broken"), theme.BAD)
            case events.Rose(who, endurance):
                self._set(who, condition="standing", endurance=endurance, revival=None)
                self._effects.ring(self._chest(who), theme.GOOD, 1.8)
                yield from self._acting.perform(who, "get-up", 0.55)
            case events.FightEnded(result):
                self._stage.change(replace(fight, stack=()))
                yield from self._celebrate(None if result == "draw" else result)

    def _set(self, who: FighterId, **changes: object) -> None:
        self._stage.change(self._fight.with_fighter(who, **changes))

    def _chest(self, target: Target) -> Vector2:
        return self._stage.spot(target).chest / UNIT

    def _say(self, target: Target, text: str, colour: str, size: float = WORDS) -> None:
        # Against the sky: over a figure's own colours, or its tags, the words are lost.
        figure = tags.with_tags(self._fight, target, self._stage.spot(target))
        y = max(figure.top - size * 0.3, self._stage.view.top + 70)
        self._effects.say(text, Vector2(figure.centerx, y) / UNIT, colour, size)

    def _mark(self, target: Target, text: str, colour: str) -> Script:
        self._effects.ring(self._chest(target), colour, 1.3)
        self._say(target, text, colour)
        yield Beat(0.3)

    def _well_up(
        self, who: FighterId, colour: str, seconds: float = 0.55, caster: FighterId | None = None
    ) -> Script:
        spray = Spray((colour, "#FFFFFF"), "glow", 0.3, 0.4, -7, 0.7)
        feet = self._stage.spot(who).feet / UNIT

        def show(progress: float) -> None:
            if caster is not None:
                self._acting.pose(caster, "cast", progress)
            for turn in (0, math.pi):
                self._effects.spray(spray, feet + (0.75 * math.cos(progress * 14 + turn), 0.1))

        yield Beat(seconds, show)

    def _hit(self, hit: events.Damaged) -> Script:
        target = hit.target
        if hit.absorbed:
            self._say(target, _("Shield −{amount}").format(amount=hit.absorbed), glyphs.SHIELD)
        if hit.lost or not hit.absorbed:
            self._say(target, f"−{hit.lost}", "#FFE2D0", NUMBERS)
        self._effects.spray(
            SPRAYS["fire" if hit.cause == "burn" else "spark"], self._chest(target), 22, 2
        )
        if isinstance(target, int):
            shield = self._fight.fighters[target].shield - hit.absorbed
            self._set(target, endurance=hit.left, shield=shield)
        yield from self._acting.reel(target, hurt=bool(hit.lost))
        if isinstance(target, str):
            after = self._fight.with_cover(target, hit.left)
            if not hit.left:
                self._effects.spray(SPRAYS["earth"], self._chest(target), 50, 4)
            yield from self._acting.regroup(after)
