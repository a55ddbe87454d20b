"""What a computer player comes up with."""

from enum import Enum
from typing import NamedTuple

from game.machine.prompts import Answer


class Advice(NamedTuple):
    answer: Answer
    motive: Enum  # why, for a hint
