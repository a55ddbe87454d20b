"""The figures' own movements: how each attacks, casts, is struck, falls and changes place."""

import math
from collections.abc import Callable
from typing import Literal

from pygame import Vector2
from pygame.math import lerp

from game.content.sheets import Character
from game.rules.combat.position import Fight, FighterId, Item, Target
from game.ui.gfx.animation import Beat, Script, arch, ease
from game.ui.gfx.effects import SPRAYS, Effects
from game.ui.gfx.figures.acts import Act
from game.ui.gfx.figures.drawing import hand
from game.ui.play.combat import glyphs
from game.ui.play.combat.ranks import rig_for
from game.ui.play.combat.stage import UNIT, Doing, Missile, Stage
from game.ui.play.cues import ELEMENT_OF

Manner = Literal["blow", "arrow", "throw", "bolt", "spell"]

_ACTS: dict[Manner, Act] = {"arrow": "shoot", "throw": "strike", "bolt": "shoot", "spell": "cast"}
_BOWS = ("bow", "crossbow")
_FOCUSES = ("staff", "book", "flame", "lantern", "branch", "none")
_RAISED, _CONTACT = 0.35, 0.56  # how far through its act a blow is drawn back, and lands
_IMPACT = 0.08  # seconds for which a blow that lands holds everything still
_STRIDE = 260  # units run in one cycle of the legs


def manner_of(sheet: Character, item: Item, targets: tuple[Target, ...]) -> Manner:
    """A weapon does attacks, and innate abilities that wound one rival. The rest is magic."""
    card, look = item.ability, sheet.look
    wounds = card is None or any(effect.kind == "damage" for effect in card.effects)
    if not wounds or (card and (card.cost or card.target != "rival")) or not targets:
        return "spell"
    if sheet.weapon == "melee" and not (card and card.reach):
        return "blow"
    if look.beast:
        return "arrow" if sheet.figure == "archer" else "bolt"
    return "arrow" if look.weapon in _BOWS else "spell" if look.weapon in _FOCUSES else "throw"


def _wounds_at_once(sheet: Character, item: Item) -> bool:
    """With no dice first."""
    if item.ability is None:
        return isinstance(sheet.damage, int)
    first = item.ability.effects[0]
    plain = first.kind == "damage" and not (item.ability.save or first.only_if)
    return plain and isinstance(first.amount, int)


class Acting:
    def __init__(self, stage: Stage, effects: Effects) -> None:
        self._stage, self._effects = stage, effects

    def _beat(self, seconds: float, show: Callable[[float], object]) -> Beat:
        """With reduced motion it takes as long, and everyone stands still."""
        return Beat(seconds, None if self._effects.still else show)

    def pose(self, who: FighterId, act: Act, progress: float) -> None:
        """At its end, they are at rest again."""
        if progress >= 1 or self._effects.still:
            self._stage.doing.pop(who, None)
        elif self._stage.fight.fighters[who].standing:
            self._stage.doing[who] = Doing(act, progress)

    def perform(
        self, who: FighterId, act: Act, seconds: float, start: float = 0, end: float = 1
    ) -> Script:
        yield Beat(seconds, lambda at: self.pose(who, act, lerp(start, end, at)))

    def deliver(self, item: Item, targets: tuple[Target, ...]) -> Script:
        owner = self._stage.fight.fighters[item.owner]
        manner = manner_of(owner.sheet, item, targets)
        if manner == "blow" and owner.standing:
            yield from self._charge(item.owner, targets[0])
            if not _wounds_at_once(owner.sheet, item):
                yield Beat(_IMPACT)
                yield Beat(0.28, self._withdraw)
                self._stage.withdrawal = None
            return
        act = _ACTS.get(manner, "cast")
        if manner == "spell":
            self._effects.ring(self._hand(item.owner, act) / UNIT, glyphs.tint(item.ability), 0.7)
        yield from self.perform(item.owner, act, 0.3, end=_CONTACT)
        yield from self._fly(item, targets, manner)

    def _hand(self, who: FighterId, act: Act) -> Vector2:
        fight, spot = self._stage.fight, self._stage.spot(who)
        held = hand(rig_for(fight, who), act, _CONTACT, fight.side(who) == "away")
        return spot.feet + Vector2(held) * spot.size

    def _fly(self, item: Item, targets: tuple[Target, ...], manner: Manner) -> Script:
        stage, card, act = self._stage, item.ability, _ACTS.get(manner, "cast")
        ends = [stage.spot(target).chest for target in targets if target != item.owner]
        start, colour = self._hand(item.owner, act), glyphs.tint(card)
        magic = manner not in ("arrow", "throw")
        trail = SPRAYS[ELEMENT_OF.get((card and card.colour) or "", "spark")]

        def show(progress: float) -> None:
            self.pose(item.owner, act, lerp(_CONTACT, 1, progress))
            stage.missiles = []
            for end in ends:
                way = end - start
                rise = abs(way.x) * (0.06 if manner == "arrow" else 0.12)
                at = start + way * progress - (0, rise * arch(progress))
                heading = way - (0, rise * (4 - 8 * progress))
                stage.missiles.append(Missile("orb" if magic else "arrow", colour, at, heading))
                if magic or card:
                    self._effects.spray(trail, at / UNIT, 2, 1.5)

        yield Beat(0.34 if magic and ends else 0.24, show)
        stage.missiles = []

    def _run(self, who: Target, start: Vector2, end: Vector2, progress: float) -> None:
        """Both are measured from their own place."""
        stage, way = self._stage, end - start
        stage.shifts[who] = start + way * progress
        if isinstance(who, str) or not stage.fight.fighters[who].standing:
            return
        if progress >= 1:
            stage.doing.pop(who, None)
        else:
            cycles = min(2, way.length() / _STRIDE)
            backwards = (way.x < 0) == (stage.fight.side(who) == "home") and abs(way.x) > 90
            stage.doing[who] = Doing("run", progress * cycles % 1, backwards)

    def _charge(self, who: FighterId, target: Target) -> Script:
        stage, home = self._stage, Vector2()
        own, other = stage.spot(who), stage.spot(target)
        way = other.feet - own.feet + (0, 2)
        way.x -= math.copysign(0.6 * own.height * own.size + 0.3 * other.body.width, way.x)
        near = way * 0.82

        def swing(progress: float) -> None:
            stage.shifts[who] = near.lerp(way, progress) - (0, 16 * arch(progress))
            self.pose(who, "strike", lerp(_RAISED - 0.1, _CONTACT, progress**2))

        def withdraw(progress: float) -> None:
            if progress < 0.25:
                self.pose(who, "strike", lerp(_CONTACT, 0.9, progress * 4))
            else:
                self._run(who, way, home, ease((progress - 0.25) / 0.75))

        self._effects.spray(SPRAYS["dust"], own.feet / UNIT, 8, 1.5)
        yield self._beat(
            min(0.3, 0.1 + way.length() / 3000), lambda at: self._run(who, home, near, at)
        )
        yield self._beat(0.2, swing)
        stage.withdrawal = None if self._effects.still else withdraw

    def _withdraw(self, progress: float) -> None:
        if self._stage.withdrawal:
            self._stage.withdrawal(progress)

    def reel(self, target: Target, hurt: bool) -> Script:
        """Whoever struck the blow runs back meanwhile."""
        stage = self._stage
        back = -1 if stage.fight.side(target) == "home" else 1

        def show(progress: float) -> None:
            shake = 12 * math.cos(progress * 16) * (1 - progress) ** 2
            stage.shifts[target] = Vector2(back * shake, 0)
            if isinstance(target, int) and hurt:
                self.pose(target, "flinch", lerp(0.2, 1, progress))
            self._withdraw(progress)

        def hold(_progress: float) -> None:
            show(0)
            stage.flashing = target if hurt else None

        yield self._beat(_IMPACT, hold)
        stage.flashing = None
        yield self._beat(0.36 if stage.withdrawal else 0.26, show)
        stage.withdrawal = None

    def regroup(self, fight: Fight) -> Script:
        """Everyone runs from where they stood to where they stand now."""
        stage, before = self._stage, self._stage.layout.spots
        stage.change(fight)
        spots = stage.layout.spots
        gaps = {t: before[t].feet - spots[t].feet for t in spots if t in before}
        gaps = {target: gap for target, gap in gaps.items() if gap.length() > 1}

        def show(progress: float) -> None:
            for target, gap in gaps.items():
                self._run(target, gap, Vector2(), ease(progress))

        yield self._beat(0.38 if gaps else 0.05, show)
