"""C5 and C6: rounds, turns and their phases, and how a fight starts."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from game.content.abilities import EffectKind
from game.content.definitions import fitted_in
from game.content.sheets import Team, with_ids
from game.machine.prompts import Event
from game.machine.sides import SIDES, Side, other
from game.machine.state import State, Step, Table, start
from game.rules.combat import endurance, events, statuses, triggers
from game.rules.combat.acting import Decide, enter
from game.rules.combat.catching_up import CatchUp
from game.rules.combat.ending import finish, finish_if_decided
from game.rules.combat.forming import Form
from game.rules.combat.house_rules import CombatRules
from game.rules.combat.position import (
    Battlefield,
    Fight,
    Fighter,
    FighterId,
    Lasting,
    Turn,
    fresh_fighter,
)
from game.rules.combat.resolving import Fire, go_on
from game.rules.combat.stack import Window


def fitted(fighters: Sequence[Fighter]) -> tuple[Fighter, ...]:
    """With one meaning for each id that their sheets carry."""
    found: list[Fighter] = []
    for each in fighters:
        found.append(replace(each, sheet=fitted_in(each.sheet, [f.sheet for f in found])))
    return tuple(found)


def muster(
    field: Battlefield,
    home: Team,
    away: Team,
    rules: CombatRules,
    first: Side = "home",
    dm: bool = False,
) -> Fight:
    fighters = tuple(
        fresh_fighter(sheet, side)
        for side, team in zip(SIDES, with_ids(home, away), strict=True)
        for sheet in team.characters
    )
    return Fight(field, rules, (home.club, away.club), fitted(fighters), field.cover, first, dm=dm)


def from_lines(fight: Fight) -> tuple[State[Fight], list[Event]]:
    """Start with each team choosing its lines."""
    forming = Form(fight.first), Form(other(fight.first))
    return start(fight, *forming, CatchUp(), Open(), Begin())


def from_turn(fight: Fight, who: FighterId | None = None) -> tuple[State[Fight], list[Event]]:
    """Start as a fighter's turn is about to begin: the first fighter's, unless one is named."""
    return start(fight, *[Open()] * (who is None and fight.round == 1), Begin(who))


def from_decision(fight: Fight) -> tuple[State[Fight], list[Event]]:
    """Go on from a main or attack phase with an empty stack."""
    return start(fight, Resume())


class Resume(Step, frozen=True, tag="resume"):
    def run(self, fight: Fight, table: Table) -> Fight:
        table.tell(events.RoundBegan(fight.round))
        table.then(Decide(), Window(), EndEffects(), NextFighter())
        return finish_if_decided(fight, table)


class Open(Step, frozen=True, tag="open"):
    def run(self, fight: Fight, table: Table) -> Fight:
        fight = triggers.set_off(fight, "fight_starts", *fight.team("home"), *fight.team("away"))
        return go_on(fight, table) if fight.chain else fight


class Begin(Step, frozen=True, tag="begin"):
    fighter: FighterId | None = None

    def run(self, fight: Fight, table: Table) -> Fight:
        table.tell(events.RoundBegan(fight.round))
        order = fight.order[0 if self.fighter is None else fight.order.index(self.fighter) :]
        who = next((each for each in order + fight.order if fight.fighters[each].alive), 0)
        table.then(Upkeep(who))
        return finish_if_decided(fight.with_turn(active=who), table)


class Upkeep(Step, frozen=True, tag="upkeep"):
    fighter: FighterId
    streak: int = 1

    def run(self, fight: Fight, table: Table) -> Fight:
        who, fighter = self.fighter, fight.fighters[self.fighter]
        table.tell(events.FighterTurnBegan(who))
        skipping = fight.skipping and tuple(side for side in fight.skipping if side != fighter.side)
        fight = replace(
            fight, turn=Turn(who, fight.turn.number + 1, streak=self.streak), skipping=skipping
        )
        fight = statuses.count_down(fight, who)
        if fighter.shield:
            table.tell(events.ShieldFaded(who))
            fight = fight.with_fighter(who, shield=0)
        burns = fighter.lasting and any(each.kind == "burn" for each in fighter.lasting)
        if burns or triggers.awaits_upkeep(fight, who):
            table.then(Window())
        table.then(UpkeepEffects(), Decide(), Window(), EndEffects(), NextFighter())
        return enter(fight, table, "upkeep")


def _count_down(fight: Fight, *kinds: EffectKind) -> tuple[Fight, list[Lasting]]:
    """Takes a turn off the active fighter's effects of these kinds, and says which they were."""
    lasting = fight.fighters[fight.turn.active].lasting
    if not lasting:
        return fight, []
    aged = (replace(each, turns=each.turns - (each.kind in kinds)) for each in lasting)
    fight = fight.with_fighter(fight.turn.active, lasting=tuple(e for e in aged if e.turns))
    return fight, [each for each in lasting if each.kind in kinds]


def _burn_once(fight: Fight, table: Table) -> Fight:
    who, lasting = fight.turn.active, list(fight.active.lasting)
    index, burn = next(each for each in enumerate(lasting) if each[1].due)
    lasting[index : index + 1] = [Lasting("burn", burn.amount, burn.turns - 1)] * (burn.turns > 1)
    fight = fight.with_fighter(who, lasting=tuple(lasting))
    return endurance.hurt(fight, table, who, burn.amount, "burn")


class UpkeepEffects(Step, frozen=True, tag="upkeep-effects"):
    """Burns, triggers and the refill. It comes back after each chain."""

    stage: Literal["start", "burns", "refill"] = "start"

    def run(self, fight: Fight, table: Table) -> Fight:
        who = fight.turn.active
        if self.stage == "start" and fight.fighters[who].lasting:
            due = (replace(each, due=each.kind == "burn") for each in fight.active.lasting)
            fight = fight.with_fighter(who, lasting=tuple(due))
        while (lasting := fight.fighters[who].lasting) and any(each.due for each in lasting):
            if (fight := _burn_once(fight, table)).chain:
                table.then(Fire(), UpkeepEffects("burns"))
                return fight
            if (fight := finish_if_decided(fight, table)).result:
                return fight
        if self.stage != "refill" and (fight := triggers.set_off(fight, "upkeep", who)).chain:
            table.then(Fire(), UpkeepEffects("refill"))
            return fight
        fighter = fight.fighters[who]
        fight = fight.having(who, replace(fighter, ap=fighter.refill, drained=0, gained=0))
        acts = fighter.condition == "standing" and not fight.turn.fell
        return enter(fight, table, "main" if acts else "end")


class EndEffects(Step, frozen=True, tag="end-effects"):
    after_triggers: bool = False

    def run(self, fight: Fight, table: Table) -> Fight:
        who = fight.turn.active
        if not self.after_triggers:
            fight, aged = _count_down(fight, "regen")
            for each in aged:
                fight = endurance.heal(fight, table, who, each.amount)
            if (fight := triggers.set_off(fight, "end", who)).chain:
                table.then(Fire(), EndEffects(after_triggers=True))
                return fight
        # After the triggers, since what they lay is given a spare turn to lose here.
        fight = _count_down(fight, "strengthen", "weaken")[0]
        for patient in endurance.due_to_rise(fight):
            fight = endurance.rise(fight, table, patient)
        if fight.active.condition == "down" and not fight.turn.fell:
            fight = endurance.linger(fight, table, who)
        return fight


def following(fight: Fight) -> list[FighterId]:
    """Who has still to take a turn in this round."""
    now, side = fight.turn.active, fight.active.side
    allies, rivals, leads = [], [], side == fight.first
    for who, each in enumerate(fight.fighters):
        if each.side != side:
            if leads and each.alive:
                rivals.append(who)
        elif who > now and each.alive:
            allies.append(who)
    return allies + rivals


class NextFighter(Step, frozen=True, tag="next-fighter"):
    def run(self, fight: Fight, table: Table) -> Fight:
        fight, turn = statuses.run_out(fight, table), fight.turn
        fighter = fight.fighters[turn.active]
        if turn.streak < fighter.sheet.turns_a_round and fighter.standing:
            table.then(Upkeep(turn.active, turn.streak + 1))
            return fight
        if waiting := following(fight):
            table.then(Upkeep(waiting[0]))
            return fight
        if 0 < fight.rules.round_limit <= fight.round:
            return finish(fight, table, "draw", "round-limit")
        table.then(Begin())
        return replace(fight, round=fight.round + 1)
