"""What hangs on the top item's window, found by trying it through the real rules."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.content.abilities import Ability
from game.machine.chance import Rolled, Threw
from game.machine.luck import showing
from game.machine.prompts import Event
from game.machine.sides import Side
from game.rules.combat import casting, events, targets
from game.rules.combat.commands import Cast
from game.rules.combat.foresight import Assuming
from game.rules.combat.position import Fight, FighterId
from game.rules.combat.stack import Resolve

_EXTREMES = tuple(showing(total, saved) for total in (0, 10**6) for saved in (False, True))
_MOST_TRIES = 200  # positions; past that, a response is taken to matter


def _resolved(fight: Fight, cast: Cast | None = None) -> Iterator[tuple[Fight, list[Event]]]:
    """The top item, or this cast, under the best and the worst dice."""
    for luck in _EXTREMES:
        table = Assuming(luck)
        after = table.play_out(casting.cast(fight, table, cast) if cast else fight, Resolve())
        yield after, table.events
        if not any(isinstance(event, Rolled | Threw) for event in table.events):
            return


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


def _deeds(fight: Fight, cast: Cast | None = None) -> list[list[Event]]:
    """What the top item or this cast does. A wound is the same, whatever endurance it leaves."""
    return [
        [
            replace(event, left=0) if isinstance(event, events.Damaged) else event
            for event in told
            if not isinstance(event, events.Stacked)
        ]
        for _after, told in _resolved(fight, cast)
    ]


@lru_cache(maxsize=16)
def can_be_affected(fight: Fight, side: Side) -> bool:
    """Whether a response of this team's, or several in a row, changes what the top item does."""
    item, unanswered = fight.stack[-1], _deeds(fight)
    parties = [who for who in (item.owner, *targets.struck(fight, item)) if isinstance(who, int)]

    def lot(position: Fight) -> list[object]:
        return [replace(position.fighters[who], mana=fight.active.mana) for who in parties]

    if _is_by_dm(item.ability):
        return True
    positions = [fight]
    for before in positions:
        for cast in casting.casts(before, side):
            if _is_by_dm(before.sheet(cast.fighter).knows[cast.ability]):
                return True
            for after, _told in _resolved(before, cast):
                if after.result or after.stack != fight.stack or _deeds(after) != unanswered:
                    return True
                # Two bolts may fell an attacker whom one only wounds.
                if lot(after) != lot(before) and after not in positions:
                    positions.append(after)
            if len(positions) > _MOST_TRIES:
                return True
    return False


@lru_cache(maxsize=16)
def can_wait(fight: Fight, side: Side) -> bool:
    """Whether each of this team's casts would do just the same once the top item has resolved."""
    outcomes = [after for after, _told in _resolved(fight)]
    return all(
        not (after.result or casting.cast_refusal(after, cast))
        and _deeds(after, cast) == _deeds(fight, cast)
        for cast in casting.casts(fight, side)
        for after in outcomes
    )


def _is_by_dm(ability: Ability | None) -> bool:
    return ability is not None and any(effect.kind == "by_dm" for effect in ability.effects)
