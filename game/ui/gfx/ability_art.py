"""An ability's illustration: a drawn subject over the scene of its colour or tier."""

from functools import cache

import pygame
from pygame import FRect

from game.content.abilities import Ability, EffectKind
from game.paths import ASSETS
from game.ui.gfx import art, shapes, theme
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.surface_cache import surface_cache

_HEIGHT = 56  # of every subject and scene, in the drawings' units, with (0, 0) at the subject
_LEAD = 50  # a wide picture shows this much to the left of the subject's middle

_BY_KIND: dict[EffectKind, str] = {
    "damage": "axe",
    "heal": "potion",
    "shield": "brace",
    "burn": "kindle",
    "regen": "regrowth",
    "move": "shove",
    "counter": "snuff",
    "revive": "phoenix",
    "strengthen": "flame-blade",
    "weaken": "wither",
    "drain_ap": "hourglass",
    "drain_mana": "siphon",
    "cover": "dig-in",
    "cleanse": "clear-spring",
    "status": "mesmerise",
    "remove": "unravel",
    "gain_ap": "haste",
    "gain_mana": "tome",
    "gain_energy": "spark",
    "summon": "call-wolf",
    "by_dm": "crown",
}
# Damage to one, and to many.
_BLOWS = {
    "white": ("lightning", "whirlwind"),
    "blue": ("ice-lance", "breaker"),
    "black": ("soul-rend", "plague"),
    "red": ("fireball", "wildfire"),
    "green": ("hurl-boulder", "rockfall"),
    "any": ("arcane-bolt", "meteor"),
}


@cache
def subjects() -> frozenset[str]:
    """What an ability's `picture` may be."""
    return frozenset(path.stem for path in (ASSETS / "art" / "abilities").glob("*.svg"))


def subject(ability: Ability) -> str:
    named = (word for word in (ability.picture, ability.id) if word in subjects())
    return next(named, None) or _fitting(ability)


def _fitting(ability: Ability) -> str:
    kind = ability.effects[0].kind if ability.effects else "by_dm"
    if kind == "damage":
        one, many = _BLOWS.get(scene(ability), ("deadeye" if ability.reach else "axe", "volley"))
        return many if ability.target in ("rivals", "rival_front", "rival_back") else one
    if kind == "status" and ability.target in ("self", "ally", "allies"):
        return "blessing"
    return _BY_KIND[kind]


def scene(ability: Ability) -> str:
    return (ability.colour or "any") if ability.cost else ability.tier


@surface_cache
def _painting(name: str, behind: str, size: tuple[int, int], dimmed: bool) -> pygame.Surface:
    zoom = round(size[1] / _HEIGHT + 0.01, 3)
    middle = min(size[0] / 2, _LEAD * zoom), size[1] / 2
    picture = pygame.Surface(size, pygame.SRCALPHA)
    for layer in (art.sprite(f"cards/{behind}", zoom), art.sprite(f"abilities/{name}", zoom)):
        picture.blit(layer.surface, layer.top_left(middle))
    if dimmed:
        picture.fill("#8A8692", special_flags=pygame.BLEND_RGB_MULT)
    return picture


def draw_art(canvas: Canvas, ability: Ability, box: FRect, dimmed: bool = False) -> None:
    """It fills `box`, from a square to a card's band."""
    area = canvas.pixels(box)
    canvas.put(_painting(subject(ability), scene(ability), area.size, dimmed), area.topleft)


def draw_framed(canvas: Canvas, ability: Ability, box: FRect, dimmed: bool = False) -> None:
    canvas.plate(box, shapes.flat(theme.INK, 3))
    draw_art(canvas, ability, box.inflate(-4, -4), dimmed)
