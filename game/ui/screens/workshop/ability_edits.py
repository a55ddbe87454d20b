"""Changes to an ability that keep it one that the game can read, and why some are refused."""

from typing import Literal

from msgspec.structs import replace

from game.content.abilities import (
    LASTING_KINDS,
    PLAIN_KINDS,
    Ability,
    Aim,
    Cost,
    Effect,
    EffectKind,
)
from game.files.abilities import MAX_EFFECTS
from game.text.translation import _

_USUAL_AMOUNT = 2
_USUAL_TURNS = 2


def _has(ability: Ability, kind: EffectKind) -> bool:
    return any(effect.kind == kind for effect in ability.effects)


def as_kind(effect: Effect, kind: EffectKind) -> Effect:
    """It keeps the numbers that still mean something."""
    return Effect(
        kind,
        0 if kind in (*PLAIN_KINDS, "move") else effect.amount or _USUAL_AMOUNT,
        (effect.turns or _USUAL_TURNS) if kind in LASTING_KINDS else 0,
        (effect.line or "front") if kind == "move" else None,
        effect.on_self and kind not in ("counter", "revive"),
    )


def with_effect(ability: Ability, index: int, *effects: Effect) -> Ability:
    """Replaces that effect, removes it, or adds one past the end. The target follows."""
    listed = (*ability.effects[:index], *effects, *ability.effects[index + 1 :])
    ability = replace(ability, effects=listed)
    if _has(ability, "counter"):
        return replace(ability, target="stack", reach=False)
    if _has(ability, "revive"):
        return replace(ability, target="downed")
    return replace(ability, target="rival") if ability.target == "stack" else ability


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


def why_not_aim(ability: Ability, aim: Aim) -> str | None:
    if _has(ability, "counter") != (aim == "stack"):
        return _("A counter, and nothing else, aims at the item below it on the stack.")
    if _has(ability, "revive") and aim != "downed":
        return _("An ability that revives aims at a downed ally.")
    return None


def why_not_kind(ability: Ability, index: int, kind: EffectKind) -> str | None:
    if kind != "counter":
        return None
    if index > 0 or len(ability.effects) > 1:
        return _("A counter is an ability’s only effect.")
    return None if ability.cost else _("An innate ability is never a response.")


def why_not_innate(ability: Ability) -> str | None:
    return _("An innate ability is never a response.") if _has(ability, "counter") else None


def why_not_more(ability: Ability) -> str | None:
    if _has(ability, "counter"):
        return _("A counter is an ability’s only effect.")
    if len(ability.effects) >= MAX_EFFECTS:
        return _("An ability has {most} effects at most.").format(most=MAX_EFFECTS)
    return None
