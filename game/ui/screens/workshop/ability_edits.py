"""Changes to an ability that bring the rest of it into line."""

from typing import Literal

from msgspec.structs import replace

from game.content.abilities import LASTING_KINDS, PLAIN_KINDS, Ability, Cost, Effect, EffectKind
from game.content.validity import NEVER_ON_SELF, needed_aim

_USUAL_AMOUNT = 2
_USUAL_TURNS = 2


def as_kind(effect: Effect, kind: EffectKind) -> Effect:
    """It keeps the numbers that still mean something."""
    return Effect(
        kind,
        0 if kind in (*PLAIN_KINDS, "move") else effect.amount or _USUAL_AMOUNT,
        (effect.turns or _USUAL_TURNS) if kind in LASTING_KINDS else 0,
        (effect.line or "front") if kind == "move" else None,
        effect.on_self and kind not in NEVER_ON_SELF,
    )


def with_effect(ability: Ability, index: int, *effects: Effect) -> Ability:
    """Replaces that effect, removes it, or adds one past the end. The target follows."""
    listed = (*ability.effects[:index], *effects, *ability.effects[index + 1 :])
    aim = needed_aim(listed) or ("rival" if ability.target == "stack" else ability.target)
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
            )
            for effect in effects
        )
    if isinstance(price, Cost):
        return replace(ability, cost=price, energy=None, effects=effects)
    return replace(ability, cost=None, energy=price, effects=effects)
