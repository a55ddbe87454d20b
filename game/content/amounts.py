"""H2: an amount is a number, dice such as "2d6+1", "X" or "dealt"."""

import re
from functools import lru_cache
from typing import NamedTuple

Amount = int | str

_DICE = re.compile(r"([0-9]{0,4})d([0-9]{1,4})([-+][0-9]{1,4})?")


class Throw(NamedTuple):
    dice: int
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    @property
    def lowest(self) -> int:
        return max(0, self.dice + self.bonus)

    @property
    def highest(self) -> int:
        return max(0, self.dice * self.sides + self.bonus)


@lru_cache(maxsize=1024)
def throw_of(amount: Amount) -> Throw | None:
    """The dice that it names, however they are spaced or capitalised."""
    found = _DICE.fullmatch("".join(str(amount).split()).lower().replace("−", "-"))
    return Throw(int(found[1] or 1), int(found[2]), int(found[3] or 0)) if found else None


def typical(amount: Amount) -> int:
    """A number as it is, and about the middle of dice. Anything else counts as 0."""
    if isinstance(amount, int):
        return amount
    throw = throw_of(amount)
    return max(0, throw.dice * (throw.sides + 1) // 2 + throw.bonus) if throw else 0
