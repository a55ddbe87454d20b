"""Small stills of a look, framed on the part that is being chosen."""

from typing import Literal

import pygame

from game.content.looks import Look
from game.ui.gfx.art import rasterise
from game.ui.gfx.figures.rig import posed_svg
from game.ui.gfx.figures.wardrobe import rig_of
from game.ui.gfx.surface_cache import surface_cache

Framing = Literal["face", "head", "dressed", "built", "armed", "filling"]


@surface_cache
def thumbnail(look: Look, colour: str, framing: Framing, size: tuple[int, int]) -> pygame.Surface:
    """No larger than `size`."""
    rig = rig_of(look, colour, armed=framing in ("armed", "filling"))
    (x, y, _radius), tall = rig.head, rig.height
    least = {  # that is in view: a picture of another shape shows more
        "face": (x - 48, y - 44, 96, 96),
        "head": (x - 70, y - 92, 132, 150),
        "dressed": (-100, -tall - 12, 164, tall + 24),
        "built": (-80, -264, 160, 276),
        "armed": (-56, -tall - 8, 200, tall + 14),
        "filling": (-tall, -tall * 1.5, tall * 2, tall * 2),
    }[framing]
    picture = rasterise(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
        f'viewBox="{" ".join(map(str, least))}">{posed_svg(rig, dict(rig.stance))}</svg>',
        2 if framing == "filling" else 1,
    )
    if framing != "filling":
        return picture
    used = picture.get_bounding_rect()
    room = pygame.Rect((0, 0), size).scale_by(0.9)
    return pygame.transform.smoothscale(picture.subsurface(used), used.fit(room).size)
