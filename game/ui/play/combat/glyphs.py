"""The small signs of a fight: mana, prices, AP and effects."""

from game.content.abilities import COLOURS, Ability, Cost, EffectKind, Mana
from game.content.statuses import Status
from game.files.own_pictures import is_kept
from game.ui.gfx import art, shapes, theme
from game.ui.gfx.canvas import Canvas, Point, centred

ENERGY = "#C9A4FF"
MANA = {
    "white": "#DCE7F7",
    "blue": "#5FB0FF",
    "black": "#A873E8",
    "red": "#FF7A3A",
    "green": "#8CC45A",
}
EFFECT_ICONS: dict[EffectKind, str] = {
    "damage": "tackle",
    "heal": "heart",
    "shield": "shield",
    "burn": "flame",
    "regen": "regen",
    "move": "reposition",
    "counter": "counter",
    "revive": "revive",
    "strengthen": "strengthen",
    "weaken": "weaken",
    "drain_ap": "drain-ap",
    "drain_mana": "drain-mana",
    "cover": "cover",
    "cleanse": "cleanse",
    "status": "status",
    "remove": "cleanse",
    "gain_ap": "haste",
    "gain_mana": "channel",
    "gain_energy": "energy",
    "summon": "summon",
    "by_dm": "dm",
}
LASTING_COLOURS = {
    "burn": "#FF9A4A",
    "regen": theme.GOOD,
    "strengthen": theme.GOLD,
    "weaken": ENERGY,
}
SHIELD = "#9CD3FF"

TRAIT = "#E6C070"

_MOST_PIPS = 5


def status_icon(status: Status) -> str:
    """Its own picture, or else one that suits what it does."""
    if status.picture in art.icon_names() or is_kept(status.picture):
        return status.picture
    if status.taunts or status.forbids:
        return "taunt" if status.taunts else "stun" if len(status.forbids) > 2 else "chains"
    effects = status.triggers[0].effects if status.triggers else ()
    return EFFECT_ICONS[effects[0].kind] if effects else "status"


def status_colour(status: Status) -> str:
    return "#FF9CC0" if status.ailment or status.forbids else "#7FE3D0"


def tint(ability: Ability | None) -> str:
    if ability is None or ability.cost is None:
        return ENERGY if ability else theme.GOLD
    return MANA[ability.colour] if ability.colour else theme.TEXT


def glyph(canvas: Canvas, colour: str, centre: Point, size: float) -> None:
    canvas.sprite(f"mana/{colour}", centre, size / 44)


def pool_width(canvas: Canvas, pool: Mana, size: float) -> float:
    return sum(size * 1.5 + canvas.measure(str(n), size, "bold") for n in pool if n)


def draw_pool(canvas: Canvas, pool: Mana, at: Point, size: float = 19, room: float = 999) -> None:
    """From `at` to the right."""
    size = int(size * min(1, room / max(1, pool_width(canvas, pool, size))))
    x = at[0]
    for colour, points in zip(COLOURS, pool, strict=True):
        if points:
            glyph(canvas, colour, (x + size * 0.56, at[1]), size * 1.2)
            count = canvas.text(str(points), (x + size * 1.2, at[1]), size, face="bold")
            x = count.right + size * 0.3


def draw_cost(canvas: Canvas, cost: Cost, right: Point, size: float = 28) -> float:
    """To the left of `right`. Returns where it begins."""
    x, y = right[0] - size / 2, right[1]
    spelt_out = sum(cost.coloured) <= 3
    for colour, points in reversed(list(zip(COLOURS, cost.coloured, strict=True))):
        for _ in range(points if spelt_out else min(1, points)):
            glyph(canvas, colour, (x, y), size)
            x -= size
        if points and not spelt_out:
            at = (x + size / 2, y)
            x -= canvas.text(str(points), at, size * 0.6, "#FFFFFF", "bold", "right").width + 3
    if cost.any or not cost.total:
        glyph(canvas, "any", (x, y), size)
        canvas.text(str(cost.any), (x, y), size * 0.64, theme.INK, "bold", "centre")
        x -= size
    return x + size / 2


def draw_ap(canvas: Canvas, left: int, full: int, at: Point, size: float = 13) -> float:
    """Returns where it ends."""
    count = max(left, full)
    for index in range(count if count <= _MOST_PIPS else 1):
        lit = shapes.Skin(theme.GOLD, "#E8B84A", theme.GOLD, 1, 99, "round")
        box = centred((size, size), (at[0] + size / 2 + index * (size + 3), at[1]))
        canvas.plate(box, lit if index < left else shapes.pill(theme.DIM))
    if count <= _MOST_PIPS:
        return at[0] + count * (size + 3)
    return canvas.text(f"{left}/{full}", (at[0] + size + 4, at[1]), 18, face="bold").right


def draw_energy(canvas: Canvas, energy: int | str, at: Point, size: float = 19) -> float:
    canvas.icon("energy", (at[0] + size * 0.45, at[1]), size * 1.1, ENERGY)
    return canvas.text(str(energy), (at[0] + size, at[1]), size, face="bold").right
