"""C3: choosing lines before the fight."""

from collections.abc import Sequence

from game.content.abilities import LINES, Line
from game.machine.prompts import NOT_NOW, Answer, Done, Prompt, Refusal
from game.machine.sides import Side
from game.machine.state import Step, Table
from game.rules.combat.events import ChangedLine
from game.rules.combat.position import Fight, FighterId
from game.rules.combat.reasons import Why
from game.rules.combat.targets import absence


class ChooseLine(Answer, frozen=True, tag="choose-line"):
    fighter: FighterId
    line: Line


class LeaveToDm(Answer, frozen=True, tag="leave-to-dm"):
    """The DM chooses for whoever has not."""


class Forming(Prompt[ChooseLine | LeaveToDm | Done], frozen=True, tag="forming"):
    side: Side
    by_dm: bool = False

    @property
    def teams(self) -> tuple[Side, ...]:
        return () if self.by_dm else (self.side,)

    def pending(self, fight: Fight) -> list[FighterId]:
        team = fight.standing(self.side)
        return [who for who in team if not (self.by_dm and fight.fighters[who].chose_line)]

    def answers(self, fight: Fight) -> Sequence[ChooseLine | LeaveToDm | Done]:
        moves = [
            ChooseLine(who, line)
            for who in self.pending(fight)
            for line in LINES
            if line != fight.fighters[who].line
        ]
        return [Done(), *moves, *[LeaveToDm()] * (not self.refusal(fight, LeaveToDm()))]

    def refusal(self, fight: Fight, answer: Answer) -> Refusal | None:
        if isinstance(answer, ChooseLine):
            if answer.fighter in self.pending(fight):
                return None
            if why_not := absence(fight, answer.fighter):
                return why_not
            ours = fight.side(answer.fighter) == self.side
            return Refusal(Why.LINE_CHOSEN if ours else Why.OTHER_TEAM, answer.fighter)
        if isinstance(answer, LeaveToDm) and fight.dm and not self.by_dm:
            return None
        return None if isinstance(answer, Done) else NOT_NOW


class Form(Step, frozen=True, tag="form"):
    side: Side
    by_dm: bool = False

    def run(self, fight: Fight, table: Table) -> Fight:
        prompt = Forming(self.side, self.by_dm)
        if not prompt.pending(fight) or (self.by_dm and not fight.dm):
            return fight
        answer = table.ask(prompt)
        if isinstance(answer, LeaveToDm):
            table.then(Form(self.side, by_dm=True))
        elif isinstance(answer, ChooseLine):
            table.then(self)
            table.tell(ChangedLine(answer.fighter, answer.line))
            return fight.with_fighter(answer.fighter, line=answer.line, chose_line=not self.by_dm)
        return fight
