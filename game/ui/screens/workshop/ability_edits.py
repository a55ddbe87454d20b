"""Changes to an ability that bring the rest of it into line."""

from typing import Literal

from msgspec.structs import replace

from game.content.abilities import (
    LASTING_KINDS,
    NAMING_KINDS,
    OWNER_KINDS,
    PLAIN_KINDS,
    Ability,
    Cost,
    Effect,
    EffectKind,
    SavingThrow,
)
from game.content.validity import NEVER_ON_SELF, needed_aim

_USUAL_AMOUNT = 2
_USUAL_TURNS = 2
_SMALL_KINDS = ("gain_ap", "gain_mana", "gain_energy")


def as_kind(effect: Effect, kind: EffectKind, names: str = "") -> Effect:
    """It keeps the numbers that still mean something. `names` is a status's or creature's id."""
    amount = effect.amount or _USUAL_AMOUNT
    if kind in _SMALL_KINDS and effect.kind not in _SMALL_KINDS:
        amount = 1
    turns = (effect.turns or _USUAL_TURNS) if kind in LASTING_KINDS else int(kind == "status")
    return Effect(
        kind,
        0 if kind in (*PLAIN_KINDS, *NAMING_KINDS, "move") else amount,
        turns,
        (effect.line or "front") if kind == "move" else None,
        effect.on_self and kind not in (*NEVER_ON_SELF, *OWNER_KINDS),
        names,
        (effect.colour or "red") if kind == "gain_mana" else None,
        saved=effect.saved,
        only_if=None if kind == "counter" else effect.only_if,
    )


def with_save(ability: Ability, save: SavingThrow | None) -> Ability:
    effects = ability.effects if save else (replace(e, saved="none") for e in ability.effects)
    return replace(ability, save=save, effects=tuple(effects))


def with_effect(ability: Ability, index: int, *effects: Effect) -> Ability:
    """Replaces that effect, removes it, or adds one past the end. The target follows."""
    listed = (*ability.effects[:index], *effects, *ability.effects[index + 1 :])
    if ability.when:
        return replace(ability, effects=listed)
    aim = needed_aim(listed) or ("rival" if ability.target == "stack" else ability.target)
    if effects and all(effect.kind in OWNER_KINDS for effect in listed):
        aim = "self"
    return replace(ability, effects=listed, target=aim, reach=ability.reach and aim != "stack")


def with_price(ability: Ability, price: Cost | int | Literal["-X"]) -> Ability:
    """A cost makes it learned, and an energy innate. An X with nothing to set it becomes 1."""
    effects = ability.effects
    if price != "-X":
        effects = tuple(
            replace(
                effect,
                amount=1 if effect.amount == "X" else effect.amount,
                turns=1 if effect.turns == "X" else effect.turns,
                count=1 if effect.count == "X" else effect.count,
            )
            for effect in effects
        )
    if isinstance(price, Cost):
        return replace(ability, cost=price, energy=None, effects=effects, evolves=())
    return replace(ability, cost=None, energy=price, effects=effects)
