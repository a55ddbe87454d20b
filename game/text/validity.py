"""The faults of abilities, sheets and teams, in words."""

from collections.abc import Iterable

from game.content.validity import LENGTHS, Fault, Flaw
from game.text.translation import _


def fault_text(fault: Fault) -> str:
    """For a file, with the mend."""
    if fault.flaw in (Flaw.TOO_FEW, Flaw.TOO_MANY):
        key = str(fault.place[-1])
        words = {
            "effects": _("List 1 to {most} effects."),
            "traits": _("List {most} traits at most."),
            "triggers": _("List {most} triggers at most."),
            "characters": _("A team has 1 to 6 characters. Add or remove some."),
        }
        return words.get(key, _("List {most} abilities at most.")).format(most=LENGTHS[key][1])
    return {
        Flaw.NOT_ONE_PRICE: _(
            "Give it either a cost (learned) or an energy (innate), and not both."
        ),
        Flaw.X_UNSET: _("Only an ability whose energy is “-X” can use X. Write a number."),
        Flaw.ON_SELF: _("This effect cannot land on its owner. Remove this key."),
        Flaw.COUNTER_NOT_ALONE: _("A counter is an ability’s only effect. Remove the others."),
        Flaw.COUNTER_AIM: _("A counter, and nothing else, has the target “stack”."),
        Flaw.COUNTER_INNATE: _("An innate ability is never a response. Give a counter a cost."),
        Flaw.REVIVE_AIM: _("An ability that revives needs the target “downed”."),
        Flaw.NOT_LEARNED: _("“{name}” is innate. List it under innate."),
        Flaw.NOT_INNATE: _("“{name}” is learned. List it under knows."),
        Flaw.NOT_AN_AMOUNT: _(
            "“{name}” does not fit. Write a whole number from 0 to 999, or dice such as "
            "“2d6+1”: 1 to 20 dice of 2 to 100 sides."
        ),
        Flaw.NO_SAVE: _("This ability has no save. Give it one, or remove this key."),
        Flaw.COUNTER_CONDITION: _("A counter takes no condition."),
        Flaw.COUNTER_TRIGGER: _("A trigger does not use the stack, so it cannot counter."),
        Flaw.SPEED_IN_FIVES: _("Speed is in feet. Write a multiple of 5."),
        Flaw.THROWS_ONLY: _("What blocks throws also blocks steps. Add “steps”."),
        Flaw.LEARNED_EVOLVES: _("Only an innate ability evolves. Remove this key."),
        Flaw.NO_NAME: _("Type a name."),
        Flaw.NAME_TAKEN: _("“{name}” is used twice. Rename one."),
    }[fault.flaw].format(name=fault.name)


def why_not(faults: Iterable[Fault]) -> str | None:
    """For a form, which refuses the change that would bring these faults."""
    if (fault := next(iter(faults), None)) is None:
        return None
    if fault.flaw in (Flaw.TOO_FEW, Flaw.TOO_MANY):
        key, full = str(fault.place[-1]), _("That is {most} already. Take one away first.")
        few, many = {
            "effects": (
                _("An ability needs at least one effect."),
                _("An ability has {most} effects at most."),
            ),
            "characters": (
                _("A team needs at least one character."),
                _("A team has six characters at most."),
            ),
        }.get(key, (full, full))
        return (few if fault.flaw is Flaw.TOO_FEW else many).format(most=LENGTHS[key][1])
    return {
        Flaw.COUNTER_NOT_ALONE: _("A counter is an ability’s only effect."),
        Flaw.COUNTER_AIM: _("A counter, and nothing else, aims at the item below it on the stack."),
        Flaw.COUNTER_INNATE: _("An innate ability is never a response."),
        Flaw.REVIVE_AIM: _("An ability that revives aims at a downed ally."),
        Flaw.NAME_TAKEN: _("That name is taken."),
    }.get(fault.flaw) or fault_text(fault)
