"""How figures move. assets/art/acts/NAME.toml has the key frames of each act.

A frame has `at`, from 0 to 1, and for any bone its degrees, `[degrees, x, y]` or
`[degrees, x, y, tall, wide]`. A bone that a frame leaves out is at rest there. `pose` names one
of the file's `[poses]`. An act that a file leaves out is made of its poses by posed.toml, or else
is a person's.
"""

import tomllib
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, Literal, get_args

from game.paths import ASSETS
from game.ui.gfx.figures.rig import Pose, Rig, Turn

Act = Literal[
    "breathe",
    "run",
    "hold",
    "wind-up",
    "throw",
    "catch",
    "reach",
    "shove",
    "slide",
    "strike",
    "shoot",
    "cast",
    "flinch",
    "fall",
    "get-up",
    "cheer",
]

ACTS: tuple[Act, ...] = get_args(Act)

_Frames = list[tuple[float, dict[str, Turn]]]


def _turn(written: Any) -> Turn:
    return Turn(*written) if isinstance(written, list) else Turn(written)


def _file(name: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "art" / "acts" / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def _acts(name: str) -> dict[str, _Frames]:
    written = _file(name)
    poses = {None: {}} | written.pop("poses", {})

    def frame(keys: dict[str, Any]) -> tuple[float, dict[str, Turn]]:
        at, named = keys.pop("at"), poses[keys.pop("pose", None)]
        return at, {bone: _turn(by) for bone, by in (named | keys).items()}

    shared = {
        act: frames
        for act, frames in _file("posed").items()
        if all(each.get("pose") in poses for each in frames)
    }
    own = {act: list(map(frame, frames)) for act, frames in (shared | written).items()}
    return own if name == "person" else _acts("person") | own


def pose_at(rig: Rig, act: Act, progress: float) -> Pose:
    """The end of "fall" is how a figure lies."""
    return _pose(rig.acts, rig.stance, act, progress)


@lru_cache(maxsize=256)
def _pose(acts: str, at_rest: tuple[tuple[str, Turn], ...], act: Act, progress: float) -> Pose:
    stance = dict(at_rest)
    spans = list(pairwise(_acts(acts)[act]))
    (start, before), (end, after) = next((s for s in spans if progress <= s[1][0]), spans[-1])
    share = min(max((progress - start) / (end - start), 0), 1)
    eased = share * share * (3 - 2 * share)

    def between(bone: str) -> Turn:
        rest = stance.get(bone, Turn())
        ends = zip(before.get(bone, rest), after.get(bone, rest), strict=True)
        return Turn(*(old + (new - old) * eased for old, new in ends))

    return stance | {bone: between(bone) for bone in before | after}
