"""The rules painted on a battle map: which squares have each class of tile."""

from collections.abc import Iterable, Mapping
from itertools import product
from pathlib import Path

from msgspec import Struct

from game.files.arenas.art import MapArt
from game.files.arenas.convention import FieldFault, read_rules
from game.files.arenas.faults import MapError
from game.files.arenas.limits import FIELD_SIDE
from game.files.arenas.marks import CLASSES, FIELD_CLASSES, marks_of
from game.files.battle_maps.grid import Size
from game.machine.sides import SIDES
from game.rules.match.geometry import Square
from game.text.translation import _

Plan = Mapping[str, frozenset[Square]]
BLANK: Plan = dict.fromkeys(CLASSES.values(), frozenset())

# What each brush takes off a square, and the class that it then puts there.
_GROUND = ("home", "away", "neutral")
_BRUSHES: dict[str, tuple[tuple[str, ...], str | None]] = {
    **{kind: (_GROUND, kind) for kind in _GROUND},
    "centre": ((), "centre"),
    "wall": ((), "wall"),
    "hoop": (("wall",), "hoop"),
    "scenery": (tuple(BLANK), None),
}


class Verdict(Struct, frozen=True):
    faults: tuple[str, ...] = ()
    squares: frozenset[Square] = frozenset()  # those at fault


def default_plan(size: Size) -> Plan:
    """The halves face each other along the longer side. Too large a map is played in its middle."""
    is_tall = size[1] > size[0]
    length, breadth = (min(side, FIELD_SIDE) for side in sorted(size, reverse=True))
    left, top = (max(side - FIELD_SIDE, 0) // 2 for side in size)

    def band(alongs: Iterable[int], asides: Iterable[int] = range(breadth)) -> frozenset[Square]:
        places = product(asides, alongs) if is_tall else product(alongs, asides)
        return frozenset((left + x, top + y) for x, y in places)

    half, reach = length // 2, max(1, length // 8)
    return {
        **BLANK,
        "home": band(range(half)),
        "away": band(range(length - half, length)),
        "neutral": band(range(half, length - half)),
        "centre": band(range(max(half - reach, 0), min(length - half + reach, length))),
        "hoop": band([0], [(breadth - 1) // 2]) | band([length - 1], [breadth // 2]),
    }


def field_of(plan: Plan) -> frozenset[Square]:
    return frozenset().union(*(plan[kind] for kind in FIELD_CLASSES))


def painted(plan: Plan, brush: str, squares: frozenset[Square]) -> Plan:
    """A half has one hoop, so painting another moves it."""
    wiped, kind = _BRUSHES[brush]
    new = {**plan, **{each: plan[each] - squares for each in wiped}}
    if kind == "hoop":
        for side in SIDES:
            if squares & plan[side]:
                new["spawn"] -= plan[side] if not squares <= plan["hoop"] else frozenset()
                new["hoop"] -= plan[side]
    if kind:
        new[kind] |= squares - plan["hoop"] if kind == "wall" else squares
    return new


def without(plan: Plan, kind: str, squares: frozenset[Square]) -> Plan:
    return {**plan, kind: plan[kind] - squares}


def judge(plan: Plan) -> Verdict:
    """By the same checks as a map that is read from its file, in the painter's words."""
    if not field_of(plan):
        return Verdict((_("The map has no field. Paint the two halves."),))
    if any(plan[side] and not plan[side] & plan["hoop"] for side in SIDES):
        return Verdict((_("A half has no hoop. Choose the Hoop brush, and click in that half."),))
    try:
        marks = marks_of({kind: dict.fromkeys(squares, 0.0) for kind, squares in plan.items()})
        read_rules(Path(), "", MapArt((0, 0), (0, 0), (1, 1), (), ()), marks)
    except MapError as error:
        return Verdict(error.args)
    except FieldFault as fault:
        left, top = fault.marks.origin
        return Verdict(fault.messages, frozenset((left + x, top + y) for x, y in fault.squares))
    return Verdict()
