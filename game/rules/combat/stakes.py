"""What hangs on the top item's window, found by trying it through the real rules."""

from collections import Counter
from functools import lru_cache

from msgspec.structs import replace

from game.content.abilities import NO_MANA
from game.machine.chance import Rolled, Threw
from game.machine.luck import Luck, showing
from game.machine.prompts import Event
from game.machine.sides import Side
from game.rules.combat import casting, events, targets
from game.rules.combat.commands import Cast
from game.rules.combat.foresight import Assuming
from game.rules.combat.position import Fight, Fighter, FighterId
from game.rules.combat.stack import Resolve

_EXTREMES = tuple(showing(total, saved) for total in (0, 10**6) for saved in (False, True))
_MOST_TRIES = 200  # positions; past that, a response is taken to matter


def _resolved_with(luck: Luck, fight: Fight, cast: Cast | None = None) -> tuple[Fight, list[Event]]:
    """The top item, or this cast."""
    table = Assuming(luck)
    after = table.play_out(casting.cast(fight, table, cast) if cast else fight, Resolve())
    return after, table.events


def _lucks(fight: Fight, cast: Cast | None = None) -> tuple[Luck, ...]:
    """The best and the worst dice, or just one lot if none is thrown."""
    told = _resolved_with(_EXTREMES[0], fight, cast)[1]
    return _EXTREMES if any(isinstance(event, Rolled | Threw) for event in told) else _EXTREMES[:1]


def _resolved(fight: Fight, cast: Cast | None = None) -> list[tuple[Fight, list[Event]]]:
    return [_resolved_with(luck, fight, cast) for luck in _lucks(fight, cast)]


def _castable(fight: Fight, side: Side) -> set[tuple[FighterId, int]]:
    return {(cast.fighter, cast.ability) for cast in casting.casts(fight, side)}


@lru_cache(maxsize=16)
def is_last_chance(fight: Fight, side: Side) -> bool:
    """Whether the top item may take away a cast that this team has now."""
    now = _castable(fight, side)
    outcomes = (after for after, _told in _resolved(fight) if after.result != side)
    return any(now - _castable(after, side) for after in outcomes)


@lru_cache(maxsize=16)
def may_fell(fight: Fight, side: Side) -> bool:
    """Whether the top item may bring down one of this team."""
    standing = set(fight.standing(side))
    return any(standing - set(after.standing(side)) for after, _told in _resolved(fight))


def _deeds(told: list[Event]) -> list[Event]:
    """A wound is the same, whatever endurance it leaves."""
    return [
        replace(event, left=0) if isinstance(event, events.Damaged) else event
        for event in told
        if not isinstance(event, events.Stacked)
    ]


def _possible_deeds(fight: Fight) -> list[list[Event]]:
    return [_deeds(told) for _after, told in _resolved(fight)]


def _lot_of_parties(fight: Fight) -> list[Fighter]:
    """Those whom the top item concerns. Two bolts may fell an attacker whom one only wounds."""
    item = fight.stack[-1]
    parties = (who for who in (item.owner, *targets.struck(fight, item)) if isinstance(who, int))
    return [replace(fight.fighters[who], mana=NO_MANA) for who in parties]


@lru_cache(maxsize=16)
def can_be_affected(fight: Fight, side: Side) -> bool:
    """Whether a response of this team's, or several in a row, changes what the top item does."""
    if _needs_the_dm(fight, side):
        return True
    unanswered, positions = _possible_deeds(fight), [fight]
    for before in positions:
        for cast in casting.casts(before, side):
            for after, _told in _resolved(before, cast):
                if (
                    after.result
                    or after.stack != fight.stack
                    or _possible_deeds(after) != unanswered
                ):
                    return True
                if _lot_of_parties(after) != _lot_of_parties(before) and after not in positions:
                    positions.append(after)
            if len(positions) > _MOST_TRIES:
                return True
    return False


@lru_cache(maxsize=16)
def can_wait(fight: Fight, side: Side) -> bool:
    """Whether any casts of this team's would do it as much good after the top item as before."""
    if _needs_the_dm(fight, side):
        return False
    # The same casts, made before the item and after it.
    pairs = [(fight, _resolved_with(luck, fight)[0], luck) for luck in _lucks(fight)]
    for before, waited, item_luck in pairs:
        unanswered = _deeds(_resolved_with(item_luck, before)[1])
        for cast in casting.casts(before, side):
            if waited.result or casting.cast_refusal(waited, cast):
                return False
            for luck in _lucks(before, cast):
                early, told_early = _resolved_with(luck, before, cast)
                if early.stack != fight.stack:
                    return False
                answered, told = _resolved_with(item_luck, early)
                late, told_late = _resolved_with(luck, waited, cast)
                alike = _deeds(told) == unanswered and _deeds(told_early) == _deeds(told_late)
                if not (alike or _is_no_worse(late, answered, side)):
                    return False
                pair = early, late, item_luck
                if _lot_of_parties(early) != _lot_of_parties(before) and pair not in pairs:
                    pairs.append(pair)
            if len(pairs) > _MOST_TRIES:
                return False
    return True


def _is_no_worse(one: Fight, another: Fight, side: Side) -> bool:
    """The same for this team, but for more endurance on it or less on its rivals."""

    def rest(fight: Fight) -> object:
        fighters = [
            (replace(each, endurance=0, lasting=()), Counter(each.lasting))
            for each in fight.fighters
        ]
        return fighters, fight.covers, fight.stack, fight.result

    return rest(one) == rest(another) and all(
        (ours.endurance - theirs.endurance) * (1 if ours.side == side else -1) >= 0
        for ours, theirs in zip(one.fighters, another.fighters, strict=True)
    )


def _needs_the_dm(fight: Fight, side: Side) -> bool:
    """Whether the top item, or a cast of this team's, does something that no rule foresees."""
    castable = (fight.sheet(who).knows[index] for who, index in _castable(fight, side))
    abilities = filter(None, (fight.stack[-1].ability, *castable))
    return any(effect.kind == "by_dm" for each in abilities for effect in each.effects)
