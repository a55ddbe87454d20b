"""The commands that a team should think about, and where each one leads."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.combat.appraisal import WIN, appraise
from game.ai.combat.bearing import AP
from game.ai.combat.sparring import TYPICAL_X, is_by_dm
from game.content.abilities import COLOURS
from game.machine.chance import Rolled, Threw
from game.machine.luck import samples
from game.machine.sides import Side
from game.rules.combat import casting, targets
from game.rules.combat.acting import command_refusal, kind_refusal
from game.rules.combat.commands import Attack, Cast, Channel, Command, Reposition, Revive, UseInnate
from game.rules.combat.events import ApGained
from game.rules.combat.foresight import foresee
from game.rules.combat.position import OPEN_PHASES, Fight, Fighter, FighterId, Item

_FREE_GAIN = 0.5  # that a free cast must bring, or it could be repeated for ever
_LUCKS = 4
_USEFUL_AP = 6
_HOARD = 30
_WINDFALL = WIN / 10


class Option(NamedTuple):
    gain: float  # over doing nothing
    command: Command
    after: Fight  # once the stack has resolved with no more responses


def is_deciding(fight: Fight) -> bool:
    """Whether the active fighter's turn goes on."""
    return fight.phase in OPEN_PHASES and fight.active.standing and not fight.turn.fell


def is_free(fight: Fight, command: Command) -> bool:
    if not isinstance(command, Cast):
        return False
    cost = fight.sheet(command.fighter).knows[command.ability].cost
    return not (cost and cost.total)


def _is_paid_by_a_rival(fight: Fight, item: Item, side: Side) -> bool:
    cost = item.ability and item.ability.cost
    return fight.side(item.owner) != side and not (cost and not cost.total)


def _attacks(fight: Fight, who: FighterId) -> Iterator[Attack]:
    if not kind_refusal(fight, who, Attack):
        for target in targets.candidates(fight, who):
            if not targets.strike_refusal(fight, who, target):
                yield Attack(who, target)


def _innate_uses(fight: Fight, who: FighterId) -> Iterator[UseInnate]:
    fighter = fight.fighters[who]
    for index, ability in enumerate(fighter.sheet.innate):
        if not casting.price_refusal(fight, who, ability):
            amounts = {fighter.energy, min(fighter.energy, TYPICAL_X)}
            for target in targets.aims(fight, who, ability):
                for x in sorted(amounts) if ability.energy == "-X" else (0,):
                    yield UseInnate(who, index, target, x)


def _channellings(fight: Fight, who: FighterId) -> list[Channel]:
    """Of the colours that an ability needs, as those pay for the rest as well."""
    costs = [ability.cost for ability in fight.sheet(who).knows if ability.cost]
    offered = fight.field.mana
    needed = [c for c in offered if any(cost.coloured[COLOURS.index(c)] for cost in costs)]
    return [Channel(who, colour) for colour in needed or offered[:1]]


def _turn_commands(fight: Fight) -> Iterator[Command]:
    who = fight.turn.active
    yield from _attacks(fight, who)
    if not kind_refusal(fight, who, Channel):
        yield from _channellings(fight, who)
    if not fight.turn.used_innate and not kind_refusal(fight, who, UseInnate):
        yield from _innate_uses(fight, who)
    if not kind_refusal(fight, who, Reposition):
        yield Reposition(who)
    if not kind_refusal(fight, who, Revive):
        for patient, fighter in enumerate(fight.fighters):
            ours = fighter.condition == "down" and fighter.side == fight.active.side
            if ours and not command_refusal(fight, Revive(who, patient)):
                yield Revive(who, patient)


def _sortie(fight: Fight, side: Side) -> float:
    """For a melee fighter who has just stepped forward: to strike, and perhaps step back."""
    who, best = fight.turn.active, appraise(fight, side)
    for attack in _attacks(fight, who):
        struck = foresee(fight, attack)[0]
        best = max(best, appraise(struck, side))
        if struck.active.ap:
            best = max(best, appraise(struck.with_fighter(who, line="back"), side))
    return best


def _settled(after: Fight) -> Fight:
    if after.phase == "attack" and after.turn.attacked:
        return replace(after, phase="main2")
    return after


def _expected(fight: Fight, side: Side, command: Command | None = None) -> tuple[float, Fight]:
    """What it leads to is worth, over an even spread of luck, and where middling luck leads."""
    after, story = foresee(fight, command)
    after, kinds = _settled(after), set(map(type, story))
    if Rolled in kinds or Threw in kinds:
        ends = (_settled(foresee(fight, command, luck)[0]) for luck in samples(_LUCKS))
        worth = sum(appraise(end, side) for end in ends) / _LUCKS
    elif isinstance(command, Reposition) and _has_stepped_up(after.active):
        worth = _sortie(after, side)
    else:
        worth = appraise(after, side)
    if ApGained in kinds and is_deciding(after):
        more = min(after.active.ap, _USEFUL_AP) - min(fight.active.ap, _USEFUL_AP)
        worth += AP * max(0, more) * (1 if fight.active.side == side else -1)
    return worth, after


def _has_stepped_up(fighter: Fighter) -> bool:
    return fighter.sheet.weapon == "melee" and fighter.line == "front"


def needs_the_dm(fight: Fight, command: Command) -> bool:
    """H5: only people can play such a card."""
    if not isinstance(command, Cast | UseInnate):
        return False
    sheet = fight.sheet(command.fighter)
    return is_by_dm((sheet.knows if isinstance(command, Cast) else sheet.innate)[command.ability])


def _only_hoards(fight: Fight, after: Fight) -> bool:
    """A card that pays for itself would otherwise heap up mana or energy for ever."""
    return any(
        now.energy > max(was.energy, _HOARD) or sum(now.mana) > max(sum(was.mana), _HOARD)
        for was, now in zip(fight.fighters, after.fighters, strict=False)
        if now is not was
    )


@lru_cache(maxsize=1 << 8)
def options(fight: Fight, side: Side) -> tuple[Option, ...]:
    """The best first."""
    commands: list[Command] = []
    if not fight.stack and fight.active.side == side and is_deciding(fight):
        commands += _turn_commands(fight)
    commands += casting.casts(fight, side)
    if not commands:
        return ()
    # Two free abilities could answer each other without end.
    may_be_free = (
        _is_paid_by_a_rival(fight, fight.stack[-1], side) if fight.stack else is_deciding(fight)
    )
    now, without = _expected(fight, side)
    found = []
    for command in commands:
        if needs_the_dm(fight, command):
            continue
        worth, after = _expected(fight, side, command)
        gain = worth - now
        if isinstance(command, Cast) and gain < _WINDFALL and _only_hoards(without, after):
            continue
        if not is_free(fight, command) or (may_be_free and gain > _FREE_GAIN):
            found.append(Option(gain, command, after))
    return tuple(sorted(found, key=lambda option: -option.gain))
