"""A free-form action in a fight, at an AP cost that the DM sets."""

from functools import partial

from game.machine.state import Step, Table
from game.rules.combat import throwing
from game.rules.combat.position import Fight, FighterId
from game.rules.rulings import Adjudicating, Apply, Attempted, Deny, Ruled, Ruling, roll_check


class Improvisation(Step, frozen=True, tag="improvisation"):
    fighter: FighterId
    text: str

    def run(self, fight: Fight, table: Table) -> Fight:
        who, able = self.fighter, fight.dm and fight.fighters[self.fighter].standing
        table.tell(Attempted(who, self.text))
        ruling = table.ask(Adjudicating(who, self.text)) if able else Deny()
        if isinstance(ruling, Deny):
            table.tell(Ruled(who, None))
            return fight
        table.then(ImprovisedCheck(who, self.text, ruling))
        return fight.with_fighter(who, ap=max(0, fight.fighters[who].ap - ruling.ap))


class ImprovisedCheck(Step, frozen=True, tag="improvised-check"):
    fighter: FighterId
    text: str
    ruling: Ruling

    def run(self, fight: Fight, table: Table) -> Fight:
        turn, count = throwing.dice_turn(fight), fight.turn.improvised
        modifiers = partial(throwing.modifiers, fight)
        success = roll_check(table, self.ruling, self.fighter, modifiers, turn, count)
        table.tell(Ruled(self.fighter, success))
        table.then(Apply(self.fighter, self.text, success))
        return fight.with_turn(improvised=count + 1)
