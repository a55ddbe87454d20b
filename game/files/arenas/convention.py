"""What the painted classes mean, and whether they make an arena that can be played."""

from collections.abc import Collection
from pathlib import Path

from game.files.arenas.art import MapArt
from game.files.arenas.formation import FORMATION_SIZE, with_formations
from game.files.arenas.marks import Marks
from game.files.faults import FileFault
from game.machine.sides import SIDES, Side, other
from game.rules.match.arena import Arena, Half, find_walk
from game.rules.match.geometry import Square, around, reading_order, square_name
from game.text.translation import _

_MOST_NAMED = 8


class FieldFault(FileFault):
    """The map was read and can be shown, but its field breaks the rules."""

    def __init__(self, path: Path, title: str, art: MapArt, marks: Marks) -> None:
        super().__init__(path)
        self.title, self.art, self.marks = title, art, marks
        self.squares: frozenset[Square] = frozenset()


def read_rules(path: Path, title: str, art: MapArt, marks: Marks) -> tuple[Arena, list[str]]:
    """The arena and its warnings. Each stage reports all its faults, and the next relies on it."""
    survey = _Survey(FieldFault(path, title, art, marks))
    survey.check_halves()
    hoops = survey.find_hoops()
    survey.stop_at_faults()
    spawns = survey.find_spawns(hoops)
    survey.stop_at_faults()
    survey.check_walk(spawns)
    survey.stop_at_faults()
    home, away = (Half(marks.painted[side], hoops[side], spawns[side], ()) for side in SIDES)
    arena = Arena(marks.size, marks.field, survey.on("wall"), survey.on("centre"), home, away)
    return with_formations(arena, marks.starts), _warnings(marks, arena)


class _Survey:
    def __init__(self, found: FieldFault) -> None:
        self._found = found
        self._marks = marks = found.marks
        self._floor = marks.field - self.on("wall") - self.on("hoop")
        self._no_half = marks.field - self.on("home") - self.on("away")

    def on(self, kind: str) -> frozenset[Square]:
        return self._marks.painted[kind] & self._marks.field

    def stop_at_faults(self) -> None:
        if self._found.messages:
            raise self._found

    def check_halves(self) -> None:
        if shared := self.on("home") & self.on("away"):
            message = _("Both halves are painted on {squares}. Erase the home or the away tile.")
            self._fault(message, shared)
        for side in SIDES:
            count = len(self.on(side) & self._floor)
            if count < FORMATION_SIZE:
                message = _(
                    "The {side} half needs {needed} open squares and has {count}. "
                    "Paint more {side} tiles, or remove walls."
                )
                self._fault(message, (), side=side, needed=FORMATION_SIZE, count=count)

    def find_hoops(self) -> dict[Side, Square]:
        if astray := self.on("hoop") & self._no_half:
            message = _("A hoop is in neither half, on {squares}. Move it into a half or erase it.")
            self._fault(message, astray)
        hoops: dict[Side, Square] = {}
        for side in SIDES:
            found = self.on("hoop") & self.on(side)
            if len(found) == 1:
                (hoops[side],) = found
            elif found:
                message = _("The {side} half has hoops on {squares}. Erase all but one.")
                self._fault(message, found, side=side)
            else:
                message = _(
                    "The {side} half has no hoop. On another tile layer, paint a hoop tile "
                    "over one of its {side} tiles."
                )
                self._fault(message, (), side=side)
        return hoops

    def find_spawns(self, hoops: dict[Side, Square]) -> dict[Side, Square]:
        spawns: dict[Side, Square] = {}
        unclaimed = set(self.on("spawn"))
        for side, hoop in hoops.items():
            beside = self._floor.intersection(around(hoop))
            painted = unclaimed & (self.on(side) | (beside & self._no_half))
            unclaimed -= painted
            if len(painted) > 1:
                message = _("The {side} half has spawn tiles on {squares}. Erase all but one.")
                self._fault(message, painted, side=side)
            elif not beside:
                message = _("The hoop on {squares} has no open square beside it. Clear one.")
                self._fault(message, [hoop])
            elif not painted <= beside:
                message = _(
                    "The spawn tile on {squares} must be on an open square adjacent to the hoop "
                    "on {hoop}. Move it or erase it."
                )
                self._fault(message, painted, hoop=square_name(hoop))
            else:
                spawns[side] = _nearest(painted or beside, hoops[other(side)])
        if unclaimed:
            message = _("A spawn tile is in neither half, on {squares}. Move it beside a hoop.")
            self._fault(message, unclaimed)
        return spawns

    def check_walk(self, spawns: dict[Side, Square]) -> None:
        if not find_walk(spawns["home"], spawns["away"], self._floor):
            message = _(
                "There is no walk between the spawn squares ({squares}). "
                "Remove a wall, or paint field tiles to connect the halves."
            )
            self._fault(message, spawns.values())

    def _fault(self, message: str, squares: Collection[Square], **values: object) -> None:
        self._found.messages += (message.format(squares=_names(squares), **values),)
        self._found.squares |= set(squares)


def _nearest(squares: Collection[Square], target: Square) -> Square:
    def remoteness(square: Square) -> int:
        return (square[0] - target[0]) ** 2 + (square[1] - target[1]) ** 2

    return min(sorted(squares, key=reading_order), key=remoteness)


def _names(squares: Collection[Square]) -> str:
    names = [square_name(square) for square in sorted(squares, key=reading_order)]
    return ", ".join(names[:_MOST_NAMED]) + ("…" if len(names) > _MOST_NAMED else "")


def _warnings(marks: Marks, arena: Arena) -> list[str]:
    warnings = []
    for kind in ("hoop", "spawn", "start"):
        if marks.painted[kind] - arena.field:
            message = _("A {kind} tile off the field is only scenery. Move it or erase it.")
            warnings.append(message.format(kind=kind))
    usable = arena.floor & (arena.home.squares | arena.away.squares)
    if unusable := (marks.painted["start"] & arena.field) - usable:
        message = _("A start tile is ignored on {squares}. Move it to an open square of a half.")
        warnings.append(message.format(squares=_names(unusable)))
    if marks.has_rule_objects:
        warnings.append(
            _("A tile placed as an object carries no rule. Paint it on a tile layer instead.")
        )
    return warnings
