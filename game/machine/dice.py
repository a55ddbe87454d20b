"""The game's own dice: one source of answers, outside the machine."""

import hashlib

from msgspec import Struct

from game.machine.chance import Chance, Face


class Dice(Struct, frozen=True):
    seed: int
    preset: dict[int, tuple[int, ...]] = {}  # by roller: a scenario's dice, which come first
    named: dict[str, tuple[int, ...]] = {}  # the same by folded name, for those yet to come


def seeded_face(seed: int, prompt: Chance) -> Face:
    """The same prompt in the same turn always gets the same face, so undo never rolls afresh."""
    name = "|".join(map(str, (seed, prompt.turn, *prompt.key)))
    digest = hashlib.blake2b(name.encode(), digest_size=8).digest()
    return Face(int.from_bytes(digest) % prompt.sides + 1)
