"""The DM's last word in a fight."""

from collections.abc import Collection
from typing import Any, Literal

from msgspec.structs import replace

from game.content.abilities import COLOURS, Colour, Line, Mana
from game.content.names import spare_name
from game.content.sheets import MAX_TEAM_SIZE, Character, Club, with_id
from game.machine.prompts import Misfit, Refusal
from game.machine.sides import Result, Side
from game.machine.state import Edit, State, Table
from game.rules.combat import endurance, events, mana
from game.rules.combat.ending import finish, finish_if_decided, losers, seal_fate
from game.rules.combat.position import FATAL_FALL, Fate, Fight, Fighter, FighterId, fresh_fighter
from game.rules.combat.reasons import Why
from game.rules.combat.targets import absence
from game.rules.rulings import DmEdit, range_refusal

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
        sheet = replace(self.sheet, id=fighter.sheet.id)
        return fight.with_fighter(self.fighter, sheet=sheet, endurance=now)


class RemoveFighter(FighterEdit, frozen=True, tag="dm-remove-fighter"):
    def run(self, fight: Fight, table: Table) -> Fight:
        fight = endurance.stop_revival(fight, table, self.fighter)
        fight = endurance.interrupt(fight, table, self.fighter)
        fight = fight.with_fighter(
            self.fighter, condition="gone", endurance=0, lasting=(), shield=0
        )
        return finish_if_decided(fight, table)


class BringIn(DmEdit, frozen=True, tag="dm-bring-in"):
    sheet: Character
    side: Side

    def misfit(self, fight: Fight) -> Refusal | None:
        return Refusal(Why.TEAM_FULL) if len(fight.team(self.side)) >= MAX_TEAM_SIZE else None

    def run(self, fight: Fight, table: Table) -> Fight:
        name = spare_name(self.sheet.name, (each.sheet.name for each in fight.fighters))
        ids = [each.sheet.id for each in fight.fighters]
        sheet = as_newcomer(replace(self.sheet, name=name), fight.club(self.side), ids, fight.brawl)
        return replace(fight, fighters=(*fight.fighters, fresh_fighter(sheet, self.side)))


class JoinBrawl(BringIn, frozen=True, tag="dm-join-brawl"):
    """What bringing in comes to for a player of the match, who stays who they are."""

    mana: Mana

    def run(self, fight: Fight, table: Table) -> Fight:
        fighter = replace(fresh_fighter(self.sheet, self.side), mana=self.mana)
        return replace(fight, fighters=(*fight.fighters, fighter))


def as_newcomer(sheet: Character, club: Club, taken: Collection[str], brawl: bool) -> Character:
    """With an id that nobody has, not even in the match that a brawl cannot see."""
    sheet = with_id(sheet, club)
    return with_id(replace(sheet, id=f"{sheet.id}-brawl") if brawl else sheet, club, taken)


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
