"""H2 and H3: the dice of a fight."""

from game.content.abilities import SavingThrow, Stat
from game.content.amounts import Amount, throw_of
from game.content.statuses import change
from game.machine.chance import Die, Modifier, Roll, Threw
from game.machine.state import Table
from game.rules.combat.position import Fight, FighterId


def dice_turn(fight: Fight) -> int:
    """A brawl shares its match's dice, so a fight's turns count downwards to stay apart."""
    return -fight.turn.number


def modifiers(fight: Fight, who: FighterId, stat: Stat) -> tuple[Modifier, ...]:
    fighter = fight.fighters[who]
    own = fighter.sheet.strength if stat == "str" else fighter.sheet.dexterity
    changes = ((status, change(status.changes, stat)) for status in fighter.bearing)
    borne = (Modifier("status", by, each.name, each.bundled) for each, by in changes if by)
    return Modifier(stat, own), *borne


def throw(fight: Fight, table: Table, who: FighterId, amount: Amount) -> tuple[Fight, int]:
    """A number, or the total of dice."""
    if isinstance(amount, int):
        return fight, amount
    dice, count = throw_of(amount), fight.turn.throws
    assert dice is not None
    asked = (
        Die(dice_turn(fight), "amount", who, dice.sides, index, dice.dice, count)
        for index in range(dice.dice)
    )
    threw = Threw(who, dice.sides, tuple(table.ask(die).number for die in asked), dice.bonus)
    table.tell(threw)
    return fight.with_turn(throws=count + 1), threw.total


def saves(fight: Fight, table: Table, who: FighterId, save: SavingThrow) -> bool:
    """The caller counts the throw, once for all who roll."""
    bonuses, count = modifiers(fight, who, save.stat), 2 * fight.turn.throws
    return table.roll(Roll(dice_turn(fight), "save", who, bonuses, save.dc, count=count)).success
