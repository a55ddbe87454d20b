"""C7 to C11 and C14: what a fighter does in their main and attack phases."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.content.abilities import Line
from game.content.statuses import Forbidden
from game.machine.prompts import NOT_NOW, Answer, Misfit, Prompt, Refusal
from game.machine.sides import Side, other
from game.machine.state import Step, Table
from game.rules.combat import casting, events, mana, targets
from game.rules.combat.commands import (
    Attack,
    Cast,
    Channel,
    Command,
    EndTurn,
    Improvise,
    NextPhase,
    Reposition,
    Revive,
    Surrender,
    UseInnate,
)
from game.rules.combat.ending import finish
from game.rules.combat.improvising import Improvisation
from game.rules.combat.position import MAIN_PHASES, Fight, FighterId, Item, Phase, Revival
from game.rules.combat.reasons import Why
from game.rules.combat.stack import Window

_NEXT_PHASE: dict[Phase, Phase] = {"main": "attack", "attack": "main2", "main2": "end"}
_DEEDS: dict[type[Command], Forbidden] = {
    Attack: "attack",
    Channel: "channel",
    Reposition: "reposition",
    Revive: "revive",
    UseInnate: "innate",
}


def enter(fight: Fight, table: Table, phase: Phase) -> Fight:
    if phase != fight.phase:
        table.tell(events.PhaseBegan(phase))
    return replace(fight, phase=phase)


def other_line(line: Line) -> Line:
    return "back" if line == "front" else "front"


def ap_cost(fight: Fight, kind: type[Command]) -> int:
    return (
        mana.channel_cost(fight) if kind is Channel else int(kind in (Reposition, Attack, Revive))
    )


def kind_refusal(fight: Fight, who: FighterId, kind: type[Command]) -> Refusal | None:
    """Why a fighter can give no command of this kind in their turn, whatever its target."""
    if why_not := targets.standing_refusal(fight, who):
        return why_not
    if who != fight.turn.active:
        return Refusal(Why.NOT_THEIR_TURN, who)
    if kind in _DEEDS and fight.active.forbids(_DEEDS[kind]):
        return Refusal(Why.FORBIDDEN, who)
    if kind is Attack:
        if fight.turn.attacked:
            return Refusal(Why.ALREADY_ATTACKED, who)
        if fight.phase not in ("main", "attack"):
            return Refusal(Why.ATTACK_PHASE_PAST, who)
    elif kind not in (NextPhase, EndTurn) and fight.phase not in MAIN_PHASES:
        return Refusal(Why.MAIN_ONLY, who)
    cost = ap_cost(fight, kind)
    return Refusal(Why.NO_AP, who, number=cost) if fight.active.ap < cost else None


def _revive_refusal(fight: Fight, patient: FighterId) -> Refusal | None:
    if why_not := targets.patient_refusal(fight, patient):
        return why_not
    return Refusal(Why.BEING_REVIVED, patient) if fight.fighters[patient].revival else None


def command_refusal(fight: Fight, command: Command) -> Refusal | None:
    if isinstance(command, Cast):
        return casting.cast_refusal(fight, command)
    if why_not := kind_refusal(fight, command.fighter, type(command)):
        return why_not
    match command:
        case Channel(colour=colour) if colour not in fight.field.mana:
            return Refusal(Why.COLOUR_NOT_OFFERED)
        case Improvise() if not fight.dm:
            return Refusal(Misfit.NO_DM)
        case Attack(who, target):
            return targets.strike_refusal(fight, who, target)
        case UseInnate():
            return casting.innate_refusal(fight, command)
        case Revive(patient=patient):
            return _revive_refusal(fight, patient)
    return None


def turn_commands(fight: Fight) -> list[Command]:
    """What only the active fighter can do, apart from moving the turn on."""
    who = fight.turn.active
    found: list[Command] = []
    if not kind_refusal(fight, who, Attack):
        reachable = targets.candidates(fight, who)
        found += [Attack(who, t) for t in reachable if not targets.strike_refusal(fight, who, t)]
    if not kind_refusal(fight, who, Channel):
        found += [Channel(who, colour) for colour in fight.field.mana]
    if not kind_refusal(fight, who, Reposition):
        found.append(Reposition(who))
    if not kind_refusal(fight, who, Revive):
        down = (each for each, fighter in enumerate(fight.fighters) if fighter.condition == "down")
        found += [Revive(who, patient) for patient in down if not _revive_refusal(fight, patient)]
    if not kind_refusal(fight, who, UseInnate):
        found += casting.innate_uses(fight, who)
    return found


class Acting(Prompt[Command | Surrender], frozen=True, tag="acting"):
    """The active fighter decides, and anyone standing may cast."""

    side: Side

    @property
    def teams(self) -> tuple[Side, ...]:
        return self.side, other(self.side)

    def answers(self, fight: Fight) -> Sequence[Command | Surrender]:
        who = fight.turn.active
        found: list[Command | Surrender] = [EndTurn(who), NextPhase(who), *turn_commands(fight)]
        for caster, fighter in enumerate(fight.fighters):
            if fighter.condition == "standing":
                found += casting.casts(fight, caster)
        return [*found, *map(Surrender, self.teams)]

    def refusal(self, fight: Fight, answer: Answer) -> Refusal | None:
        if isinstance(answer, Command):
            return command_refusal(fight, answer)
        return None if isinstance(answer, Surrender) else NOT_NOW


def perform(fight: Fight, table: Table, command: Command) -> Fight:
    who, fighter = command.fighter, fight.fighters[command.fighter]
    fight = fight.with_fighter(who, ap=fighter.ap - ap_cost(fight, type(command)))
    match command:
        case Reposition():
            table.tell(events.ChangedLine(who, other_line(fighter.line)))
            return fight.with_fighter(who, line=other_line(fighter.line))
        case Channel(colour=colour):
            gain = mana.channel_gain(fight, who)
            table.tell(events.Channelled(who, colour, gain))
            fight = fight.with_turn(channelled=fight.turn.channelled + 1)
            return fight.with_fighter(who, mana=mana.plus(fighter.mana, colour, gain))
        case Attack(target=target):
            fight = enter(fight, table, "attack").with_turn(attacked=True)
            return casting.put_on_stack(fight, table, Item(who, target))
        case Cast():
            return casting.cast(fight, table, command)
        case UseInnate():
            return casting.use_innate(fight, table, command)
        case Revive(patient=patient):
            table.tell(events.RevivalBegan(who, patient))
            fight = fight.with_fighter(patient, revival=Revival(who, fight.turn.number))
        case Improvise(text=text):
            table.then(Improvisation(who, text))
            return fight
        case NextPhase():
            return enter(fight, table, _NEXT_PHASE[fight.phase])
    return enter(fight, table, "end")


class Decide(Step, frozen=True, tag="decide"):
    """Runs until the turn goes to its end phase."""

    def run(self, fight: Fight, table: Table) -> Fight:
        if fight.phase == "end" or fight.turn.fell or not fight.active.standing:
            return enter(fight, table, "end")
        if fight.phase == "attack" and fight.turn.attacked:
            table.then(self)
            return enter(fight, table, "main2")
        answer = table.ask(Acting(fight.active.side))
        if isinstance(answer, Surrender):
            return finish(fight, table, other(answer.side), "surrender")
        fight = perform(fight, table, answer)
        table.then(*[Window()] * bool(fight.stack), self)
        return fight
