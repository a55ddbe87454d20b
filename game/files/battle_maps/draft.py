"""An arena in the painter: what it is painted on, and each step that can be taken back."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct

from game.files.arenas.art import WHITE, MapArt, Picture, Sheet, Sprite, SpriteLayer, Tile
from game.files.arenas.limits import FIELD_SIDE
from game.files.arenas.own import arenas_folder
from game.files.battle_maps.editing import TiledMap
from game.files.battle_maps.grid import Grid, Guide
from game.files.battle_maps.plan import Plan, default_plan, judge
from game.files.battle_maps.reading import BattleMap, read_battle_map
from game.files.battle_maps.writing import write_arena

_PREVIEW_SIDE = 2048


class Step(Struct, frozen=True):
    grid: Grid
    plan: Plan


class Ground(Struct, frozen=True):
    """What lies under the paint."""

    art: MapArt
    extent: tuple[float, float]  # in the art's tiles
    guides: tuple[Guide, ...]
    save: Callable[[str, Step], Path]  # raises `FileFault` or `OSError`
    pixels: tuple[int, int] | None = None  # of a picture, over which the grid can still be moved


class Draft:
    def __init__(self, title: str, ground: Ground, step: Step, is_lined_up: bool) -> None:
        self.title, self.ground, self.is_lined_up = title, ground, is_lined_up
        self._first = title, step
        self.past: list[Step] = []
        self.future: list[Step] = []
        self._reach(step)

    @property
    def is_changed(self) -> bool:
        return (self.title, self.step) != self._first

    def with_grid(self, grid: Grid) -> Step:
        """Paint is kept for as long as its squares are."""
        same = grid.size == self.step.grid.size
        return Step(grid, self.step.plan if same else default_plan(grid.size))

    def take(self, step: Step) -> None:
        if step != self.step:
            self.past.append(self.step)
            self.future.clear()
            self._reach(step)

    def undo(self) -> None:
        self.future.append(self.step)
        self._reach(self.past.pop())

    def redo(self) -> None:
        self.past.append(self.step)
        self._reach(self.future.pop())

    def save(self) -> Path:
        return self.ground.save(" ".join(self.title.split()), self.step)

    def _reach(self, step: Step) -> None:
        self.step, self.verdict = step, judge(step.plan)


def open_draft(path: Path) -> Draft:
    """Of a Tiled map, or else of a battle map. Raises `FileFault`."""
    if path.suffix.lower() == ".tmx":
        tiled = TiledMap(path)
        ground = Ground(tiled.scenery(), tiled.size, tiled.guides(), partial(_save_over, path))
        return Draft(tiled.title, ground, Step(Grid(*tiled.size), tiled.plan()), True)
    source = read_battle_map(path)
    step = Step(source.grid, default_plan(source.grid.size))
    return Draft(source.title, _ground_of(source), step, source.has_own_grid)


def _save_over(path: Path, title: str, step: Step) -> Path:
    TiledMap(path).save(title, step.plan)  # read again, to keep scenery that Tiled saved meanwhile
    return path


def _ground_of(source: BattleMap) -> Ground:
    def save(title: str, step: Step) -> Path:
        return write_arena(arenas_folder(), title, source, step.grid, step.plan)

    small = source.picture.copy()
    small.thumbnail((_PREVIEW_SIDE, _PREVIEW_SIDE))
    small.save(content := io.BytesIO(), "BMP")
    picture = Picture(Sheet(content.getvalue(), (), small.size, False, None), (0, 0, *small.size))
    tile = max(small.size) / min(max(*source.grid.size, 15), FIELD_SIDE)
    extent = width, height = small.width / tile, small.height / tile
    sprite = Sprite(Tile(picture), (width / 2, height / 2), extent, 0, WHITE, (False, False))
    art = MapArt((1, 1), (0, 0), (64, 64), (SpriteLayer(True, (sprite,)),), ())
    return Ground(art, extent, source.guides, save, source.picture.size)
