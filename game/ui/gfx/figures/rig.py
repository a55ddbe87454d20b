"""A figure as layers of SVG on a tree of bones. It faces right, with its feet at (0, 0)."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

Point = tuple[float, float]


class Turn(NamedTuple):
    """Of one bone against its parent: degrees clockwise, and a shift in the drawing's units."""

    angle: float = 0
    x: float = 0
    y: float = 0
    tall: float = 1  # squash and stretch, of its own layers only
    wide: float = 1


Pose = Mapping[str, Turn]


class Bone(Struct, frozen=True):
    name: str
    pivot: Point
    parent: str = ""  # listed before it; with none it hangs from "root"
    upright: bool = False  # it goes where its parent takes it, but leans only with the body


class Layer(Struct, frozen=True):
    bone: str
    svg: str


class Rig(Struct, frozen=True, cache_hash=True):
    bones: tuple[Bone, ...]
    layers: tuple[Layer, ...]  # from the back
    defs: str
    stance: tuple[tuple[str, Turn], ...]  # where a bone rests unless an act moves it
    acts: str  # the file in assets/art/acts that it moves by
    head: tuple[float, float, float]  # the centre and radius of its portrait
    height: float
    mirrors: bool = True  # or else it only moves the other way, as a picture may have writing


class Placed(NamedTuple):
    at: Point  # of the pivot
    angle: float


def placed(rig: Rig, pose: Pose) -> dict[str, Placed]:
    root = pose.get("root", Turn())
    found = {"root": Placed((root.x, root.y), root.angle)}
    pivots: dict[str, Point] = {"root": (0, 0)}
    for bone in rig.bones:
        name, turn = bone.parent or "root", pose.get(bone.name, Turn())
        parent, pivots[bone.name] = found[name], bone.pivot
        x, y = bone.pivot[0] - pivots[name][0] + turn.x, bone.pivot[1] - pivots[name][1] + turn.y
        cos, sin = math.cos(math.radians(parent.angle)), math.sin(math.radians(parent.angle))
        at = parent.at[0] + x * cos - y * sin, parent.at[1] + x * sin + y * cos
        leaning = found.get("body", parent) if bone.upright else parent
        found[bone.name] = Placed(at, leaning.angle + turn.angle)
    return found


def posed_svg(rig: Rig, pose: Pose) -> str:
    """The inside of one drawing, for a still picture."""
    bones, pivots = placed(rig, pose), {bone.name: bone.pivot for bone in rig.bones}

    def group(layer: Layer) -> str:
        ((x, y), angle), (left, top) = bones[layer.bone], pivots[layer.bone]
        moves = f"translate({x:.2f} {y:.2f}) rotate({angle:.2f}) translate({-left} {-top})"
        return f'<g transform="{moves}">{layer.svg}</g>'

    return rig.defs + "".join(map(group, rig.layers))
