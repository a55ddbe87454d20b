"""A portrait that stands on the field, in a frame on a foot."""

from functools import lru_cache

from game.ui.gfx import own_art, theme
from game.ui.gfx.figures.rig import Bone, Layer, Rig

_RADIUS, _MIDDLE = 68, -100
_BRASS = (
    '<linearGradient id="brass" x2=".4" y2="1"><stop stop-color="#FFEBA8"/>'
    '<stop offset=".5" stop-color="#C9A050"/><stop offset="1" stop-color="#7A5522"/>'
    "</linearGradient>"
)


@lru_cache(maxsize=32)
def token_rig(picture: str, colour: str, size: float = 1) -> Rig:
    inner, line = _RADIUS - 11, f'stroke="{theme.INK}" stroke-width="3.5" stroke-linejoin="round"'
    studs = "".join(
        f'<path transform="rotate({turn}) translate(0 {5 - _RADIUS})" d="M0-10L8 0L0 9L-8 0Z" '
        f'fill="url(#brass)" {line}/>'
        for turn in (-90, 0, 90)
    )
    svg = f"""<g transform="scale({size})">
        <path d="M-30 2Q-30-9-13-13L-9-24L-26-42H26L9-24L13-13Q30-9 30 2Q0 12-30 2Z"
        fill="url(#brass)" {line}/><g transform="translate(0 {_MIDDLE})">
        <circle r="{_RADIUS}" fill="{colour}" {line}/>
        <path d="M-58-22A62 62 0 0 1-22-58" fill="none" stroke="#FFFFFF" stroke-width="3"
        stroke-linecap="round" opacity=".5"/>
        <circle r="{inner}" fill="{theme.mix(colour, theme.INK, 0.6)}"/>
        <clipPath id="glass"><circle r="{inner}"/></clipPath>
        <g clip-path="url(#glass)">{own_art.svg_image(picture, -inner, -inner, 2 * inner)}</g>
        <circle r="{inner}" fill="none" {line}/>{studs}</g></g>"""
    bones = Bone("body", (0, 0)), Bone("far-hand", (_RADIUS * size, -62 * size), "body")
    head, height = (0, _MIDDLE * size, inner * size), (_RADIUS - _MIDDLE + 8) * size
    return Rig(bones, (Layer("body", svg),), _BRASS, (), "token", head, height, mirrors=False)
