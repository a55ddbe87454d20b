"""What a computer player comes up with."""

from enum import Enum
from typing import NamedTuple

from game.machine.prompts import Answer

Own = frozenset[int] | None  # the characters to answer for; none is the whole team


def is_own(who: int, own: Own) -> bool:
    return own is None or who in own


class Advice(NamedTuple):
    answer: Answer
    motive: Enum  # why, for a hint
