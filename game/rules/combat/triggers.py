"""H8: what sets triggers off, and which of them may fire. `resolving.py` fires them."""

from msgspec.structs import replace

from game.content.abilities import When
from game.machine.sides import SIDES
from game.rules.combat.events import Harm
from game.rules.combat.position import Chain, Fight, Fighter, FighterId, Pending


def chain_of(fight: Fight) -> Chain:
    return fight.chain or Chain(len(fight.fighters))


def _listening(
    fighter: Fighter, who: FighterId, when: When, other: FighterId | None = None, dealt: int = 0
) -> list[Pending]:
    found = []
    for status in fighter.bearing:
        for place, trigger in enumerate(status.triggers):
            if trigger.when == when:
                found.append(Pending(who, trigger, place, other, dealt))
    return found


def _queue(fight: Fight, found: list[Pending]) -> Fight:
    if not found:
        return fight
    chain = chain_of(fight)
    early = (each for each in found if max(each.bearer, each.other or 0) < chain.crowd)
    return replace(fight, chain=replace(chain, waiting=(*chain.waiting, *early)))


def set_off(fight: Fight, when: When, *bearers: FighterId) -> Fight:
    found: list[Pending] = []
    for who in bearers:
        if (fighter := fight.fighters[who]).statuses or fighter.sheet.traits:
            found += _listening(fighter, who, when)
    return _queue(fight, found) if found else fight


def after_blow(
    fight: Fight, victim: FighterId, was: Fighter, dealer: FighterId | None, cause: Harm
) -> Fight:
    """`was` is the victim before it, with the statuses that a fall has cost them since."""
    now = fight.fighters[victim]
    lost = was.endurance - now.endurance
    found: list[Pending] = []
    if not lost:
        return fight
    if cause == "attack" and dealer is not None:
        found += _listening(fight.fighters[dealer], dealer, "hits", victim, lost)
    if now.standing:
        if dealer is not None and fight.side(dealer) != now.side:
            found += _listening(now, victim, "hurt", dealer, lost)
        if 2 * now.endurance <= now.sheet.endurance < 2 * was.endurance:
            found += _listening(now, victim, "bloodied", dealer, lost)
        return _queue(fight, found)
    found += _listening(was, victim, "falls", dealer, lost)
    for side in SIDES:
        when: When = "ally_falls" if side == now.side else "rival_falls"
        for who in fight.standing(side):
            found += _listening(fight.fighters[who], who, when, victim, lost)
    return _queue(fight, found)


def _once_mark(fight: Fight, pending: Pending) -> tuple[tuple[str, int], int | None]:
    turn = fight.turn.number if pending.trigger.once == "turn" else None
    return (pending.trigger.id, pending.place), turn


def _can_fire(fight: Fight, pending: Pending) -> bool:
    bearer = fight.fighters[pending.bearer]
    able = bearer.standing or (pending.trigger.when == "falls" and bearer.condition != "gone")
    return able and _once_mark(fight, pending) not in bearer.spent


def awaits_upkeep(fight: Fight, who: FighterId) -> bool:
    fighter = fight.fighters[who]
    return bool(fighter.bearing) and any(
        _can_fire(fight, pending) for pending in _listening(fighter, who, "upkeep")
    )


def take_next(fight: Fight) -> tuple[Fight, Pending | None]:
    """The first that may fire, which counts as fired from here on."""
    chain = chain_of(fight)
    for index, pending in enumerate(chain.waiting):
        trigger, turn = _once_mark(fight, pending)
        mark = pending.bearer, trigger, pending.other
        if mark not in chain.fired and _can_fire(fight, pending):
            if pending.trigger.once:
                earlier = fight.fighters[pending.bearer].spent
                spent = (*(each for each in earlier if each[0] != trigger), (trigger, turn))
                fight = fight.with_fighter(pending.bearer, spent=spent)
            rest = Chain(chain.crowd, chain.waiting[index + 1 :], (*chain.fired, mark))
            return replace(fight, chain=rest), pending
    return replace(fight, chain=None), None
