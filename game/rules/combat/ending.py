"""C15 and C16: the end of a fight, and the losers' fate."""

from collections.abc import Iterable, Sequence
from itertools import dropwhile

from msgspec.structs import replace

from game.machine.prompts import NOT_NOW, Answer, Done, Event, Pause, Prompt, Refusal
from game.machine.sides import Result, Side, other
from game.machine.state import Step, Table
from game.rules.combat import endurance, events
from game.rules.combat.position import FATES, Fate, Fight, FighterId
from game.rules.combat.reasons import Why


def finish(fight: Fight, table: Table, result: Result, how: events.Ending) -> Fight:
    table.tell(events.FightEnded(result, how))
    for who, fighter in enumerate(fight.fighters):
        if fighter.condition == "down":
            fight = endurance.rise(fight, table, who, 1)
    table.end_game()
    if fight.brawl:
        table.then(Aftermath())
    elif result != "draw":
        table.then(Judgement(result))
    return replace(fight, result=result, phase="over", stack=(), chain=None)


def finish_if_decided(fight: Fight, table: Table) -> Fight:
    if fight.result:
        return fight
    left = None
    for each in fight.fighters:
        if each.condition == "standing":
            if left and each.side != left:
                return fight
            left = each.side
    return finish(fight, table, left or "draw", "nobody-standing")


def left_standing(fight: Fight, side: Side, story: Iterable[Event]) -> int:
    """How many stand, or stood when it ended: before the downed got up and any were slain."""
    if not fight.result:
        return len(fight.standing(side))
    aftermath = dropwhile(lambda event: not isinstance(event, events.FightEnded), story)
    risen = {event.fighter for event in aftermath if isinstance(event, events.Rose)}
    return sum(who not in risen for who in _survivors(fight, side))


def _survivors(fight: Fight, side: Side) -> list[FighterId]:
    """Those who were alive when it ended, even if slain since."""
    team = fight.team(side)
    return [who for who in team if fight.fighters[who].alive or fight.fighters[who].fate]


def losers(fight: Fight) -> list[FighterId]:
    """Those who were alive when their team lost."""
    if fight.result is None or fight.result == "draw" or fight.brawl:
        return []
    return _survivors(fight, other(fight.result))


def seal_fate(fight: Fight, table: Table, who: FighterId, fate: Fate) -> Fight:
    table.tell(events.FateSealed(who, fate))
    if fate == "slain":
        return fight.with_fighter(
            who, fate=fate, condition="dead", endurance=0, shield=0, lasting=()
        )
    left = max(1, fight.fighters[who].endurance)
    return fight.with_fighter(who, fate=fate, condition="standing", endurance=left)


class Judge(Answer, frozen=True, tag="judge"):
    fighter: FighterId
    fate: Fate


class Judging(Prompt[Judge | Done], frozen=True, tag="judging"):
    """`Done` spares the rest."""

    side: Side

    @property
    def teams(self) -> tuple[Side, ...]:
        return (self.side,)

    def pending(self, fight: Fight) -> list[FighterId]:
        return [who for who in losers(fight) if not fight.fighters[who].fate]

    def answers(self, fight: Fight) -> Sequence[Judge | Done]:
        return [Done(), *(Judge(who, fate) for who in self.pending(fight) for fate in FATES)]

    def refusal(self, fight: Fight, answer: Answer) -> Refusal | None:
        if isinstance(answer, Judge):
            return None if answer.fighter in self.pending(fight) else Refusal(Why.NOT_A_LOSER)
        return None if isinstance(answer, Done) else NOT_NOW


class Judgement(Step, frozen=True, tag="judgement"):
    winners: Side

    def run(self, fight: Fight, table: Table) -> Fight:
        prompt = Judging(self.winners)
        answer = table.ask(prompt) if prompt.pending(fight) else Done()
        if isinstance(answer, Judge):
            table.then(self)
            return seal_fate(fight, table, answer.fighter, answer.fate)
        for who in prompt.pending(fight):
            fight = seal_fate(fight, table, who, "spared")
        return fight


class BrawlOver(Pause, frozen=True, tag="brawl-over"):
    """The table sees how the brawl ended before the match goes on."""


class Aftermath(Step, frozen=True, tag="aftermath"):
    def run(self, fight: Fight, table: Table) -> Fight:
        table.ask(BrawlOver())
        return fight
