"""Small stills of a look, framed on the part that is being chosen."""

from typing import Literal

import pygame

from game.content.looks import Look
from game.ui.gfx.art import rasterise
from game.ui.gfx.figures.rig import posed_svg
from game.ui.gfx.figures.wardrobe import rig_of
from game.ui.gfx.surface_cache import surface_cache

Framing = Literal["face", "head", "whole", "armed", "filling"]


@surface_cache
def thumbnail(look: Look, colour: str, framing: Framing, size: int) -> pygame.Surface:
    """No more than `size` either way. Only "filling" hides how big the figure is."""
    rig = rig_of(look, colour, armed=framing in ("armed", "filling"))
    x, y, _radius = rig.head
    x, y, half = {
        "face": (x, y + 2, 54),
        "head": (x - 4, y - 22, 78),
        "whole": (-8, -120, 132),
        "armed": (24, -112, 124),
        "filling": (0, -rig.height / 2, rig.height),
    }[framing]
    picture = rasterise(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1" '
        f'viewBox="{x - half} {y - half} {2 * half} {2 * half}">'
        f"{posed_svg(rig, dict(rig.stance))}</svg>",
        size * (2 if framing == "filling" else 1),
    )
    if framing != "filling":
        return picture
    used = picture.get_bounding_rect()
    return pygame.transform.smoothscale(picture.subsurface(used), used.fit((0, 0, size, size)).size)
