"""An ability or a trigger as it takes effect, and the chain that follows (H2 to H5, and H8)."""

from msgspec.structs import replace

from game.content.abilities import NAMING_KINDS, OWNER_KINDS, PLAIN_KINDS, Ability, Effect, worth
from game.content.amounts import throw_of
from game.machine.state import Step, Table
from game.rules.combat import endurance, events, statuses, targets, throwing, triggers
from game.rules.combat.effects import EFFECTS
from game.rules.combat.ending import finish_if_decided
from game.rules.combat.position import Fight, FighterId, Item, Target
from game.rules.rulings import Lending


class Interpreting(Lending, frozen=True, tag="by-dm"):
    """H5: the DM does what the card's text says, and says when that is done."""

    item: Item
    targets: tuple[Target, ...]


class ByDm(Step, frozen=True, tag="ask-dm"):
    item: Item
    targets: tuple[Target, ...]

    def run(self, fight: Fight, table: Table) -> Fight:
        table.ask(Interpreting(self.item, self.targets))
        return fight


class Landing(Step, frozen=True, tag="landing"):
    """The effects from `first` on. It goes on the agenda where the game must wait between two."""

    item: Item
    targets: tuple[Target, ...]
    falls: tuple[int, ...]  # everyone's, when it began
    saved: tuple[FighterId, ...] = ()
    dealt: int = 0
    first: int = 0

    @property
    def ability(self) -> Ability:
        assert self.item.ability is not None
        return self.item.ability

    def run(self, fight: Fight, table: Table) -> Fight:
        ability, dealt = self.ability, self.dealt
        for index, effect in enumerate(ability.effects[self.first :], self.first):
            if effect.kind == "counter":
                table.tell(events.Countered(fight.stack[-1]))
                fight = replace(fight, stack=fight.stack[:-1])
            elif not (reached := self._reached(fight, effect)):
                continue
            elif effect.kind == "by_dm":
                table.then(ByDm(self.item, reached), replace(self, first=index + 1, dealt=dealt))
                return fight
            elif index > self.first and throw_of(effect.amount):
                # So the table sees what has landed, and an edit in mid-throw cannot undo it.
                table.then(replace(self, first=index, dealt=dealt))
                return fight
            else:
                fight, lost = self._land(fight, table, effect, reached, dealt)
                dealt += 0 if ability.when else lost
        if ability.cost is not None:
            fight = triggers.set_off(fight, "casts", self.item.owner)
        return go_on(fight, table)

    def _reached(self, fight: Fight, effect: Effect) -> tuple[Target, ...]:
        # A team has one cover, however many fighters the ability lands on.
        if effect.on_self or effect.kind in OWNER_KINDS:
            return (self.item.owner,) if self._takes(fight, effect, self.item.owner) else ()
        spared = self.saved if effect.saved == "none" else ()
        reached: tuple[Target, ...] = ()
        for target in self.targets:
            if target not in spared and self._takes(fight, effect, target):
                reached += (target,)
        return reached

    def _takes(self, fight: Fight, effect: Effect, target: Target) -> bool:
        if isinstance(target, str):
            harms = effect.kind in ("damage", "by_dm")
            return harms and not effect.only_if and fight.cover(target) > 0
        fighter, is_trigger = fight.fighters[target], bool(self.ability.when)
        if effect.only_if and not statuses.meets(fighter, effect.only_if):
            return False
        if is_trigger and effect.kind in (*OWNER_KINDS, "by_dm"):
            return True
        if fighter.falls > self.falls[target]:
            return False  # whoever goes down skips the rest, even a revival
        reaches_downed = ("revive",) if is_trigger else ("revive", "move", "by_dm")
        return fighter.standing or (fighter.alive and effect.kind in reaches_downed)

    def _land(
        self, fight: Fight, table: Table, effect: Effect, reached: tuple[Target, ...], dealt: int
    ) -> tuple[Fight, int]:
        """Also returns the endurance that fighters lost to it."""
        owner, x, lost = self.item.owner, self.item.x, 0
        written = (
            x if effect.amount == "X" else dealt if effect.amount == "dealt" else effect.amount
        )
        fight, amount = throwing.throw(fight, table, owner, written)
        whole = effect
        if str in (type(effect.amount), type(effect.turns), type(effect.count)):
            turns = None if effect.turns is None else worth(effect.turns, x)
            whole = replace(effect, amount=amount, turns=turns, count=worth(effect.count, x))
        halves = effect.saved == "half" and effect.kind not in (*PLAIN_KINDS, *NAMING_KINDS)
        for target in reached:
            if isinstance(target, str):
                fight = endurance.hurt(fight, table, target, amount, "ability", owner)
                continue
            had = fight.fighters[target].endurance
            landed = (
                replace(whole, amount=amount // 2) if halves and target in self.saved else whole
            )
            fight = EFFECTS[effect.kind](fight, table, target, landed, owner)
            lost += max(0, had - fight.fighters[target].endurance)
        return fight, lost


def take_effect(
    fight: Fight, table: Table, item: Item, struck: tuple[Target, ...], dealt: int = 0
) -> Fight:
    assert item.ability is not None
    saved: tuple[FighterId, ...] = ()
    if save := item.ability.save:
        rivals = (who for who in struck if isinstance(who, int) and who != item.owner)
        standing = [who for who in rivals if fight.fighters[who].standing]
        saved = tuple(who for who in standing if throwing.saves(fight, table, who, save))
        fight = fight.with_turn(throws=fight.turn.throws + 1)
    falls = tuple([fighter.falls for fighter in fight.fighters])
    return Landing(item, struck, falls, saved, dealt).run(fight, table)


def go_on(fight: Fight, table: Table) -> Fight:
    """With the chain, if there is one. C15 waits for its end."""
    if fight.chain is None:
        return finish_if_decided(fight, table)
    table.then(Fire())
    return fight


class Fire(Step, frozen=True, tag="fire"):
    def run(self, fight: Fight, table: Table) -> Fight:
        fight, pending = triggers.take_next(fight)
        if pending is None:
            return finish_if_decided(fight, table)
        is_aimed = pending.trigger.target == "other"
        item = Item(pending.bearer, pending.other if is_aimed else None, pending.trigger)
        struck = () if is_aimed and pending.other is None else targets.struck(fight, item)
        if not struck:
            return go_on(fight, table)
        table.tell(events.Triggered(item, struck))
        return take_effect(fight, table, item, struck, pending.dealt)
