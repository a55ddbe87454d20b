"""The DM's last word in a fight."""

from typing import Any, Literal, Self

from msgspec.structs import replace

from game.content.abilities import COLOURS, Colour, Line, Mana
from game.content.definitions import Definitions, carrying_also, fitted_in
from game.content.sheets import Character
from game.content.statuses import Status
from game.content.validity import RANGES
from game.machine.prompts import Misfit, Refusal
from game.machine.sides import Result, Side
from game.machine.state import Edit, State, Table
from game.rules.combat import arrivals, endurance, events, mana, statuses
from game.rules.combat.ending import finish, finish_if_decided, losers, seal_fate
from game.rules.combat.position import FATAL_FALL, Fate, Fight, Fighter, FighterId, fresh_fighter
from game.rules.combat.reasons import Why
from game.rules.combat.targets import absence, standing_refusal
from game.rules.rulings import DmEdit, marked, marker_refusal, range_refusal

Gauge = Literal["endurance", "shield", "ap", "energy"] | Colour

GAUGES: tuple[Gauge, ...] = ("endurance", "shield", "ap", "energy", *COLOURS)
MAX_GAUGE = 999


def reading(fighter: Fighter, gauge: Gauge) -> int:
    if gauge in COLOURS:
        return fighter.mana[COLOURS.index(gauge)]
    return int(getattr(fighter, gauge))


def ceiling(fighter: Fighter, gauge: Gauge) -> int:
    if gauge == "shield" and not fighter.standing:
        return 0  # C13
    return fighter.sheet.endurance if gauge == "endurance" else MAX_GAUGE


class FighterEdit(DmEdit, frozen=True):
    fighter: FighterId

    def misfit(self, fight: Fight) -> Refusal | None:
        return (
            self.value_misfit(fight)
            if self.fighter in fight.order
            else Refusal(Why.NO_SUCH_FIGHTER)
        )

    def value_misfit(self, fight: Fight) -> Refusal | None:
        return None


class SetGauge(FighterEdit, frozen=True, tag="dm-set-gauge"):
    gauge: Gauge
    value: int

    def value_misfit(self, fight: Fight) -> Refusal | None:
        return range_refusal(self.value, 0, ceiling(fight.fighters[self.fighter], self.gauge))

    def run(self, fight: Fight, table: Table) -> Fight:
        who, fighter = self.fighter, fight.fighters[self.fighter]
        for colour in COLOURS:
            if self.gauge == colour:
                change = self.value - reading(fighter, colour)
                return fight.with_fighter(who, mana=mana.plus(fighter.mana, colour, change))
        if self.gauge != "endurance" or fighter.standing == bool(self.value):
            return fight.with_fighter(who, **{self.gauge: self.value})
        if fighter.standing:
            return finish_if_decided(endurance.go_down(fight, table, who), table)
        # This raises even the dead, who are then one fall from dying again.
        fight = fight.with_fighter(who, falls=min(fighter.falls, FATAL_FALL - 1))
        return endurance.rise(fight, table, who, self.value)


class SetLine(FighterEdit, frozen=True, tag="dm-set-line"):
    line: Line

    def run(self, fight: Fight, table: Table) -> Fight:
        table.tell(events.ChangedLine(self.fighter, self.line))
        return fight.with_fighter(self.fighter, line=self.line)


class Providence(FighterEdit, frozen=True, tag="dm-providence"):
    def value_misfit(self, fight: Fight) -> Refusal | None:
        standing = fight.fighters[self.fighter].standing
        return Refusal(Why.NOT_DOWN, self.fighter) if standing else absence(fight, self.fighter)

    def run(self, fight: Fight, table: Table) -> Fight:
        return endurance.rise(fight, table, self.fighter)


class ForbidRevival(FighterEdit, frozen=True, tag="dm-forbid-revival"):
    forbidden: bool = True

    def run(self, fight: Fight, table: Table) -> Fight:
        if self.forbidden:
            fight = endurance.stop_revival(fight, table, self.fighter)
        return fight.with_fighter(self.fighter, beyond_help=self.forbidden)


class SetFighterSheet(FighterEdit, frozen=True, tag="dm-set-fighter-sheet"):
    sheet: Character

    def run(self, fight: Fight, table: Table) -> Fight:
        fighter = fight.fighters[self.fighter]
        unhurt = fighter.endurance == fighter.sheet.endurance
        now = self.sheet.endurance if unhurt else min(fighter.endurance, self.sheet.endurance)
        others = [each.sheet for each in fight.fighters]
        sheet = carrying_also(fitted_in(self.sheet, others), fighter.sheet)
        sheet = replace(sheet, id=fighter.sheet.id)
        return fight.with_fighter(self.fighter, sheet=sheet, endurance=now)


class RemoveFighter(FighterEdit, frozen=True, tag="dm-remove-fighter"):
    def run(self, fight: Fight, table: Table) -> Fight:
        fight = endurance.stop_revival(fight, table, self.fighter)
        fight = endurance.interrupt(fight, table, self.fighter)
        fight = fight.with_fighter(
            self.fighter, condition="gone", endurance=0, lasting=(), statuses=(), shield=0
        )
        return finish_if_decided(fight, table)


class BringIn(DmEdit, frozen=True, tag="dm-bring-in"):
    sheet: Character
    side: Side

    def misfit(self, fight: Fight) -> Refusal | None:
        return None if arrivals.has_room(fight, self.side) else Refusal(Why.TEAM_FULL)

    def run(self, fight: Fight, table: Table) -> Fight:
        return arrivals.join(fight, self.sheet, self.side)


class JoinBrawl(BringIn, frozen=True, tag="dm-join-brawl"):
    """What bringing in comes to for a player of the match, who stays who they are."""

    mana: Mana

    def run(self, fight: Fight, table: Table) -> Fight:
        sheet = fitted_in(self.sheet, [each.sheet for each in fight.fighters])
        fighter = replace(fresh_fighter(sheet, self.side), mana=self.mana)
        return replace(fight, fighters=(*fight.fighters, fighter))


class GiveStatus(FighterEdit, frozen=True, tag="dm-give-status"):
    """`bearer` is a blank sheet with the status as its trait, and so carries what that names."""

    bearer: Character
    turns: int | None = None

    @classmethod
    def of(cls, who: FighterId, status: Status, turns: int | None, known: Definitions) -> Self:
        return cls(who, known.equip(Character("", traits=(status,))), turns)

    @property
    def status(self) -> Status:
        return self.bearer.traits[0]

    def value_misfit(self, fight: Fight) -> Refusal | None:
        why_not = standing_refusal(fight, self.fighter)
        return why_not or range_refusal(self.turns or 0, *RANGES["status_turns"])

    def run(self, fight: Fight, table: Table) -> Fight:
        bearer = fitted_in(self.bearer, [each.sheet for each in fight.fighters])
        sheet = carrying_also(fight.sheet(self.fighter), bearer)
        fight = fight.with_fighter(self.fighter, sheet=sheet)
        return statuses.give(fight, table, self.fighter, bearer.traits[0], self.turns)


class ClearStatus(FighterEdit, frozen=True, tag="dm-clear-status"):
    status: str

    def run(self, fight: Fight, table: Table) -> Fight:
        return statuses.end(fight, table, self.fighter, lambda each: each.status.id == self.status)


class MarkFighter(FighterEdit, frozen=True, tag="dm-mark-fighter"):
    text: str
    on: bool = True

    def value_misfit(self, fight: Fight) -> Refusal | None:
        return marker_refusal(fight.fighters[self.fighter].markers, self.text, self.on)

    def run(self, fight: Fight, table: Table) -> Fight:
        markers = marked(fight.fighters[self.fighter].markers, self.text, self.on)
        return fight.with_fighter(self.fighter, markers=markers)


class Hide(FighterEdit, frozen=True, tag="dm-hide"):
    hidden: bool = True

    def run(self, fight: Fight, table: Table) -> Fight:
        return fight.with_fighter(self.fighter, hidden=self.hidden)


class SetCover(DmEdit, frozen=True, tag="dm-set-cover"):
    side: Side
    endurance: int

    def misfit(self, fight: Fight) -> Refusal | None:
        return range_refusal(self.endurance, 0, MAX_GAUGE)

    def run(self, fight: Fight, table: Table) -> Fight:
        return fight.with_cover(self.side, self.endurance)


class EndFight(DmEdit, frozen=True, tag="dm-end-fight"):
    result: Result

    def run(self, fight: Fight, table: Table) -> Fight:
        return finish(fight, table, self.result, "dm")


class SetFate(Edit, frozen=True, tag="dm-set-fate"):
    fighter: FighterId
    fate: Fate

    def refusal(self, state: State[Any]) -> Refusal | None:
        if not state.position.dm:
            return Refusal(Misfit.NO_DM)
        return None if self.fighter in losers(state.position) else Refusal(Why.NOT_A_LOSER)

    def run(self, fight: Fight, table: Table) -> Fight:
        return seal_fate(fight, table, self.fighter, self.fate)
