"""A fighter's commands sorted into what a menu offers, each with a reason if it is out."""

from typing import Literal, NamedTuple

from game.content.abilities import NAMED_AIMS
from game.machine.prompts import NOT_NOW, Refusal
from game.machine.state import State
from game.rules.combat import casting, targets
from game.rules.combat.acting import Acting, command_refusal, kind_refusal
from game.rules.combat.commands import Attack, Cast, Channel, Command, Reposition, Revive, UseInnate
from game.rules.combat.position import Fight, FighterId, Target
from game.rules.combat.reasons import Why
from game.rules.combat.stack import Responding

Kind = Literal["attack", "reposition", "channel", "revive", "cast", "innate"]

_COMMANDS: dict[Kind, type[Command]] = {
    "attack": Attack,
    "reposition": Reposition,
    "channel": Channel,
    "revive": Revive,
    "innate": UseInnate,
}


class Option(NamedTuple):
    kind: Kind
    ability: int = 0


class Choice(NamedTuple):
    legal: list[Command]  # an X is as large as it can be
    refused: dict[Target, Refusal]
    why_not: Refusal | None  # set when nothing of this kind is legal


def target_of(command: Command) -> Target | None:
    if isinstance(command, Attack | Cast | UseInnate):
        return command.target
    return command.patient if isinstance(command, Revive) else None


def _candidates(fight: Fight, who: FighterId, option: Option) -> list[Command]:
    fighter, everyone = fight.fighters[who], targets.candidates(fight, who)
    match option.kind:
        case "attack":
            return [Attack(who, target) for target in everyone]
        case "reposition":
            return [Reposition(who)]
        case "channel":
            return [Channel(who, colour) for colour in fight.field.mana]
        case "revive":
            return [Revive(who, patient) for patient in range(len(fight.fighters))]
    learned = option.kind == "cast"
    ability = (fighter.sheet.knows if learned else fighter.sheet.innate)[option.ability]
    aims: list[Target | None] = [*everyone] if ability.target in NAMED_AIMS else [None]
    if learned:
        return [Cast(who, option.ability, target) for target in aims]
    x = fighter.energy if ability.energy == "-X" else 0
    return [UseInnate(who, option.ability, target, x) for target in aims]


def _blanket_refusal(state: State[Fight], who: FighterId, option: Option) -> Refusal | None:
    fight, prompt, sheet = state.position, state.prompt, state.position.sheet(who)
    if not isinstance(prompt, Acting | Responding):
        return NOT_NOW
    if option.kind == "cast":
        why_not = casting.price_refusal(fight, who, sheet.knows[option.ability])
        past = isinstance(prompt, Responding) and who not in prompt.everyone(fight)
        if not why_not and past and who in casting.responders(fight, fight.side(who)):
            return Refusal(Why.OTHER_TEAM, who)
        return why_not
    if isinstance(prompt, Responding):
        return Refusal(Why.STACK_WAITING)
    why_not = kind_refusal(fight, who, _COMMANDS[option.kind])
    if option.kind == "innate":
        return why_not or casting.price_refusal(fight, who, sheet.innate[option.ability])
    return why_not


def choice(state: State[Fight], who: FighterId, option: Option) -> Choice:
    """In a window this covers the team that is asked second, too."""
    if why_not := _blanket_refusal(state, who, option):
        return Choice([], {}, why_not)
    fight = state.position
    verdicts = {each: command_refusal(fight, each) for each in _candidates(fight, who, option)}
    legal = [command for command, refusal in verdicts.items() if refusal is None]
    refused = {
        target: refusal
        for command, refusal in verdicts.items()
        if refusal and (target := target_of(command)) is not None
    }
    if legal:
        return Choice(legal, refused, None)
    reasons = set(filter(None, verdicts.values()))
    if option.kind == "channel":
        return Choice([], {}, Refusal(Why.COLOUR_NOT_OFFERED))
    nothing = Refusal(Why.NOBODY_DOWN if option.kind == "revive" else Why.NO_TARGET)
    return Choice([], refused, reasons.pop() if len(reasons) == 1 else nothing)
