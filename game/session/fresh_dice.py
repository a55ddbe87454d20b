"""The dice of a new game."""

import secrets

from game.machine.dice import Dice


def fresh_dice() -> Dice:
    return Dice(secrets.randbits(62))
