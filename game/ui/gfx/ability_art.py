"""An ability's illustration: a drawn subject over the scene of its colour or tier."""

from functools import cache

import pygame
from pygame import FRect

from game.content.abilities import Ability, EffectKind
from game.files.own_pictures import is_kept, is_own_picture
from game.paths import ASSETS
from game.ui.gfx import art, own_art, shapes, theme
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.surface_cache import surface_cache

_HEIGHT = 56  # of every subject and scene, in the drawings' units, with (0, 0) at the subject
_SCENE_REACH = 270  # for a longer box than this, the scene is enlarged
_LEAD = 46  # a wide picture shows this much to the left of the subject's middle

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
    """The drawings that an ability's `picture` may name."""
    return frozenset(path.stem for path in (ASSETS / "art" / "abilities").glob("*.svg"))


def gallery() -> tuple[str, ...]:
    return tuple(sorted(subjects()))


def subject(ability: Ability) -> str:
    """Its own picture, or else one that suits what it does."""
    if ability.bundled and ability.id in subjects():  # an older save may name an icon for it
        return ability.id
    if ability.picture in subjects() | art.icon_names() or is_kept(ability.picture):
        return ability.picture
    return ability.id if ability.id in subjects() else _fitting(ability)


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


def _drawing(name: str, zoom: float) -> art.Sprite:
    if name in subjects():
        return art.sprite(f"abilities/{name}", zoom)
    icon = art.icon(name, round(48 * zoom), "#FFF6D0")
    return art.Sprite(icon, icon.get_rect().center)


@surface_cache
def _painting(
    name: str, behind: str, size: tuple[int, int], dimmed: bool, centred: bool
) -> pygame.Surface:
    zoom = round(size[1] / _HEIGHT + 0.01, 3)
    middle = size[0] // 2 if centred else min(size[0] // 2, round(_LEAD * zoom)), size[1] / 2
    picture = pygame.Surface(size, pygame.SRCALPHA)
    ground = art.sprite(f"cards/{behind}", max(zoom, round(size[0] / _SCENE_REACH, 3)))
    picture.blit(ground.surface, ground.top_left(middle))
    if centred:  # a scene reaches far only to the right
        right = picture.subsurface(middle[0], 0, middle[0], size[1])
        picture.blit(pygame.transform.flip(right, True, False))
    if is_own_picture(name) and not own_art.is_cut_out(name):
        picture.blit(own_art.cover(own_art.whole(name), size, 0.35))
    else:
        drawing = _drawing(name, zoom)
        picture.blit(drawing.surface, drawing.top_left(middle))
    if dimmed:
        picture.fill("#8A8692", special_flags=pygame.BLEND_RGB_MULT)
    return picture


def draw_art(
    canvas: Canvas, ability: Ability, box: FRect, dimmed: bool = False, centred: bool = False
) -> None:
    """It fills `box`. Unless `centred`, the subject keeps to the left, clear of a card's price."""
    area = canvas.pixels(box)
    painting = _painting(subject(ability), scene(ability), area.size, dimmed, centred)
    canvas.put(painting, area.topleft)


def draw_framed(canvas: Canvas, ability: Ability, box: FRect, dimmed: bool = False) -> None:
    canvas.plate(box, shapes.flat(theme.INK, 3))
    draw_art(canvas, ability, box.inflate(-4, -4), dimmed, centred=True)
