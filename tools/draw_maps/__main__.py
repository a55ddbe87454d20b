"""Writes the two tilesets and the arenas."""

from pathlib import Path

from .arenas.colosseum import colosseum
from .arenas.courtyard import courtyard
from .arenas.mere import mere
from .arenas.ruins import ruins
from .arenas.stadium import stadium
from .arenas.starter import starter
from .art import crowd, floors, garden, lake, masonry, pageantry, relics, trappings, walls, winter
from .markers import MARKERS
from .tileset import Tileset, write_tileset
from .tmx import write_map

MAPS = Path(__file__).parents[2] / "maps"
GROUPS = (floors, walls, masonry, crowd, trappings, pageantry, garden, lake, relics, winter)
# Players' maps refer to these tiles by position, so add new ones only at the end.
ART = Tileset("art", 12, [tile for group in GROUPS for tile in group.TILES])


def main() -> None:
    MAPS.mkdir(exist_ok=True)
    tilesets = (MARKERS, ART)
    for tileset in tilesets:
        write_tileset(tileset, MAPS)
    for build in (stadium, courtyard, colosseum, ruins, mere, starter):
        write_map(build(), tilesets, MAPS / f"{build.__name__}.tmx")


if __name__ == "__main__":
    main()
