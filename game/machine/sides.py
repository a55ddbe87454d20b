"""The two teams of any game, and the names by which games are told apart."""

from typing import Literal, get_args

Game = Literal["match", "combat"]
Side = Literal["home", "away"]
Result = Literal["home", "away", "draw"]

SIDES: tuple[Side, ...] = get_args(Side)
STARTING_WITH: dict[Side, tuple[Side, Side]] = {"home": ("home", "away"), "away": ("away", "home")}


def other(side: Side) -> Side:
    return "away" if side == "home" else "home"
