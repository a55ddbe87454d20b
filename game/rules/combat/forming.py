"""C3 and C5: choosing lines before the fight, and the colours to catch up in."""

from collections.abc import Sequence

from game.content.abilities import LINES, Colour, Line
from game.machine.prompts import NOT_NOW, Answer, Done, Prompt, Refusal
from game.machine.sides import Side
from game.machine.state import Decision, Table
from game.rules.combat.catching_up import catches_up, colour_of
from game.rules.combat.events import ChangedLine
from game.rules.combat.position import Fight, FighterId
from game.rules.combat.reasons import Why
from game.rules.combat.targets import absence


class ChooseLine(Answer, frozen=True, tag="choose-line"):
    fighter: FighterId
    line: Line


class ChooseColour(Answer, frozen=True, tag="choose-colour"):
    fighter: FighterId
    colour: Colour


class LeaveToDm(Answer, frozen=True, tag="leave-to-dm"):
    """The DM chooses for whoever has not."""


_Choice = ChooseLine | ChooseColour | LeaveToDm | Done


class Forming(Prompt[_Choice], frozen=True, tag="forming"):
    side: Side
    by_dm: bool = False

    @property
    def teams(self) -> tuple[Side, ...]:
        return () if self.by_dm else (self.side,)

    def pending(self, fight: Fight) -> list[FighterId]:
        team = fight.standing(self.side)
        return [who for who in team if not (self.by_dm and fight.fighters[who].chose_line)]

    def pickers(self, fight: Fight) -> list[FighterId]:
        """Those who may pick a colour now."""
        return self.pending(fight) if fight.field.mana and catches_up(fight, self.side) else []

    def answers(self, fight: Fight) -> Sequence[_Choice]:
        moves = [
            ChooseLine(who, line)
            for who in self.pending(fight)
            for line in LINES
            if line != fight.fighters[who].line
        ]
        colours = [
            ChooseColour(who, colour)
            for who, now in {who: colour_of(fight, who) for who in self.pickers(fight)}.items()
            for colour in fight.field.mana
            if colour != now
        ]
        return [Done(), *moves, *colours, *[LeaveToDm()] * (not self.refusal(fight, LeaveToDm()))]

    def refusal(self, fight: Fight, answer: Answer) -> Refusal | None:
        if isinstance(answer, ChooseColour):
            if not self.pickers(fight):
                return NOT_NOW
            if answer.colour not in fight.field.mana:
                return Refusal(Why.COLOUR_NOT_OFFERED)
        if isinstance(answer, ChooseLine | ChooseColour):
            if answer.fighter in self.pending(fight):
                return None
            if why_not := absence(fight, answer.fighter):
                return why_not
            ours = fight.side(answer.fighter) == self.side
            return Refusal(Why.LINE_CHOSEN if ours else Why.OTHER_TEAM, answer.fighter)
        if isinstance(answer, LeaveToDm) and fight.dm and not self.by_dm:
            return None
        return None if isinstance(answer, Done) else NOT_NOW


class Form(Decision, frozen=True, tag="form"):
    side: Side
    by_dm: bool = False

    def prompt(self, fight: Fight) -> Forming | None:
        prompt = Forming(self.side, self.by_dm)
        return prompt if prompt.pending(fight) and (fight.dm or not self.by_dm) else None

    def answered(self, fight: Fight, table: Table, prompt: Forming, answer: Answer) -> Fight:
        if isinstance(answer, LeaveToDm):
            table.then(Form(self.side, by_dm=True))
        elif isinstance(answer, ChooseColour):
            table.then(self)
            return fight.with_fighter(answer.fighter, picked=answer.colour)
        elif isinstance(answer, ChooseLine):
            table.then(self)
            table.tell(ChangedLine(answer.fighter, answer.line))
            return fight.with_fighter(answer.fighter, line=answer.line, chose_line=not self.by_dm)
        return fight
