"""Who sits at the table."""

from typing import Literal, get_args

from msgspec import Struct

Level = Literal["random", "easy", "normal", "hard"]  # of a computer player

LEVELS: tuple[Level, ...] = get_args(Level)


class Seat(Struct, frozen=True):
    """How one team likes to play. It changes nothing in the game itself."""

    real_dice: bool = False
    level: Level | None = None  # of the computer that plays it, if one does
    stops: tuple[str, ...] = ()  # the phases, "upkeep" or "end", in whose windows it is asked
