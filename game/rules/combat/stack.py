"""C12: response windows, and the resolution of the top item."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.machine.prompts import NOT_NOW, Answer, Prompt, Refusal
from game.machine.sides import STARTING_WITH, Side, other
from game.machine.state import Decision, Step, Table
from game.rules.combat import casting, endurance, events, targets, throwing
from game.rules.combat.commands import Cast, Command, LetGo, Surrender
from game.rules.combat.ending import finish
from game.rules.combat.position import OPEN_PHASES, Fight, FighterId, Item
from game.rules.combat.reasons import Why
from game.rules.combat.resolving import go_on, take_effect


def window_order(fight: Fight) -> tuple[Side, Side]:
    """First the rivals of the top item's owner, or of the fighter whose turn it is."""
    side = fight.fighters[fight.stack[-1].owner if fight.stack else fight.turn.active].side
    return STARTING_WITH[other(side)]


class Responding(Prompt[Cast | LetGo | Surrender], frozen=True, tag="responding"):
    side: Side

    @property
    def teams(self) -> tuple[Side, ...]:
        return (self.side,)

    def everyone(self, fight: Fight) -> list[FighterId]:
        """Who could still respond in this window, on either team."""
        order = window_order(fight)
        sides = order[order.index(self.side) :]
        return [who for side in sides for who in casting.responders(fight, side)]

    def answers(self, fight: Fight) -> Sequence[Cast | LetGo | Surrender]:
        return [LetGo(), *casting.casts(fight, self.side), Surrender(self.side)]

    def refusal(self, fight: Fight, answer: Answer) -> Refusal | None:
        if type(answer) in (LetGo, Surrender):
            return None
        if not isinstance(answer, Cast):
            return Refusal(Why.STACK_WAITING) if isinstance(answer, Command) else NOT_NOW
        if why_not := casting.cast_refusal(fight, answer):
            return why_not
        ours = fight.side(answer.fighter) == self.side
        return None if ours else Refusal(Why.OTHER_TEAM, answer.fighter)


class Window(Decision, frozen=True, tag="window"):
    """Runs until the stack is empty and, in an upkeep or an end phase, both teams let that go."""

    passed: int = 0  # how many teams have let it go

    def prompt(self, fight: Fight) -> Responding | None:
        # C13: a fall in one's own upkeep leads straight to the end phase, and its window.
        cut_short = fight.phase == "upkeep" and fight.turn.fell
        if fight.stack or not (fight.phase in OPEN_PHASES or cut_short):
            for side in window_order(fight)[self.passed :]:
                if casting.responders(fight, side, most=1):
                    return Responding(side)
        return None

    def run(self, fight: Fight, table: Table) -> Fight:
        if fight.stack:
            table.then(Resolve(), Window())
        return fight

    def answered(
        self, fight: Fight, table: Table, prompt: Responding, answer: Cast | LetGo | Surrender
    ) -> Fight:
        if isinstance(answer, Cast):
            table.then(Window())
            return casting.cast(fight, table, answer)
        if type(answer) is Surrender:
            return finish(fight, table, other(answer.side), "surrender")
        side = prompt.side
        table.then(Window(window_order(fight).index(side) + 1))
        if answer.skip and side not in fight.skipping:
            return replace(fight, skipping=(*fight.skipping, side))
        return fight


def fizzle_reason(fight: Fight, item: Item) -> Refusal | None:
    """For an item that has just left the top of the stack."""
    if why_not := targets.standing_refusal(fight, item.owner):
        return why_not
    if fight.fighters[item.owner].forbids(casting.deed_of(item.ability)):
        return Refusal(Why.FORBIDDEN, item.owner)
    if item.ability:
        return targets.aim_refusal(fight, item.owner, item.ability, item.target, chosen=True)
    assert item.target is not None
    return targets.strike_refusal(fight, item.owner, item.target, chosen=True)


class Resolve(Step, frozen=True, tag="resolve"):
    def run(self, fight: Fight, table: Table) -> Fight:
        if not fight.stack:
            return fight
        item, fight = fight.stack[-1], replace(fight, stack=fight.stack[:-1])
        if why := fizzle_reason(fight, item):
            table.tell(events.Fizzled(item, Why(why.reason), why.who))
            return fight
        struck = targets.struck(fight, item)
        table.tell(events.Resolved(item, struck))
        if item.ability:
            return take_effect(fight, table, item, struck)
        if isinstance(victim := struck[0], str) or fight.fighters[victim].standing:
            striker = fight.fighters[item.owner]
            fight, damage = throwing.throw(fight, table, item.owner, striker.sheet.damage)
            damage = max(0, damage + striker.weapon_bonus)
            fight = endurance.hurt(fight, table, victim, damage, "attack", item.owner)
        else:
            fight = endurance.die(fight, table, victim, "finishing-blow")
        return go_on(fight, table)
