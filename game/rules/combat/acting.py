"""C7 to C11 and C14: what a fighter does in their main and attack phases."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import repeat
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.content.abilities import Colour, Line
from game.content.statuses import Forbidden, Status
from game.machine.prompts import NOT_NOW, Answer, Misfit, Prompt, Refusal
from game.machine.sides import SIDES, STARTING_WITH, Side, other
from game.machine.state import Decision, Table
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
_MOVING_ON = (NextPhase, EndTurn)
_SURRENDERS = {side: (Surrender(side), Surrender(other(side))) for side in SIDES}
_DEEDS: dict[type[Command], Forbidden] = {
    Attack: "attack",
    Channel: "channel",
    Reposition: "reposition",
    Revive: "revive",
    UseInnate: "innate",
}


def enter(fight: Fight, table: Table, phase: Phase) -> Fight:
    if phase == fight.phase:
        return fight
    table.tell(events.PhaseBegan(phase))
    return replace(fight, phase=phase)


def other_line(line: Line) -> Line:
    return "back" if line == "front" else "front"


class _Means(NamedTuple):
    """All that decides which kinds of command the active fighter can give."""

    who: FighterId
    bearing: tuple[Status, ...]
    ap: int
    phase: Phase
    attacked: bool
    channel_cost: int


def _means(fight: Fight) -> tuple[Any, ...]:
    turn = fight.turn
    fighter, cost = fight.fighters[turn.active], mana.channel_cost(fight)
    return turn.active, fighter.bearing, fighter.ap, fight.phase, turn.attacked, cost


def _cost(kind: type[Command], channel_cost: int) -> int:
    return channel_cost if kind is Channel else int(kind in (Reposition, Attack, Revive))


def ap_cost(fight: Fight, kind: type[Command]) -> int:
    return _cost(kind, mana.channel_cost(fight))


@lru_cache(maxsize=4096)
def _kind_refusals(*means: Any) -> dict[type[Command], Refusal | None]:
    return {kind: _kind_refusal(_Means(*means), kind) for kind in Command.__subclasses__()}


def _kind_refusal(means: _Means, kind: type[Command]) -> Refusal | None:
    who = means.who
    if any(_DEEDS.get(kind) in status.forbids for status in means.bearing):
        return Refusal(Why.FORBIDDEN, who)
    if kind is Attack:
        if means.attacked:
            return Refusal(Why.ALREADY_ATTACKED, who)
        if means.phase not in ("main", "attack"):
            return Refusal(Why.ATTACK_PHASE_PAST, who)
    elif means.phase not in MAIN_PHASES:
        return Refusal(Why.MAIN_ONLY, who)
    cost = _cost(kind, means.channel_cost)
    return Refusal(Why.NO_AP, who, number=cost) if means.ap < cost else None


def kind_refusal(fight: Fight, who: FighterId, kind: type[Command]) -> Refusal | None:
    """Why a fighter can give no command of this kind in their turn, whatever its target."""
    if who != fight.turn.active or fight.fighters[who].condition != "standing":
        return targets.standing_refusal(fight, who) or Refusal(Why.NOT_THEIR_TURN, who)
    return None if kind in _MOVING_ON else _kind_refusals(*_means(fight))[kind]


def _revive_refusal(fight: Fight, patient: FighterId) -> Refusal | None:
    if why_not := targets.patient_refusal(fight, patient):
        return why_not
    return Refusal(Why.BEING_REVIVED, patient) if fight.fighters[patient].revival else None


def command_refusal(fight: Fight, command: Command) -> Refusal | None:
    if type(command) is Cast:
        return casting.cast_refusal(fight, command)
    why_not = kind_refusal(fight, command.fighter, type(command))
    if why_not or type(command) in _MOVING_ON:
        return why_not
    match command:
        case Channel():
            return None if command.colour in fight.field.mana else Refusal(Why.COLOUR_NOT_OFFERED)
        case UseInnate():
            return casting.innate_refusal(fight, command)
        case Attack(who, target):
            return targets.strike_refusal(fight, who, target)
        case Revive(patient=patient):
            return _revive_refusal(fight, patient)
        case Improvise() if not fight.dm:
            return Refusal(Misfit.NO_DM)
    return None


def turn_commands(fight: Fight) -> list[Command]:
    """What only the active fighter can do, apart from moving the turn on."""
    who = fight.turn.active
    found: list[Command] = []
    if fight.fighters[who].condition != "standing":
        return found
    refused = _kind_refusals(*_means(fight))
    if not refused[Attack]:
        found += map(Attack, repeat(who), targets.strikes(fight, who))
    if not refused[Channel]:
        found += _channellings(who, fight.field.mana)
    if not refused[Reposition]:
        found.append(Reposition(who))
    if not refused[Revive]:
        for patient, each in enumerate(fight.fighters):
            if each.condition == "down" and not _revive_refusal(fight, patient):
                found.append(Revive(who, patient))
    if not (refused[UseInnate] or fight.turn.used_innate):
        found += casting.innate_uses(fight, who)
    return found


@cache
def _channellings(who: FighterId, offered: tuple[Colour, ...]) -> tuple[Channel, ...]:
    return tuple(Channel(who, colour) for colour in offered)


class Acting(Prompt[Command | Surrender], frozen=True, tag="acting"):
    """The active fighter decides, and anyone standing may cast."""

    side: Side

    @property
    def teams(self) -> tuple[Side, ...]:
        return STARTING_WITH[self.side]

    def answers(self, fight: Fight) -> Sequence[Command | Surrender]:
        who = fight.turn.active
        moving_on, giving_up = (EndTurn(who), NextPhase(who)), _SURRENDERS[self.side]
        return [*moving_on, *turn_commands(fight), *casting.casts(fight), *giving_up]

    def refusal(self, fight: Fight, answer: Answer) -> Refusal | None:
        if isinstance(answer, Command):
            return command_refusal(fight, answer)
        return None if isinstance(answer, Surrender) else NOT_NOW


def perform(fight: Fight, table: Table, command: Command) -> Fight:
    if type(command) is Cast:
        return casting.cast(fight, table, command)
    if (kind := type(command)) in _MOVING_ON:
        return enter(fight, table, "end" if kind is EndTurn else _NEXT_PHASE[fight.phase])
    if type(command) is UseInnate:
        return casting.use_innate(fight, table, command)
    who, fighter = command.fighter, fight.fighters[command.fighter]
    ap = fighter.ap - ap_cost(fight, kind)
    match command:
        case Channel(colour=colour):
            gain = mana.channel_gain(fight, who)
            table.tell(events.Channelled(who, colour, gain))
            fight = fight.with_turn(channelled=fight.turn.channelled + 1)
            pool = mana.plus(fighter.mana, colour, gain)
            return fight.having(who, replace(fighter, ap=ap, mana=pool))
        case Reposition():
            table.tell(events.ChangedLine(who, other_line(fighter.line)))
            return fight.having(who, replace(fighter, ap=ap, line=other_line(fighter.line)))
        case Attack(target=target):
            fight = enter(fight.with_fighter(who, ap=ap), table, "attack").with_turn(attacked=True)
            return casting.put_on_stack(fight, table, Item(who, target))
        case Revive(patient=patient):
            table.tell(events.RevivalBegan(who, patient))
            fight = fight.with_fighter(who, ap=ap)
            fight = fight.with_fighter(patient, revival=Revival(who, fight.turn.number))
        case Improvise(text=text):
            table.then(Improvisation(who, text))
            return fight
    return enter(fight, table, "end")


def _is_cut_short(fight: Fight) -> bool:
    turn = fight.turn
    return fight.phase == "end" or turn.fell or fight.fighters[turn.active].condition != "standing"


class Decide(Decision, frozen=True, tag="decide"):
    """Runs until the turn goes to its end phase."""

    def prompt(self, fight: Fight) -> Acting | None:
        if _is_cut_short(fight) or (fight.phase == "attack" and fight.turn.attacked):
            return None
        return Acting(fight.fighters[fight.turn.active].side)

    def run(self, fight: Fight, table: Table) -> Fight:
        if _is_cut_short(fight):
            return enter(fight, table, "end")
        table.then(self)
        return enter(fight, table, "main2")

    def answered(
        self, fight: Fight, table: Table, prompt: Acting, answer: Command | Surrender
    ) -> Fight:
        if type(answer) is Surrender:
            return finish(fight, table, other(answer.side), "surrender")
        fight = perform(fight, table, answer)
        if fight.stack:
            table.then(Window(), self)
        elif fight.phase != "end":
            table.then(self)
        return fight
