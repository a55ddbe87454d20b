"""The DM's own dice, in both games."""

from typing import Any
from unicodedata import normalize

from game.content.amounts import Amount, throw_of
from game.content.validity import MAX_AMOUNT, RANGES
from game.machine.prompts import NOT_NOW, Refusal
from game.machine.state import Table
from game.rules.rulings import DmEdit, range_refusal


def amount_refusal(amount: Amount) -> Refusal | None:
    if isinstance(amount, int):
        return range_refusal(amount, 1, MAX_AMOUNT)
    if not (throw := throw_of(amount)):
        return NOT_NOW
    parts = (range_refusal(value, *RANGES[key]) for key, value in throw._asdict().items())
    return next(filter(None, parts), None)


def typed_amount(text: str) -> Amount | None:
    """A number or dice within the limits, however they were typed."""
    text = "".join(normalize("NFKC", text).split())
    is_number = text.isdecimal() and len(text) < 9
    amount: Amount = int(text) if is_number else str(throw_of(text) or "")
    return None if amount_refusal(amount) else amount


class Throwing(DmEdit, frozen=True, kw_only=True):
    """An edit with a number or dice.

    It holds its own faces, which the session fills in, so it can come in the middle of a roll.
    """

    amount: Amount
    faces: tuple[int, ...] = ()

    @property
    def total(self) -> int:
        throw = throw_of(self.amount)
        return max(0, sum(self.faces) + throw.bonus) if throw else int(self.amount)

    def misfit(self, position: Any) -> Refusal | None:
        return amount_refusal(self.amount)


class ThrowDice(Throwing, frozen=True, tag="dm-throw"):
    def run(self, position: Any, table: Table) -> Any:
        return position
