"""Putting a look's rig together from the drawings in assets/art.

A part (parts/SLOT/NAME.svg) has a group for each layer that it adds to, drawn on the skeleton at
rest. A beast (beasts/NAME.svg) has its own bones: groups with `data-pivot` and `data-parent`.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from graphlib import TopologicalSorter
from typing import NamedTuple
from xml.etree import ElementTree

from msgspec.structs import replace

from game.content.looks import Look
from game.files.looks import choices
from game.files.own_pictures import is_kept
from game.paths import ASSETS
from game.ui.gfx import theme
from game.ui.gfx.figures.rig import Bone, Layer, Rig, Turn
from game.ui.gfx.figures.token import token_rig

_ART = ASSETS / "art"
_OUTLINE = f'stroke="{theme.INK}" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round"'
_TEAM, _USUAL = "#E8922A", Look()  # the colours that drawings are made in

_SKELETON = (
    Bone("hips", (0, -60)),
    Bone("body", (0, -62), "hips"),
    Bone("back", (-10, -120), "body"),
    Bone("head", (4, -120), "body"),
    *(
        bone
        for side, shoulder, hip in (("far", 28, 16), ("near", -30, -16))
        for bone in (
            Bone(f"{side}-thigh", (hip, -58), "hips"),
            Bone(f"{side}-shin", (hip, -32), f"{side}-thigh"),
            Bone(f"{side}-arm", (shoulder, -110), "body"),
            Bone(f"{side}-forearm", (shoulder, -86), f"{side}-arm"),
            Bone(f"{side}-hand", (shoulder, -62), f"{side}-forearm"),
            Bone(f"{side}-held", (shoulder, -62), f"{side}-hand", upright=True),
        )
    ),
)
_LAYERS = (
    *("back", "behind-head", "far-arm", "far-forearm", "far-thigh", "far-shin", "near-thigh"),
    *("near-shin", "body", "head", "far-held", "far-hand", "near-held", "near-forearm"),
    *("near-arm", "near-hand", "shield"),
)
_AT_EASE = (
    "far-arm -22, far-forearm -30, near-arm 20, near-forearm -32,"
    "far-thigh -14, far-shin 14, near-thigh 16, near-shin -16"
)


class Build(NamedTuple):
    width: float
    height: float
    limbs: float


_BUILDS = {
    "small": Build(0.88, 0.8, 0.9),
    "slim": Build(0.86, 1.04, 0.86),
    "medium": Build(1, 1, 1),
    "stout": Build(1.25, 0.9, 1.2),
    "tall": Build(1, 1.16, 1),
    "huge": Build(1.42, 1.18, 1.5),
}


@cache
def _drawing(folder: str, name: str) -> ElementTree.Element:
    svg = (_ART / folder / f"{name}.svg").read_text(encoding="utf-8")
    return ElementTree.fromstring(svg.replace(' xmlns="http://www.w3.org/2000/svg"', ""))


def _text(elements: list[ElementTree.Element]) -> str:
    return "".join(map(_written, elements))


@cache
def _written(element: ElementTree.Element) -> str:
    return ElementTree.tostring(element, encoding="unicode")


def _stance(written: str) -> dict[str, Turn]:
    """From "bone degrees, bone degrees"."""
    pairs = (each.split() for each in written.split(",") if each)
    return {bone: Turn(float(angle)) for bone, angle in pairs}


def _parts(look: Look, armed: bool) -> Iterator[ElementTree.Element]:
    yield _drawing("parts", "body")
    for slot in ("outfit", "face", "hair", *["weapon"] * armed):
        wanted = getattr(look, slot)
        known = wanted in choices(slot)
        yield _drawing(f"parts/{slot}", wanted if known else getattr(_USUAL, slot))
    accents = (each for each in look.accents if each in choices("accents"))
    yield from (_drawing("parts/accent", each) for each in accents)


def _dyed(svg: str, look: Look, colour: str) -> str:
    dyes = {
        _TEAM: colour,
        _USUAL.skin: look.skin,
        _USUAL.hair_colour: look.hair_colour,
        _USUAL.accent_colour: look.accent_colour,
    }
    return re.sub("|".join(dyes), lambda found: dyes[found[0]], svg)


def rig_of(look: Look, colour: str, armed: bool = True) -> Rig:
    drawn = _drawn(look, colour, armed)
    if is_kept(look.token):
        return token_rig(look.token, colour, min(max(drawn.height / 205, 0.85), 1.4))
    return drawn


@lru_cache(maxsize=128)
def _drawn(look: Look, colour: str, armed: bool) -> Rig:
    if look.beast in choices("beast"):
        return _beast(_drawing("beasts", look.beast), colour, armed)
    parts, build = list(_parts(look, armed)), _BUILDS.get(look.build, _BUILDS["medium"])
    pivots = {bone.name: bone.pivot for bone in _SKELETON}

    def layer(name: str) -> Layer:
        bone = {"behind-head": "head", "shield": "near-held"}.get(name, name)
        (x, y), (across, down) = pivots[bone], _stretch(bone, build)
        moves = f"translate({x * build.width} {y * build.height}) scale({across} {down})"
        inside = _text([each for part in parts for each in part.findall(f"g[@id='{name}']/*")])
        svg = f'<g {_OUTLINE} transform="{moves} translate({-x} {-y})">{inside}</g>'
        return Layer(bone, _dyed(svg, look, colour) if inside else "")

    stance = _stance(",".join([_AT_EASE, *(part.get("data-stance", "") for part in parts)]))
    bones = (
        replace(b, pivot=(b.pivot[0] * build.width, b.pivot[1] * build.height)) for b in _SKELETON
    )
    defs = _dyed(_text([each for part in parts for each in part.findall("defs")]), look, colour)
    neck = -120 * build.height
    layers = tuple(each for each in map(layer, _LAYERS) if each.svg)
    return Rig(
        tuple(bones), layers, defs, tuple(stance.items()), "person", (6, neck - 37, 56), 85 - neck
    )


def _stretch(bone: str, build: Build) -> tuple[float, float]:
    if bone in ("body", "back"):
        return build.width, build.height
    if bone.endswith("hand"):
        return build.limbs, build.limbs
    if bone.endswith("held"):  # or a short figure's staff would go through the floor
        return min(build.height, 1), min(build.height, 1)
    return (1, 1) if bone == "head" else (build.limbs, build.height)


def _beast(drawing: ElementTree.Element, colour: str, armed: bool) -> Rig:
    """A group's id is its bone, and "bone.more" is one more layer of it."""
    groups = drawing.findall("g")
    found = {}
    for group in (each for each in groups if each.get("data-pivot")):
        x, y = map(float, group.attrib["data-pivot"].split())
        name = group.attrib["id"]
        found[name] = Bone(name, (x, y), group.get("data-parent", ""), name.endswith("held"))
    order = TopologicalSorter({name: [bone.parent] for name, bone in found.items()}).static_order()
    layers = (
        Layer(
            group.attrib["id"].partition(".")[0],
            f"<g {_OUTLINE}>{_text(list(group))}</g>".replace(_TEAM, colour),
        )
        for group in groups
        if len(group) and (armed or not group.attrib["id"].endswith("held"))
    )
    defs = _text([*_drawing("parts", "body").findall("defs"), *drawing.findall("defs")])
    x, y, radius = map(float, drawing.attrib["data-head"].split())
    return Rig(
        tuple(found[name] for name in order if name),
        tuple(layers),
        defs.replace(_TEAM, colour),
        tuple(_stance(drawing.get("data-stance", "")).items()),
        drawing.get("data-acts", "person"),
        (x, y, radius),
        float(drawing.attrib["data-height"]),
    )
