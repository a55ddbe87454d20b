"""What the players of a fight can say, as data."""

from typing import final

from game.content.abilities import Colour, Mana
from game.machine.prompts import Answer
from game.machine.sides import Side
from game.rules.combat.position import FighterId, Target


class Command(Answer, frozen=True):
    fighter: FighterId


class Reposition(Command, frozen=True, tag="reposition"):
    pass


class Channel(Command, frozen=True, tag="channel"):
    colour: Colour


class Attack(Command, frozen=True, tag="attack"):
    target: Target


class Cast(Command, frozen=True, tag="cast"):
    ability: int  # an index into the sheet's `knows`
    target: Target | None = None
    payment: Mana | None = None  # none: as C10 pays unless the player chooses


class UseInnate(Command, frozen=True, tag="use-innate"):
    ability: int  # an index into the sheet's `innate`
    target: Target | None = None
    x: int = 0


class Revive(Command, frozen=True, tag="revive"):
    patient: FighterId


class Improvise(Command, frozen=True, tag="improvise"):
    text: str


class NextPhase(Command, frozen=True, tag="next-phase"):
    pass


class EndTurn(Command, frozen=True, tag="end-turn"):
    pass


class LetGo(Answer, frozen=True, tag="let-go"):
    skip: bool = False  # and the team's further windows, until its next turn


@final
class Surrender(Answer, frozen=True, tag="surrender"):
    side: Side
