"""What a status or a trait is worth to its bearer, in points of endurance, read from its data."""

from functools import lru_cache

from game.content.abilities import LASTING_KINDS, OWNER_KINDS, Ability, Effect, When
from game.content.amounts import typical
from game.content.sheets import Character
from game.content.statuses import Status
from game.rules.combat.position import Fighter

AP = 1.0
_LONGEST = 3  # turns that a fight has time for
_ENDLESS = 4
_THIS_TURN = 0.7  # of a whole one, for a fighter who has yet to attack in it
_BODY = 0.6  # of a summoned creature's endurance
_TAUNT = 0.5
_BLOW = 4  # what "dealt" is taken to be
_DEEPEST = 2  # statuses that give statuses are followed this far
_UNSURE = 0.6  # for a save, and for a condition

# For each point, each turn.
_CHANGES = {"damage": 0.7, "taken": -1.1, "ap": 0.8, "resilience": 0.5, "str": 0.05, "dex": 0.05}
_MOST_CHANGE = 10
# To whoever it lands on: for each point, or once if it has no number.
_GOOD = {
    "damage": -1.0,
    "heal": 0.7,
    "shield": 0.4,
    "burn": -0.85,
    "regen": 0.6,
    "strengthen": 0.6,
    "weaken": -0.6,
    "drain_ap": -AP,
    "drain_mana": -0.6,
    "cover": 0.5,
    "gain_ap": AP,
    "gain_mana": 0.6,
    "gain_energy": 0.5,
}
_PLAIN = {"revive": 10.0, "cleanse": 1.0}
_TIMES_A_TURN: dict[When, float] = {
    "fight_starts": 0,
    "upkeep": 1,
    "end": 1,
    "hits": 0.8,
    "hurt": 0.7,
    "bloodied": 0.15,
    "falls": 0.15,
    "ally_falls": 0.25,
    "rival_falls": 0.25,
    "casts": 0.5,
}
_CROWD = {"self": 1, "allies": 2, "other": -1, "rivals": -2, "rival_front": -1.5, "rival_back": -1}


def statuses_worth(fighter: Fighter, spells: float, acting: bool) -> float:
    """`spells` is what their channelling is worth, and `acting` that they have yet to attack."""
    return sum(
        rate(each.status, fighter.sheet, spells) * (_span(each.turns) + _THIS_TURN * acting)
        for each in fighter.statuses
    )


def _span(turns: int | str | None) -> int:
    return _ENDLESS if turns is None else min(typical(turns), _LONGEST)


@lru_cache(maxsize=1 << 12)
def rate(status: Status, sheet: Character, spells: float, depth: int = 0) -> float:
    """For each turn that it is borne."""
    blow = typical(sheet.damage)
    lost = {
        "attack": 0.8 * blow,
        "cast": 0.5 * spells,
        "channel": 0.5 * spells,
        "innate": 1.5 * bool(sheet.innate),
        "reposition": 0.2,
        "revive": 0.2,
    }
    total = _TAUNT * status.taunts - sum(lost.get(deed, 0) for deed in status.forbids)
    for key, by in status.changes:
        least = -blow if key == "damage" else -_MOST_CHANGE
        total += _CHANGES.get(key, 0) * max(least, min(by, _MOST_CHANGE))
    return total + sum(_fired(each, sheet, spells, depth) for each in status.triggers)


def _fired(trigger: Ability, sheet: Character, spells: float, depth: int) -> float:
    assert trigger.when
    friendly = trigger.target == "other" and trigger.when == "ally_falls"
    crowd, total = 1 if friendly else _CROWD.get(trigger.target, 0), 0.0
    for effect in trigger.effects:
        own = effect.on_self or effect.kind in OWNER_KINDS
        doubts = bool(effect.only_if) + bool(trigger.save and not own)
        total += _good(effect, sheet, spells, depth) * (1 if own else crowd) * _UNSURE**doubts
    times = _TIMES_A_TURN[trigger.when]
    return total * (min(times, 1 / _ENDLESS) if trigger.once == "fight" else times)


def _good(effect: Effect, sheet: Character, spells: float, depth: int) -> float:
    if effect.kind == "summon":
        called = (each for each in sheet.creatures_used if each.id == effect.names)
        return typical(effect.count) * sum(_BODY * c.endurance + typical(c.damage) for c in called)
    if effect.kind == "status" and depth < _DEEPEST:
        given = (each for each in sheet.statuses_used if each.id == effect.names)
        return sum(rate(each, sheet, spells, depth + 1) for each in given) * _span(effect.turns)
    amount = _BLOW if effect.amount == "dealt" else typical(effect.amount)
    turns = _span(effect.turns) if effect.kind in LASTING_KINDS else 1
    return _PLAIN.get(effect.kind, _GOOD.get(effect.kind, 0) * amount * turns)
