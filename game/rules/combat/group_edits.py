"""The DM damages or heals several fighters at once."""

from msgspec.structs import replace

from game.machine.prompts import Refusal
from game.machine.state import Table
from game.rules.combat import endurance, events
from game.rules.combat.ending import finish_if_decided
from game.rules.combat.position import Fight, FighterId
from game.rules.combat.reasons import Why
from game.rules.combat.targets import standing_refusal
from game.rules.dm_dice import Throwing, amount_refusal


class GroupEdit(Throwing, frozen=True):
    """One throw counts for them all."""

    fighters: tuple[FighterId, ...]

    @property
    def group(self) -> list[FighterId]:
        return list(dict.fromkeys(self.fighters))

    def misfit(self, fight: Fight) -> Refusal | None:
        if not self.fighters or not set(self.fighters) <= set(fight.order):
            return Refusal(Why.NO_SUCH_FIGHTER)
        fallen = filter(None, (standing_refusal(fight, who) for who in self.fighters))
        return next(fallen, None) or amount_refusal(self.amount)


class Damage(GroupEdit, frozen=True, tag="dm-damage"):
    def run(self, fight: Fight, table: Table) -> Fight:
        chain = fight.chain
        for who in self.group:
            fight = endurance.hurt(fight, table, who, self.total, "dm")
        return finish_if_decided(replace(fight, chain=chain), table)  # H8: it sets off nothing


class Heal(GroupEdit, frozen=True, tag="dm-heal"):
    def run(self, fight: Fight, table: Table) -> Fight:
        for who in self.group:
            had = fight.fighters[who].endurance
            now = min(had + self.total, fight.sheet(who).endurance)
            table.tell(events.Healed(who, now - had, by_dm=True))
            fight = fight.with_fighter(who, endurance=now)
        return fight
