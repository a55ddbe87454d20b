"""The faces of the DM's dice."""

from msgspec.structs import replace

from game.content.amounts import throw_of
from game.machine.chance import Draw
from game.machine.dice import seeded_face
from game.rules.dm_dice import Throwing, amount_refusal
from game.session.awaited import Moments


def with_faces(edit: Throwing, moments: Moments, seed: int) -> Throwing:
    """They go by how many throws came before, so undo never rolls afresh."""
    throw = throw_of(edit.amount)
    if not throw or amount_refusal(edit.amount):
        return edit
    before = sum(isinstance(each.answer, Throwing) and bool(each.answer.faces) for each in moments)
    draws = (Draw(before, "dm", throw.sides, index) for index in range(throw.dice))
    return replace(edit, faces=tuple(seeded_face(seed, draw).number for draw in draws))
