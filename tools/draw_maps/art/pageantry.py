"""The colosseum's finery."""

from random import Random

from ..svg import INK, SHADOW, at, box, fill, ground, line, oval, solid, textured
from ..tile import Dyed, Picture, cut, dyed, layers, parts
from .foliage import shadow
from .stone import slab

STONE = "#BE9868"


def _obelisk() -> Picture:
    body = shadow(3, 0, 27, 8) + solid(box(-23, -16, 46, 16), "#94704E")
    body += solid("M-23-16L-19-28H19L23-16Z", STONE) + solid("M-15-22L-10-112H10L15-22Z", STONE)
    body += fill("M6-22L4-112H10L15-22Z", SHADOW, 0.25) + solid("M-10-112L0-132L10-112Z", "#F0C860")
    glyphs = (
        oval(-3, -96, 3)
        + "M-7-85q2-4 4 0t4 0M-7-70l4-8l4 8ZM-3-63v10M-7-59h8M-8-45h10M-3-39l4 5l-4 5l-4-5Z"
    )
    return cut(at(37, 176, body + line(glyphs, "#5A3A28", 1.4, 0.8)), 1, 2)


def _stairs() -> Dyed:
    """A carpeted aisle between parapets, climbing to the left."""
    random = Random(1)
    steps, treads = ground("#3A2A22"), ""
    for x in range(0, 96, 24):
        steps += slab(random, x, 12, 24, 72, "#A07C56", gap=0.5, chip=2)
        treads += fill(box(x, 14, 12, 70), "url(#fade-right)", 0.5)
    steps += treads + fill(box(-4, 14, 104, 12), "url(#fade-down)", 0.7)
    for y in (0, 82):
        steps += "".join(slab(random, x, y, 48, 14, STONE, chip=2) for x in (0, 48))
    carpet = fill(box(0, 28, 96, 42), "#C4C4C4") + line("M0 33H96M0 65H96", "#FFFFFF", 2)
    carpet += "".join(fill(f"M{x} 41l7 8l-7 8l-7-8Z", "#777777") for x in range(14, 96, 24))
    carpet += "".join(fill(box(x, 28, 12, 42), "url(#fade-right)", 0.5) for x in range(0, 96, 24))
    return dyed(textured(steps), carpet + line("M0 28H96M0 70H96", INK, 1.5))


def _awning() -> Dyed:
    """Striped canvas: every other stripe takes the team's colour."""
    stripes = [f"M{x} -2h24V76a12 12 0 0 1-24 0Z" for x in range(0, 96, 24)]

    def canvas(shapes: list[str], colour: str) -> str:
        data = "".join(shapes)
        fold = "".join(fill(shape, "url(#form)") for shape in shapes)
        return (
            fill(data, colour) + fold + fill(data, "url(#fade-down)", 0.55) + line(data, INK, 1.5)
        )

    under = fill(box(0, 70, 96, 26), SHADOW, 0.45)
    return dyed(under + canvas(stripes[::2], "#D8C6A4"), canvas(stripes[1::2], "#E8E8E8"))


OBELISK, STAIRS, AWNING = _obelisk(), _stairs(), _awning()

TILES = [*layers(STAIRS, AWNING), *parts(OBELISK)]
