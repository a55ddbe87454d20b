"""A player's picture as a sphere, or as a feature on the field."""

from game.ui.gfx import own_art, theme
from game.ui.gfx.art import Sprite, rasterise
from game.ui.gfx.surface_cache import surface_cache

_REACH = 80  # of a drawing, from the centre of its square
_LINE = f'stroke="{theme.INK}" stroke-width="3"'


def _sprite(inside: str, scale: float) -> Sprite:
    scale, side = max(scale, 0.04), 2 * _REACH
    whole = rasterise(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-_REACH} {-_REACH} {side} {side}" '
        f'width="{side}" height="{side}">{inside}</svg>',
        scale,
    )
    used, centre = whole.get_bounding_rect() or whole.get_rect(), round(_REACH * scale)
    return Sprite(whole.subsurface(used).copy(), (centre - used.x, centre - used.y))


@surface_cache
def sphere(name: str, scale: float) -> Sprite:
    colour = own_art.colour(name)
    return _sprite(
        f"""<radialGradient id="glow"><stop offset=".3" stop-color="{colour}" stop-opacity=".8"/>
        <stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>
        <radialGradient id="round" cx=".4" cy=".36" r=".68">
        <stop offset=".6" stop-color="{theme.INK}" stop-opacity="0"/>
        <stop offset="1" stop-color="{theme.INK}" stop-opacity=".6"/></radialGradient>
        <clipPath id="ball"><circle r="30"/></clipPath>
        <circle r="60" fill="url(#glow)"/><circle r="30" fill="{colour}"/>
        <g clip-path="url(#ball)">{own_art.svg_image(name, -30, -30, 60)}</g>
        <circle r="30" fill="url(#round)" {_LINE}/>
        <path d="M-23-4Q-22-16-12-22" fill="none" stroke="#FFFFFF" stroke-width="3"
        stroke-linecap="round" opacity=".7"/>""",
        scale,
    )


@surface_cache
def feature(name: str, blocks: int, scale: float) -> Sprite:
    """The more that it `blocks`, the taller it stands."""
    if own_art.is_cut_out(name):
        if not blocks:
            return _sprite(own_art.svg_image(name, -45, -45, 90, "xMidYMid"), scale)
        side = 72 + 16 * blocks
        shadow = f'<ellipse cy="30" rx="38" ry="12" fill="{theme.NIGHT}" opacity=".4"/>'
        picture = own_art.svg_image(name, -side / 2, 38 - side, side, "xMidYMax")
        return _sprite(shadow + picture, scale)
    top = -42 - 13 * blocks
    face = f'<rect x="-42" y="{top}" width="84" height="84" rx="9"'
    flank = theme.mix(own_art.colour(name), theme.INK, 0.65)
    return _sprite(
        f"""<rect x="-42" y="-42" width="84" height="84" rx="9" fill="{flank}" {_LINE}/>
        <clipPath id="face">{face}/></clipPath>
        <g clip-path="url(#face)">{own_art.svg_image(name, -42, top, 84)}</g>
        {face} fill="none" {_LINE}/>""",
        scale,
    )
