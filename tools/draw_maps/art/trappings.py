"""Banners and lights."""

import re
from pathlib import Path

from ..svg import BRASS, INK, SHADOW, at, box, fill, line, load, oval, solid
from ..tile import Tile, dyed, layers

SCENERY = Path(__file__).parents[3] / "assets" / "art" / "scenery"


def _from_kit(name: str) -> str:
    """Without its wide glow, which the edge of the tile would cut. The game adds its own."""
    return re.sub(r"<circle[^>]*glow-fire[^>]*>", "", load(SCENERY / f"{name}.svg"))


def _light(drawing: str, x: float, y: float, radius: float) -> Tile:
    return Tile(fill(oval(x, y, radius), "url(#halo)") + drawing, flags=("light",))


def _banner(x: float, y: float, scale: float) -> tuple[str, str]:
    """The kit's banner as rod and cloth, with a hoop and four spheres for any team."""
    outline = "M-28 4H28V114L0 96L-28 114Z"
    rod = at(5, 5, fill(outline, SHADOW, 0.45)) + line("M-34 0H34", INK, 10)
    rod += line("M-34 0H34", BRASS, 4.5) + solid(oval(-36, 0, 5) + oval(36, 0, 5), BRASS)
    cloth = solid(outline, "#FAFAFA", 2.5)
    cloth += fill("M-14 5L-18 106L-10 101ZM14 5L12 103L20 108Z", SHADOW, 0.12)
    cloth += line("M-21 10V101L0 88L21 101V10", "#555555", 2, 0.7)
    cloth += line(oval(0, 46, 9), "#333333", 4)
    cloth += fill("M0 21l5 11h-10ZM0 71l5-11h-10Z", "#333333")
    cloth += fill("".join(oval(a, 46 + b, 3) for a in (-13, 13) for b in (-13, 13)), "#333333")
    return at(x, y, rod, scale), at(x, y, cloth, scale)


def _lantern() -> str:
    post = fill(oval(2, 0, 15, 5), SHADOW, 0.45) + solid("M-10 0L-6-10H6L10 0Z", "#7C7A78")
    post += solid(box(-2.5, -40, 5, 30), "#4A4C5C")
    glass = "M-7-42L-11-63H11L7-42Z"
    post += fill(glass, "#FFC65A") + fill(oval(0, -52, 4.5, 7), "#FFF6D0")
    return post + line(glass, INK, 2) + solid("M-14-63L-3-73V-77H3V-73L14-63Z", "#4A4C5C")


TORCH = _light(at(48, 40, _from_kit("torch"), 0.72), 48, 28, 28)
# These stand left of centre, clear of the kerb.
BRAZIER = _light(at(37, 68, _from_kit("brazier"), 0.72), 37, 34, 34)
LANTERN = _light(at(36, 88, _lantern()), 36, 36, 35)
PENNANT = dyed(*_banner(48, 7, 0.5))
_ROD, _CLOTH = _banner(48, 78, 0.92)
BANNER = [dyed(at(0, -96 * row, _ROD), at(0, -96 * row, _CLOTH)) for row in (0, 1)]

TILES = [TORCH, BRAZIER, LANTERN, *layers(PENNANT, *BANNER)]
