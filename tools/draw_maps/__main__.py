"""Writes the two tilesets and the arenas."""

from pathlib import Path

from .arenas.stadium import stadium
from .arenas.starter import starter
from .art import crowd, floors, masonry, trappings
from .markers import MARKERS
from .tileset import Tileset, write_tileset
from .tmx import write_map

MAPS = Path(__file__).parents[2] / "maps"
# Players' maps refer to these tiles by position, so add new ones only at the end.
ART = Tileset("art", 12, [*floors.TILES, *masonry.TILES, *crowd.TILES, *trappings.TILES])


def main() -> None:
    MAPS.mkdir(exist_ok=True)
    tilesets = (MARKERS, ART)
    for tileset in tilesets:
        write_tileset(tileset, MAPS)
    for build in (stadium, starter):
        write_map(build(), tilesets, MAPS / f"{build.__name__}.tmx")


if __name__ == "__main__":
    main()
