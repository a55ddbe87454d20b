"""From a path to an arena."""

from pathlib import Path

from msgspec import Struct

from game.files.arenas.allowance import one_map
from game.files.arenas.art import MapArt, find_lights
from game.files.arenas.convention import read_rules
from game.files.arenas.faults import MapError, OverLimit
from game.files.arenas.marks import find_marks
from game.files.arenas.normalise import normalise
from game.files.arenas.tiled import read_layers
from game.files.faults import FileFault
from game.files.typed import printable
from game.rules.match.arena import Arena

_LONGEST_TITLE = 40


class ArenaFile(Struct, frozen=True):
    path: Path
    title: str
    arena: Arena
    art: MapArt
    warnings: tuple[str, ...]


def load_arena(path: Path) -> ArenaFile:
    """Raises FileFault, and nothing else, if the map cannot be played."""
    try:
        with one_map():
            normal = normalise(path)
        layers = read_layers(normal)
        marks = find_marks(layers)
    except (MapError, OverLimit) as error:
        raise FileFault(path, *map(printable, error.args)) from None
    shown = tuple(layer for layer in layers if layer.visible)
    lights = find_lights(shown, marks.origin)
    art = MapArt(normal.size, marks.origin, normal.tile_size, shown, lights)
    title = shown_title(normal.title, path)
    arena, rule_warnings = read_rules(path, title, art, marks)
    warnings = (*map(printable, normal.warnings), *rule_warnings)
    return ArenaFile(path, title, arena, art, warnings)


def shown_title(typed: str, path: Path) -> str:
    return " ".join(printable(typed).split())[:_LONGEST_TITLE] or printable(path.stem)
